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
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/stride/excerpt.hpp"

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
    steps_.open();
    while (cycles_.size() < 6)
        cycles_.push(Cycle());
    while (feet_before_.size() < 2)
        feet_before_.push(steps_.feet[0]);
}

void StrideController::direct(const Stage& /*stage*/, WalkController& walk) {
    if (cycles_.size() == 0)
        return;
    if (walk.loan_.after == 0.0 && !borrow(walk)) {
        walk.loan_ = Loan::kNone;
        return;
    }
    remember();
    steps_.tick(walk.route_, walk.ground_, cycles_[shown_], cycles_[shown_ + leading_]);
    blend(walk.route_);
    const double share = walk.loan_.after;
    if (share == 1.0 && activity_ == 0.0 && !walk.is_walking() && walk.gait_.carriage().is_still()) {
        // Walk stands on the feet as they are, so that nothing moves when it has them back.
        walk.gait_.left_ = steps_.feet[0];
        walk.gait_.right_ = steps_.feet[1];
        walk.loan_ = Loan::kNone;
    } else {
        const double next = Scalar::approach(share, enabled_ && shown_ == wanted_ ? 1.0 : 0.0, Stage::kTick / kFade);
        walk.loan_ = Loan{share, next, next > 0.0 && steps_.is_stepping()};
    }
}

bool StrideController::borrow(WalkController& walk) {
    shown_ = wanted_;
    if (!(enabled_ && has_walk(shown_) && walk.is_walking()) || walk.gait_.is_swinging())
        return false;
    steps_.take_over(walk.gait_.left(), walk.gait_.right(), walk.gait_.stance);
    if (!walk.gait_.is_stepping() && walk.gait_.carriage().is_still())
        walk.loan_ = Loan{1.0, 1.0, false};
    activity_ = walk.activity_;
    levels_ = Vec3::kZero;
    leading_ = 0;
    return true;
}

void StrideController::remember() {
    activity_before_ = activity_;
    levels_before_ = levels_;
    count_before_ = steps_.count();
    for (int foot = 0; foot < 2; foot++)
        feet_before_[foot] = steps_.feet[foot];
}

void StrideController::blend(const Route& route) {
    const double ahead = route.heading_in(0.4) - route.heading() + 0.2 * route.turn_rate();
    const int way = ahead > 0.0 ? 1 : 2;
    const double pace = detail::maximum(route.velocity().length(), route.velocity_in(0.2).length());
    const double turning = cycles_[shown_ + way].length() == 0.0
        ? 0.0 : Scalar::smoothstep(std::fabs(ahead), 0.0, 0.2) * (1.0 - Scalar::smoothstep(pace, 0.2, 0.6));
    if (steps_.is_fresh())
        leading_ = turning > 0.5 ? way : 0;
    const double walking = steps_.is_stepping() ? Scalar::smoothstep(steps_.size(), 0.0, 0.8) : 0.0;
    const Vec3 goal{walking, way == 1 ? turning : 0.0, way == 2 ? turning : 0.0};
    levels_ = levels_.plus(goal.minus(levels_).scaled(0.15));
    activity_ = Scalar::approach(activity_, steps_.is_stepping() || levels_.length() > 0.002 ? 1.0 : 0.0,
        Stage::kTick / 0.25);
}

void StrideController::tick(Stage& /*stage*/) {}

double StrideController::visibility(const Stage& /*stage*/) const {
    return cycles_.size() > 0 ? 1.0 : 0.0;
}

void StrideController::apply(const Stage& stage, Mixer& mixer) const {
    const double lent = mixer.walk_lent_;
    if (mixer.host_placed_root || lent == 0.0)
        return;
    const double count = Scalar::lerp(count_before_, steps_.count() + (steps_.count() < count_before_ ? 2.0 : 0.0),
        stage.blend());
    const Vec3 level = levels_before_.lerp(levels_, stage.blend()).scaled(lent);
    for (int i = 0; i < 3; i++) {
        const double amount2 = i == 0 ? level.x : i == 1 ? level.y : level.z;
        if (amount2 > 0.002)
            cycles_[shown_ + i].pose(mixer, count, amount2);
    }

    // Legs that the host or a clip has posed are left to it, except in a walk.
    const double posed = mixer.host_posed_legs ? 1.0 : mixer.legs_claimed_;
    const double taken = Scalar::smoothstep(Scalar::lerp(activity_before_, activity_, stage.blend()), 0.0, 1.0);
    const double amount = lent * (1.0 - posed * (1.0 - taken));
    const Foot left = feet_before_[0].lerp(steps_.feet[0], stage.blend());
    const Foot right = feet_before_[1].lerp(steps_.feet[1], stage.blend());
    Legs::stand(mixer, left.ankle(stage.figure, Bone::LeftToes, Vec3::kZero),
        right.ankle(stage.figure, Bone::RightToes, Vec3::kZero), amount);
    mixer.set_rotation(Bone::LeftToes, Quat::about_x(-left.toe_bend), amount);
    mixer.set_rotation(Bone::RightToes, Quat::about_x(-right.toe_bend), amount);
}

}  // namespace mien
MIEN_EXACT_END
