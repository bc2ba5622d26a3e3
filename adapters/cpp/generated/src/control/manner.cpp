// Generated from mien/control/Manner.hx. Do not edit.
#include "mien/control/manner.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Manner::reset() {
    blink_rate = 1.0;
    blink_length = 1.0;
    breath_rate = 1.0;
    breath_depth = 1.0;
    walk_speed = 1.0;
    energy = 1.0;
}

}  // namespace mien
MIEN_EXACT_END
