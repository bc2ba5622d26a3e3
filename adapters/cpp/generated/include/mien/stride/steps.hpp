// Generated from mien/stride/Steps.hx. Do not edit.
#pragma once

#include "mien/body/foot.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Ground;
class Route;
class Cycle;
class Tread;

/// Steps the feet under a moving root, as a cycle does. A foot that is down keeps its print and only rocks on it. One
/// in the air takes the cycle's path, stretched between the print that it left and the one that it must make. Like
/// Route, it works at the standard body's size.
class MIEN_CLASS_API Steps {
public:
    /// The left foot and the right, in the world.
    Array<Foot> feet;

    /// How much the ground under each rises for each metre along X and along Z.
    Array<Vec3> slopes;

    /// Where a Cycle is: from 0 to 1 in the left foot's step, and from 1 to 2 in the right's.
    double count() const { return count_; }
    bool is_stepping() const { return is_stepping_; }

    /// Makes room, so that nothing else allocates.
    void open();

    /// Goes with a floor that has moved.
    void carry(Placement move);

    /// Whether the next `tick` may lift a foot.
    bool is_between_steps(const Route& route, const Cycle& walk, const Cycle& cycle) const;

    /// The length of its steps, as a share of the walk cycle's.
    static double size(const Route& route, const Cycle& walk);

    /// `cycle` is the one that this step follows: `walk`, or a turn.
    void tick(const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle);

private:
    friend class Snapshot;
    friend class Handover;
    friend class StrideInvariants;

    /// The least that a foot lifts, and the least room between the feet as a share of half the standing width.
    static constexpr double kLeastLift = 0.025;
    static constexpr double kClearance = 1.1;

    /// Radians a second. It smooths the change from one cycle to another, and is more than a walk needs.
    static constexpr double kFastestRocking = 12.0;

    /// From the ball of a foot to the tips of its toes.
    static constexpr double kToes = 0.075;
    static constexpr double kQuickestSteps = 3.6;

    double count_ = 0.0;

    /// Where each foot last lay flat.
    Array<Foot> prints_;
    Foot landing_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, 1.0);
    Vec3 landing_slope_ = Vec3::kZero;

    /// Where the root was when the foot lifted, and where it is expected to be when the foot lands.
    Vec3 departure_ = Vec3::kZero;
    Vec3 arrival_ = Vec3::kZero;

    /// The floor under the ball of the standing left foot, from the root.
    Vec3 stance_ = Foot::kStance;
    bool is_stepping_ = false;
    bool is_swinging_ = false;

    /// Leads with the foot that is further behind, or else the one on the side that it is turning or moving to.
    void set_off(const Route& route);
    void begin_step(const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle);

    /// The share of a step that this tick is.
    double pace(const Route& route, const Cycle& walk, const Cycle& cycle) const;

    /// The steps a second at which this one ends before the body has outrun its standing foot.
    double hurry(const Route& route, const Cycle& walk) const;

    static double side_of(int foot);

    /// The share of its step that a foot is in the air. One foot is always down, even in a run.
    static double swing_share(const Cycle& cycle, int foot);

    bool is_home(const Route& route, int foot) const;
    bool is_standing(const Route& route) const;

    /// Takes `landing` toward where the body will pass over the foot as it does in the walk cycle.
    void aim(const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle, double amount);

    /// Makes a place the landing, unless a foot could not lie flat there.
    void land(const Ground& ground, Foot place);
    void move(int foot, const Route& route, const Ground& ground, const Cycle& walk, const Cycle& cycle);

    static double lift(const Tread& tread, double t, double vigour);

    /// The swinging foot, `t` of the way through its swing. It is clear of the floor whenever it travels.
    Foot in_flight(const Route& route, const Ground& ground, const Tread& tread, double t, double vigour) const;
};

}  // namespace mien
MIEN_EXACT_END
