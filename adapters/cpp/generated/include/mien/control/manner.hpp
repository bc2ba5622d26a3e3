// Generated from mien/control/Manner.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How the character's state of mind colours its motion on this tick. Each is a factor, and 1 changes nothing.
class MIEN_CLASS_API Manner {
public:
    double blink_rate = 1.0;
    double blink_length = 1.0;
    double breath_rate = 1.0;
    double breath_depth = 1.0;
    double walk_speed = 1.0;

    /// The size and briskness of gestures and of the arms' swing.
    double energy = 1.0;

    void reset();
};

}  // namespace mien
MIEN_EXACT_END
