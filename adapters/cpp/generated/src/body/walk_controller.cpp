// Generated from mien/body/WalkController.hx. Do not edit.
#include "mien/body/walk_controller.hpp"

#include "mien/body/flight.hpp"
#include "mien/body/footing.hpp"
#include "mien/body/height.hpp"
#include "mien/body/height_grid.hpp"
#include "mien/body/legs.hpp"
#include "mien/body/neighbours.hpp"
#include "mien/body/obstacle.hpp"
#include "mien/body/pathfinder.hpp"
#include "mien/body/probes.hpp"
#include "mien/body/pursuit.hpp"
#include "mien/body/steering.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/recorder.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status WalkController::to(Vec3 point) {
    if (is_taped_)
        return Recorder::walk_to(*this, point);
    if (!point.is_place())
        return Status::OutOfRange;
    begin_errand();
    route_.add(point.scaled(1.0 / size_));
    return Status::Ok;
}

Status WalkController::follow(const Array<Vec3>& points) {
    if (is_taped_)
        return Recorder::walk_follow(*this, points);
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
    if (is_taped_)
        return Recorder::walk_face(*this, point);
    if (!point.is_place())
        return Status::OutOfRange;
    begin_errand();
    is_facing_ = true;
    faced_ = point;
    return Status::Ok;
}

Status WalkController::turn(double angle) {
    if (is_taped_)
        return Recorder::walk_turn(*this, angle);
    if (!(angle >= -360.0 && angle <= 360.0))
        return Status::OutOfRange;
    begin_errand();
    turning_ = angle * Trig::kDegree;
    return Status::Ok;
}

Status WalkController::pursue(Vec3 point, double distance) {
    if (is_taped_)
        return Recorder::walk_pursue(*this, point, distance);
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(distance >= 0.3 && distance <= 100.0))
        return Status::OutOfRange;
    if (!pilot_.pursuit.is_on) {
        begin_errand();
        pilot_.pursuit.begin();
    }
    pilot_.pursuit.sample(point, distance, time_);
    return Status::Ok;
}

Status WalkController::stop() {
    if (is_taped_)
        return Recorder::walk_stop(*this);
    abandon(time_);
    return Status::Ok;
}

Status WalkController::place(Vec3 point, double heading) {
    if (is_taped_)
        return Recorder::walk_place(*this, point, heading);
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(heading >= -360.0 && heading <= 360.0))
        return Status::OutOfRange;
    abandon(time_);
    ground_.probes.restart(point, size_);
    stand_on_ground(point, heading * Trig::kDegree);
    is_placed_ = true;
    return Status::Ok;
}

Status WalkController::add_ramp(Vec3 start, Vec3 end, double width) {
    if (is_taped_)
        return Recorder::walk_add_ramp(*this, start, end, width);
    if (!start.is_place())
        return Status::OutOfRange;
    if (!end.is_place())
        return Status::OutOfRange;
    if (!(width >= 0.1 && width <= 10000.0))
        return Status::OutOfRange;
    return add_flight(start, end, width, 0);
}

Status WalkController::add_stairs(Vec3 start, Vec3 end, double width, int steps) {
    if (is_taped_)
        return Recorder::walk_add_stairs(*this, start, end, width, steps);
    if (!start.is_place())
        return Status::OutOfRange;
    if (!end.is_place())
        return Status::OutOfRange;
    if (!(width >= 0.1 && width <= 10000.0))
        return Status::OutOfRange;
    if (!(steps >= 1 && steps <= 1000))
        return Status::OutOfRange;
    return add_flight(start, end, width, steps);
}

Status WalkController::set_heights(const Array<Vec3>& points, int columns) {
    if (is_taped_)
        return Recorder::walk_set_heights(*this, points, columns);
    for (const Vec3& item : points) {
        if (!item.is_place())
            return Status::OutOfRange;
    }
    if (!(columns >= 2 && columns <= 5000))
        return Status::OutOfRange;
    if (points.size() > kMostWaypoints || points.size() < 2 * columns || points.size() % columns != 0)
        return Status::WrongLength;
    if (!ground_.grid.write().read(points, columns))
        return Status::Malformed;
    note_ground();
    return Status::Ok;
}

Status WalkController::clear_ground() {
    if (is_taped_)
        return Recorder::walk_clear_ground(*this);
    ground_.clear(spot().y);
    is_ground_new_ = ground_.is_in_use();
    return Status::Ok;
}

