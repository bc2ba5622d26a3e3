// Generated from mien/gesture/GestureTrack.hx. Do not edit.
#include "mien/gesture/gesture_track.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/gesture/arm_forms.hpp"
#include "mien/gesture/move.hpp"
#include "mien/gesture/rhythm.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

GestureTrack::GestureTrack(int count) : glide(Glide(count)) {}

bool GestureTrack::is_engaged() const {
    return phase_ != GesturePhase::Rest && phase_ != GesturePhase::Retraction;
}

bool GestureTrack::is_explicit() const {
    return plan_.is_explicit && is_engaged();
}

double GestureTrack::stroke_due(GesturePlan next) const {
    const bool is_coming = phase_ == GesturePhase::Preparation || phase_ == GesturePhase::Stroke;
    return is_coming && next.is_like(plan_) && next.is_explicit == plan_.is_explicit ? stroke_ : Stage::kLongAgo;
}

bool GestureTrack::is_busy() const {
    return phase_ != GesturePhase::Rest || glide.at(0, 0.5) != 0.0;
}

void GestureTrack::begin(const Stage& stage, EventQueue& events, GesturePlan next, int next_form, double next_size,
        bool is_reporter) {
    const double now = stage.tick_start();
    const bool was_busy = is_busy();
    const double in_place = next.uses_head() ? 1.0 : next.is_like(plan_) ? glide.value(0) : 0.0;
    end(events, now);
    plan_ = next;
    form_ = next_form;
    size_ = next_size;
    reports_ = is_reporter;
    pace_ = std::sqrt(Scalar::clamp(stage.manner.energy, 0.4, 2.0));
    start_ = now;
    stroke_ = detail::maximum(plan_.stroke, now + Scalar::lerp(kQuickestRise, kQuickest, in_place));
    swings_ = 0;
    departure_ = now;

    // In a hurry the preparation shrinks, and then is left out.
    const Rhythm rhythm = plan_.rhythm();
    const double ready = stroke_ - detail::minimum(rhythm.stroke / pace_, 0.6 * (stroke_ - now));
    const bool prepares = rhythm.ready != 0.0 && ready - now >= Scalar::lerp(0.28, 0.07, in_place);
    phase_ = prepares ? GesturePhase::Preparation : GesturePhase::Stroke;
    steer(prepares ? rhythm.ready * detail::minimum(1.0, (ready - now) / 0.12) : 1.0, prepares ? ready : stroke_);
    if (!was_busy)
        glide.skip(1);
}

void GestureTrack::retime(double ready, double stroke_start, double swing_pace) {
    pace_ = swing_pace;
    if (phase_ == GesturePhase::Preparation) {
        glide.arrival = ready;
        departure_ = stroke_start;
    }
}

void GestureTrack::retract(double now) {
    if (!is_engaged())
        return;
    phase_ = GesturePhase::Retraction;
    glide.set_goal(0, 0.0);
    glide.arrival = now + plan_.rhythm().retraction / pace_;
}

void GestureTrack::tick(const Stage& stage, EventQueue& events) {
    if (!is_busy())
        return;
    glide.tick(stage);
    if (stage.tick_end() < glide.arrival || (phase_ == GesturePhase::Preparation && stage.tick_end() < departure_))
        return;
    if (phase_ == GesturePhase::Preparation) {
        phase_ = GesturePhase::Stroke;
        steer(1.0, stroke_);
    } else if (phase_ == GesturePhase::Retraction) {
        end(events, stage.tick_start());
    } else if (phase_ != GesturePhase::Rest) {
        if (phase_ == GesturePhase::Stroke && reports_)
            events.add(kStrokeEvent, stage.tick_start(), static_cast<int>(plan_.move));
        phase_ = GesturePhase::Hold;
        swing();
    }
}

void GestureTrack::swing() {
    const Rhythm rhythm = plan_.rhythm();
    const double seconds = rhythm.swing / pace_;
    if (glide.arrival + 0.5 * seconds > stroke_ + plan_.hold) {
        retract(glide.arrival);
        return;
    }
    swings_++;
    steer(rhythm.extent(swings_), glide.arrival + seconds);
}

void GestureTrack::steer(double extent, double arrival) {
    if (plan_.uses_head())
        glide.set_goal(0, size_ * extent);
    else
        ArmForms::set_goals(glide, form_, size_, extent);
    glide.arrival = arrival;
}

void GestureTrack::end(EventQueue& events, double now) {
    if (phase_ != GesturePhase::Rest && reports_)
        events.add(kEndEvent, now, static_cast<int>(plan_.move));
    phase_ = GesturePhase::Rest;
}

}  // namespace mien
MIEN_EXACT_END
