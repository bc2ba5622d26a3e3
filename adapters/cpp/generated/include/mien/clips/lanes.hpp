// Generated from mien/clips/Lanes.hx. Do not edit.
#pragma once

#include "mien/clips/clip_track.hpp"
#include "mien/pose/part.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The lanes in which clips cross-fade, in the order in which they combine: five that replace, then five that add. The
/// Arms track is two lanes, so that either arm can be taken from it.
class MIEN_CLASS_API Lanes {
public:
    static constexpr int kAmbient = 0;
    static constexpr int kBody = 1;

    /// Added to a lane, it gives the additive one of the same parts.
    static constexpr int kAdding = 5;
    static constexpr int kCount = 2 * kAdding;

    static int parts_of(int lane);
    static bool is_of(int lane, ClipTrack track);

private:
    static constexpr Table<int, 5> kParts{{Part::kAll, Part::kAll, Part::kLeftArm, Part::kRightArm,
        Part::kHead + Part::kLids + Part::kEyes + Part::kMouth + Part::kUpperFace}};

    /// For each ClipTrack, a bit for each of its replacing lanes.
    static constexpr Table<int, 6> kOfTrack{{2, 12, 4, 8, 16, 1}};
};

}  // namespace mien
MIEN_EXACT_END
