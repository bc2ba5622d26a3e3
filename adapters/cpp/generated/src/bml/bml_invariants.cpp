// Generated from mien/bml/BmlInvariants.hx. Do not edit.
#include "mien/bml/bml_invariants.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_controller.hpp"
#include "mien/bml/bml_feedback.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_message.hpp"
#include "mien/bml/bml_plan.hpp"
#include "mien/bml/bml_player.hpp"
#include "mien/bml/bml_postures.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_voice.hpp"
#include "mien/clips/clip.hpp"
#include "mien/clips/clip_track.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/status.hpp"
#include "mien/face/look.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/speech_invariants.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string BmlInvariants::bml(const BmlController& it, const ActController& act, const ClipsController& clips) {
    for (const BmlBlock& block : it.plan_.read().blocks) {
        for (const BmlBehaviour& behaviour : block.behaviours) {
            bool is_bound = behaviour.spot.index < act.spots_.read().points_.size();
            for (const int clip : behaviour.clips)
                is_bound = is_bound && clip < clips.library_.size();
            if (!is_bound)
                return "plan.blocks";
        }
    }
    return "";
}

std::string BmlInvariants::behaviour(const BmlBehaviour& it) {
    const int count = it.syncs.size();
    if (it.times.size() != count || it.spans.size() != count - 1)
        return "syncs";
    if (it.reached > (it.has_failed ? 0 : count))
        return "reached";
    if (it.strengths.size() != it.looks.size())
        return "strengths";
    if (!SpeechInvariants::are_sound(it.cues))
        return "cues";
    if (it.has_failed)
        return "";
    if (it.kind == BmlKind::Clips && it.clips.size() != BmlPostures::kTracks.size())
        return "clips";
    const bool has_envelope = Array<BmlKind>{BmlKind::Face, BmlKind::Gaze, BmlKind::HeadDirection,
        BmlKind::Clips}.contains(it.kind);
    return count < (it.is_gesture() ? 7 : has_envelope && !it.is_shift ? 4 : 2) ? "syncs" : "";
}

std::string BmlInvariants::feedback(const BmlFeedback& it) {
    return it.told_ > it.messages_.size() ? "told" : "";
}

std::string BmlInvariants::voice(const BmlVoice& it) {
    return it.line.validate() != Status::Ok ? "line.phones" : it.words.validate() != Status::Ok ? "words.phones" : "";
}

std::string BmlInvariants::player(const BmlPlayer& it) {
    const int count = it.postures.shown_.size();
    if (count > BmlPostures::kTracks.size() || it.postures.ranks_.size() != count)
        return "postures.shown";
    return it.unturned_head_.rotation.is_rotation() ? "" : "unturned_head";
}

}  // namespace mien
MIEN_EXACT_END
