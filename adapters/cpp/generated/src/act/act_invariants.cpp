// Generated from mien/act/ActInvariants.hx. Do not edit.
#include "mien/act/act_invariants.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/act/deed.hpp"
#include "mien/act/director.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/act/take.hpp"
#include "mien/clips/clip.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/emotion/places.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/face/look.hpp"
#include "mien/names.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/markup/lexicon.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/pronunciation.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/math/vec3.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string ActInvariants::act(const ActController& it, const FaceController& face, const ClipsController& clips) {
    if (it.is_performing() && it.playing_ >= it.takes_.size())
        return "playing";
    if (!is_short(it.context_))
        return "context";
    const int tracks = it.director_.clip_ends_.size();
    if (tracks > Names::kClipTrack.size())
        return "director.clip_ends";
    for (const Take& take : it.takes_) {
        for (const Deed& deed : take.deeds) {
            if (deed.spot.index >= it.spots_.read().points_.size() || !is_bound(deed, face, clips, tracks))
                return "takes";
        }
    }
    return "";
}

std::string ActInvariants::take(const Take& it) {
    if (it.deeds.size() != it.script.marks.size())
        return "deeds";
    return it.first_word_ > it.script.words.size() ? "first_word" : "";
}

std::string ActInvariants::spots(const Spots& it) {
    return it.points_.size() != it.names_.size() ? "points" : "";
}

std::string ActInvariants::lexicon(const Lexicon& it) {
    if (it.links_.size() != it.entries.size())
        return "links";
    // Each leads to an earlier entry, so a search ends.
    for (int i = 0; i < it.links_.size(); i++) {
        if (it.links_[i] >= i)
            return "links";
    }
    for (const int head : it.heads_) {
        if (head >= it.entries.size() || it.heads_.size() != Lexicon::kBuckets)
            return "heads";
    }
    for (const std::string& context : it.contexts) {
        if (!is_short(context))
            return "contexts";
    }
    return "";
}

bool ActInvariants::is_short(const std::string& context) {
    return detail::text_length(context) <= Lexicon::kLongestText;
}

bool ActInvariants::is_bound(const Deed& deed, const FaceController& face, const ClipsController& clips, int tracks) {
    switch (deed.kind) {
        case MarkKind::Expression: return deed.handle < face.looks_.size();
        case MarkKind::Emotion: return deed.handle < Places::kPoints.size();
        case MarkKind::Clip: return deed.handle < clips.library_.size() && deed.detail_value < tracks;
        default:
            return deed.handle <= static_cast<int>(Move::Sign)
                && deed.detail_value <= static_cast<int>(HandShape::Cupped);
    }
}

}  // namespace mien
MIEN_EXACT_END