Status WalkController::hit(Vec3 point) {
    if (is_taped_)
        return Recorder::walk_hit(*this, point);
    if (!point.is_place())
        return Status::OutOfRange;
    answer(point.y);
    return Status::Ok;
}

Status WalkController::miss() {
    if (is_taped_)
        return Recorder::walk_miss(*this);
    answer(Height::kNowhere);
    return Status::Ok;
}

Status WalkController::add_obstacle(Vec3 point, double radius) {
    if (is_taped_)
        return Recorder::walk_add_obstacle(*this, point, radius);
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(radius >= 0.0 && radius <= 1000.0))
        return Status::OutOfRange;
    return add_wall(point, point, 2.0 * radius);
}

Status WalkController::add_wall(Vec3 start, Vec3 end, double thickness) {
    if (is_taped_)
        return Recorder::walk_add_wall(*this, start, end, thickness);
    if (!start.is_place())
        return Status::OutOfRange;
    if (!end.is_place())
        return Status::OutOfRange;
    if (!(thickness >= 0.0 && thickness <= 2000.0))
        return Status::OutOfRange;
    if (pilot_.steering.pathfinder.obstacles.size() == kMostObstacles)
        return Status::WrongLength;
    pilot_.steering.pathfinder.add(Obstacle{start.with_y(0.0), end.with_y(0.0), 0.5 * thickness});
    pilot_.restart();
    return Status::Ok;
}

Status WalkController::clear_obstacles() {
    if (is_taped_)
        return Recorder::walk_clear_obstacles(*this);
    pilot_.steering.pathfinder.clear();
    return Status::Ok;
}

Status WalkController::avoid(int id, Vec3 point, double radius) {
    if (is_taped_)
        return Recorder::walk_avoid(*this, id, point, radius);
    if (!(id >= 0 && id <= 1000000))
        return Status::OutOfRange;
    if (!point.is_place())
        return Status::OutOfRange;
    if (!(radius >= 0.0 && radius <= 10.0))
        return Status::OutOfRange;
    pilot_.steering.neighbours.notice(id, point, radius, time_, spot());
    return Status::Ok;
}

bool WalkController::is_walking() const {
    return (has_errand_ && !(pilot_.pursuit.is_on && pilot_.pursuit.is_waiting())) || gait_.is_stepping()
        || loan_.is_stepping;
}

bool WalkController::is_probing() const {
    return enabled_ && ground_.probes.is_asking() && time_ - moved_at_ > 0.1;
}

Vec3 WalkController::probe_start() const {
    return ground_.probes.ray(1.0, spot(), size_);
}

Vec3 WalkController::probe_end() const {
    return ground_.probes.ray(-1.0, spot(), size_);
}

Vec3 WalkController::spot() const {
    return route_.position().scaled(size_);
}

Status WalkController::add_flight(Vec3 start, Vec3 end, double width, int steps) {
    if (end.minus(start).with_y(0.0).length() < 0.01)
        return Status::OutOfRange;
    if (ground_.flights.size() == kMostFlights)
        return Status::WrongLength;
    const Vec3 foot = end.y >= start.y ? start : end;
    const Vec3 top = end.y >= start.y ? end : start;
    ground_.flights.push(Flight{foot, top.minus(foot), width, steps});
    note_ground();
    return Status::Ok;
}

void WalkController::note_ground() {
    ground_.use(spot().y);
    is_ground_new_ = time_ > 0.0;
    if (!is_ground_new_)
        stand_on_ground(spot(), route_.heading());
}

void WalkController::answer(double height) {
    if (!ground_.probes.is_on()) {
        ground_.use(spot().y);
        ground_.probes.switch_on(spot(), size_);
    }
    if (ground_.probes.is_asking())
        ground_.probes.answer(height);
    is_ground_new_ = true;
}

bool WalkController::is_under_way() const {
    return has_errand_ || (owns_root_ && gait_.is_stepping());
}

Status WalkController::carry(Vec3 position, Quat rotation) {
    if (is_taped_)
        return Recorder::walk_carry(*this, position, rotation);
    if (!position.is_place())
        return Status::OutOfRange;
    if (!rotation.is_rotation())
        return Status::OutOfRange;
    const Placement move{position, rotation};
    const Placement scaled{move.position.scaled(1.0 / size_), move.rotation};
    const double angle = move.rotation.forward().yaw();
    is_resting_ = false;
    route_.carry(scaled, angle);
    gait_.carry(scaled, angle);
    loan_ = loan_.carried(scaled);
    ground_.floor += move.position.y;
    ground_.probes.carry(move);
    faced_ = move.to_world(faced_);
    position_before_ = scaled.to_world(position_before_);
    heading_before_ += angle;
    left_before_ = left_before_.carried(scaled, angle);
    right_before_ = right_before_.carried(scaled, angle);
    return Status::Ok;
}

