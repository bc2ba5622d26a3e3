// Generated from mien/emotion/EmotionInvariants.hx. Do not edit.
#include "mien/emotion/emotion_invariants.hpp"

#include "mien/emotion/posture.hpp"
#include "mien/math/spring.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string EmotionInvariants::posture(const Posture& it) {
    return it.angles_.size() != Posture::kCount ? "angles" : "";
}

}  // namespace mien
MIEN_EXACT_END
