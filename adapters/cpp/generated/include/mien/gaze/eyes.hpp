// Generated from mien/gaze/Eyes.hx. Do not edit.
#pragma once

#include "mien/gaze/angles.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// Aims both eyes at one point, as bones and as channels.
class MIEN_CLASS_API Eyes {
public:
    /// One over the distance that the eyes converge to, for a line of sight from between them.
    static double nearness(const Mixer& mixer, Vec3 sight);

    /// Where the layers beneath have the eyes looking.
    static Angles current(const Mixer& mixer);

    /// `range` is the eye's reach, and `full_look` the turn at which an eyeLook channel reads 1.
    static void aim(Mixer& mixer, Angles gaze, double near_value, double range, double full_look);

private:
    /// The eyes converge on nothing closer than this many times the distance between them.
    static constexpr double kNearPoint = 1.5;
};

}  // namespace mien
MIEN_EXACT_END
