// Generated from mien/control/Poser.hx. Do not edit.
#pragma once

#include "mien/pose/mixer.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Character;
class Pose;

/// Takes the poses of a crowd one after another, in buffers of its own, which so stay in the processor's cache. Give
/// each thread one. A pose has the bits of `Character.pose`, and is good until the next. It allocates nothing.
class MIEN_CLASS_API Poser {
public:
    /// The character's pose now. Its `figure` lists no expressions.
    const Pose& pose(const Character& character);

    /// As `pose`, but `world` is not filled, so neither `world_position`, `world_rotation` nor a `Rig` can use it.
    const Pose& local_pose(const Character& character);

private:
    Mixer mixer_;

    /// The fingerprint of the figure that the mixer has.
    double build_ = 0.0;

    void mix(const Character& character);
};

}  // namespace mien
MIEN_EXACT_END
