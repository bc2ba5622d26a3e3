// Generated from mien/emotion/Mixture.hx. Do not edit.
#pragma once

#include "mien/emotion/places.hpp"
#include "mien/face/feelings.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How much of each of the twelve expressions a point of pleasure (x), arousal (y) and dominance (z) holds.
///
/// Its direction chooses among them, and its length is their strength. So an emotion fades without becoming another.
struct Mixture {
    static const Mixture kNeutral;

    Vec3 direction;

    /// The expression that it holds most of, or -1 if none.
    int nearest;

    /// The remoteness of that one.
    double least;
    double gain;

    static Mixture of(Vec3 point, double threshold) {
        const double size = point.length();
        if (size < 1e-6)
            return kNeutral;
        const Vec3 heading = point.scaled(1.0 / size);
        int best = 0;
        double smallest = 3.0;
        for (int i = 0; i < Feelings::kCount; i++) {
            const double gap = remoteness(heading, i);
            if (gap < smallest) {
                best = i;
                smallest = gap;
            }
        }
        const Mixture unscaled{heading, best, smallest, 1.0};
        double sum = 0.0;
        double full_size = 0.0;
        for (int i = 0; i < Feelings::kCount; i++) {
            const double part = unscaled.share(i);
            sum += part;
            full_size += part * Places::kPoints[i].length();
        }
        const double strength = detail::minimum(size * sum / full_size, 1.0);
        const double shown = strength * Scalar::smoothstep(strength, threshold, threshold + kOnset);
        return shown > 0.0 ? Mixture{heading, best, smallest, shown / sum} : kNeutral;
    }

    /// From 0 to 1. The twelve sum to no more than 1.
    double share(int index) const {
        return nearest < 0 ? 0.0 : gain * detail::maximum(0.0, least / remoteness(direction, index) - 1.0 / kReach);
    }

private:
    /// An expression drops out of a blend when it is this many times as remote as the nearest.
    static constexpr double kReach = 5.0;

    /// Past the threshold, the strength comes in over this much more.
    static constexpr double kOnset = 0.1;

    /// One less the cosine of the angle to an expression, and never zero.
    static double remoteness(Vec3 heading, int index) {
        return 1.000001 - heading.dot(Places::kPoints[index]) / Places::kPoints[index].length();
    }
};

inline constexpr Mixture Mixture::kNeutral{Vec3::kZero, -1, 0.0, 0.0};

}  // namespace mien
MIEN_EXACT_END
