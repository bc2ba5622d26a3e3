// Generated from mien/clips/Lanes.hx. Do not edit.
#include "mien/clips/lanes.hpp"

MIEN_EXACT_BEGIN
namespace mien {

int Lanes::parts_of(int lane) {
    return kParts[lane % kAdding];
}

bool Lanes::is_of(int lane, ClipTrack track) {
    return (kOfTrack[static_cast<int>(track)] & detail::shift_left(1, lane % kAdding)) != 0;
}

}  // namespace mien
MIEN_EXACT_END
