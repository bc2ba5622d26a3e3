// Generated from mien/body/HostController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/pose.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// The pose from the host's own animation and navigation, which every other layer builds on.
///
/// A sample stands until the next. For the best timing, advance the character, give the samples, then read the pose.
class MIEN_CLASS_API HostController final : public Controller {
public:
    HostController();

    /// Puts the character there, ending any walk. A later `walk` command starts from this place.
    Status set_root(Vec3 position, Quat rotation);

    /// Gives a bone's rotation relative to its parent, where the identity is the T-pose.
    Status set_bone(Bone bone, Quat rotation);

    /// Gives the position of the hips relative to the root. The standard body's rest at (0, 0.96, 0).
    Status set_hips(Vec3 position);

    /// Gives the weight of a face channel.
    Status set_channel(Channel channel, double value);

    /// Forgets every sample. The character stays where it is, and stands upright.
    Status release();

private:
    friend class BmlWalks;
    friend class BodyInvariants;
    friend class Guests;
    friend class Character;
    friend class Snapshot;

    static constexpr Table<Bone, 5> kSpine{{Bone::Spine, Bone::Chest, Bone::UpperChest, Bone::Neck, Bone::Head}};
    static constexpr double kNotGiven = -1.0;

    Array<Quat> rotations_;
    Array<bool> is_given_;
    Array<double> face_ = Array<double>::zeros(Pose::kChannelCount);
    Placement root_ = Placement::kOrigin;
    Vec3 hips_ = Vec3::kZero;
    bool has_root_ = false;
    bool has_face_ = false;
    bool has_bones_ = false;
    bool has_legs_ = false;
    bool has_hips_ = false;
    bool is_root_new_ = false;
    bool is_spine_new_ = false;

    void clear();
    void refit(const Stage& stage) override;
    void tick(Stage& stage) override;
    Quat given(Bone bone, double shown) const;
    void locate(const Stage& stage, Mixer& mixer) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
