// Generated from mien/body/Going.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Ground;

/// Reads the ground ahead for how fast it can be walked. Its rates are tuned by eye.
class MIEN_CLASS_API Going {
public:
    /// The most speed for now, up to `cruise`; 0 at a wall or a drop. On stairs it is one tread for each step, and
    /// `surge`, the metres by which the last foot landed beyond its due, keeps the body in time with the treads.
    static double speed(const Ground& ground, Vec3 root, Vec3 line, double cruise, double surge);

private:
    /// Metres between the heights that it reads, of which `kBehind` lie behind the root and `kAhead` before it.
    static constexpr double kSpacing = 0.1;
    static constexpr int kBehind = 3;
    static constexpr int kAhead = 16;

    /// The steepest slope that it takes: 42°.
    static constexpr double kSteepest = 0.9;

    /// The root stops this far short of a wall or a drop.
    static constexpr double kBrink = 0.35;

    /// It has slowed by this far from a slope or a step, as a foot sets out for its place about as early.
    static constexpr double kNotice = 1.0;

    /// Where a step lies in the stretch that ends at `far`; or `far` itself, if the stretch is a slope.
    static double find_edge(const Ground& ground, Vec3 root, Vec3 way, double far_value, double first, double last);
    static double slowing(double speed, double distance);
};

}  // namespace mien
MIEN_EXACT_END
