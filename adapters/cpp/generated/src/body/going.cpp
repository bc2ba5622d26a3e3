// Generated from mien/body/Going.hx. Do not edit.
#include "mien/body/going.hpp"

#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/height.hpp"
#include "mien/body/route.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Going::speed(const Ground& ground, Vec3 root, Vec3 line, double cruise, double surge) {
    const Vec3 way = line.unit_or(Vec3::kZero);
    double limit = cruise;
    double last_edge = -9.0;
    double before = ground.under(root.minus(way.scaled(kSpacing * kBehind)));
    for (int index = 1 - kBehind; index < kAhead + 1; index++) {
        const double far_value = kSpacing * index;
        const double height = ground.under(root.plus(way.scaled(far_value)));
        const double rise = std::fabs(height - before);
        const double edge = rise > 0.04 ? find_edge(ground, root, way, far_value, before, height) : far_value;
        const bool is_step = edge < far_value;
        if (rise > (is_step ? Height::kTallestStep : kSteepest * kSpacing) || height == Height::kNowhere) {
            if (edge > 0.0)
                return detail::minimum(limit, slowing(edge > line.length() + 0.1 ? 0.4 : 0.0, edge - kBrink));
        } else if (is_step) {
            const double tread = Scalar::clamp(edge - last_edge, 0.2, 0.5) * (1.0 + 1.5 * surge);
            limit = detail::minimum(limit, slowing(tread * Gait::kSlowestCadence, edge - kNotice));
            last_edge = edge;
        } else if (rise > 0.008) {
            const double pace = Scalar::lerp(1.5, 0.5, Scalar::ramp(rise / kSpacing, 0.08, 0.6));
            limit = detail::minimum(limit, slowing(pace, far_value - kNotice));
        }
        before = height;
    }
    return limit;
}

double Going::find_edge(const Ground& ground, Vec3 root, Vec3 way, double far_value, double first, double last) {
    double start = far_value - kSpacing;
    double length = kSpacing;
    for (int index = 0; index < 4; index++) {
        length *= 0.5;
        const double share = (ground.under(root.plus(way.scaled(start + length))) - first) / (last - first);
        if (index == 0 && std::fabs(share - 0.5) < 0.25)
            return far_value;
        if (share < 0.5)
            start += length;
    }
    return start + 0.5 * length;
}

double Going::slowing(double speed, double distance) {
    return std::sqrt(speed * speed + 2.0 * Route::kBraking * detail::maximum(0.0, distance));
}

}  // namespace mien
MIEN_EXACT_END
