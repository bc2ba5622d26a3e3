// Generated from mien/stride/Tread.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Excerpt;

/// What one foot does in a cycle, on the standard body, as seen from a root that travels and turns evenly.
class MIEN_CLASS_API Tread {
public:
    /// The phase at which it lifts, and the share of the cycle that it is in the air.
    double lift() const { return lift_; }
    double swing() const { return swing_; }

    /// Metres that the body travels in a cycle, or radians that it turns, if the planted foot is to stay still.
    double length() const { return length_; }

    /// In mid-stance: the height of the sole, and how far the toes point to the left.
    double floor() const { return floor_; }
    double splay() const { return splay_; }

    /// `hips` are at even steps of phase, with both ends. `turn` is 1 to the left, -1 to the right, or 0.
    void measure(const Excerpt& excerpt, const Array<Placement>& hips, Bone thigh, double turn);

    /// How far the ball leaves its print when the toes are raised, as the foot rocks on its heel.
    static Vec3 rocking(double heading, double pitch);

    Vec3 print(double phase) const;

    /// Radians that the heel is raised.
    double pitch(double phase) const;

    /// The share of its way that it has come, `t` of the way through its swing.
    double travel(double t) const;

    /// How far it is from the straight line between its two prints.
    Vec3 arc(double t) const;

private:
    friend class Snapshot;
    friend class StrideInvariants;

    /// From the ball of a foot back to its heel, and down to its sole.
    static constexpr double kHeel = 0.19;
    static constexpr double kSole = 0.015;

    double lift_ = 0.0;
    double swing_ = 0.0;
    double length_ = 0.0;
    double floor_ = 0.0;
    double splay_ = 0.0;

    /// Where the ball would be if the foot were laid flat, with the height of the sole's lowest point.
    Array<Vec3> prints_;
    Array<double> pitches_;

    /// How far ahead it is: in metres for a walk, and in radians for a turn.
    Array<double> leads_;
    double pitch_bias_ = 0.0;

    /// A planted foot falls behind at a steady rate. So stance lies between its greatest lead and its least, but for
    /// the ends, where it is still slowing or has begun to move.
    void find_swing();

    static double sample(const Array<double>& values, double phase);
};

}  // namespace mien
MIEN_EXACT_END
