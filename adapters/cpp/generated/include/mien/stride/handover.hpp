// Generated from mien/stride/Handover.hx. Do not edit.
#pragma once

#include "mien/body/foot.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Gait;
class Ground;
class Route;
class Steps;

/// Passes the feet between Steps and walk's own Gait, which has them on stairs and while clips fade.
class MIEN_CLASS_API Handover {
public:
    /// Whether the next step could meet a stair, an edge or a steep slope.
    static bool is_rough(const Route& route, const Ground& ground);

    /// Makes the steps a copy of the gait's, from which they can go on once both feet are down.
    static void copy(const Gait& gait, Steps& steps);

    /// Whether the gait has both feet down, and owes the ground no step.
    static bool can_let_go(const Gait& gait);

    /// Has the gait go on from the steps, whose feet are both down.
    static void give_back(const Steps& steps, Gait& gait);

private:
    /// The steepest slope that a level walk's legs suit: 20 degrees.
    static constexpr double kSteepest = 0.364;

    /// Metres ahead that it looks at most. The host's rays reach little further.
    static constexpr double kFurthest = 1.0;

    static Foot planted(const Steps& steps, int foot);
};

}  // namespace mien
MIEN_EXACT_END
