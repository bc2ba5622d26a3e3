// Generated from mien/gesture/Move.hx. Do not edit.
#pragma once

namespace mien {

/// A kind of gesture. It is the value of the gesture's events.
enum class Move {
    Wave,
    Shrug,
    Beat,
    Nod,
    Shake,
    Tilt,
    /// A hand raised to show its shape.
    Sign,
};

}  // namespace mien
