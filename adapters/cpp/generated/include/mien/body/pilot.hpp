// Generated from mien/body/Pilot.hx. Do not edit.
#pragma once

#include "mien/body/pursuit.hpp"
#include "mien/body/steering.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Gait;
class Ground;
class Route;

/// Moves the route on, as fast as a pursued target, the obstacles, the neighbours and the ground allow.
class MIEN_CLASS_API Pilot {
public:
    Steering steering;
    Pursuit pursuit;

    void restart();

    /// False if the route's goal should be given up. A pursuit never is: it waits for a way to open.
    bool tick(Route& route, const Gait& gait, Ground& ground, double cruise, double time);

private:
    friend class Snapshot;

    /// For how many seconds a wall or a drop has held it up.
    double balked_ = 0.0;
};

}  // namespace mien
MIEN_EXACT_END
