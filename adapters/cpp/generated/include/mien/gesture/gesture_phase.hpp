// Generated from mien/gesture/GesturePhase.hx. Do not edit.
#pragma once

namespace mien {

/// How far a gesture has got.
enum class GesturePhase {
    Rest,
    Preparation,
    Stroke,
    Hold,
    Retraction,
};

}  // namespace mien
