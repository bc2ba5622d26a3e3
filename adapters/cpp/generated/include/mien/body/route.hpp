// Generated from mien/body/Route.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Steers the root along its waypoints, as seen from above. Its rates are tuned by eye.
class MIEN_CLASS_API Route {
public:
    Route();

    /// Less than `kAcceleration`, which leaves some for steering.
    static constexpr double kBraking = 1.3;

    Vec3 position() const { return position_; }
    Vec3 velocity() const { return velocity_; }

    /// Radians to the left of +Z. It is not wrapped, so that it never jumps.
    double heading() const { return heading_; }

    /// Radians a second, to the left.
    double turn_rate() const { return turn_rate_; }

    /// How far it has walked in all, as seen from above.
    double travelled() const { return travelled_; }

    /// The seconds that one tick counts for. A small body lives faster, so for it they are more.
    double interval = Stage::kTick;

    /// Stands there at once. Any waypoints remain.
    void place(Vec3 point, double facing);
    void clear();
    void add(Vec3 point);
    void drop_waypoints();

    /// Makes a point its only waypoint.
    void head_for(Vec3 point);
    bool has_waypoint() const;
    bool is_on_last_leg() const;
    Vec3 waypoint() const;
    void skip();

    /// The line that it means to walk along now, or zero.
    Vec3 ahead() const;

    /// Sends it along another line for the coming tick.
    void divert(Vec3 line);

    /// Takes away any speed along the unit vector `toward` beyond `most`.
    void restrain(Vec3 toward, double most);
    void lift_to(double height);

    /// Goes with a floor that has moved, and has turned by `angle`.
    void carry(Placement move, double angle);
    void turn_by(double angle);

    /// Turns to a point, once it has no waypoints left to face.
    void face(Vec3 point);
    bool is_at_rest() const;

    /// At rest, or waiting for its way to clear.
    bool is_still() const;

    /// `fastest`, `leftmost` and `rightmost` are the speed and the headings that the planted feet allow.
    void tick(double speed, double fastest, double leftmost, double rightmost);

    /// The velocity that it expects to have in some seconds.
    Vec3 velocity_in(double seconds) const;

    /// Where it expects to be in `seconds`, and `lead` more at the speed it has by then. Never past its goal.
    Vec3 position_in(double seconds, double lead) const;
    double heading_in(double seconds) const;

    /// The most speed, up to `speed`, at some distance from the corner between two legs.
    static double speed_before(Vec3 leg, Vec3 following, double distance, double speed);

private:
    friend class Director;
    friend class BmlWalks;
    friend class BodyInvariants;
    friend class Snapshot;

    /// Metres a second, each second.
    static constexpr double kAcceleration = 1.8;
    static constexpr double kFastestTurning = 130.0 * Trig::kDegree;
    static constexpr double kTurnAcceleration = 600.0 * Trig::kDegree;

    /// Nearer to the goal than this, it shuffles there without turning to face it.
    static constexpr double kShuffleRange = 0.35;
    static constexpr double kShuffleSpeed = 0.3;

    Vec3 position_ = Vec3::kZero;
    Vec3 velocity_ = Vec3::kZero;
    double heading_ = 0.0;
    double turn_rate_ = 0.0;
    double travelled_ = 0.0;
    Array<Vec3> waypoints_;
    Vec3 wanted_velocity_ = Vec3::kZero;
    double wanted_heading_ = 0.0;

    /// Where to go on this tick in place of straight to the waypoint, or zero.
    Vec3 diversion_ = Vec3::kZero;
    int next_ = 0;

    /// Whether it has a waypoint, but was allowed no speed.
    bool is_held_ = false;

    Vec3 to_waypoint(int index) const;

    /// A fast walker turns wide, or the body would face one way and travel another.
    double fastest_turn() const;

    static double braking_speed(Vec3 line);

    Vec3 steer(double speed);

    /// The most speed from which it can still slow for the corners ahead, and stop at the end.
    double speed_for_path_ahead(double speed) const;
};

}  // namespace mien
MIEN_EXACT_END
