// Generated from mien/gesture/PointController.hx. Do not edit.
#include "mien/gesture/point_controller.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/recorder.hpp"
#include "mien/gesture/gesture_arm.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status PointController::at(Vec3 point, Hand hand, double seconds) {
    if (is_taped_)
        return Recorder::point_at(*this, point, hand, seconds);
    if (!point.is_place())
        return Status::OutOfRange;
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return enqueue(PointPlan{point, hand, false, time_ + kLead, release_after(time_, seconds)});
}

Status PointController::reach(Vec3 point, Hand hand, double seconds) {
    if (is_taped_)
        return Recorder::point_reach(*this, point, hand, seconds);
    if (!point.is_place())
        return Status::OutOfRange;
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return enqueue(PointPlan{point, hand, true, time_ + kLead, release_after(time_, seconds)});
}

Status PointController::stop(Hand hand) {
    if (is_taped_)
        return Recorder::point_stop(*this, hand);
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    int kept = 0;
    for (int i = 0; i < waiting_count_; i++) {
        const PointPlan plan = waiting_[i];
        if ((hand == Hand::Left || hand == Hand::Right) && plan.hand != hand) {
            const Hand remaining = plan.hand != Hand::Both ? plan.hand : hand == Hand::Left ? Hand::Right : Hand::Left;
            waiting_[kept] = PointPlan{plan.target, remaining, plan.reaches, plan.stroke, plan.release};
            kept++;
        }
    }
    waiting_count_ = kept;
    if (hand != Hand::Right)
        left_.write().retract(time_);
    if (hand != Hand::Left)
        right_.write().retract(time_);
    return Status::Ok;
}

void PointController::make_room() {
    left_.write();
    right_.write();
    events_.open();
    while (waiting_.size() < kMostWaiting)
        waiting_.push(PointPlan::kNone);
}

double PointController::release_after(double start, double seconds) {
    return seconds > 0.0 ? start + seconds - PointingArm::kRetraction : EventQueue::kNever;
}

Status PointController::enqueue(PointPlan plan) {
    make_room();

    // Of several calls for one hand between two ticks, the last stands.
    if (waiting_count_ > 0) {
        const PointPlan last = waiting_[waiting_count_ - 1];
        if (last.hand == plan.hand && std::fabs(last.stroke - plan.stroke) <= 2.0 * Stage::kTick)
            waiting_count_--;
    }
    if (waiting_count_ == kMostWaiting)
        return Status::WrongLength;
    waiting_[waiting_count_] = plan;
    waiting_count_++;
    is_pointing_ = true;
    return Status::Ok;
}

void PointController::direct(const Stage& stage, GazeController& gaze, GestureController& gesture) {
    if (!is_pointing_)
        return;
    int kept = 0;
    for (int i = 0; i < waiting_count_; i++) {
        const PointPlan plan = waiting_[i];
        if (stage.tick_end() > plan.stroke - kLead) {
            begin(stage, gaze, plan, gesture.left_handed());
        } else {
            waiting_[kept] = plan;
            kept++;
        }
    }
    waiting_count_ = kept;
    share(left_.write(), gesture.left_);
    share(right_.write(), gesture.right_);
}

void PointController::begin(const Stage& stage, GazeController& gaze, PointPlan plan, bool left_handed) {
    const Hand hand = plan.hand == Hand::Auto ? nearer(stage, plan.target, left_handed) : plan.hand;
    const bool is_new = !(hand == Hand::Left
        ? left_.read().continues(stage, plan) : right_.read().continues(stage, plan));
    if (is_new)
        glance_end_ = detail::minimum(time_ + glance_seconds_, detail::maximum(plan.stroke, plan.release));
    if (enabled_ && weight_ > 0.0 && (mask_ & Part::kEyes) != 0 && glance_end_ > time_) {
        const Vec3 sight = hand == Hand::Left
            ? left_.read().sight(stage, plan.target) : right_.read().sight(stage, plan.target);
        gaze.glance(sight, glance_end_ - time_);
    }
    if (hand != Hand::Right)
        left_.write().begin(stage, events_, plan);
    else if (plan.hand == Hand::Auto)
        left_.write().retract(time_);
    if (hand != Hand::Left)
        right_.write().begin(stage, events_, plan);
    else if (plan.hand == Hand::Auto)
        right_.write().retract(time_);
}

Hand PointController::nearer(const Stage& stage, Vec3 target, bool left_handed) const {
    const Vec3 seen = stage.root.to_local(target);
    const double preference = left_handed ? 0.02 : -0.02;
    const double bias = left_.read().is_engaged() == right_.read().is_engaged() ? preference : left_.read().is_engaged()
        ? 0.58 : -0.58;
    return seen.x + bias * detail::maximum(seen.z, 0.001) > 0.0 ? Hand::Left : Hand::Right;
}

void PointController::share(PointingArm& arm, GestureArm& other) const {
    if (other.track.is_explicit() && other.track.start() >= arm.start())
        arm.retract(time_);
    other.is_pointing = enabled_ && arm.is_engaged();
    if (other.is_pointing)
        other.track.retract(time_);
}

void PointController::tick(Stage& stage) {
    if (!is_pointing_)
        return;
    left_.write().tick(stage, events_);
    right_.write().tick(stage, events_);
    is_pointing_ = waiting_count_ > 0 || left_.read().is_busy() || right_.read().is_busy();
}

void PointController::apply(const Stage& stage, Mixer& mixer) const {
    if (!is_pointing_)
        return;
    const double left_share = mixer.allows(Bone::LeftHand) ? left_.read().amount(stage.blend()) : 0.0;
    const double right_share = mixer.allows(Bone::RightHand) ? right_.read().amount(stage.blend()) : 0.0;
    const double wanted = left_share * left_.read().twist(stage.blend())
        + right_share * right_.read().twist(stage.blend());
    if (wanted != 0.0 && mixer.allows(Bone::Chest))
        twist(mixer, Scalar::clamp(wanted, -kMostTwist, kMostTwist));
    const Placement chest = mixer.placement(Bone::UpperChest);
    left_.read().apply(mixer, chest, stage.blend());
    right_.read().apply(mixer, chest, stage.blend());
}

void PointController::twist(Mixer& mixer, double wanted) {
    const Quat chest = mixer.placement(Bone::UpperChest).rotation;
    const Quat neck = mixer.pose.local_rotation(Bone::Neck).times(mixer.pose.local_rotation(Bone::Head));
    const double way = Scalar::signed_value(1.0, wanted);
    const double lacking = way * (wanted - mixer.pose.root().rotation.inverse().times(chest).forward().yaw());
    const double turn = way * Scalar::clamp(lacking, 0.0, 2.0 * std::fabs(wanted));
    const Quat third = Quat::about_y(turn / 3.0);
    mixer.rotate(Bone::Spine, third);
    mixer.rotate(Bone::Chest, third);
    mixer.rotate(Bone::UpperChest, third);

    const double back = way * Scalar::clamp(kMostNeck + way * neck.forward().yaw(), 0.0, way * turn);
    const Quat head = chest.times(Quat::about_y(turn - back)).times(neck);
    mixer.rotate(Bone::Neck, Quat::about_y(-0.4 * back));
    mixer.set_rotation(Bone::Head, mixer.placement(Bone::Neck).rotation.inverse().times(head));
}

void PointController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void PointController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
