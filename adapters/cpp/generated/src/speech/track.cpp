// Generated from mien/speech/Track.hx. Do not edit.
#include "mien/speech/track.hpp"

#include "mien/control/stage.hpp"
#include "mien/math/scalar.hpp"
#include "mien/speech/mouth.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Track::clear() {
    segments_.clear();
    duration_ = 0.0;
}

void Track::reserve(int count) {
    const int length = segments_.size();
    while (segments_.size() < count)
        segments_.push(Segment{Sound::kPause, 0.0, 0.0, 0.0});
    while (segments_.size() > length)
        segments_.pop();
}

void Track::lay(const Array<Cue>& cues, int first, int limit) {
    double at = 0.0;
    for (int i = first; i < limit; i++) {
        const Cue cue = cues[i];
        const int next = i + cue.count - cue.index;
        const double end = next < limit ? detail::minimum(cue.end, cues[next].start) : cue.end;
        const double until = next == i + 1
            ? end : cue.start + (end - cue.start) * (cue.index + 1.5) / (cue.count + 0.5);
        if (cue.sound.viseme != Viseme::Sil || cue.sound.strength > 0.0 || cue.end > cue.start)
            append(cue.sound, cue.index == 0 ? cue.start : at, until);
        at = until;
        duration_ = end;
    }
}

void Track::relay(const Array<Cue>& cues, int changed) {
    // The phone before may now be cut short, and a breath before that is part of its vowel.
    int first = changed;
    bool is_clear = false;
    while (!is_clear) {
        first = first > 0 ? first - 1 : 0;
        while (first > 0 && cues[first - 1].start == cues[first].start)
            first--;
        while (segments_.size() > 0 && segments_[segments_.size() - 1].start >= cues[first].start)
            segments_.pop();
        is_clear = first == 0 || cues[first - 1].sound.strength > 0.0;
    }
    lay(cues, first, cues.size());
}

void Track::append(Sound sound, double heard, double end) {
    // A vowel takes in the breaths before it.
    double start = heard;
    int last = segments_.size() - 1;
    while (last >= 0 && segments_[last].sound.strength == 0.0 && sound.is_vowel()
            && start - segments_[last].end < 0.02) {
        start = segments_[last].start;
        segments_.pop();
        last--;
    }
    double lips_free = start;
    while (last >= 0 && segments_[last].sound.leaves_lips_free() && lips_free - segments_[last].end < 0.02) {
        lips_free = detail::maximum(segments_[last].start, start - kRoundingReach);
        last = lips_free > start - kRoundingReach && segments_.size() - last < 8 ? last - 1 : -1;
    }
    segments_.push(Segment{sound, start, end, lips_free});
}

MIEN_HOT void Track::sample(double time, Mouth& mouth) const {
    mouth.clear();
    double total = 0.0;
    double covered = 0.0;
    for (int index = first_ending_after(time - 2.0 * kOnset); index < segments_.size(); index++) {
        const Segment segment = segments_[index];
        if (segment.start >= time + kRoundingReach + kOnset)
            break;
        // Only rounding reaches further than the onset.
        const bool is_far = time <= segment.start - kOnset || time >= segment.end + kOnset;
        if (is_far && segment.sound.viseme != Viseme::O && segment.sound.viseme != Viseme::U)
            continue;
        const Sound sound = segment.sound.strength > 0.0 ? segment.sound : Sound::kNeutral;
        const double release = detail::maximum(Scalar::lerp(segment.start, segment.end, 0.75), segment.end - 0.04);
        const double presence = window(time, segment.start, release, kOnset, kOnset);
        const double dominance = presence * presence * kDominance[static_cast<int>(sound.viseme)];
        mouth.shapes[static_cast<int>(sound.viseme)] += dominance * sound.strength;
        total += dominance;
        covered += presence * presence;

        switch (sound.viseme) {
            case Viseme::PP: mouth.seal = detail::maximum(mouth.seal, sound.strength * contact(index, time)); break;
            case Viseme::FF: mouth.tuck = detail::maximum(mouth.tuck, sound.strength * contact(index, time)); break;
            case Viseme::CH: case Viseme::SS:
                mouth.clench = detail::maximum(mouth.clench, sound.strength * contact(index, time));
                break;
            case Viseme::O: case Viseme::U: {
                const double full = detail::minimum(segment.lips_free + 0.03, segment.start);
                const double lead = detail::maximum(0.1, kRoundingOnset - (segment.start - full));
                const double rounding = sound.strength * window(time, full, release, lead, kOnset);
                mouth.rounding = detail::maximum(mouth.rounding, sound.viseme == Viseme::U ? rounding : 0.6 * rounding);
                break;
            }
            default: break;
        }
    }

    // Whatever no sound covers is rest.
    const double scale = 1.0 / (total + detail::maximum(0.0, 1.0 - covered));
    for (int viseme = 0; viseme < Mouth::kVisemeCount; viseme++)
        mouth.shapes[viseme] *= scale;
}

double Track::contact(int index, double time) const {
    const Segment segment = segments_[index];
    const double spare = 0.5 * detail::maximum(0.0, Stage::kShortestHold - (segment.end - segment.start));
    const double before = index > 0 ? segment.start - segments_[index - 1].start : 1.0;
    const double after = index < segments_.size() - 1 ? segments_[index + 1].end - segment.end : 1.0;
    const double end = detail::maximum(segment.end + spare, Mouth::kSealAttack + Stage::kShortestHold);
    return window(time, segment.start - spare, end, Scalar::clamp(0.5 * before, 0.01, 0.07),
        Scalar::clamp(0.5 * after, 0.01, 0.06));
}

double Track::window(double time, double start, double end, double rise, double fall) {
    return time < start ? Scalar::smoothstep(time, start - rise, start)
        : 1.0 - Scalar::smoothstep(time, end, end + fall);
}

int Track::first_ending_after(double time) const {
    const int end = latest_ + 2;
    for (int index = latest_; index < end; index++) {
        const bool is_first = index < segments_.size() && (index == 0 || segments_[index - 1].end <= time);
        if (is_first && segments_[index].end > time) {
            latest_ = index;
            return index;
        }
    }
    int low = 0;
    int high = segments_.size();
    while (low < high) {
        const int middle = (low + high) >> 1;
        if (segments_[middle].end > time)
            high = middle;
        else
            low = middle + 1;
    }
    latest_ = low;
    return low;
}

}  // namespace mien
MIEN_EXACT_END
