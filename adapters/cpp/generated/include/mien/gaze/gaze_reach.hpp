// Generated from mien/gaze/GazeReach.hx. Do not edit.
#pragma once

namespace mien {

/// How much of the body turns for a look.
enum class GazeReach {
    /// As the settings have it.
    Usual,
    Eyes,
    /// The head faces the target squarely, on a still torso.
    Head,
    /// The same, and the torso helps with a wide turn.
    Torso,
};

}  // namespace mien
