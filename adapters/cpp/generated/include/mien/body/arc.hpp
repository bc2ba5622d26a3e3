// Generated from mien/body/Arc.hx. Do not edit.
#pragma once

#include "mien/math/scalar.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How a swing clears what lies in its way: by one hump early, for going up, and one late, for going down. A foot that
/// must rise early travels late, so that its toes clear the riser; and one that stays high late arrives early.
struct Arc {
    static const Arc kFlat;

    /// The humps' heights, in metres.
    double early;
    double late;

    /// The shares of the swing between which the foot travels.
    double start;
    double end;

    /// How much of the way the foot has gone, at a share of the swing.
    double travel(double t) const {
        return Scalar::smoothstep(t, start, end);
    }

    double height(double t) const {
        return early * hump(t) + late * hump(1.0 - t);
    }

    /// With the nearer hump made higher, so that it passes `metres` higher at `t`.
    Arc raised(double t, double metres) const {
        const double more = detail::maximum(0.0, metres) / detail::maximum(0.3, hump(detail::minimum(t, 1.0 - t)));
        return Arc{t <= 0.5 ? detail::minimum(kHighest, early + more) : early,
            t > 0.5 ? detail::minimum(kHighest, late + more) : late, start, end};
    }

    /// With no humps yet, but the timing that suits these.
    Arc retimed() const {
        const double rising = Scalar::ramp(early - late, 0.0, 0.1);
        return Arc{0.0, 0.0, kFlat.start + 0.2 * rising, kFlat.end - 0.2 * Scalar::ramp(late - early, 0.0, 0.1)};
    }

private:
    static constexpr double kHighest = 0.45;

    static double hump(double t) {
        return Scalar::smoothstep(t, 0.0, 0.35) - Scalar::smoothstep(t, 0.35, 1.0);
    }
};

inline constexpr Arc Arc::kFlat{0.0, 0.0, 0.02, 0.96};

}  // namespace mien
MIEN_EXACT_END
