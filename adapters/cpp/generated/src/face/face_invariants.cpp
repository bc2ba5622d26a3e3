// Generated from mien/face/FaceInvariants.hx. Do not edit.
#include "mien/face/face_invariants.hpp"

#include "mien/face/look.hpp"
#include "mien/face/mood_face.hpp"
#include "mien/pose/channel.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string FaceInvariants::look(const Look& it) {
    return it.weights_.size() != it.channels_.size() ? "weights" : "";
}

std::string FaceInvariants::mood(const MoodFace& it) {
    return it.replaced_.size() != it.replacements_.size() ? "replaced" : "";
}

}  // namespace mien
MIEN_EXACT_END
