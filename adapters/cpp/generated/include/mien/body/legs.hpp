// Generated from mien/body/Legs.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// Two-bone inverse kinematics: bends the legs so that the feet land where they are told.
class MIEN_CLASS_API Legs {
private:
    /// A knee that locks straight snaps, so a leg reaches only this share of its length.
    static constexpr double kStraightest = 0.999;

public:
    /// How far the standard body's leg reaches.
    static constexpr double kReach = kStraightest * Figure::kStandardLeg;

    /// Puts both ankles at their places in the world, sinking the hips as far as that takes. With more `give`, from 0
    /// to 1, they begin to sink sooner, and so more gently.
    static void stand(Mixer& mixer, Placement left, Placement right, double amount, double give = 0.0);

    /// The first half of `stand`: it moves the hips, and leaves the legs.
    static void sink(Mixer& mixer, Vec3 left, Vec3 right, double amount, double give);

private:
    /// How much too high the hip is for the ankle to be reached.
    static double excess_height(const Mixer& mixer, Placement hips, Bone thigh, Vec3 ankle);
    static void bend(Mixer& mixer, Placement hips, Bone thigh, Bone shin, Bone foot, Placement goal, double amount);
};

}  // namespace mien
MIEN_EXACT_END
