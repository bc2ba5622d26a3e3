// Generated from mien/bml/BmlKind.hx. Do not edit.
#pragma once

namespace mien {

/// What a behaviour does. A shift has the kind of its passing form.
enum class BmlKind {
    Wait,
    Speech,
    Face,
    Gaze,
    Gesture,
    Head,
    Pointing,
    HeadDirection,
    Locomotion,
    /// A posture, or a gesture that is a clip.
    Clips,
};

}  // namespace mien
