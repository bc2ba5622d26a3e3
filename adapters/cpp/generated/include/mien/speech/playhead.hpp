// Generated from mien/speech/Playhead.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How far into its line a voice is. It runs with time, and is steered by reports from an audio clock.
///
/// An audio clock moves in blocks, so it repeats itself and then jumps. Small errors are therefore worked off
/// gradually, and a repeated report lets the playhead run on for one block before it counts as a stall. After a stall
/// it takes the next report outright.
class MIEN_CLASS_API Playhead {
public:
    /// Runs freely from `position`.
    void restart(double position, double time);
    double at(double time) const;

    /// Takes the audio clock's position at `time`.
    void report(double position, double time);

private:
    friend class Snapshot;

    /// An error larger than this many seconds is a seek, and is not smoothed.
    static constexpr double kSeek = 0.11;

    /// A smaller error is worked off over this long.
    static constexpr double kSettling = 0.16;
    static constexpr double kLongestBlock = 0.1;

    /// With no report for this long, a stalled playhead runs again by itself.
    static constexpr double kPatience = 0.25;

    double anchor_ = 0.0;
    double anchor_time_ = 0.0;
    double correction_ = 0.0;
    double reported_ = -1.0;
    double report_time_ = Stage::kLongAgo;
    double change_time_ = Stage::kLongAgo;
    double block_ = kLongestBlock;

    /// A clock that moves in blocks is seen to move up to this long after it has.
    double lateness_ = 0.0;
    bool is_repeating_ = false;
};

}  // namespace mien
MIEN_EXACT_END
