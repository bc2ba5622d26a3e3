// Generated from mien/gesture/GestureController.hx. Do not edit.
#include "mien/gesture/gesture_controller.hpp"

#include "mien/clips/clips_controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/control/stage.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/gaze/head_turn.hpp"
#include "mien/recorder.hpp"
#include "mien/gesture/arm_forms.hpp"
#include "mien/gesture/glide.hpp"
#include "mien/gesture/rhythm.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/side.hpp"

MIEN_EXACT_BEGIN
namespace mien {

GestureController::GestureController() {
    for (int item = 0; item < kMostWaiting; item++)
        waiting_.push(GesturePlan::kNone);
    waiting_.shrink();
}

Status GestureController::wave(Hand hand, double amount, double seconds) {
    if (is_taped_)
        return Recorder::gesture_wave(*this, hand, amount, seconds);
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return make(Move::Wave, hand, amount, time_ + lead_of(Move::Wave), seconds);
}

Status GestureController::shrug(Hand hand, double amount, double seconds) {
    if (is_taped_)
        return Recorder::gesture_shrug(*this, hand, amount, seconds);
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return make(Move::Shrug, hand, amount, time_ + lead_of(Move::Shrug), seconds);
}

Status GestureController::beat(Hand hand, double amount) {
    if (is_taped_)
        return Recorder::gesture_beat(*this, hand, amount);
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    return make(Move::Beat, hand, amount, time_ + lead_of(Move::Beat), 0.0);
}

Status GestureController::nod(double amount, double seconds) {
    if (is_taped_)
        return Recorder::gesture_nod(*this, amount, seconds);
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return make(Move::Nod, Hand::Auto, amount, time_ + lead_of(Move::Nod), seconds);
}

Status GestureController::shake(double amount, double seconds) {
    if (is_taped_)
        return Recorder::gesture_shake(*this, amount, seconds);
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return make(Move::Shake, Hand::Auto, amount, time_ + lead_of(Move::Shake), seconds);
}

Status GestureController::tilt(Hand side, double amount, double seconds) {
    if (is_taped_)
        return Recorder::gesture_tilt(*this, side, amount, seconds);
    if (static_cast<int>(side) < 0 || static_cast<int>(side) >= 4)
        return Status::OutOfRange;
    if (!(amount >= 0.0 && amount <= 2.0))
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return make(Move::Tilt, side, amount, time_ + lead_of(Move::Tilt), seconds);
}

Status GestureController::sign(HandShape shape, Hand hand, double seconds) {
    if (is_taped_)
        return Recorder::gesture_sign(*this, shape, hand, seconds);
    if (static_cast<int>(shape) < 0 || static_cast<int>(shape) >= 9)
        return Status::OutOfRange;
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    return enqueue(GesturePlan{Move::Sign, hand, shape, true, 1.0, time_ + lead_of(Move::Sign),
        hold_of(Move::Sign, seconds)});
}

Status GestureController::shape(HandShape shape, Hand hand, double seconds) {
    if (is_taped_)
        return Recorder::gesture_shape(*this, shape, hand, seconds);
    if (static_cast<int>(shape) < 0 || static_cast<int>(shape) >= 9)
        return Status::OutOfRange;
    if (static_cast<int>(hand) < 0 || static_cast<int>(hand) >= 4)
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    const double until = seconds > 0.0 ? time_ + seconds : EventQueue::kNever;
    const Hand chosen = hand == Hand::Auto ? preferred() : hand;
    if (chosen != Hand::Right)
        left_.keep(shape, until);
    if (chosen != Hand::Left)
        right_.keep(shape, until);
    is_gesturing_ = true;
    return Status::Ok;
}

Status GestureController::stop() {
    if (is_taped_)
        return Recorder::gesture_stop(*this);
    waiting_count_ = 0;
    left_.keep(HandShape::Relaxed, Stage::kLongAgo);
    right_.keep(HandShape::Relaxed, Stage::kLongAgo);
    left_.track.retract(time_);
    right_.track.retract(time_);
    for (GestureTrack& track : head_)
        track.retract(time_);
    return Status::Ok;
}

double GestureController::lead_of(Move move) {
    return Rhythm::kOfMoves[static_cast<int>(move)].lead;
}

double GestureController::length_of(Move move) {
    const Rhythm rhythm = Rhythm::kOfMoves[static_cast<int>(move)];
    return rhythm.lead + rhythm.hold + rhythm.retraction;
}

double GestureController::hold_of(Move move, double seconds) {
    return Rhythm::kOfMoves[static_cast<int>(move)].hold + (seconds > 0.0 ? seconds - length_of(move) : 0.0);
}

Status GestureController::make(Move move, Hand hand, double amount, double stroke, double seconds) {
    const double shortened = detail::maximum(0.0, time_ + lead_of(move) - stroke);
    return enqueue(GesturePlan{move, hand, HandShape::Open, true, amount, stroke,
        hold_of(move, seconds > 0.0 ? seconds + shortened : 0.0)});
}

Status GestureController::suggest(Move move, Hand hand, double amount, double stroke) {
    return enqueue(GesturePlan{move, hand, HandShape::Open, false, amount, stroke,
        move == Move::Nod ? 0.0 : hold_of(move, 0.0)});
}

Status GestureController::enqueue(GesturePlan plan) {
    if (plan.amount <= 0.0)
        return Status::Ok;
    if (waiting_count_ == kMostWaiting)
        return Status::WrongLength;
    waiting_[waiting_count_] = plan;
    waiting_count_++;
    is_gesturing_ = true;
    return Status::Ok;
}

Hand GestureController::preferred() const {
    return left_handed_ ? Hand::Left : Hand::Right;
}

void GestureController::direct(const Stage& /*stage*/, const GazeController& gaze, const ClipsController& clips) {
    if (!is_gesturing_)
        return;
    const int parts = clips.parts_playing();
    left_.is_in_clip = (parts & Part::kLeftArm) != 0;
    right_.is_in_clip = (parts & Part::kRightArm) != 0;
    look_before_ = look_;
    look_ = gaze.head_.total();
}

void GestureController::tick(Stage& stage) {
    if (!is_gesturing_)
        return;
    int kept = 0;
    for (int i = 0; i < waiting_count_; i++) {
        const GesturePlan plan = waiting_[i];
        if (!offer(stage, plan)) {
            waiting_[kept] = plan;
            kept++;
        }
    }
    waiting_count_ = kept;
    left_.tick(stage, events_);
    right_.tick(stage, events_);
    is_gesturing_ = waiting_count_ > 0 || left_.is_busy() || right_.is_busy();
    for (GestureTrack& track : head_) {
        track.tick(stage, events_);
        is_gesturing_ = is_gesturing_ || track.is_busy();
    }
}

bool GestureController::offer(const Stage& stage, GesturePlan plan) {
    if (stage.tick_end() <= plan.stroke - plan.rhythm().lead)
        return false;

    // A run of one gesture lets each stroke land. Strokes too close to tell apart become one.
    const double left_due = plan.hand == Hand::Right ? Stage::kLongAgo : left_.track.stroke_due(plan);
    const double right_due = plan.hand == Hand::Left ? Stage::kLongAgo : right_.track.stroke_due(plan);
    const double due = plan.uses_head()
        ? head_[axis_of(plan.move)].stroke_due(plan) : detail::maximum(left_due, right_due);
    if (due > Stage::kLongAgo)
        return plan.stroke < due + GestureTrack::kQuickest;

    const double size = detail::minimum(2.0, plan.amount * Scalar::clamp(stage.manner.energy, 0.3, 2.0));
    if (plan.uses_head())
        begin_head(stage, plan, size, true);
    else
        begin_arms(stage, plan, size);
    return true;
}

int GestureController::axis_of(Move move) {
    return static_cast<int>(move) - static_cast<int>(Move::Nod);
}

void GestureController::begin_head(const Stage& stage, GesturePlan plan, double size, bool reports) {
    if (!plan.is_explicit && (head_[0].is_explicit() || head_[1].is_explicit() || head_[2].is_explicit()))
        return;
    for (GestureTrack& track : head_) {
        if (plan.is_explicit && !track.is_explicit())
            track.retract(stage.tick_start());
    }
    const double chance = random_.uniform();
    const bool is_right = plan.move != Move::Nod
        && (plan.hand == Hand::Right || (plan.hand != Hand::Left && chance < 0.5));
    head_[axis_of(plan.move)].begin(stage, events_, plan, 0, is_right ? -size : size, reports);
}

void GestureController::begin_arms(const Stage& stage, GesturePlan plan, double size) {
    const double now = stage.tick_start();
    const Hand hand = plan.hand == Hand::Auto ? hand_for(plan, now) : plan.hand;
    const bool uses_left = hand != Hand::Right && (plan.is_explicit || left_.is_free(now));
    const bool uses_right = hand != Hand::Left && (plan.is_explicit || right_.is_free(now));

    // Close beats mostly keep their form, as a speaker's do.
    const double chance = random_.uniform();
    int form = ArmForms::choose(plan.move, plan.shape, random_.uniform());
    if (plan.move == Move::Beat && chance < 0.55 && (left_.is_beating() || right_.is_beating()))
        form = right_.is_beating() ? right_.track.form() : left_.track.form();

    // No two are quite alike, and nor are two hands.
    const double left_size = size * random_.between(0.85, 1.1);
    const double right_size = size * random_.between(0.85, 1.1);
    if (uses_left)
        left_.track.begin(stage, events_, plan, form, left_size, !uses_right);
    if (uses_right)
        right_.track.begin(stage, events_, plan, form, right_size, true);
    if (plan.move == Move::Shrug && (uses_left || uses_right)) {
        const GesturePlan aside{Move::Tilt, hand, plan.shape, false, 1.0, plan.stroke, plan.hold};
        begin_head(stage, aside, 0.5 * size, false);
    }
}

Hand GestureController::hand_for(GesturePlan plan, double now) {
    const bool is_left_free = left_.is_free(now);
    if (left_.is_pointing != right_.is_pointing)
        return left_.is_pointing ? Hand::Right : Hand::Left;
    if (plan.move != Move::Beat)
        return plan.move == Move::Shrug ? Hand::Both : preferred();
    if (left_.is_beating() || right_.is_beating())
        return !left_.is_beating() ? Hand::Right : right_.is_beating() ? Hand::Both : Hand::Left;
    if (is_left_free != right_.is_free(now))
        return is_left_free ? Hand::Left : Hand::Right;
    const double chance = random_.uniform();
    return chance < 0.1 + 0.2 * plan.amount ? Hand::Both : (chance < 0.82) == left_handed_ ? Hand::Left : Hand::Right;
}

void GestureController::apply(const Stage& stage, Mixer& mixer) const {
    if (!is_gesturing_)
        return;
    const double pitch = kNodAngle * head_[0].glide.at(0, stage.blend());
    const double yaw = kShakeAngle * head_[1].glide.at(0, stage.blend());
    const double roll = -kTiltAngle * head_[2].glide.at(0, stage.blend());
    if (pitch != 0.0 || yaw != 0.0 || roll != 0.0) {
        mixer.rotate(Bone::Neck, Quat::slight(0.3 * pitch, 0.3 * yaw, 0.4 * roll));
        mixer.rotate(Bone::Head, Quat::slight(0.7 * pitch, 0.7 * yaw, 0.6 * roll));
    }
    if (left_.is_busy() || right_.is_busy()) {
        const Angles turn = look_before_.lerp(look_, stage.blend());
        const Quat coming = Quat::from_angles(turn.yaw, turn.pitch);
        left_.apply(mixer, Side::Left, stage.blend(), coming);
        right_.apply(mixer, Side::Right, stage.blend(), coming);
    }
}

void GestureController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void GestureController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
