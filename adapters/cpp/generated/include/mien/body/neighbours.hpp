// Generated from mien/body/Neighbours.hx. Do not edit.
#pragma once

#include "mien/body/mover.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The nearest of the other characters that the host reports.
class MIEN_CLASS_API Neighbours {
public:
    Array<Mover> movers;
    Array<double> radii;

    /// Takes a sample. A newcomer replaces one no longer reported, or else the furthest, if it is nearer.
    void notice(int id, Vec3 point, double radius, double time, Vec3 here);

    /// How far a point `here` can go at `velocity` before it is within `margin` of someone, or about `kFar`. It keeps
    /// no further from anyone than its `goal` is.
    double run(Vec3 here, Vec3 velocity, double margin, Vec3 goal, double time) const;

    /// Whether someone stands within `margin` of a point.
    bool occupy(Vec3 point, double margin, double time) const;

    /// The way away from all within `margin` who have the right of way, or zero. That goes by place along one odd
    /// direction, so that any two agree on it without a word, and one of any knot never has to yield.
    Vec3 retreat(Vec3 here, double margin, double time) const;

private:
    friend class BodyInvariants;
    friend class Snapshot;

    static constexpr int kMost = 12;
    static constexpr Vec3 kPrecedence{0.53, 0.0, 0.85};

    Array<int> ids_;
};

}  // namespace mien
MIEN_EXACT_END
