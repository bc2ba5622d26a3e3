// Generated from mien/body/BodyInvariants.hx. Do not edit.
#include "mien/body/body_invariants.hpp"

#include "mien/body/flight.hpp"
#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/height_grid.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/mover.hpp"
#include "mien/body/neighbours.hpp"
#include "mien/body/obstacle.hpp"
#include "mien/body/patch.hpp"
#include "mien/body/pathfinder.hpp"
#include "mien/body/probes.hpp"
#include "mien/body/route.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string BodyInvariants::host(const HostController& it) {
    bool is_sound = it.rotations_.size() == Skeleton::kBoneCount;
    for (const Quat& rotation : it.rotations_)
        is_sound = is_sound && rotation.is_rotation();
    if (!is_sound)
        return "rotations";
    return it.is_given_.size() != it.rotations_.size() ? "is_given" : !it.root_.rotation.is_rotation() ? "root" : "";
}

std::string BodyInvariants::walk(const WalkController& it, const Stage& stage) {
    // A longer tick than its size calls for would shake the gait apart.
    if (it.route_.interval > Stage::kTick / std::sqrt(detail::minimum(stage.figure.size, 1.0)))
        return "route.interval";
    return it.loan_.moved.rotation.is_rotation() ? "" : "loan";
}

std::string BodyInvariants::route(const Route& it) {
    return it.next_ > it.waypoints_.size() ? "next" : "";
}

std::string BodyInvariants::gait(const Gait& it) {
    return it.progress_ == 2.0 ? "progress" : it.swing_share_ > 0.0 && it.swing_share_ < 0.01 ? "swing_share" : "";
}

std::string BodyInvariants::ground(const Ground& it) {
    bool is_sound = it.flights.size() <= WalkController::kMostFlights;
    for (const Flight& flight : it.flights)
        is_sound = is_sound && flight.span.with_y(0.0).length() > 0.009;
    return is_sound ? "" : "flights";
}

std::string BodyInvariants::grid(const HeightGrid& it) {
    return it.is_empty() || (it.columns_ >= 2 && it.columns_ <= (it.heights_.size() >> 1)) ? "" : "columns";
}

std::string BodyInvariants::probes(const Probes& it) {
    const int count = it.patch_.nodes_.size();
    if (count != Patch::kSide * Patch::kSide && (count > 0 || it.is_on()))
        return "patch.nodes";
    if (it.patch_.crossings_.size() != 2 * count)
        return "patch.crossings";
    return it.frame_.rotation.is_rotation() ? "" : "frame";
}

std::string BodyInvariants::pathfinder(const Pathfinder& it) {
    const int count = it.corners_.size();
    if (it.obstacles.size() > WalkController::kMostObstacles || 8 * it.obstacles.size() > count)
        return "obstacles";
    if (it.costs_.size() != count || it.onward_.size() != count || it.is_closed_.size() != count)
        return "corners";

    // Only the corners on its way count: the others are left from older plans.
    int corner = it.aimed_;
    for (int item = 0; item < count; item++)
        corner = corner >= 0 && corner < count ? it.onward_[corner] : corner;
    return corner == Pathfinder::kGoal ? "" : "aimed";
}

std::string BodyInvariants::neighbours(const Neighbours& it) {
    const int count = it.ids_.size();
    return count <= Neighbours::kMost && it.movers.size() == count && it.radii.size() == count ? "" : "ids";
}

}  // namespace mien
MIEN_EXACT_END
