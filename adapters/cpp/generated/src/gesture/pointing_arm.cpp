// Generated from mien/gesture/PointingArm.hx. Do not edit.
#include "mien/gesture/pointing_arm.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/gesture/arm_aim.hpp"
#include "mien/gesture/arm_pose.hpp"
#include "mien/gesture/clearance.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

PointingArm::PointingArm(Side side) : side_(side) {}

bool PointingArm::is_engaged() const {
    return phase_ == GesturePhase::Stroke || phase_ == GesturePhase::Hold;
}

bool PointingArm::is_busy() const {
    return phase_ != GesturePhase::Rest || glide_.at(0, 0.5) != 0.0 || fingers_.is_busy();
}

Vec3 PointingArm::sight(const Stage& stage, Vec3 target) const {
    const Vec3 seen = ArmPose::mirror(stage.root.to_local(target), side_);
    const double yaw = kMiddleYaw + Trig::wrap(seen.yaw() - kMiddleYaw);
    if (std::fabs(yaw) <= kFurthestGlance)
        return target;
    const Vec3 level = Vec3::from_angles(Scalar::signed_value(kFurthestGlance, yaw),
        0.0).scaled(seen.with_y(0.0).length());
    return stage.root.to_world(ArmPose::mirror(level.with_y(seen.y), side_));
}

bool PointingArm::continues(const Stage& stage, PointPlan next) const {
    const Vec3 from = stage.root.to_world(centre_);
    return is_engaged() && next.reaches == plan_.reaches
        && detail::minimum(next.release, plan_.release) == EventQueue::kNever
        && next.target.minus(from).angle_to(plan_.target.minus(from)) < 2.0 * kJump;
}

void PointingArm::begin(const Stage& stage, EventQueue& events, PointPlan next) {
    if (continues(stage, next)) {
        plan_ = PointPlan{next.target, plan_.hand, plan_.reaches, plan_.stroke, plan_.release};
        return;
    }
    const bool was_busy = is_busy();
    end(events, stage.tick_start());
    plan_ = next;
    phase_ = GesturePhase::Stroke;
    start_ = stage.tick_start();
    is_new_ = true;
    glide_.set_goal(0, 1.0);
    glide_.set_goal(1, plan_.reaches ? 1.0 : 0.0);
    if (!was_busy)
        glide_.skip(1);
    glide_.arrival = detail::maximum(plan_.stroke, start_ + GestureTrack::kQuickestRise);
    fingers_.take(plan_.reaches ? HandShape::Cupped : HandShape::Point, glide_.arrival - 0.1);
}

void PointingArm::retract(double now) {
    retract_by(now + kRetraction / pace_);
}

void PointingArm::retract_by(double until) {
    if (!is_engaged())
        return;
    phase_ = GesturePhase::Retraction;
    glide_.set_goal(0, 0.0);
    glide_.arrival = until;
    fingers_.release(glide_.arrival);
}

void PointingArm::tick(const Stage& stage, EventQueue& events) {
    if (!is_busy())
        return;
    pace_ = std::sqrt(Scalar::clamp(stage.manner.energy, 0.4, 2.0));
    if (phase_ == GesturePhase::Hold && stage.tick_start() >= plan_.release)
        retract(stage.tick_start());
    shown_before_ = shown_;
    if (is_engaged())
        follow(stage);
    lag_.tick(stage);
    shown_ = bearing_.plus(lagging());
    glide_.tick(stage);
    fingers_.tick(stage);
    if (phase_ == GesturePhase::Stroke && stage.tick_end() >= glide_.arrival) {
        phase_ = GesturePhase::Hold;
        events.add(GestureTrack::kStrokeEvent, stage.tick_start(), static_cast<int>(hand()));
    } else if (phase_ == GesturePhase::Retraction && stage.tick_end() >= glide_.arrival) {
        end(events, stage.tick_start());
    }
}

