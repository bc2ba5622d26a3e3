// Generated from mien/gaze/GazeController.hx. Do not edit.
#include "mien/gaze/gaze_controller.hpp"

#include "mien/control/detail.hpp"
#include "mien/control/stage.hpp"
#include "mien/gaze/eyes.hpp"
#include "mien/recorder.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/bone_set.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status GazeController::look_at(Vec3 point) {
    if (is_taped_)
        return Recorder::gaze_look_at(*this, point);
    if (!point.is_place())
        return Status::OutOfRange;
    return see(point, 0.07);
}

Status GazeController::track(Vec3 point) {
    if (is_taped_)
        return Recorder::gaze_track(*this, point);
    if (!point.is_place())
        return Status::OutOfRange;
    return see(point, 0.5);
}

Status GazeController::stop() {
    if (is_taped_)
        return Recorder::gaze_stop(*this);
    if (is_looking_ || is_glancing_)
        schedule_jump(time_ + reaction_time_);
    is_looking_ = false;
    target_reach_ = GazeReach::Usual;
    is_glancing_ = false;
    target_.forget();
    return Status::Ok;
}

Status GazeController::glance(Vec3 point, double seconds) {
    if (is_taped_)
        return Recorder::gaze_glance(*this, point, seconds);
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    if (!is_glancing_ || is_far_from(glanced_, point))
        jump_at_once();
    is_glancing_ = true;
    glanced_ = point;
    glance_reach_ = GazeReach::Usual;
    glance_end_ = time_ + seconds;
    return Status::Ok;
}

void GazeController::suggest(Vec3 point) {
    if (!is_looking_ && !is_glancing_ && (!is_suggested_ || is_far_from(suggested_, point)))
        schedule_jump(time_);
    is_suggested_ = true;
    suggested_ = point;
}

void GazeController::withdraw() {
    is_suggested_ = false;
}

Status GazeController::see(Vec3 point, double longest_gap) {
    // A new target ends a glance; a sample of one that it was following does not.
    if (!target_.sample(point, time_, longest_gap, viewpoint_)) {
        schedule_jump(time_ + reaction_time_);
        is_glancing_ = false;
    }
    is_looking_ = true;
    target_reach_ = GazeReach::Usual;
    return Status::Ok;
}

bool GazeController::is_automatic() const {
    return is_suggested_ && !is_looking_ && !is_glancing_;
}

bool GazeController::is_far_from(Vec3 old, Vec3 point) const {
    return !Target::are_within(old.minus(viewpoint_), point.minus(viewpoint_), kCatchUp);
}

void GazeController::jump_at_once() {
    is_jump_due_ = true;
    jump_time_ = time_;
}

void GazeController::schedule_jump(double at) {
    if (!is_jump_due_)
        jump_time_ = at;
    is_jump_due_ = true;
}

double GazeController::range() const {
    return detail::minimum(eye_range_, figure_range_) * Trig::kDegree;
}

void GazeController::refit(const Stage& stage) {
    centre_ = stage.figure.eye_centre();
    figure_range_ = stage.figure.eye_range;
    viewpoint_ = stage.root.to_world(stage.figure.rest_position(Bone::Head).plus(centre_));
}

MIEN_HOT void GazeController::tick(Stage& stage) {
    // The head as it would be without gaze.
    const Placement base = stage.root.child(stage.head.position, stage.head.rotation);
    viewpoint_ = eyes_from(base);

    if (is_glancing_ && stage.tick_start() >= glance_end_) {
        is_glancing_ = false;
        jump_at_once();
    }
    const Vec3 point = is_glancing_ ? glanced_ : is_looking_ ? target_.at(stage.tick_end()) : suggested_;
    const bool is_visible = (is_glancing_ || is_looking_ || is_suggested_)
        && is_outside_head(point.minus(base.position));
    const Vec3 wanted = is_visible ? point : base.to_world(centre_.plus(kFar));
    const Angles wanted_angles = seen_from(base, wanted);
    const double wanted_side = wanted_angles.kept_to(side_).yaw;
    if (is_visible != is_on_target_ || std::fabs(wanted_side - side_) > Trig::kPi)
        schedule_jump(stage.tick_start());

    fixation_before_ = fixation_;
    hold_before_ = hold_;
    stage.gaze_shift = 0.0;
    if (is_jump_due_ && stage.tick_start() >= jump_time_ && stage.tick_start() >= saccade_.end()) {
        jump(stage, turned_from(base), wanted, wanted_side, is_visible);
    } else if (!is_on_target_) {
        fixation_ = base.to_world(centre_.plus(kFar));
        hold_ = Scalar::approach(hold_, 0.0, stage.tick_start() > saccade_.start + 0.8 ? 2.0 * Stage::kTick : 0.0);
    } else if (!is_jump_due_) {
        pursue(stage, wanted);
    }

    const Angles seen = (fixation_.equals(wanted) ? wanted_angles : seen_from(base, fixation_)).kept_to(side_);
    side_ = seen.yaw;
    const GazeReach reach = current_reach();
    const Angles goal = reach == GazeReach::Eyes ? head_goal_ : is_on_target_
        ? head_share(seen.calmed_at_poles()) : Angles::kAhead;
    if (!is_glancing_)
        head_goal_ = goal;
    head_.tick(stage, goal, use_neck_, use_torso_ && reach != GazeReach::Head);
}

Placement GazeController::turned_from(Placement base) const {
    const Angles turn = head_.total();
    return Placement{base.position, base.rotation.times(Quat::from_angles(turn.yaw, turn.pitch))};
}

