// Generated from mien/gesture/Rhythm.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How a kind of gesture runs in time, tuned by eye. Its "extent" is 1 where the stroke lands. From there it swings
/// about `centre`, less each time, until it is retracted.
struct Rhythm {
    /// In the order of Move.
    static const Table<Rhythm, 7> kOfMoves;

    /// Seconds from the start until the stroke lands, and how many of them the stroke itself takes.
    double lead;
    double stroke;

    /// Seconds for each later swing, for all of them, and for the retraction.
    double swing;
    double hold;
    double retraction;

    /// The extent from which the stroke starts.
    double ready;
    double centre;

    /// Each swing's size over the last one's.
    double decay;

    /// The extent after some swings. They stop shrinking at the third, so that a long wave or nod keeps going.
    double extent(int swings) const {
        const double size = swings == 1 ? decay : swings == 2 ? decay * decay : decay * decay * decay;
        return centre + (1.0 - centre) * ((swings & 1) == 0 ? size : -size);
    }
};

inline constexpr Table<Rhythm,
    7> Rhythm::kOfMoves{{Rhythm{0.7, 0.22, 0.21, 1.1, 0.8, -0.8, 0.0, 0.94},
    Rhythm{0.6, 0.28, 0.5, 0.55, 0.7, 0.15, 0.9, 0.0}, Rhythm{0.55, 0.17, 0.24, 0.9, 0.8, -1.0, 0.6, 0.25},
    Rhythm{0.3, 0.18, 0.18, 0.38, 0.3, -0.2, 0.35, 0.7}, Rhythm{0.3, 0.18, 0.19, 0.6, 0.3, -0.5, 0.0, 0.85},
    Rhythm{0.45, 0.45, 0.5, 1.0, 0.6, 0.0, 0.92, 0.0}, Rhythm{0.65, 0.22, 0.3, 1.1, 0.8, -1.0, 0.7, 0.2}}};

}  // namespace mien
MIEN_EXACT_END
