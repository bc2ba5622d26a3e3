// Generated from mien/act/Director.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Deed;
class Spots;
class WalkController;
class ClipsController;
class EmotionController;
class FaceController;
class GestureController;
class PointController;
class Mark;

/// Turns marks into deeds, and gives the arms and the clips theirs.
class MIEN_CLASS_API Director {
public:
    /// The mark's names have been checked.
    Deed bind(const Mark& mark, const Spots& spots, FaceController& face, const EmotionController& emotion,
        ClipsController& clips, WalkController& walk);

    /// `seconds` counts from the stroke, and 0 is the natural length.
    static void gesture(const Deed& deed, double stroke, double seconds, GestureController& gestures);
    static void aim(const Deed& deed, Vec3 place, double stroke, double seconds, PointController& point);

    /// With a length, the clip loops until then.
    void play(const Deed& deed, double now, double seconds, ClipsController& clips);
    void end_clips(double now, ClipsController& clips);

private:
    friend class ActInvariants;
    friend class Snapshot;

    /// The seconds that a pose holds when nothing says how long; and that a clip fades for.
    static constexpr double kPoseSeconds = 2.0;
    static constexpr double kFade = 0.3;

    /// For each track of clips, when to stop what a tag started there. It is empty until a script has a clip.
    Array<double> clip_ends_;
};

}  // namespace mien
MIEN_EXACT_END
