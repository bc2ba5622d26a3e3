// Generated from mien/clips/Poses.hx. Do not edit.
#include "mien/clips/poses.hpp"

#include "mien/clips/clip.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::shared_ptr<const Clip> Poses::make(int index) {
    return Clip::read(std::string("mien.clip 1") + kCurves[index]);
}

}  // namespace mien
MIEN_EXACT_END
