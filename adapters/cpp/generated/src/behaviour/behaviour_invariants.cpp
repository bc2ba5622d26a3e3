// Generated from mien/behaviour/BehaviourInvariants.hx. Do not edit.
#include "mien/behaviour/behaviour_invariants.hpp"

#include "mien/behaviour/interests.hpp"
#include "mien/behaviour/stress.hpp"
#include "mien/behaviour/stresses.hpp"
#include "mien/math/vec3.hpp"
#include "mien/speech/speech_invariants.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string BehaviourInvariants::stresses(const Stresses& it) {
    const bool is_sound = it.counts_.size() == it.lines_.size()
        && SpeechInvariants::add_up_to(it.counts_, it.given_.size());
    return is_sound ? "" : "counts";
}

std::string BehaviourInvariants::interests(const Interests& it) {
    const int count = it.names.size();
    return it.points_.size() != count || it.weights_.size() != count ? "names" : it.chosen_ >= count ? "chosen" : "";
}

}  // namespace mien
MIEN_EXACT_END
