// Generated from mien/body/Pursuit.hx. Do not edit.
#pragma once

#include "mien/body/mover.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Route;
class Steering;

/// Decides when, and how fast, to walk after a moving target. Tuned by eye.
class MIEN_CLASS_API Pursuit {
public:
    bool is_on = false;
    bool is_waiting() const { return is_waiting_; }
    double distance() const { return distance_; }

    void begin();
    void sample(Vec3 point, double apart, double time);

    /// Sets the route's goal and the way there, or turns it to face the target. Returns the speed, up to `cruise`.
    double tick(Route& route, Steering& steering, double cruise, double time);

private:
    friend class Snapshot;

    /// Once it has stopped, the target must draw this much further away, so that it does not start at every shuffle.
    static constexpr double kSlack = 0.4;

    /// While it waits, it steps round once the target is this far to one side.
    static constexpr double kAskance = 50.0 * Trig::kDegree;

    double distance_ = 0.0;
    Mover target_ = Mover::kUnseen;

    /// The target's velocity, smoothed further, as a hand-held target shakes.
    Vec3 drift_ = Vec3::kZero;
    bool is_waiting_ = true;
};

}  // namespace mien
MIEN_EXACT_END
