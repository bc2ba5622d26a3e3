// Generated from mien/clips/ClipTrack.hx. Do not edit.
#pragma once

namespace mien {

/// Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside those on
/// others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits for Body.
enum class ClipTrack {
    Body,
    Arms,
    LeftArm,
    RightArm,
    Head,
    Ambient,
};

}  // namespace mien
