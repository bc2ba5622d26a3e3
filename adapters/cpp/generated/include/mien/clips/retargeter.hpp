// Generated from mien/clips/Retargeter.hx. Do not edit.
#pragma once

#include "mien/clips/retarget_face.hpp"
#include "mien/clips/retarget_travel.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Clip;
class ClipDraft;
class Avatar;
class Rig;
class RigMap;

/// Makes a Clip from an animation on any humanoid skeleton, whatever its names, rest pose, units and axes.
///
/// For each frame, give the nodes and shapes that the animation moves, and call `add_frame`. Then call `finish`.
class MIEN_CLASS_API Retargeter {
public:
    Retargeter(const Avatar& avatar, const RigMap& map);

    /// Why the skeleton or a frame cannot be used, or "".
    const std::string& problem() const { return problem_; }

    /// The avatar's nodes that are bones.
    Array<int> nodes;

    /// Set this for motion capture, which may start anywhere and facing any way, on a floor at any height.
    bool is_captured = false;

    /// Gives the node at `index` of `nodes`, in the avatar's space. One that is never given is left undriven.
    void set_node(int index, Vec3 position, Quat rotation);

    /// Gives the weight of one of the avatar's shapes, from 0 to 1. It holds until it is given again.
    void set_shape(int shape, double weight);
    void add_frame();

    /// The frames so far, at `rate` a second. Check the `problem` of what it returns.
    std::shared_ptr<const Clip> finish(double rate) const;

private:
    std::string problem_;

    /// For each of `nodes`: its bone, and the turn from its own frame to that bone's.
    Array<Bone> bones_;
    Array<Quat> corrections_;

    /// Each Bone's rotation in the avatar's space in this frame, and whether it has one now, and in any frame.
    Array<Quat> turns_;
    Array<bool> is_given_;
    Array<bool> is_driven_;

    /// Every bone's local rotation, frame after frame.
    Array<Quat> rotations_;
    RetargetFace face_;
    RetargetTravel travel_;

    /// From the avatar's axes to ours, and from its units to the standard body's metres.
    Quat alignment_ = Quat::kIdentity;
    double scale_ = 1.0;

    /// The point between the thighs, from the hips. Skeletons agree on it, though not on where the hips are.
    Vec3 pelvis_ = Vec3::kZero;
    Vec3 hips_ = Vec3::kZero;

    void bind(const Avatar& avatar, const RigMap& map, const Rig& rig);
    Vec3 rest_of(const Avatar& avatar, Bone bone) const;

    /// With no floor to lie flat on, a foot at rest is tilted as far as its leg is splayed: by 20 degrees in CMU's.
    void level_foot(const Avatar& avatar, Bone shin, Bone foot, Bone toes);

    /// A bone that the skeleton lacks is held straight with the next. A hand short of fingers stays relaxed.
    bool drives(Bone bone) const;

    /// A bone that never moves needs only one frame.
    void write(ClipDraft& draft, Bone bone) const;
};

}  // namespace mien
MIEN_EXACT_END
