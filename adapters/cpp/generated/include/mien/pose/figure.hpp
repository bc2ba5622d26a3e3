// Generated from mien/pose/Figure.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The build of the body that a character moves: the standard one, or an avatar's once it has been fitted.
class MIEN_CLASS_API Figure {
public:
    Figure();

    /// The length of the standard body's leg, from hip to ankle.
    static constexpr double kStandardLeg = 0.85;

    /// Each Bone's position relative to its parent, in metres, in the T-pose.
    Array<Vec3> offsets;

    /// Its legs' length over the standard body's. Steps and sway scale by this, and walking speed by its root.
    double size = 1.0;

    /// The most degrees that its eyes can turn to either side.
    double eye_range = 55.0;

    /// The expressions that the avatar has shapes of its own for.
    Array<std::string> expressions;

    void copy_from(const Figure& other);

    /// Where a bone is in the T-pose, from the root.
    Vec3 rest_position(Bone bone) const;

    /// The point midway between the eyes, in the head's frame.
    Vec3 eye_centre() const;

private:
    friend class Character;
    friend class Mixer;
    void copy_build(const Figure& other);

    /// A hash of 52 bits, of all that `copy_build` copies.
    double fingerprint() const;
    int hash(int key) const;

    /// Takes in a number's whole part, and then its fraction, 24 bits at a time.
    static int stirred(int hash, double value);
};

}  // namespace mien
MIEN_EXACT_END
