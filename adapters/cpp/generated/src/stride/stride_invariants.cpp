// Generated from mien/stride/StrideInvariants.hx. Do not edit.
#include "mien/stride/stride_invariants.hpp"

#include "mien/body/foot.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/stride/cycle.hpp"
#include "mien/stride/steps.hpp"
#include "mien/stride/stride_controller.hpp"
#include "mien/stride/tread.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string StrideInvariants::stride(const StrideController& it, const WalkController& walk) {
    const int feet = it.cycles_.size() == 0 ? 0 : 2;
    if (it.cycles_.size() != 3 * feet || it.feet_before_.size() != feet || it.slopes_before_.size() != feet)
        return "cycles";
    if (it.steps_.read().feet.size() != feet || it.steps_.read().slopes.size() != feet
            || it.steps_.read().prints_.size() != feet) {
        return "steps.feet";
    }
    if (it.steps_.read().count() == 2.0)
        return "steps.count";
    if (it.shown_ % 3 != 0)
        return "shown";
    if (it.wanted_ % 3 != 0)
        return "wanted";

    // The rest is left from the last walk, until it borrows the limbs again.
    if (walk.loan_.before + walk.loan_.after == 0.0)
        return "";
    const double left = std::fabs(it.levels_.y) + std::fabs(it.levels_before_.y) + std::fabs(it.easing_.y);
    const double right = std::fabs(it.levels_.z) + std::fabs(it.levels_before_.z) + std::fabs(it.easing_.z);
    if (!it.has_walk(it.shown_) || (it.has_feet_ && !it.has_walk(it.shown_ + it.leading_)))
        return "cycles";
    return (left > 0.0 && !it.has_walk(it.shown_ + 1)) || (right > 0.0 && !it.has_walk(it.shown_ + 2)) ? "levels" : "";
}

std::string StrideInvariants::cycle(const Cycle& it) {
    if (it.length() == 0.0)
        return "";
    bool is_whole = it.hips_.size() == Cycle::kSamples + 1;
    for (const Placement& place : it.hips_)
        is_whole = is_whole && place.rotation.is_rotation();
    return !is_whole ? "hips" : it.treads.size() != 2 || !it.is_usable() ? "treads" : "";
}

std::string StrideInvariants::tread(const Tread& it) {
    return it.prints_.size() < 2 ? "prints" : it.pitches_.size() < 2 ? "pitches" : it.leads_.size() < 2 ? "leads" : "";
}

}  // namespace mien
MIEN_EXACT_END
