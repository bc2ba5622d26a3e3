// Generated from mien/body/Gait.hx. Do not edit.
#pragma once

#include "mien/body/arc.hpp"
#include "mien/body/carriage.hpp"
#include "mien/body/foot.hpp"
#include "mien/body/footing.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Ground;
class Route;

/// Steps the feet under a moving root. In each step one foot swings, then both are down; a foot that is down never
/// moves, but rolls up onto its ball. Like Route, it works at the standard body's size, whatever the figure's.
class MIEN_CLASS_API Gait {
public:
    /// A comfortable walk is 1.27 to 1.46 m/s (Bohannon 1997), at about 117 steps a minute.
    static constexpr double kComfortableSpeed = 1.35;
    static constexpr double kSlowestCadence = 95.0 / 60.0;

    Foot left() const { return left_; }
    Foot right() const { return right_; }
    Footing left_footing() const { return left_footing_; }
    Footing right_footing() const { return right_footing_; }
    Carriage carriage() const { return carriage_; }
    bool is_stepping() const { return is_stepping_; }

    /// The floor under the ball of the standing left foot, from the root.
    Vec3 stance = Foot::kStance;

    /// Stands squarely under the root at once.
    void plant(const Route& route, const Ground& ground);

    /// Steps on the spot if the ground under its standing feet is no longer as they found it.
    void review(const Route& route, const Ground& ground);

    /// Goes with a floor that has moved, and has turned by `angle`.
    void carry(Placement move, double angle);

    /// The height for the root when the next foot lands: the lower foot's, which must stay within reach.
    double support(double speed) const;

    /// How much lower than its carriage the body must be, for the swinging leg to reach as far as it is going.
    double overreach(const Route& route) const;

    /// About how long it is until the next foot lands.
    double seconds_to_land(double speed) const;

    /// How far beyond its due the latest foot was put, along a line.
    double surge(Vec3 line) const;

    /// The furthest heading that the feet allow, to the left for a `direction` of 1 and to the right for -1.
    double heading_limit(double direction) const;

    /// The most speed at which the body will still be within reach of each planted foot when that foot lifts.
    double speed_limit(const Route& route, double cruise) const;
    void tick(const Route& route, const Ground& ground);

private:
    friend class BodyInvariants;
    friend class Snapshot;
    friend class Handover;

    static constexpr double kComfortableCadence = 117.0 / 60.0;

    /// The share of its time on the ground that an ankle spends ahead of the hips. Tuned by eye, as is the rest.
    static constexpr double kLead = 0.39;

    /// The most that the body turns over a planted foot.
    static constexpr double kTwist = 50.0 * Trig::kDegree;

    /// The least room between the feet, sideways, as a share of half the standing width.
    static constexpr double kClearance = 1.22;

    /// From the ball of a foot back to its heel.
    static constexpr double kHeel = 0.19;

    Foot left_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, 1.0);
    Foot right_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, -1.0);
    Footing left_footing_ = Footing::kLevel;
    Footing right_footing_ = Footing::kLevel;
    Carriage carriage_ = Carriage::kStill;

    /// Which foot this step belongs to: 1 for the left, -1 for the right.
    double side_ = 1.0;

    /// How far through the step it is. It starts below 0, while the weight shifts.
    double progress_ = 0.0;

    /// The share of the step that the swing takes, or 0 when the foot is not lifted.
    double swing_share_ = 0.0;
    Foot lifted_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, 1.0);
    Foot landing_ = Foot::beside(Vec3::kZero, 0.0, Foot::kStance, 1.0);
    Footing lifted_footing_ = Footing::kLevel;
    Footing landing_footing_ = Footing::kLevel;
    Arc arc_ = Arc::kFlat;

    /// How many steps it owes, as the ground has changed under its standing feet.
    int owed_ = 0;
    bool is_stepping_ = false;

    /// How much further the body may travel from a foot. One that points the way can roll, and so allows more.
    double leash(Foot foot, const Route& route, Vec3 velocity, double cruise) const;

    /// Steps a second. Cadence and step length each grow as the root of speed.
    static double cadence(double speed);

    /// The share of a stride that a foot is down (Kirtley et al. 1985).
    static double stance_share(double speed);
    static double stance_seconds(double speed);

    bool is_swinging() const;

    /// Leads with the foot on the side that it is turning or moving to.
    void set_off(const Route& route);
    void step(const Route& route, const Ground& ground, double speed);
    bool is_home(Foot foot, const Route& route, double foot_side) const;

    /// The height to look for footholds at: `usual`, unless the ground has been given far from there.
    static double level_for(const Route& route, const Ground& ground, double usual);

    /// Moves the landing onto the ground, and shapes the swing to clear what lies on the way.
    void find_foothold(const Route& route, const Ground& ground);
    void clear_ground(const Ground& ground);

    /// Follows a change of aim over smooth ground. Among steps, a foot keeps to the foothold that it set out for.
    void adjust_foothold(Foot aim, const Ground& ground);

    /// Where the swinging foot should come down, for the body to pass over it.
    Foot next_landing(const Route& route, double speed) const;
    Foot swing(const Route& route, const Ground& ground, double speed);

    /// The swinging foot, at a share of its swing.
    Foot swung(double t) const;

    /// How far outward a swinging foot must go to pass the planted one, and not pass through it.
    Vec3 detour(Foot foot) const;

    /// A planted foot, whose heel rises as the body leaves it behind, fully at `reach` metres.
    Foot rolled(double foot_side, const Route& route, double reach) const;
    Carriage wanted_carriage(double speed, double pace) const;
};

}  // namespace mien
MIEN_EXACT_END
