// Generated from mien/behaviour/Delivery.hx. Do not edit.
#pragma once

#include "mien/behaviour/stress.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/spring.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class GestureController;
class RandomStream;
class Mixer;

/// What a speaker's head and brows do at an accent, a question or a new phrase. Tuned by eye.
class MIEN_CLASS_API Delivery {
public:
    bool is_waiting() const;

    /// Sets what the next stress gets, in place of whatever was waiting.
    void expect(double nod_size, double brow_size);

    /// Starts what is due of the accent on `stress`.
    void release(Stress stress, double position, double time, GestureController& gesture);

    /// Holds the brows up. A higher lift that is under way goes on.
    void raise(double size, double time, double seconds);

    /// Holds the head a little differently, mostly to the other side; unless it has only just done so.
    void shift(double time, RandomStream& random);

    /// `brow_share` and `head_share` scale what shows.
    void tick(double time, double brow_share, double head_share);
    void apply(Mixer& mixer, double blend) const;

private:
    friend class Snapshot;

    /// The brows start up this many seconds before a stress.
    static constexpr double kBrowLead = 0.22;

    /// No nod is quicker than this, even for a stress that is heard as it passes.
    static constexpr double kQuickestNod = 0.14;

    Spring brow_;
    Spring turn_;
    Spring tilt_;

    /// What waits for the chosen stress: the sizes of a nod and of a lift of the brows.
    double nod_ = 0.0;
    double lift_ = 0.0;
    double brow_goal_ = 0.0;
    double brow_end_ = Stage::kLongAgo;
    double turn_goal_ = 0.0;
    double tilt_goal_ = 0.0;
    double shifted_ = Stage::kLongAgo;
};

}  // namespace mien
MIEN_EXACT_END
