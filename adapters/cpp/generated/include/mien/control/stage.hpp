// Generated from mien/control/Stage.hx. Do not edit.
#pragma once

#include "mien/control/manner.hpp"
#include "mien/control/status.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The clock, and the facts that controllers tell each other as they tick.
///
/// Whatever has memory moves in fixed ticks, one tick ahead of the time asked for, and a pose lies between the last
/// two. A tick runs once time has passed its start, so it sees the same inputs at every frame rate.
class MIEN_CLASS_API Stage {
public:
    static constexpr double kTicksPerSecond = 60.0;

    /// The length of a tick, in seconds.
    static constexpr double kTick = 1.0 / kTicksPerSecond;

    /// A sealed lip or a shut lid holds this long, so that 24 frames a second cannot miss it.
    static constexpr double kShortestHold = 0.044;

    /// The most seconds that one call may advance.
    static constexpr double kLongestStep = 3600.0;

    /// The age in seconds, almost a year, past which a character will not go.
    static constexpr double kLongestLife = 30000000.0;

    /// A time before any character was made.
    static constexpr double kLongAgo = -1000.0;

    /// The body that the character moves.
    Figure figure;

    /// Starts each tick as new. Controllers multiply it in `direct`, and read it in `tick`.
    Manner manner;

    /// The time of the pose, in seconds.
    double now() const { return now_; }

    /// How many ticks have begun.
    int ticks() const { return ticks_; }

    /// When the latest tick starts.
    double tick_start() const { return tick_start_; }

    /// When the latest tick ends.
    double tick_end() const { return tick_end_; }

    /// How far `now` is through the latest tick, from 0 to 1.
    double blend() const { return blend_; }

    /// Where the character stands at the end of the tick.
    Placement root = Placement::kOrigin;

    /// Whether the host has the root, as it does from a root sample until the next walk.
    bool host_owns_root = false;

    /// Whether a root sample arrived since the last tick.
    bool host_moved_root = false;

    /// The head as the host's animation has it, relative to the root.
    Placement head{Skeleton::kHeadAtRest, Quat::kIdentity};

    /// The head's turn on the chest, as the host's animation has it.
    Quat head_turn = Quat::kIdentity;
    bool is_speaking = false;

    /// The size in radians of a gaze shift that begins on this tick, or 0.
    double gaze_shift = 0.0;

    /// Whether the clock may go to `seconds`.
    Status admit(double seconds) const;

    /// Begins the next tick if the time `seconds` needs it. If not, it sets the clock and returns false.
    bool tick_toward(double seconds);

private:
    friend class Snapshot;

    double now_ = 0.0;
    double tick_start_ = 0.0;
    double tick_end_ = 0.0;
    double blend_ = 1.0;
    int ticks_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
