// Generated from mien/behaviour/Stresses.hx. Do not edit.
#include "mien/behaviour/stresses.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/moment.hpp"
#include "mien/markup/ending.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/math/scalar.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/letters.hpp"
#include "mien/speech/segment.hpp"
#include "mien/speech/sound.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/track.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Stresses::add(const SpeechController& speech, const Array<Phone>& phones) {
    Array<int> old_lines = lines_.copy();
    Array<int> old_counts = counts_.copy();
    Array<Stress> old = given_.copy();
    lines_.clear();
    counts_.clear();
    given_.clear();
    int first = 0;
    for (int i = 0; i < old_lines.size(); i++) {
        if (old_lines[i] >= speech.current() && old_lines[i] != speech.lines_) {
            lines_.push(old_lines[i]);
            counts_.push(old_counts[i]);
            for (int k = first; k < first + old_counts[i]; k++)
                given_.push(old[k]);
        }
        first += old_counts[i];
    }
    const int before = given_.size();
    for (const Phone& phone : phones) {
        const double length = phone.end - phone.start;
        if (is_marked(phone.symbol))
            given_.push(Stress{onset(phone.start, phone.end), phone.end, 0.6 + 0.4 * weigh(length)});
    }
    lines_.push(speech.lines_);
    counts_.push(given_.size() - before);
}

bool Stresses::covers(const SpeechController& speech) const {
    return lines_.size() > 0 && speech.is_speaking() && lines_.contains(speech.current());
}

bool Stresses::are_timed(const Moment& moment, const SpeechController& speech) const {
    return moment.is_scripted() || !speech.feed_.is_audio() || given_for(moment.line()) > 0;
}

int Stresses::count(const Moment& moment, const ActController& act, const SpeechController& speech) const {
    if (moment.is_scripted())
        return act.script().words.size();
    return given_for(moment.line()) > 0 ? given_for(moment.line()) : speech.track_.segments_.size();
}

Stress Stresses::at(int i, const Moment& moment, const ActController& act, const SpeechController& speech) const {
    if (moment.is_scripted())
        return of_word(act, i);
    if (given_for(moment.line()) == 0)
        return of_sound(speech, i);
    int first = 0;
    for (int k = 0; k < lines_.index_of(moment.line()); k++)
        first += counts_[k];
    return given_[first + i];
}

int Stresses::given_for(int line) const {
    const int index = lines_.index_of(line);
    return index < 0 ? 0 : counts_[index];
}

Stress Stresses::of_word(const ActController& act, int i) {
    const ScriptWord& word = act.script().words[i];
    const double usual = word.novelty * (word.ending == Ending::None ? 1.0 : Stress::kHeaviest);
    const double least = word.ending == Ending::Exclamation ? 1.0 : 0.0;
    const double weight = word.emphasis > 0.0 ? Stress::kHeaviest + word.emphasis : detail::maximum(usual, least);
    return Stress{word.stress, word.end, word.is_filler ? 0.0 : weight};
}

Stress Stresses::of_sound(const SpeechController& speech, int i) {
    const Segment own = speech.track_.segments_[i];
    const Segment next = speech.track_.segments_[i + 1 < speech.track_.segments_.size() ? i + 1 : i];
    const double end = next.sound.is_vowel() && next.start < own.end + 0.01 ? next.end : own.end;
    const double weight = own.sound.is_vowel() ? own.sound.strength * weigh(end - own.start) : 0.0;
    return Stress{onset(own.start, own.end), end, weight};
}

double Stresses::onset(double start, double end) {
    return start + detail::minimum(0.5 * (end - start), 0.05);
}

double Stresses::weigh(double seconds) {
    return Scalar::ramp(seconds, 0.05, 0.16);
}

bool Stresses::is_marked(const std::string& symbol) {
    Array<int> codes = detail::code_points(symbol);
    return (codes.size() > 0 && Letters::has("ˈ'\"", codes[0])) || (codes.size() > 1 && codes[codes.size() - 1] == '1');
}

}  // namespace mien
MIEN_EXACT_END
