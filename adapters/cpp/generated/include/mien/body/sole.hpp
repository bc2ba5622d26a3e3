// Generated from mien/body/Sole.hx. Do not edit.
#pragma once

#include "mien/body/foot.hpp"
#include "mien/body/foothold.hpp"
#include "mien/body/footing.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Ground;

/// Tries a sole against the ground, at the standard body's size.
class MIEN_CLASS_API Sole {
public:
    /// A foothold with less of a flaw than this is taken as it is.
    static constexpr double kSound = 0.04;

    /// How it rests with its ball over a place. Out of a leg's reach of `level`, it stays in the air at that height.
    static Foothold rest(const Ground& ground, Vec3 ball, Vec3 toes, double level);

    /// The best foothold near a foot's place: ahead of it, behind it or to its side, and clear of the `other`.
    static Foothold seek(const Ground& ground, Foot foot, Foot other, double level);

    /// Whether a planted foot rests as the ground would have it.
    static bool bears(const Ground& ground, Foot foot, Footing footing, double level);

    /// How deep in the ground a foot is, were it moved by `shift` along its slope. Negative if it is clear.
    static double depth(const Ground& ground, Foot foot, Vec3 slope, Vec3 shift);

private:
    /// The flaw of a foot in the air.
    static constexpr double kUnborne = 9.0;
    static constexpr double kToe = 0.068;
    static constexpr double kHeel = 0.2;
    static constexpr double kSide = 0.045;

    /// How far the ground at an offset from the ball stands above the sole's plane.
    static double above(const Ground& ground, Vec3 ball, Vec3 offset, Vec3 slope);
    static double gap(double sole, double height);
};

}  // namespace mien
MIEN_EXACT_END
