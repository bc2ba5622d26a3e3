// Generated from mien/body/Steering.hx. Do not edit.
#pragma once

#include "mien/body/neighbours.hpp"
#include "mien/body/obstacle.hpp"
#include "mien/body/pathfinder.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Route;

/// Diverts a route round obstacles and neighbours. Among people it takes the direction in which it would get nearest to
/// its aim before meeting anyone. It prefers its right, which breaks the tie when two meet head-on. Tuned by eye.
class MIEN_CLASS_API Steering {
public:
    Pathfinder pathfinder;
    Neighbours neighbours;

    /// How much of the way to the waypoint is left, in the world's metres.
    double remaining() const { return remaining_; }

    bool is_needed() const;
    void restart();

    /// Whether it should give up the route's present waypoint.
    bool is_thwarted(const Route& route) const;

    /// Finds the way to the route's waypoint, passing over any but the last that lie in an obstacle.
    void plan(Route& route);

    /// Diverts the route for this tick, and returns the most speed for it. It means to stop `shortfall` early.
    double steer(Route& route, double cruise, double shortfall, double time);

private:
    friend class Snapshot;

    /// How far ahead it looks for people, and the room that it likes beyond its body's. For the standard body.
    static constexpr double kHorizon = 4.0;
    static constexpr double kComfort = 0.15;

    /// It tries this many directions to each side, `kFanStep` apart.
    static constexpr int kFan = 12;
    static constexpr double kFanStep = 10.0 * Trig::kDegree;

    /// It gives up after this many seconds of getting no nearer.
    static constexpr double kPatience = 30.0;

    /// How many seconds it waits, having backed off.
    static constexpr double kYieldWait = 1.0;

    double remaining_ = 0.0;
    double nearest_ = Obstacle::kFar;
    double stalled_ = 0.0;
    Vec3 waypoint_ = Vec3::kZero;

    /// Radians to the left of its aim that it last chose.
    double swerve_ = 0.0;

    /// For how many seconds people have kept it from getting nearer.
    double jammed_ = 0.0;

    /// For how many more it gives way, and in what direction.
    double yielding_ = 0.0;
    Vec3 escape_ = Vec3::kZero;

    /// In a knot, as at a door, it backs off to one side from whoever has the right of way, and waits.
    void weigh_yielding(Vec3 here, bool is_barred, double time);

    /// Diverts the route in the best direction near `way`, and returns a speed that suits the room there.
    double swerve_from(Route& route, Vec3 way, double pace, double horizon, double time);
    double run_among_people(Vec3 here, Vec3 way, double pace, double time) const;

    /// How far it can go in a direction before it meets someone or something.
    double run(Vec3 here, Vec3 way, double pace, double time) const;

    /// Whatever was planned, it never closes on a thing faster than it can stop within its `share` of the gap. `line`
    /// leads to the thing's middle.
    double fend(Route& route, Vec3 line, double radius, double share, double speed) const;
};

}  // namespace mien
MIEN_EXACT_END
