// Generated from mien/speech/Feed.hx. Do not edit.
#include "mien/speech/feed.hpp"

#include "mien/math/scalar.hpp"
#include "mien/speech/mouth.hpp"
#include "mien/speech/track.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Feed::open() {
    cues_.clear();
    is_open_ = true;
    is_cut_ = false;
}

void Feed::open_audio(int sample_rate, bool microphone) {
    open();
    is_audio_ = true;
    is_microphone_ = microphone;
    hearing.write().start(sample_rate, !microphone);
}

void Feed::close() {
    if (is_open_ && is_audio_)
        hearing.write().finish();
    cues_.clear();
    is_open_ = false;
}

void Feed::drop() {
    is_cut_ = is_cut_ || is_open_;
    cues_.clear();
    is_open_ = false;
    is_audio_ = false;
    is_microphone_ = false;
}

Status Feed::admit(bool audio) const {
    return (is_open_ ? is_audio_ == audio : is_cut_) ? Status::Ok : Status::NotOpen;
}

bool Feed::has_room_for(const Array<Cue>& piece) const {
    return cues_.size() + piece.size() <= 2 * Utterance::kMostPhones;
}

void Feed::merge(const Array<Cue>& piece, Track& track) {
    if (piece.size() == 0)
        return;
    Array<Cue> later;
    while (cues_.size() > 0 && cues_[cues_.size() - 1].start > piece[0].start)
        later.push(cues_.pop());
    const int first = cues_.size();
    int index = 0;
    while (index < piece.size()) {
        const Cue cue = piece[index];
        index++;
        while (later.size() > 0 && later[later.size() - 1].start <= cue.start)
            cues_.push(later.pop());
        cues_.push(cue);
    }
    while (later.size() > 0)
        cues_.push(later.pop());
    track.relay(cues_, first);
}

void Feed::sample(double at, Mouth& mouth) const {
    hearing.read().sample(detail::minimum(at, hearing.read().duration()), mouth);
    mouth.scale(1.0 - Scalar::smoothstep(at - hearing.read().duration(), kHold, kStarved));
}

bool Feed::is_voiced(double at) const {
    return is_audio_ && at < hearing.read().duration() + kStarved
        && hearing.read().is_voiced(detail::minimum(at, hearing.read().duration()));
}

}  // namespace mien
MIEN_EXACT_END
