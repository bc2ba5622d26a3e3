// Generated from mien/stride/Tempo.hx. Do not edit.
#pragma once

#include "mien/math/trig.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Cycle;

/// How fast a cycle runs, and how large its steps are, for it to cover the ground that the body does.
class MIEN_CLASS_API Tempo {
public:
    /// Cycles a second that cover `speed`, in metres or radians. Cadence and step length each grow as its root.
    static double covering(const Cycle& cycle, double speed);

    /// The rate for a speed and a rate of turning. `cycle` is the walk, or a turn.
    static double rate(const Cycle& walk, const Cycle& cycle, double speed, double turning);

private:
    /// Cycles a second. Any slower, and a body that sets off would outrun its standing foot.
    static constexpr double kSlowest = 0.75;
    static constexpr double kFastest = 1.8;

    /// Radians that a body with no turn clip turns in two steps.
    static constexpr double kPlainTurn = 110.0 * Trig::kDegree;
};

}  // namespace mien
MIEN_EXACT_END
