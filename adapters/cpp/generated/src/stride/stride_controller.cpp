// Generated from mien/stride/StrideController.hx. Do not edit.
#include "mien/stride/stride_controller.hpp"

#include "mien/body/carriage.hpp"
#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/legs.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/route.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clip.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/stride/excerpt.hpp"
#include "mien/stride/handover.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status StrideController::walk_with(const Stage& /*stage*/, const ClipsController& clips, std::string walk,
        std::string left, std::string right) {
    Array<std::string> names{walk, left, right};
    for (int i = 0; i < 3; i++) {
        if (names[i] == "")
            continue;
        if (walk == "")
            return Status::MissingArgument;
        const int index = clips.labels_.index_of(names[i]);
        if (index < 0)
            return Status::UnknownName;
        Cycle trial;
        trial.measure(clips.library_[index], kWays[i]);
        if (!trial.is_usable())
            return Status::NoSteps;
    }
    open();
    wanted_ = 3 - shown_;
    for (int i = 0; i < 3; i++) {
        cycles_[wanted_ + i] = Cycle();
        if (names[i] != "")
            cycles_[wanted_ + i].measure(clips.library_[clips.labels_.index_of(names[i])], kWays[i]);
    }
    return Status::Ok;
}

double StrideController::natural_speed() const {
    return has_walk(wanted_) ? cycles_[wanted_].length() / cycles_[wanted_].excerpt.seconds() : 0.0;
}

bool StrideController::has_walk(int set) const {
    return cycles_.size() > 0 && cycles_[set].length() > 0.0;
}

void StrideController::open() {
    steps_.write().open();
    while (cycles_.size() < 6)
        cycles_.push(Cycle());
    while (feet_before_.size() < 2) {
        feet_before_.push(steps_.read().feet[0]);
        slopes_before_.push(Vec3::kZero);
    }
}

void StrideController::direct(const Stage& /*stage*/, WalkController& walk) {
    if (cycles_.size() == 0)
        return;
    if (walk.loan_.after == 0.0 && !borrow(walk)) {
        walk.loan_ = Loan::kNone;
        return;
    }
    steps_.write().carry(walk.loan_.moved);
    remember();
    move_feet(walk);
    blend(walk.route_);
    const double share = walk.loan_.after;
    if (activity_ == 0.0 && !walk.is_walking() && walk.gait_.carriage().is_still()) {
        walk.loan_ = Loan::kNone;
    } else {
        const double next = Scalar::approach(share, has_feet_ || is_wanted() ? 1.0 : 0.0, Stage::kTick / kFade);
        walk.loan_ = Loan{share, next, has_feet_ && steps_.read().is_stepping(), Placement::kOrigin};
    }
}

void StrideController::make_room() const {}

bool StrideController::is_wanted() const {
    return enabled_ && shown_ == wanted_;
}

bool StrideController::borrow(WalkController& walk) {
    shown_ = wanted_;
    if (!(enabled_ && has_walk(shown_) && walk.is_walking()))
        return false;
    Handover::copy(walk.gait_, steps_.write());
    if (!walk.gait_.is_stepping() && walk.gait_.carriage().is_still())
        walk.loan_ = Loan{1.0, 1.0, false, Placement::kOrigin};
    has_feet_ = false;
    activity_ = walk.activity_;
    levels_ = Vec3::kZero;
    easing_ = Vec3::kZero;
    return true;
}

void StrideController::move_feet(WalkController& walk) {
    if (!has_feet_)
        Handover::copy(walk.gait_, steps_.write());
    const bool is_between = has_feet_
        ? steps_.read().is_between_steps(walk.route_, cycles_[shown_], cycles_[shown_ + leading_])
        : Handover::can_let_go(walk.gait_);
    if (is_between) {
        const bool takes = is_wanted() && walk.loan_.after == 1.0
            && (steps_.read().is_stepping() || !walk.route_.is_still())
            && !Handover::is_rough(walk.route_, walk.ground_);
        if (has_feet_ && !takes)
            Handover::give_back(steps_.read(), walk.gait_);
        has_feet_ = takes;
        leading_ = turning(walk.route_) > 0.5 ? way(walk.route_) : 0;
    }
    if (has_feet_)
        steps_.write().tick(walk.route_, walk.ground_, cycles_[shown_], cycles_[shown_ + leading_]);
}

