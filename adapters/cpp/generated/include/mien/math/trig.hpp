// Generated from mien/math/Trig.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Trigonometry in radians, good to 1e-12. Each platform's own differs in the last bits, so we do not use it.
class Trig {
public:
    static constexpr double kPi = 3.141592653589793;

    /// One degree, in radians.
    static constexpr double kDegree = kPi / 180.0;

    static double sin(double angle) {
        return std::fabs(angle) < kNearZero ? angle * sine_over_angle(angle * angle) : wave(angle, 0);
    }

    static double cos(double angle) {
        return std::fabs(angle) < kNearZero ? cosine(angle * angle) : wave(angle, 1);
    }

    /// The angle of the point (x, y), from -pi to pi. It is 0 at the origin.
    static double atan2(double y, double x) {
        const double across = std::fabs(x);
        const double up = std::fabs(y);
        if (up == 0.0)
            return x < 0.0 ? kPi : 0.0;
        const double fraction = up <= across ? up / across : across / up;

        // Turning by 45 degrees and then halving the angle leaves a tangent under 0.2, where the series is short.
        const bool is_steep = fraction > 0.4142;
        const double turned = is_steep ? (fraction - 1.0) / (fraction + 1.0) : fraction;
        const double half = turned / (1.0 + std::sqrt(1.0 + turned * turned));
        const double square = half * half;
        const double tail = 1.0 / 9.0 - square * (1.0 / 11.0 - square * (1.0 / 13.0 - square * (1.0 / 15.0)));
        double angle = 2.0 * half * (1.0
            - square * (1.0 / 3.0 - square * (0.2 - square * (1.0 / 7.0 - square * tail))));
        if (is_steep)
            angle += 0.25 * kPi;
        if (up > across)
            angle = 0.5 * kPi - angle;
        if (x < 0.0)
            angle = kPi - angle;
        return y < 0.0 ? -angle : angle;
    }

    static double asin(double sine) {
        return atan2(sine, std::sqrt(detail::maximum(0.0, (1.0 - sine) * (1.0 + sine))));
    }

    static double acos(double cosine) {
        return 0.5 * kPi - asin(cosine);
    }

    /// The same direction, from -pi to pi.
    static double wrap(double angle) {
        return angle - 2.0 * kPi * std::floor(angle / (2.0 * kPi) + 0.5);
    }

private:
    static constexpr double kQuarterHigh = 1.5707963267341256;
    static constexpr double kQuarterLow = 6.077100506506192e-11;

    /// Most angles are under this, where the nearest quarter turn is none.
    static constexpr double kNearZero = 0.78;

    /// The sine, some quarter turns on: a Taylor series about the nearest quarter turn.
    static double wave(double angle, int shift) {
        const double quarters = std::floor(angle * (2.0 / kPi) + 0.5);
        const double x = angle - quarters * kQuarterHigh - quarters * kQuarterLow;
        const int quadrant = (detail::to_int(quarters) & 3) + shift;
        const double value = (quadrant & 1) == 0 ? x * sine_over_angle(x * x) : cosine(x * x);
        return (quadrant & 2) == 0 ? value : -value;
    }

    static double sine_over_angle(double square) {
        const double tail = 1.0 / 362880.0 - square * (1.0 / 39916800.0 - square * (1.0 / 6227020800.0));
        return 1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0 - square * tail)));
    }

    static double cosine(double square) {
        const double tail = 1.0 / 40320.0 - square * (1.0 / 3628800.0 - square * (1.0 / 479001600.0));
        return 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0 - square * tail)));
    }
};

}  // namespace mien
MIEN_EXACT_END
