// Generated from mien/bml/BmlWalks.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlElement;
class WalkController;
class Stage;

/// Reads `locomotion`, and finds out how long it takes by walking it on an empty, level floor.
class MIEN_CLASS_API BmlWalks {
public:
    /// The behaviour's origin, heading and target are set.
    static void read(BmlBehaviour& behaviour, const BmlElement& element, const Stage& stage, WalkController& walk);

    /// Slows a walk that has been given time to spare, so that it arrives no later than its end.
    static void fit_pace(BmlBehaviour& behaviour, const Stage& stage, const WalkController& walk);

    /// Sets out, or turns to a target that has moved.
    static void go(BmlBehaviour& behaviour, WalkController& walk);
    static bool is_under_way(const BmlBehaviour& behaviour, const WalkController& walk);
    static bool has_arrived(const BmlBehaviour& behaviour, const Stage& stage);

private:
    static constexpr double kLongest = 120.0;

    /// The slowest pace, as a share of its own.
    static constexpr double kSlowest = 0.2;

    /// Nearer than this many metres, it has arrived.
    static constexpr double kNear = 0.1;

    /// The seconds until both feet are down on the target, or more than `limit`.
    static double rehearse(const BmlBehaviour& behaviour, const Stage& stage, const WalkController& walk, double pace,
        double limit);
};

}  // namespace mien
MIEN_EXACT_END
