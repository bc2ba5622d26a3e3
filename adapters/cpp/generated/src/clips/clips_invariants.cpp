// Generated from mien/clips/ClipsInvariants.hx. Do not edit.
#include "mien/clips/clips_invariants.hpp"

#include "mien/clips/clip.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/clips/deck.hpp"
#include "mien/clips/playing.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string ClipsInvariants::clips(const ClipsController& it) {
    const int count = it.library_.size();
    if (it.labels_.size() != count)
        return "labels";
    for (const std::shared_ptr<const Clip>& clip : it.library_) {
        if (clip->problem() != "")
            return "library";
    }
    if (it.deck_.plays_.size() != Deck::kCapacity && it.deck_.plays_.size() + count > 0)
        return "deck.plays";
    for (const Playing& play : it.deck_.plays_) {
        if (play.index_ >= count || (play.index_ >= 0 && play.loops_ && it.library_[play.index_]->frame_count() < 2))
            return "deck.plays";
    }
    return it.deck_.count_ > it.deck_.plays_.size() ? "deck.count" : "";
}

}  // namespace mien
MIEN_EXACT_END
