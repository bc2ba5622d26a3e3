// Generated from mien/behaviour/Attention.hx. Do not edit.
#pragma once

#include "mien/behaviour/aversion.hpp"
#include "mien/behaviour/interests.hpp"
#include "mien/behaviour/role.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class GazeController;
class RandomStream;

/// What automatic gaze is on: a partner, a place beside them, a point of interest, or nothing.
class MIEN_CLASS_API Attention {
public:
    Aversion aversion;
    Interests interests;
    bool has_partner = false;
    Vec3 partner = Vec3::kZero;

    /// With no partner, a character in conversation takes one to stand 2 m ahead.
    void steer(const Stage& stage, GazeController& gaze, Role role, bool may_glance, RandomStream& random);

private:
    friend class Snapshot;

    /// The look away for which an interest was last chosen.
    int chosen_for_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
