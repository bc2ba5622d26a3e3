// Generated from mien/body/WalkController.hx. Do not edit.
#pragma once

#include "mien/body/carriage.hpp"
#include "mien/body/climb.hpp"
#include "mien/body/foot.hpp"
#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/pilot.hpp"
#include "mien/body/route.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
///
/// Each `to`, `follow`, `face`, `turn` and pursuit ends in one event, whose value counts them from 1. Its weight and
/// mask apply to the limbs: the root moves regardless. Switched off, it stops.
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

    /// Stops, and steps round by an angle to the left.
    Status turn(double angle);

    /// Keeps at `distance` from a moving point, which is given each frame, until another walk or `stop`.
    Status pursue(Vec3 point, double distance = 1.2);

    /// Slows to a stand.
    Status stop();

    /// Stands at a point at once, turned `heading` to the left of +Z. Off given ground, it sets the floor's height.
    Status place(Vec3 point, double heading = 0.0);

    /// Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs.
    Status add_ramp(Vec3 start, Vec3 end, double width);

    /// Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order.
    Status add_stairs(Vec3 start, Vec3 end, double width, int steps);

    /// Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of `columns` each.
    Status set_heights(const Array<Vec3>& points, int columns);

    /// Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands.
    Status clear_ground();

    /// Answers the probe with where its ray met the ground. Only the first answer allocates.
    Status hit(Vec3 point);

    /// Answers that the probe's ray met nothing.
    Status miss();

    /// Adds a round obstacle to walk round. Up to 100, with the walls.
    Status add_obstacle(Vec3 point, double radius);

    /// Adds a straight wall with round ends, to walk round.
    Status add_wall(Vec3 start, Vec3 end, double thickness = 0.1);

    /// Forgets the obstacles and walls.
    Status clear_obstacles();

    /// Says where someone else is, each frame, to walk round them. Only the first call allocates.
    Status avoid(int id, Vec3 point, double radius = 0.25);

    /// Whether it is on its way, or still coming to a stand.
    bool is_walking() const;

    /// Whether it would like a ray cast from `probe_start` to `probe_end`. Answer with `hit` or `miss`, or never.
    bool is_probing() const;

    /// The top of that ray.
    Vec3 probe_start() const;

    /// The bottom of that ray.
    Vec3 probe_end() const;

private:
    friend class Director;
    friend class BmlWalks;
    friend class BodyInvariants;
    friend class Guests;
    friend class Character;
    friend class Dispatcher;
    friend class Recorder;
    friend class Snapshot;
    friend class Overlay;
    friend class StrideController;
    friend class StrideInvariants;

    /// It has reached its point, or faced it, and both feet are down.
    static constexpr int kArrival = 0;

    /// Another command, a root sample or being switched off ended it early.
    static constexpr int kInterruption = 1;

    /// It has given up: no way leads to its point, a cliff is in the way, or others have long barred it.
    static constexpr int kObstruction = 2;
    static constexpr int kMostFlights = 100;
    static constexpr int kMostObstacles = 100;
    static constexpr Table<Bone, 5> kTrunk{{Bone::Hips, Bone::Spine, Bone::Chest, Bone::UpperChest, Bone::Neck}};

    double speed_ = 1.35;
    Route route_;
    Gait gait_;
    Ground ground_;
    Climb climb_;
    Pilot pilot_;
    double size_ = 1.0;
    Loan loan_ = Loan::kNone;
    Vec3 faced_ = Vec3::kZero;

    /// Radians to turn by, from the next tick.
    double turning_ = 0.0;

    /// When the host last moved the root somewhere else.
    double moved_at_ = Stage::kLongAgo;
    double energy_ = 1.0;

    /// How far it has taken the legs over from the host's animation.
    double activity_ = 0.0;

    /// How far it holds standing feet on uneven ground, whatever the host does with them.
    double grounding_ = 0.0;
    double activity_before_ = 0.0;
    Vec3 position_before_ = Vec3::kZero;
    double heading_before_ = 0.0;
    Foot left_before_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, 1.0);
    Foot right_before_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, -1.0);
    Vec3 left_slope_before_ = Vec3::kZero;
    Vec3 right_slope_before_ = Vec3::kZero;
    Carriage carriage_before_ = Carriage::kStill;
    double stoop_before_ = 0.0;
    double grounding_before_ = 0.0;
    int errands_ = 0;
    bool has_errand_ = false;
    bool is_errand_new_ = false;

    /// Whether the last tick changed nothing, so that the next need not run unless it is disturbed.
    bool is_resting_ = false;
    bool is_placed_ = false;
    bool is_facing_ = false;
    bool owns_root_ = true;
    bool is_ground_new_ = false;

    /// Where the root is, in the world.
    Vec3 spot() const;
    Status add_flight(Vec3 start, Vec3 end, double width, int steps);

    /// Ground that is given before time starts is stood on at once. Later, the feet step onto it.
    void note_ground();
    void answer(double height);

    /// Whether walking is moving the root.
    bool is_under_way() const;

    /// The floor has moved and turned about the vertical, and takes the character, its feet and its goals with it.
    Status carry(Vec3 position, Quat rotation);

    /// Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there.
    Status spare_errand_after(int count);
    void begin_errand();
    void abandon(double at);
    void end_errand(int event, double at);
    void stand_at(Vec3 point, double heading);
    void stand_on_ground(Vec3 point, double heading);
    void follow_host(const Stage& stage);

    /// Whether the feet were planted for a root that the host has given.
    bool is_at_root(Placement root) const;
    void remember();

    /// Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its root.
    void refit(const Stage& stage) override;
    void tick(Stage& stage) override;
    void keep_to_ground();
    void locate(const Stage& stage, Mixer& mixer) const override;

    /// Switched off in mid-stride, it still shows the steps that bring it to a stand.
    double visibility(const Stage& stage) const override;
    double current_activity(const Stage& stage) const;

    /// A host's idle may crouch, or stand side on. The trunk leaves that stance, and the head stays turned as it was.
    void stand_upright(const Stage& stage, Mixer& mixer, double amount) const;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
