// Generated from mien/behaviour/Cues.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/math/spring.hpp"
#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class RandomStream;
class Mixer;

/// How doubt, importance and urgency show in the head and the face. Tuned by eye.
class MIEN_CLASS_API Cues {
public:
    Spring haste;

    /// Moves toward the lasting cues.
    void hold(double doubt_goal, double gravity_goal, double haste_goal);

    /// Moves toward a frown, and toward a tilt in degrees. Each new tilt may go to either side.
    void stumble(double frown_goal, double tilt_goal, RandomStream& random);

    /// Puffs if `silence` seconds leave time for it, and lets go before the lips must move.
    void puff(double silence, double size, double time);
    void apply(Mixer& mixer, double blend, double head_drop, double anxiety) const;

private:
    friend class Snapshot;

    /// The most seconds that a puff of the cheeks is held, and the fewest from one to the next.
    static constexpr double kPuffSeconds = 0.5;
    static constexpr double kPuffSpacing = 5.0;

    Spring doubt_;
    Spring gravity_;
    Spring frown_;
    Spring tilt_;
    Spring cheeks_;
    double side_ = 1.0;
    double puffed_ = Stage::kLongAgo;

    static void show_pair(Mixer& mixer, Channel left, Channel right, double level);
    static void show(Mixer& mixer, Channel channel, double level);
};

}  // namespace mien
MIEN_EXACT_END
