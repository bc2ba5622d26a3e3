// Generated from mien/speech/SpeechInvariants.hx. Do not edit.
#include "mien/speech/speech_invariants.hpp"

#include "mien/audio/bands.hpp"
#include "mien/audio/frames.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/hearing.hpp"
#include "mien/speech/line_queue.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool SpeechInvariants::are_sound(const Array<Cue>& cues) {
    for (const Cue& cue : cues) {
        if (cue.index >= cue.count || cue.count > 100000000)
            return false;
    }
    return true;
}

bool SpeechInvariants::add_up_to(const Array<int>& counts, int length) {
    double sum = 0.0;
    for (const int count : counts)
        sum += count;
    return sum == length;
}

std::string SpeechInvariants::feed(const Feed& it) {
    const bool has_room = it.hearing.read().frames_.keeps_all_ || it.hearing.read().frames_.room() > 0;
    return it.is_audio() && (it.hearing.read().bands_.rate() < 8000 || !has_room) ? "is_audio" : !are_sound(it.cues_)
        ? "cues" : "";
}

std::string SpeechInvariants::bands(const Bands& it) {
    if (it.ring_.size() != detail::to_int(it.rate() / 50.0))
        return "ring";
    return it.oldest_ > 0 && it.oldest_ >= it.ring_.size() ? "oldest" : "";
}

std::string SpeechInvariants::frames(const Frames& it) {
    return it.keeps_all_ && (it.count() != it.room() || it.packed_.size() % Frames::kInts != 0) ? "packed" : "";
}

std::string SpeechInvariants::queue(const LineQueue& it) {
    if (it.length() > LineQueue::kMostLines || !add_up_to(it.counts_, it.cues_.size()))
        return "counts";
    return are_sound(it.cues_) ? "" : "cues";
}

}  // namespace mien
MIEN_EXACT_END
