// Generated from mien/gesture/PointController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/point_plan.hpp"
#include "mien/gesture/pointing_arm.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class GazeController;
class GestureArm;
class GestureController;
class Mixer;

/// Points at or reaches for a place in the world. The eyes get there first, and then go back.
///
/// It comes after gaze, which may turn the torso, so the finger holds its target whatever the body does.
class MIEN_CLASS_API PointController final : public Controller {
public:
    /// How long the eyes stay on the place. At 0 they are left alone.
    double glance_seconds() const { return glance_seconds_; }
    Status set_glance_seconds(double value) {
        return detail::set_within<Status, double>(glance_seconds_, value, 0, 60);
    }

    /// Whether an arm is out, or on its way out or back.
    bool is_pointing() const { return is_pointing_; }

    /// Points at a place within 0.7 s, for `seconds` in all, or at 0 until `stop`. Call it again as the place moves.
    Status at(Vec3 point, Hand hand = Hand::Auto, double seconds = 0.0);

    /// As `at`, but puts an open palm on the place, or as near to it as the arm goes.
    Status reach(Vec3 point, Hand hand = Hand::Auto, double seconds = 0.0);

    /// Lowers that hand, or else both.
    Status stop(Hand hand = Hand::Both);

private:
    friend class Director;
    friend class BmlGestures;
    friend class BmlReader;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;
    friend class GestureInvariants;

    /// A hand has got there. The value is its Hand.
    static constexpr int kStroke = GestureTrack::kStrokeEvent;

    /// A hand is back, or has been given another place. The value is its Hand.
    static constexpr int kEnd = GestureTrack::kEndEvent;

    /// The natural seconds from the start to the stroke, and for the whole of a point that markup asks for.
    static constexpr double kLead = 0.7;
    static constexpr double kLength = 2.5;
    static constexpr int kMostWaiting = 4;

    /// How far the chest turns on the root, and the head on the chest.
    static constexpr double kMostTwist = 60.0 * Trig::kDegree;
    static constexpr double kMostNeck = 75.0 * Trig::kDegree;

    double glance_seconds_ = 1.3;
    detail::Rare<PointingArm, Side::Left> left_;
    detail::Rare<PointingArm, Side::Right> right_;

    /// The first `waiting_count` have not begun.
    Array<PointPlan> waiting_;
    double glance_end_ = Stage::kLongAgo;
    int waiting_count_ = 0;
    bool is_pointing_ = false;

    void make_room();

    static double release_after(double start, double seconds);

    Status enqueue(PointPlan plan);
    void direct(const Stage& stage, GazeController& gaze, GestureController& gesture);
    void begin(const Stage& stage, GazeController& gaze, PointPlan plan, bool left_handed);

    /// The hand on the target's side. One that is already out keeps a target up to 30 degrees across.
    Hand nearer(const Stage& stage, Vec3 target, bool left_handed) const;

    /// Of a point and an explicit gesture that want one arm, the later has it.
    void share(PointingArm& arm, GestureArm& other) const;
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    /// Turns the chest at least this far to the left of the root, under a head that stays as it is if it can.
    static void twist(Mixer& mixer, double wanted);

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