void PointingArm::follow(const Stage& stage) {
    const Vec3 shoulder = stage.figure.rest_position(Bone::LeftUpperArm);
    centre_ = Vec3{0.0, shoulder.y, shoulder.z};
    const Vec3 line = ArmPose::mirror(stage.root.to_local(plan_.target).minus(centre_), side_);
    const double nearest = detail::maximum(kNearest * stage.figure.size, 1.5 * shoulder.x);

    // Round the back, it keeps to the way it has gone for 5 degrees more.
    const double yaw = line.yaw();
    const double kept = bearing_.x + Trig::wrap(yaw - bearing_.x);
    const bool keeps = !is_new_ && std::fabs(kept - kMiddleYaw) < 185.0 * Trig::kDegree;
    const Vec3 next{keeps ? kept : kMiddleYaw + Trig::wrap(yaw - kMiddleYaw), line.pitch(),
        nearest / detail::maximum(line.length(), nearest)};
    const Vec3 change = bearing_.minus(next);
    if (glide_.value(0) == 0.0) {
        lag_.skip(0);
        shown_before_ = next;
    } else if (is_new_ || change.length() > kJump) {
        lag_.shift(0, change.x);
        lag_.shift(1, change.y);
        lag_.shift(2, change.z);
        const double way = lagging().length();
        lag_.arrival = detail::maximum(glide_.arrival, stage.tick_start() + 0.25 + 0.14 * way);
        glide_.arrival = phase_ == GesturePhase::Stroke && is_new_ ? lag_.arrival : glide_.arrival;
    }
    bearing_ = next;
    range_ = nearest;
    is_new_ = false;
}

Vec3 PointingArm::lagging() const {
    return Vec3{lag_.value(0), lag_.value(1), lag_.value(2)};
}

void PointingArm::end(EventQueue& events, double now) {
    if (phase_ != GesturePhase::Rest)
        events.add(GestureTrack::kEndEvent, now, static_cast<int>(hand()));
    phase_ = GesturePhase::Rest;
}

Hand PointingArm::hand() const {
    return side_ == Side::Left ? Hand::Left : Hand::Right;
}

double PointingArm::amount(double blend) const {
    return Scalar::clamp(glide_.at(0, blend), 0.0, 1.0);
}

double PointingArm::twist(double blend) const {
    const Vec3 now = shown_before_.lerp(shown_, blend);
    const double beyond = 0.5 * detail::maximum(0.0, now.x - 75.0 * Trig::kDegree)
        + 0.45 * detail::minimum(0.0, now.x + 10.0 * Trig::kDegree);
    return (side_ == Side::Left ? beyond : -beyond) * (1.0 - steepness(now.y));
}

double PointingArm::steepness(double pitch) {
    return Scalar::smoothstep(std::fabs(pitch), 55.0 * Trig::kDegree, 88.0 * Trig::kDegree);
}

void PointingArm::apply(Mixer& mixer, Placement chest, double blend) const {
    fingers_.apply(mixer, side_, blend);
    const double taken = amount(blend);
    if (taken == 0.0)
        return;
    const Figure& figure = mixer.pose.figure;
    const Vec3 now = shown_before_.lerp(shown_, blend);

    // Until the chest has turned, or if it may not, the arm goes only as far round as a shoulder allows.
    const double facing = ArmPose::mirror(mixer.pose.root().rotation.inverse().times(chest.rotation).forward(),
        side_).yaw();
    const double slack = 90.0 * Trig::kDegree * steepness(now.y);
    const double yaw = Scalar::clamp(now.x, facing - kMostAcross - slack, facing + kMostBehind + slack);

    // No elbow can draw back from something close behind the shoulder.
    const double nearest = 1.0 - 0.38 * Scalar::smoothstep(now.x, 60.0 * Trig::kDegree, 120.0 * Trig::kDegree);
    const Vec3 line = Vec3::from_angles(yaw, now.y).scaled(range_ / Scalar::clamp(now.z, 1e-7, nearest));
    const Vec3 world = mixer.pose.root().to_world(centre_.plus(ArmPose::mirror(line, side_)));
    const Vec3 target = ArmPose::mirror(chest.to_local(world), side_);
    const double reach = Scalar::clamp(glide_.at(1, blend), 0.0, 1.0);

    const ArmPose beneath = ArmPose::beneath(mixer, side_);
    const Clearance clearance = Clearance::around(mixer, side_, Quat::kIdentity);
    const double sweep = 0.75 * (yaw - facing - kMiddleYaw) * (1.0 - steepness(now.y));
    const ArmPose clear = clearance.cleared(figure, ArmAim::arm(figure, side_, beneath.collar, target, reach, sweep));
    const ArmPose aimed = ArmAim::finger(figure, side_, clear, target, reach);

    // The elbow bends on the way up and down, so that the hand is thrust out rather than swung.
    const double fold = 3.6 * taken * (1.0 - taken) * Scalar::ramp(now.y, -0.5 * Trig::kPi, 0.0);
    const ArmPose arm = clearance.eased(figure, beneath.toward(aimed, taken).adjusted(Vec3::kZero, fold), taken);

    // Clearing the bent hand may have moved the arm again.
    const double settled = Scalar::smoothstep(taken, 0.85, 1.0);
    arm.toward(ArmAim::finger(figure, side_, arm, target, reach), settled).apply(mixer, side_);
}

}  // namespace mien
MIEN_EXACT_END