void StrideController::remember() {
    activity_before_ = activity_;
    levels_before_ = levels_;
    count_before_ = steps_.read().count();
    for (int foot = 0; foot < 2; foot++) {
        feet_before_[foot] = steps_.read().feet[foot];
        slopes_before_[foot] = steps_.read().slopes[foot];
    }
}

double StrideController::turn_ahead(const Route& route) {
    return route.heading_in(0.4) - route.heading() + 0.2 * route.turn_rate();
}

int StrideController::way(const Route& route) {
    return turn_ahead(route) > 0.0 ? 1 : 2;
}

double StrideController::turning(const Route& route) const {
    if (cycles_[shown_ + way(route)].length() == 0.0)
        return 0.0;
    const double pace = detail::maximum(route.velocity().length(), route.velocity_in(0.2).length());
    return Scalar::smoothstep(std::fabs(turn_ahead(route)), 0.0, 0.2) * (1.0 - Scalar::smoothstep(pace, 0.2, 0.6));
}

void StrideController::blend(const Route& route) {
    const double walking = Scalar::smoothstep(Steps::size(route, cycles_[shown_]), 0.0, 0.8);
    const Vec3 goal{walking, way(route) == 1 ? turning(route) : 0.0, way(route) == 2 ? turning(route) : 0.0};
    easing_ = easing_.lerp(goal, 0.2);
    levels_ = levels_.lerp(easing_, 0.2);
    const bool is_active = steps_.read().is_stepping() || levels_.length() > kFaintest;
    activity_ = Scalar::approach(activity_, is_active ? 1.0 : 0.0, Stage::kTick / 0.25);
}

void StrideController::tick(Stage& /*stage*/) {}

double StrideController::visibility(const Stage& /*stage*/) const {
    return cycles_.size() > 0 ? 1.0 : 0.0;
}

void StrideController::apply(const Stage& stage, Mixer& mixer) const {
    const double lent = mixer.walk_lent_;
    if (mixer.host_placed_root || lent == 0.0)
        return;
    const double count = Scalar::lerp(count_before_,
        steps_.read().count() + (steps_.read().count() < count_before_ ? 2.0 : 0.0), stage.blend());
    const Vec3 level = levels_before_.lerp(levels_, stage.blend()).scaled(lent);
    for (int i = 0; i < 3; i++) {
        const double amount2 = i == 0 ? level.x : i == 1 ? level.y : level.z;
        if (amount2 > kFaintest)
            cycles_[shown_ + i].pose(mixer, count, amount2);
    }

    // Legs that the host or a clip has posed are left to it, except in a walk.
    const double posed = mixer.host_posed_legs ? 1.0 : mixer.legs_claimed_;
    const double taken = Scalar::smoothstep(Scalar::lerp(activity_before_, activity_, stage.blend()), 0.0, 1.0);

    // While the loan fades, both have the same feet. Legs half bent to them would go through the floor.
    const double amount = Scalar::smoothstep(lent, 0.0, 0.2) * (1.0 - posed * (1.0 - taken));
    Legs::stand(mixer, ankle(stage, mixer, 0), ankle(stage, mixer, 1), amount);
    for (int foot = 0; foot < 2; foot++) {
        const double bend = Scalar::lerp(feet_before_[foot].toe_bend, steps_.read().feet[foot].toe_bend, stage.blend());
        mixer.set_rotation(kToes[foot], Quat::about_x(-bend), amount);
    }
}

Placement StrideController::ankle(const Stage& stage, const Mixer& mixer, int foot) const {
    const Vec3 slope = slopes_before_[foot].lerp(steps_.read().slopes[foot], stage.blend());
    const Placement place = feet_before_[foot].lerp(steps_.read().feet[foot], stage.blend()).ankle(stage.figure,
        kToes[foot], slope);
    const Placement floor{mixer.walk_carried_.position.scaled(stage.figure.size), mixer.walk_carried_.rotation};
    return floor.child(place.position, place.rotation);
}

void StrideController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void StrideController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
