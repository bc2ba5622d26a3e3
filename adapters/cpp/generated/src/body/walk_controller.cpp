// Generated from mien/body/WalkController.hx. Do not edit.
#include "mien/body/walk_controller.hpp"

#include "mien/body/legs.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status WalkController::to(Vec3 point) {
    if (!point.is_place())
        return Status::OutOfRange;
    begin_errand();
    route_.add(point.scaled(1.0 / size_));
    return Status::Ok;
}

Status WalkController::follow(const Array<Vec3>& points) {
    for (const Vec3& item : points) {
        if (!item.is_place())
            return Status::OutOfRange;
    }
    if (points.size() == 0 || points.size() > kMostWaypoints)
        return Status::WrongLength;
    begin_errand();
    int index = 0;
    while (index < points.size()) {
        const Vec3 point = points[index];
        index++;
        route_.add(point.scaled(1.0 / size_));
    }
    return Status::Ok;
}

Status WalkController::face(Vec3 point) {
    if (!point.is_place())
        return Status::OutOfRange;
    begin_errand();
    is_facing_ = true;
    faced_ = point;
    return Status::Ok;
}

Status WalkController::stop() {
    abandon(time_);
    return Status::Ok;
}

Status WalkController::place(Vec3 point, double heading) {
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(heading >= -360.0 && heading <= 360.0))
        return Status::OutOfRange;
    abandon(time_);
    stand_at(point, heading * Trig::kDegree);
    is_placed_ = true;
    return Status::Ok;
}

bool WalkController::is_walking() const {
    return has_errand_ || gait_.is_stepping() || loan_.is_stepping;
}

void WalkController::spare_errand_after(int count) {
    is_errand_new_ = has_errand_ && errands_ != count;
}

void WalkController::begin_errand() {
    abandon(time_);
    errands_++;
    has_errand_ = true;
    is_errand_new_ = true;
}

void WalkController::abandon(double at) {
    if (has_errand_)
        events_.add(kInterruption, at, errands_);
    has_errand_ = false;
    is_errand_new_ = false;
    is_facing_ = false;
    route_.clear();
}

void WalkController::stand_at(Vec3 point, double heading) {
    ground_.stand_at(point);
    route_.place(point.scaled(1.0 / size_), heading);
    gait_.plant(route_);
    loan_ = Loan::kNone;
    remember();
}

void WalkController::remember() {
    activity_before_ = activity_;
    position_before_ = route_.position();
    heading_before_ = route_.heading();
    left_before_ = gait_.left();
    right_before_ = gait_.right();
    carriage_before_ = gait_.carriage();
}

void WalkController::refit(const Stage& stage) {
    const Vec3 spot = route_.position().scaled(size_);
    const Vec3 left = stage.figure.rest_position(Bone::LeftToes);
    const Vec3 right = stage.figure.rest_position(Bone::RightToes);
    size_ = stage.figure.size;
    ground_.size = size_;
    route_.interval = Stage::kTick / std::sqrt(size_);
    gait_.stance = Vec3{detail::maximum(0.5 * (left.x - right.x) / size_, 0.02), 0.0, 0.5 * (left.z + right.z) / size_};
    abandon(time_);
    stand_at(spot, route_.heading());
}

void WalkController::tick(Stage& stage) {
    const bool is_hosts_move = stage.host_moved_root && !is_placed_;
    if (has_errand_ && (!enabled_ || (is_hosts_move && !is_errand_new_)))
        abandon(stage.tick_start());
    if (is_hosts_move)
        stand_at(stage.root.position, stage.root.rotation.forward().yaw());
    if (has_errand_ || is_placed_)
        stage.host_owns_root = false;
    is_errand_new_ = false;
    is_placed_ = false;

    remember();
    if (is_facing_)
        route_.face(faced_.scaled(1.0 / size_));
    if (is_walking() || !route_.is_at_rest())
        route_.tick(speed_, gait_.speed_limit(route_, speed_), gait_.heading_limit(1.0), gait_.heading_limit(-1.0));
    gait_.tick(route_);
    activity_ = Scalar::approach(activity_, gait_.is_stepping() ? 1.0 : 0.0, Stage::kTick / 0.25);
    if (!stage.host_owns_root)
        stage.root = Placement{route_.position().scaled(size_), Quat::about_y(route_.heading())};
    if (has_errand_ && route_.is_at_rest() && !gait_.is_stepping() && !loan_.is_stepping) {
        events_.add(kArrival, stage.tick_start(), errands_);
        has_errand_ = false;
        is_facing_ = false;
    }
}

void WalkController::locate(const Stage& stage, Mixer& mixer) const {
    mixer.host_placed_root = mixer.host_placed_root && !is_placed_;
    mixer.walk_lent_ = loan_.at(stage.blend());
    if (!mixer.host_placed_root) {
        const Quat rotation = Quat::about_y(Scalar::lerp(heading_before_, route_.heading(), stage.blend()));
        mixer.place_root(Placement{position_before_.lerp(route_.position(), stage.blend()).scaled(size_), rotation});
    }
}

double WalkController::visibility(const Stage& stage) const {
    return detail::maximum(presence(stage), current_activity(stage)) * (1.0 - loan_.at(stage.blend()));
}

double WalkController::current_activity(const Stage& stage) const {
    return Scalar::smoothstep(Scalar::lerp(activity_before_, activity_, stage.blend()), 0.0, 1.0);
}

void WalkController::stand_upright(const Stage& stage, Mixer& mixer, double amount) const {
    const Quat head = mixer.placement(Bone::Head).rotation;
    mixer.move_hips(stage.figure.offsets[static_cast<int>(Bone::Hips)].minus(mixer.pose.hips_position()).scaled(
        amount));
    for (const Bone bone : kTrunk)
        mixer.set_rotation(bone, Quat::kIdentity, amount);
    mixer.set_rotation(Bone::Head, mixer.placement(Bone::Neck).rotation.inverse().times(head));
}

void WalkController::apply(const Stage& stage, Mixer& mixer) const {
    if (mixer.host_placed_root)
        return;

    // Legs that the host or a clip has posed are left to it, except in a walk.
    const double posed = mixer.host_posed_legs ? 1.0 : mixer.legs_claimed_;
    const double taken = posed > 0.0 ? posed * current_activity(stage) : 0.0;
    const double amount = 1.0 - posed + taken;
    if (taken > 0.0)
        stand_upright(stage, mixer, taken);
    const Carriage carriage = carriage_before_.lerp(gait_.carriage(), stage.blend());
    if (!carriage.is_still())
        carriage.apply(mixer);

    if (amount > 0.0) {
        const Foot left = left_before_.lerp(gait_.left(), stage.blend());
        const Foot right = right_before_.lerp(gait_.right(), stage.blend());
        Legs::stand(mixer, left.ankle(stage.figure, Bone::LeftToes), right.ankle(stage.figure, Bone::RightToes),
            amount);
        mixer.set_rotation(Bone::LeftToes, Quat::about_x(-left.toe_bend), amount);
        mixer.set_rotation(Bone::RightToes, Quat::about_x(-right.toe_bend), amount);
    }
}

}  // namespace mien
MIEN_EXACT_END
