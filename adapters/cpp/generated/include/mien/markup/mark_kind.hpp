// Generated from mien/markup/MarkKind.hx. Do not edit.
#pragma once

namespace mien {

/// The tag that a Mark came from.
enum class MarkKind {
    /// `<mark>`, which only tells the host.
    Signal,
    Expression,
    Emotion,
    Gaze,
    Gesture,
    Point,
    Reach,
    Shape,
    Clip,
    Brows,
    Walk,
    Turn,
    Context,
};

}  // namespace mien
