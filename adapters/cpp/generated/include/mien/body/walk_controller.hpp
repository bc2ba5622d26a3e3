// Generated from mien/body/WalkController.hx. Do not edit.
#pragma once

#include "mien/body/carriage.hpp"
#include "mien/body/foot.hpp"
#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/route.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Walks and turns on a level floor, with no clips. The height of each point is ignored.
///
/// Each `to`, `follow` and `face` ends in one event, whose value counts those commands from 1. Its weight and mask
/// apply to the limbs: the root moves regardless. Switched off, it stops.
class MIEN_CLASS_API WalkController final : public Controller {
public:
    static constexpr int kMostWaypoints = 10000;

    /// A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length.
    double speed() const { return speed_; }
    Status set_speed(double value) {
        return detail::set_within<Status, double>(speed_, value, 0.1, 2);
    }

    /// Walks to a point and stops on it.
    Status to(Vec3 point);

    /// Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last.
    Status follow(const Array<Vec3>& points);

    /// Stops, and steps round to face a point.
    Status face(Vec3 point);

    /// Slows to a stand.
    Status stop();

    /// Stands at a point at once, turned `heading` to the left of +Z. The point's height becomes the floor's.
    Status place(Vec3 point, double heading = 0.0);

    /// Whether it is on its way, or still coming to a stand.
    bool is_walking() const;

private:
    friend class Director;
    friend class Guests;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;
    friend class Overlay;
    friend class StrideController;

    /// It has reached its point, or faced it, and both feet are down.
    static constexpr int kArrival = 0;

    /// Another command, a root sample or being switched off ended it early.
    static constexpr int kInterruption = 1;
    static constexpr Table<Bone, 5> kTrunk{{Bone::Hips, Bone::Spine, Bone::Chest, Bone::UpperChest, Bone::Neck}};

    double speed_ = 1.35;
    Route route_;
    Gait gait_;
    Ground ground_;
    double size_ = 1.0;
    Loan loan_ = Loan::kNone;
    int errands_ = 0;
    bool has_errand_ = false;
    bool is_errand_new_ = false;
    bool is_placed_ = false;
    bool is_facing_ = false;
    Vec3 faced_ = Vec3::kZero;

    /// How far it has taken the legs over from the host's animation.
    double activity_ = 0.0;
    double activity_before_ = 0.0;
    Vec3 position_before_ = Vec3::kZero;
    double heading_before_ = 0.0;
    Foot left_before_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, 1.0);
    Foot right_before_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, -1.0);
    Carriage carriage_before_ = Carriage::kStill;

    /// Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there.
    void spare_errand_after(int count);
    void begin_errand();
    void abandon(double at);
    void stand_at(Vec3 point, double heading);
    void remember();

    /// Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its root.
    void refit(const Stage& stage) override;
    void tick(Stage& stage) override;
    void locate(const Stage& stage, Mixer& mixer) const override;

    /// Switched off in mid-stride, it still shows the steps that bring it to a stand.
    double visibility(const Stage& stage) const override;
    double current_activity(const Stage& stage) const;

    /// A host's idle may crouch, or stand side on. The trunk leaves that stance, and the head stays turned as it was.
    void stand_upright(const Stage& stage, Mixer& mixer, double amount) const;
    void apply(const Stage& stage, Mixer& mixer) const override;
};

}  // namespace mien
MIEN_EXACT_END
