// Generated from mien/rig/Rig.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/rig/face_rig.hpp"
#include "mien/rig/joint.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Pose;
class Avatar;
class RigMap;
class RigPose;
class TPose;

/// Carries a pose over to one avatar. It never changes once made, so any number of characters may share it.
///
/// A character that has been fitted to it moves with the avatar's own proportions. Each node then has only to take its
/// bone's rotation, and eyes and feet are exactly where the pose has them.
class MIEN_CLASS_API Rig {
public:
    Rig(const Avatar& avatar, const RigMap& map);

    /// Why the avatar cannot be used, or "".
    const std::string& problem() const { return problem_; }

    /// 1, unless the file's numbers are evidently not metres.
    double metres_per_unit() const { return metres_per_unit_; }

    /// The avatar's build, which `Character.fit` takes.
    Figure figure;

    /// The nodes that it drives.
    Array<int> nodes;
    Array<std::string> missing_bones;

    /// The channels that reach nothing. Those that take another route to the avatar are not among them.
    Array<std::string> dropped_channels;
    Array<std::string> unused_shapes;

    /// What a user should know, a sentence each.
    Array<std::string> notes;

    /// What was bound, approximated and dropped, or else the problem: a few lines for an inspector or a log.
    const std::string& summary() const { return summary_; }

    int shape_count() const;
    bool drives_shape(int shape) const;

    /// Whether the node at that index of `nodes` takes a translation as well as a rotation.
    bool moves_node(int index) const;

    /// `output` must have been made for this rig. It allocates nothing.
    void apply(const Pose& pose, RigPose& output) const;

private:
    friend class Retargeter;
    friend class Overlay;
    friend class RigChanges;

    /// A body is these at least.
    static constexpr Table<Bone, 8> kEssential{{Bone::Hips, Bone::Head, Bone::LeftUpperLeg, Bone::LeftLowerLeg,
        Bone::LeftFoot, Bone::RightUpperLeg, Bone::RightLowerLeg, Bone::RightFoot}};

    /// How far a jaw bone turns when jawOpen is 1. Tuned by eye.
    static constexpr double kJawTravel = 24.0 * Trig::kDegree;

    /// Degrees that eyes turn at the most when they are shapes, and when they cannot turn at all.
    static constexpr double kShapeEyeRange = 35.0;
    static constexpr double kFixedEyeRange = 0.5;

    std::string problem_;
    double metres_per_unit_ = 1.0;
    std::string summary_;

    /// The avatar's own space, in metres, as seen from the root when the avatar stands where it was modelled.
    Placement model_ = Placement::kOrigin;
    Array<Joint> joints_;
    FaceRig face_;
    Array<bool> driven_shapes_;

    void apply_node(const Pose& pose, int index, RigPose& output) const;

    /// Where the node at that index of `nodes` is in the world.
    Placement placement(const Pose& pose, int index) const;
    Placement frame(const Pose& pose, Bone bone) const;
    std::string build(const Avatar& avatar, const RigMap& map);

    /// A rotation cannot be carried through a mirrored or flattened node, and only roughly through a stretched one.
    std::string check_scales(const Avatar& avatar, int node);
    void add_joint(const Avatar& avatar, const Array<int>& found, const TPose& rest, Bone bone);

    /// A node in the T-pose, in the frame of the bone that it moves with.
    Placement within(const Avatar& avatar, const TPose& rest, int bone, int node) const;
    std::string summarize(const RigMap& map) const;

    static std::string listed(const std::string& title, const Array<std::string>& names);

    void report(const Avatar& avatar, const Array<int>& found, bool has_body, bool turns_eyes, bool looks_by_shapes);
};

}  // namespace mien
MIEN_EXACT_END
