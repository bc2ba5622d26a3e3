// Generated from mien/behaviour/Moment.hx. Do not edit.
#include "mien/behaviour/moment.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/markup/ending.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/line_queue.hpp"
#include "mien/speech/segment.hpp"
#include "mien/speech/sound.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/track.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Moment::update(const ActController& act, const SpeechController& speech, double time) {
    if (!speech.is_speaking() || speech.is_paused()) {
        is_speaking_ = false;
        is_scripted_ = false;
        is_pausing_ = false;
        return;
    }
    const bool has_script = act.is_performing() && act.script().words.size() > 0;
    const double at = has_script ? act.position() : speech.heard_at(time);
    is_fresh_ = !is_speaking_ || has_script != is_scripted_ || line_ != speech.current()
        || std::fabs(at - position_) > 0.25;
    is_speaking_ = true;
    is_scripted_ = has_script;
    line_ = speech.current();
    position_ = at;
    if (is_scripted_)
        find_word(act);
    else if (speech.feed_.is_audio())
        find_silence(speech);
    else
        find_sound(speech);
}

double Moment::remaining(const SpeechController& speech) const {
    return speech.feed_.is_open() || speech.waiting_.length() > 0 ? kUnknown : speech.duration() - position_;
}

bool Moment::is_filling(const ActController& act) const {
    return is_scripted_ && act.script().words[word_].is_filler && act.script().words[word_].start < position_ + 0.2;
}

bool Moment::is_hesitating(const ActController& act) const {
    return is_scripted_ && is_pausing_ && act.script().words[word_].is_hesitation;
}

bool Moment::is_interrupted(const ActController& act) const {
    if (!is_pausing_ || pause_start_ < 0.05 || pause_end_ - pause_start_ < 0.3)
        return false;
    if (!is_scripted_)
        return true;
    return !act.script().words[word_ - 1].is_filler
        && act.script().words[word_ - 1].sentence == act.script().words[word_].sentence;
}

int Moment::climax(const ActController& act, double lead) const {
    int i = word_;
    while (is_scripted_ && i < act.script().words.size() && i < word_ + 8
            && act.script().words[i].start < position_ + lead) {
        const Ending ending = act.script().words[i].ending;
        if ((ending == Ending::Question || ending == Ending::Exclamation) && position_ < act.script().words[i].end)
            return i;
        i++;
    }
    return -1;
}

void Moment::find_word(const ActController& act) {
    const int last = act.script().words.size() - 1;
    if (is_fresh_ || word_ > last)
        word_ = 0;
    while (word_ < last && act.script().words[word_].end <= position_)
        word_++;
    set_pause(word_ > 0 ? act.script().words[word_ - 1].end : 0.0, act.script().words[word_].start);
}

void Moment::find_sound(const SpeechController& speech) {
    int next = speech.track_.first_ending_after(position_);
    int before = next - 1;
    const int count = speech.track_.segments_.size();
    while (next < count && speech.track_.segments_[next].sound.viseme == Viseme::Sil)
        next++;
    while (before >= 0 && speech.track_.segments_[before].sound.viseme == Viseme::Sil)
        before--;
    const double start = before >= 0 ? speech.track_.segments_[before].end : 0.0;
    set_pause(start, next < count ? speech.track_.segments_[next].start : start);
}

void Moment::find_silence(const SpeechController& speech) {
    if (is_fresh_ || speech.is_voiced())
        pause_start_ = position_;
    pause_end_ = position_ + 0.4;
    is_pausing_ = !speech.is_voiced() && position_ < pause_start_ + 1.0;
}

void Moment::set_pause(double start, double end) {
    pause_start_ = start;
    pause_end_ = end;
    is_pausing_ = position_ < end && end - start >= kShortestPause;
}

}  // namespace mien
MIEN_EXACT_END
