// Generated from mien/control/ControlInvariants.hx. Do not edit.
#include "mien/control/control_invariants.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/control/signal.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string ControlInvariants::stage(const Stage& it) {
    if (it.tick_end() != it.ticks() / Stage::kTicksPerSecond)
        return "tick_end";
    if (it.tick_start() != detail::maximum(it.ticks() - 1.0, 0.0) / Stage::kTicksPerSecond)
        return "tick_start";
    if (it.now() < it.tick_start() || it.now() > it.tick_end())
        return "now";
    if (!it.root.rotation.is_rotation())
        return "root";
    return !it.head.rotation.is_rotation() ? "head" : !it.head_turn.is_rotation() ? "head_turn" : "";
}

std::string ControlInvariants::figure(const Figure& it) {
    bool is_sound = it.offsets.size() == Skeleton::kBoneCount;
    for (const Bone bone : kShinsAndFeet)
        is_sound = is_sound && it.offsets[static_cast<int>(bone)].y < -1e-9;
    return is_sound ? "" : "offsets";
}

std::string ControlInvariants::queue(const EventQueue& it) {
    return it.ring_.size() % EventQueue::kCapacity != 0 ? "ring" : it.count_ > it.ring_.size() ? "count" : "";
}

std::string ControlInvariants::codes(const EventQueue& events, int kinds) {
    for (const Signal& signal : events.ring_) {
        if (signal.code >= kinds)
            return "events.ring";
    }
    return "";
}

}  // namespace mien
MIEN_EXACT_END