Status WalkController::spare_errand_after(int count) {
    if (is_taped_)
        return Recorder::walk_spare_errand_after(*this, count);
    if (!(count >= 0 && count <= 2000000000))
        return Status::OutOfRange;
    is_errand_new_ = has_errand_ && errands_ != count;
    return Status::Ok;
}

void WalkController::begin_errand() {
    abandon(time_);
    errands_++;
    is_resting_ = false;
    has_errand_ = true;
    is_errand_new_ = true;
    pilot_.restart();
}

void WalkController::abandon(double at) {
    end_errand(kInterruption, at);
}

void WalkController::end_errand(int event, double at) {
    if (has_errand_)
        events_.add(event, at, errands_);
    pilot_.pursuit.is_on = false;
    turning_ = 0.0;
    has_errand_ = false;
    is_errand_new_ = false;
    is_facing_ = false;
    route_.clear();
}

void WalkController::stand_at(Vec3 point, double heading) {
    ground_.stand_at(point);
    route_.place(point.scaled(1.0 / size_), heading);
    gait_.plant(route_, ground_);
    climb_.stop();
    loan_ = Loan::kNone;
    is_resting_ = false;
    remember();
}

void WalkController::stand_on_ground(Vec3 point, double heading) {
    ground_.stand_at(point);
    const double height = ground_.height_at(point);
    stand_at(height == Height::kNowhere ? point : point.with_y(height), heading);
    if (ground_.is_in_use())
        route_.lift_to(gait_.support(0.0));
    remember();
}

void WalkController::follow_host(const Stage& stage) {
    if (ground_.is_in_use()) {
        if (!owns_root_ && is_at_root(stage.root))
            return;
        moved_at_ = stage.tick_start();
        grounding_ = 0.0;
        ground_.probes.restart(stage.root.position, size_);
    }
    stand_at(stage.root.position, stage.root.rotation.forward().yaw());
}

bool WalkController::is_at_root(Placement root) const {
    const Vec3 aside = root.rotation.forward().minus(Vec3::from_angles(route_.heading(), 0.0));
    return root.position.minus(spot()).length() + aside.length() < 0.0001;
}

void WalkController::remember() {
    activity_before_ = activity_;
    position_before_ = route_.position();
    heading_before_ = route_.heading();
    left_before_ = gait_.left();
    right_before_ = gait_.right();
    left_slope_before_ = gait_.left_footing().slope;
    right_slope_before_ = gait_.right_footing().slope;
    carriage_before_ = gait_.carriage();
    stoop_before_ = climb_.stoop();
    grounding_before_ = grounding_;
}

void WalkController::refit(const Stage& stage) {
    const Vec3 point = spot();
    const Vec3 left = stage.figure.rest_position(Bone::LeftToes);
    const Vec3 right = stage.figure.rest_position(Bone::RightToes);
    size_ = stage.figure.size;
    ground_.size = size_;
    ground_.feet = Scalar::clamp(stage.figure.offsets[static_cast<int>(Bone::LeftToes)].z / size_ / Foot::kStance.z,
        0.7, 1.4);
    ground_.probes.restart(point, size_);
    pilot_.steering.pathfinder.size = size_;
    route_.interval = Stage::kTick / std::sqrt(size_);
    gait_.stance = Vec3{detail::maximum(0.5 * (left.x - right.x) / size_, 0.02), 0.0, 0.5 * (left.z + right.z) / size_};
    abandon(time_);
    stand_at(point, route_.heading());
}

