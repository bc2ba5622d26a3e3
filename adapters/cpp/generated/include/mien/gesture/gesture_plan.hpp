// Generated from mien/gesture/GesturePlan.hx. Do not edit.
#pragma once

#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/gesture/rhythm.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A gesture that has been asked for.
struct GesturePlan {
    static const GesturePlan kNone;

    Move move;
    Hand hand;

    /// What a Sign shows.
    HandShape shape;
    bool is_explicit;
    double amount;

    /// When its stroke should land.
    double stroke;

    /// Seconds from the stroke to the retraction.
    double hold;

    Rhythm rhythm() const {
        return Rhythm::kOfMoves[static_cast<int>(move)];
    }

    bool is_like(GesturePlan other) const {
        return move == other.move && shape == other.shape;
    }

    bool uses_head() const {
        return move == Move::Nod || move == Move::Shake || move == Move::Tilt;
    }
};

inline constexpr GesturePlan GesturePlan::kNone{Move::Beat, Hand::Auto, HandShape::Relaxed, false, 0.0, 0.0, 0.0};

}  // namespace mien
MIEN_EXACT_END
