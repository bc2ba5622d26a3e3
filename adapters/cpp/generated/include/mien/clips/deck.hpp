// Generated from mien/clips/Deck.hx. Do not edit.
#pragma once

#include "mien/clips/clip.hpp"
#include "mien/clips/playing.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// The clips that are playing or fading, and how they mix.
///
/// All in a lane fade together, so their levels never add up to more than 1, and each shows by exactly its level.
class MIEN_CLASS_API Deck {
public:
private:
    friend class ClipsController;
    friend class ClipsInvariants;
    friend class Snapshot;

    static constexpr int kCapacity = 24;

    /// In place of a curve: any bone of the legs.
    static constexpr int kLegs = -1;

    Array<Playing> plays_;

    /// Those from here on are free.
    int count_ = 0;

    /// Makes room, once, so that starting a clip allocates nothing.
    void open();

    /// A free place. If there is none, the faintest of those that are fading gives up its own.
    int vacancy(double time);

    /// With over half the places taken, a fade that ends sooner is left to run, so that they come free.
    void fade_out(int i, double time, double seconds);

    /// Frees those that have faded away.
    void sweep(double time);
    bool uses(int index) const;

    /// How far moving clips have taken over the whole body.
    double cover(const Array<std::shared_ptr<const Clip>>& library, double time) const;

    /// `shown` is the layer's own weight, and `lag` the seconds for which the ambient clip has waited.
    void mix(const Array<std::shared_ptr<const Clip>>& library, Mixer& mixer, double time, double lag,
        double shown) const;
    void show(const Array<std::shared_ptr<const Clip>>& library, Mixer& mixer, int i, double time, double clock,
        double shown) const;

    /// How far to take a curve, so that `level` of this clip is left when the rest of its lane has gone over it.
    double share(const Array<std::shared_ptr<const Clip>>& library, int i, int curve, double level, double time,
        double shown) const;

    static bool has(const std::shared_ptr<const Clip>& clip, int curve);
};

}  // namespace mien
MIEN_EXACT_END
