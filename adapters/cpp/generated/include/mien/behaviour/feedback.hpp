// Generated from mien/behaviour/Feedback.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class GestureController;
class RandomStream;

/// A listener's nods: at the partner's pauses while the host reports them, and otherwise every few seconds.
class MIEN_CLASS_API Feedback {
public:
    double paused_at = Stage::kLongAgo;

    /// Puts off its own next nod.
    void wait(double time, RandomStream& random);

    /// Returns whether it has just answered a pause.
    bool tick(bool is_listening, double size, double time, GestureController& gesture, RandomStream& random);

private:
    friend class Snapshot;

    /// The fewest seconds between two answers.
    static constexpr double kSpacing = 1.5;

    /// It nods by itself only once no pause has been reported for this long.
    static constexpr double kPatience = 10.0;

    /// From a nod to its echo: 2.8 Hz, within the 2.6 to 6.5 of listeners (Hale et al. 2020).
    static constexpr double kEcho = 0.36;

    double answered_ = Stage::kLongAgo;
    double next_ = 0.0;
    double echo_ = 0.0;
};

}  // namespace mien
MIEN_EXACT_END