void WalkController::tick(Stage& stage) {
    energy_ = Scalar::approach(energy_, Scalar::clamp(stage.manner.energy, 0.0, 2.0), 2.0 * Stage::kTick);
    if (is_resting_ && !stage.host_moved_root && owns_root_ != stage.host_owns_root && !ground_.is_in_use())
        return;
    const bool is_hosts_move = stage.host_moved_root && !is_placed_;
    if (has_errand_ && (!enabled_ || (is_hosts_move && !is_errand_new_)))
        abandon(stage.tick_start());
    if (is_hosts_move)
        follow_host(stage);
    if (has_errand_ || is_placed_)
        stage.host_owns_root = false;
    owns_root_ = !stage.host_owns_root;
    is_errand_new_ = false;
    is_placed_ = false;

    remember();
    if (is_facing_)
        route_.face(faced_.scaled(1.0 / size_));
    if (turning_ != 0.0)
        route_.turn_by(turning_);
    turning_ = 0.0;
    if (has_errand_ || gait_.is_stepping() || !route_.is_at_rest()) {
        const double cruise = Scalar::clamp(speed_ * stage.manner.walk_speed, 0.1, 2.0);
        if (!pilot_.tick(route_, gait_, ground_, cruise, stage.tick_start()))
            end_errand(kObstruction, stage.tick_start());
    } else if (ground_.probes.is_on()) {
        ground_.probes.tick(spot(), Vec3::kZero);
    }
    gait_.tick(route_, ground_);
    if (ground_.is_in_use())
        keep_to_ground();
    activity_ = Scalar::approach(activity_, gait_.is_stepping() ? 1.0 : 0.0, Stage::kTick / 0.25);
    if (!stage.host_owns_root)
        stage.root = Placement{spot(), Quat::about_y(route_.heading())};
    if (has_errand_ && !pilot_.pursuit.is_on && route_.is_at_rest() && !gait_.is_stepping() && !loan_.is_stepping)
        end_errand(kArrival, stage.tick_start());
    is_resting_ = !has_errand_ && !ground_.is_in_use() && activity_ + activity_before_ + loan_.after == 0.0
        && route_.is_at_rest() && carriage_before_.is_still() && heading_before_ == route_.heading()
        && position_before_.equals(route_.position());
}

void WalkController::keep_to_ground() {
    if (is_ground_new_ && !gait_.is_stepping() && ground_.is_known()) {
        gait_.review(route_, ground_);
        is_ground_new_ = false;
    }
    if (owns_root_)
        climb_.tick(route_, gait_);
    const double level = route_.position().y;
    const double misfit = gait_.left_footing().misfit(gait_.left(), level)
        + gait_.right_footing().misfit(gait_.right(), level);
    grounding_ = Scalar::approach(grounding_, misfit > 0.005 ? 1.0 : 0.0, Stage::kTick / 0.25);
}

void WalkController::locate(const Stage& stage, Mixer& mixer) const {
    mixer.host_placed_root = mixer.host_placed_root && !is_placed_;
    mixer.walk_lent_ = loan_.at(stage.blend());
    mixer.walk_carried_ = loan_.moved;
    mixer.walk_has_legs_ = !mixer.host_placed_root && (mask_ & Part::kLegs) != 0 && weight_ * visibility(stage) >= 1.0;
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
    if (mixer.host_placed_root && !(grounding_ + grounding_before_ > 0.0 && is_at_root(mixer.pose.root())))
        return;

    // Legs that the host or a clip has posed are left to it, except in a walk or, for the host, on uneven ground.
    const double posed = mixer.host_posed_legs ? 1.0 : mixer.legs_claimed_;
    const double taken = posed > 0.0 ? posed * current_activity(stage) : 0.0;
    const double held = (1.0 - mixer.legs_claimed_)
        * Scalar::smoothstep(Scalar::lerp(grounding_before_, grounding_, stage.blend()), 0.0, 1.0);
    const double amount = mixer.host_placed_root ? held : detail::maximum(1.0 - posed + taken, held);
    if (taken > 0.0)
        stand_upright(stage, mixer, taken);
    const Carriage carriage = carriage_before_.lerp(gait_.carriage(), stage.blend());
    if (!carriage.is_still() || stoop_before_ > 0.0)
        carriage.apply(mixer, energy_, Scalar::lerp(stoop_before_, climb_.stoop(), stage.blend()));

    if (amount > 0.0) {
        const Foot left = left_before_.lerp(gait_.left(), stage.blend());
        const Foot right = right_before_.lerp(gait_.right(), stage.blend());
        const Vec3 left_slope = left_slope_before_.lerp(gait_.left_footing().slope, stage.blend());
        const Vec3 right_slope = right_slope_before_.lerp(gait_.right_footing().slope, stage.blend());
        Legs::stand(mixer, left.ankle(stage.figure, Bone::LeftToes, left_slope),
            right.ankle(stage.figure, Bone::RightToes, right_slope), amount, held * current_activity(stage));
        mixer.set_rotation(Bone::LeftToes, Quat::about_x(-left.toe_bend), amount);
        mixer.set_rotation(Bone::RightToes, Quat::about_x(-right.toe_bend), amount);
    }
}

void WalkController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void WalkController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
