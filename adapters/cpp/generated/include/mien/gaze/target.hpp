// Generated from mien/gaze/Target.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A point in the world, known from samples that may come at any rate.
class MIEN_CLASS_API Target {
public:
    /// Smooth pursuit cannot keep up with more than this many radians a second.
    static constexpr double kFastestPursuit = 100.0 * Trig::kDegree;

    /// Takes a sample, and returns whether it continues a movement that an eye at `eye` could follow. It does not if
    /// more than `longest_gap` seconds have passed.
    bool sample(Vec3 point, double time, double longest_gap, Vec3 eye);

    /// Whether two directions are no more than `angle` apart. Well inside it, their tangent settles that.
    static bool are_within(Vec3 a, Vec3 b, double angle);

    /// Makes the next sample count as a new target.
    void forget();

    /// Where it should be by then. Once a sample is overdue, the guess returns to the last one given.
    Vec3 at(double time) const;

private:
    friend class Snapshot;

    Vec3 position_ = Vec3::kZero;
    Vec3 velocity_ = Vec3::kZero;
    double sampled_ = Stage::kLongAgo;
    double gap_ = 0.0;
};

}  // namespace mien
MIEN_EXACT_END
