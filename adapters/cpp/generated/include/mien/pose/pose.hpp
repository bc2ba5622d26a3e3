// Generated from mien/pose/Pose.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/bone_set.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A character's face and body at one instant. Its character brings it up to date when asked, so only read it.
class MIEN_CLASS_API Pose {
public:
    Pose();

    /// 52 ARKit channels, then 15 visemes. Drive a rig's mouth from one set or the other, never both.
    static constexpr int kChannelCount = 67;
    static constexpr int kMostExpressions = 16;

    /// The body that it is a pose of.
    Figure figure;

    /// Seconds since the character was made.
    double time() const { return time_; }

    /// The point on the floor under the character, and the way it faces.
    Placement root() const { return root_; }

    /// Where the hips are, relative to the root.
    Vec3 hips_position() const { return hips_position_; }

    /// A weight from 0 to 1 for each Channel.
    Array<double> face = Array<double>::zeros(kChannelCount);

    /// x, y, z, w of each Bone's rotation relative to its parent. All are the identity in the T-pose.
    Array<double> rotations = Array<double>::zeros(4 * Skeleton::kBoneCount);

    /// px, py, pz, qx, qy, qz, qw of each Bone in the world.
    Array<double> world = Array<double>::zeros(7 * Skeleton::kBoneCount);

    double weight(Channel channel) const;

    /// An ARKit channel without speech, for a rig that speaks through visemes. It still gives way to sealed lips.
    double silent_weight(Channel channel) const;

    /// How strongly an expression shows. Its key is `Noise.hashText(0, name)`.
    double expression_weight(int key) const;
    Quat local_rotation(Bone bone) const;
    Vec3 world_position(Bone bone) const;
    Quat world_rotation(Bone bone) const;

    /// False if no layer touched it, in which case an adapter should leave the engine's own value alone.
    bool drives_channel(Channel channel) const;

    /// False if no layer touched it, in which case an adapter should leave the engine's own value alone.
    bool drives_bone(Bone bone) const;

private:
    friend class Poser;
    friend class Character;
    friend class Mixer;
    friend class RigChanges;

    /// The most bits that every language holds in an Int without boxing it.
    static constexpr int kWord = 30;

    double time_ = 0.0;
    Placement root_ = Placement::kOrigin;
    Vec3 hips_position_ = Vec3::kZero;

    /// The ARKit channels as they were before speech, if there is any.
    Array<double> silent_face_ = Array<double>::zeros(kChannelCount);
    Array<int> expression_keys_;
    Array<double> expression_weights_ = Array<double>::zeros(kMostExpressions);
    int expression_count_ = 0;
    int driven_first_ = 0;
    int driven_second_ = 0;
    int driven_third_ = 0;
    int driven_body_ = 0;
    int driven_fingers_ = 0;

    /// The BoneSet that is not at rest, and the one that has turned since `world` was filled.
    int posed_ = BoneSet::kAll;
    int stale_ = BoneSet::kAll;
    bool has_speech_ = false;

    void drive_channel(Channel channel);
    void drive_bone(Bone bone);

    /// Takes the face and the bones to rest.
    void clear();
    void turn(Bone bone, Quat rotation);
    void note_turn(Bone bone);
    void turn_further(Bone bone, Quat by);
    void store(Bone bone, Quat rotation);

    /// Brings `world` up to date, for the bones that have moved and those that hang from them.
    void solve();

    /// Adding zero turns -0 into 0, the one difference that the languages are allowed.
    void place(Bone bone, Vec3 position, Quat rotation);

    friend struct detail::Prefetcher;
};

}  // namespace mien
MIEN_EXACT_END