Vec3 GazeController::eyes_from(Placement base) const {
    return turned_from(base).to_world(centre_);
}

bool GazeController::is_outside_head(Vec3 line) const {
    const double radius = kHeadRadius * (is_on_target_ ? 1.0 : 1.1);
    return line.dot(line) > radius * radius * centre_.dot(centre_);
}

GazeReach GazeController::current_reach() const {
    return is_glancing_ ? glance_reach_ : target_reach_;
}

void GazeController::jump(Stage& stage, Placement turned, Vec3 wanted, double wanted_side, bool is_visible) {
    is_jump_due_ = false;
    if (!is_visible && hold_ == 0.0)
        return;
    const Angles start = Angles::kAhead.lerp(eye_angles(sight_of(turned, fixation_), side_), hold_);
    const double amplitude = start.distance_to(eye_angles(sight_of(turned, wanted), wanted_side));
    const Vec3 sight = hold_ > 0.0 ? fixation_.minus(viewpoint_) : turned.rotation.forward();
    saccade_ = Saccade{stage.tick_start(), amplitude, fixation_, side_, hold_};
    if (enabled_)
        stage.gaze_shift = sight.angle_to(wanted.minus(viewpoint_));
    // Only a small jump that catches up with a target lets the head move on at once.
    if (amplitude > 2.0 * kCatchUp || is_glancing_ || is_automatic())
        head_.lag_behind(stage.tick_start(), amplitude);
    is_on_target_ = is_visible;
    fixation_ = wanted;
    fixation_before_ = wanted;
    side_ = wanted_side;
    hold_ = 1.0;
    hold_before_ = 1.0;
}

void GazeController::pursue(const Stage& stage, Vec3 wanted) {
    const Vec3 sight = fixation_.minus(viewpoint_);
    const Vec3 line = wanted.minus(viewpoint_);
    const double step = Target::kFastestPursuit * Stage::kTick;
    if (Target::are_within(sight, line, step)) {
        fixation_ = wanted;
        return;
    }
    const double error = sight.angle_to(line);
    const Vec3 moved = sight.unit_or(Vec3::kForward).lerp(line.unit_or(Vec3::kForward), step / error);
    fixation_ = viewpoint_.plus(moved.unit_or(Vec3::kForward).scaled(line.length()));
    if (error - step > kCatchUp && stage.tick_start() > saccade_.end() + 0.1)
        schedule_jump(stage.tick_start());
}

Angles GazeController::seen_from(Placement base, Vec3 point) const {
    return Angles::of(base.to_local(point).minus(Vec3{0.0, centre_.y, 0.0}));
}

Vec3 GazeController::sight_of(Placement frame, Vec3 point) const {
    return frame.to_local(point).minus(centre_);
}

Angles GazeController::eye_angles(Vec3 sight, double sight_side) const {
    return Angles::of(sight).kept_to(sight_side).calmed_at_poles().within(range());
}

Angles GazeController::head_share(Angles seen) const {
    // The eyes keep some of their range in hand, for the head's own sway.
    const double reach = detail::maximum(0.0, range() - 5.0 * Trig::kDegree);
    const double usual = is_automatic() ? detail::maximum(head_alignment_, kAutomaticAlignment) : head_alignment_;
    const double alignment = current_reach() == GazeReach::Usual ? usual : 1.0;
    return Angles{share(seen.yaw, 20.0 * Trig::kDegree, 0.5 * reach, alignment),
        share(seen.pitch, 10.0 * Trig::kDegree, 0.3 * reach, alignment)};
}

double GazeController::share(double angle, double threshold, double most, double alignment) {
    const double size = std::fabs(angle);
    const double by_eyes = 0.8 * detail::minimum(size, threshold) + 0.1 * detail::maximum(0.0, size - threshold);
    return Scalar::signed_value(size - detail::minimum(by_eyes, most) * (1.0 - alignment), angle);
}

MIEN_HOT void GazeController::apply(const Stage& stage, Mixer& mixer) const {
    head_.apply(mixer, stage.blend());
    const double held = Scalar::lerp(hold_before_, hold_, stage.blend());
    const double fineness = mixer.share_below(Detail::kEyes);
    if (held == 0.0 || fineness == 0.0)
        return;
    if (fineness < 1.0)
        mixer.begin_layer(fineness * weight_ * visibility(stage), mask_);

    const Placement frame = mixer.along(BoneSet::kAll, Bone::Head);
    const Vec3 sight = sight_of(frame, fixation_before_.lerp(fixation_, stage.blend()));
    Angles gaze = eye_angles(sight, side_);
    if (held < 1.0)
        gaze = Eyes::current(mixer).lerp(gaze, Scalar::smoothstep(held, 0.0, 1.0));
    double near_value = held * Eyes::nearness(mixer, sight);
    const double converged = saccade_.vergence_progress(time_);
    if (converged < 1.0) {
        const Vec3 origin = sight_of(frame, saccade_.origin);
        if (time_ < saccade_.end()) {
            const Angles start = Eyes::current(mixer).lerp(eye_angles(origin, saccade_.origin_side),
                saccade_.origin_hold);
            gaze = start.lerp(gaze, saccade_.progress(time_));
        }
        near_value = Scalar::lerp(saccade_.origin_hold * Eyes::nearness(mixer, origin), near_value, converged);
    }
    Eyes::aim(mixer, gaze, near_value, range(), full_look_angle_ * Trig::kDegree);
}

void GazeController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void GazeController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
