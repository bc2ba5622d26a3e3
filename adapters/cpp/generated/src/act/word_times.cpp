// Generated from mien/act/WordTimes.hx. Do not edit.
#include "mien/act/word_times.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/writing.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/outline.hpp"
#include "mien/speech/reading.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/speech/vowel.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Array<double> WordTimes::guess(const Script& script, int first, int end) {
    Array<double> lengths;
    for (int i = first; i < end; i++) {
        double seconds = kWord;
        for (const int code : Writing::letters(script.words[i].spoken))
            seconds += code <= '9' || code >= 0x2E80 ? 4.0 * kLetter : kLetter;
        lengths.push(seconds);
    }
    return lengths;
}

double WordTimes::natural_seconds(const Script& script, int first, const Array<double>& lengths) {
    double seconds = 0.0;
    for (int i = 0; i < lengths.size(); i++)
        seconds += lengths[i] / script.words[first + i].rate + (i == 0 ? 0.0 : gap_before(script, first + i));
    return seconds;
}

void WordTimes::spread(Script& script, int first, const Array<double>& lengths, double from, double to) {
    double pauses = 0.0;
    for (int i = 1; i < lengths.size(); i++)
        pauses += script.words[first + i].pause;
    // A pause that was asked for keeps its length, unless the words would have almost no time.
    const double natural = detail::maximum(natural_seconds(script, first, lengths), 0.001);
    const bool is_tight = to - from < pauses + 0.3 * (natural - pauses) || natural - pauses < 0.001;
    const double pace = is_tight ? (to - from) / natural : (to - from - pauses) / (natural - pauses);
    double at = from;
    for (int i = 0; i < lengths.size(); i++) {
        const double kept = is_tight ? 0.0 : script.words[first + i].pause;
        at += i == 0 ? 0.0 : kept + pace * (gap_before(script, first + i) - kept);
        script.words[first + i].start = detail::minimum(at, to);
        at += pace * lengths[i] / script.words[first + i].rate;
        script.words[first + i].end = detail::minimum(at, to);
    }
}

void WordTimes::estimate(Script& script, const SpeechController& speech) {
    Array<double> lengths = guess(script, 0, script.words.size());
    const bool is_playing = speech.current() == speech.lines_;
    const double start = speech.outline_.start();
    double end = speech.outline_.end() == 0.0 && is_playing ? speech.duration() : speech.outline_.end();
    if (end == 0.0 || (is_playing && speech.feed_.is_open()))
        end = detail::maximum(end, start + natural_seconds(script, 0, lengths));
    spread(script, 0, lengths, start, end);
}

Utterance WordTimes::mouth(Script& script, double seconds, const std::string& language) {
    Reading reading;
    Array<std::string> said;
    for (const ScriptWord& word : script.words)
        said.push(word.spoken);
    Array<double> lengths = reading.measure(said, language);
    const double before = said.size() > 0 ? script.words[0].pause : 0.0;
    const double whole = seconds > 0.0 ? seconds : before + natural_seconds(script, 0, lengths) + script.pause;
    const double kept = seconds > 0.0 && before + script.pause > 0.0
        ? detail::minimum(1.0, 0.8 * whole / (before + script.pause)) : 1.0;
    spread(script, 0, lengths, kept * before, detail::maximum(kept * before, whole - kept * script.pause));

    Utterance utterance;
    utterance.alphabet = Alphabet::Words;
    utterance.language = reading.utterance.language;
    utterance.audio_seconds = whole;
    for (const ScriptWord& word : script.words)
        utterance.add(word.spoken, word.start, word.end);
    return utterance;
}

void WordTimes::find_stresses(Script& script, const Outline& outline) {
    int next = 0;
    for (ScriptWord& word : script.words) {
        word.stress = by_rule(word);
        double best = 0.0;
        while (next < outline.vowels.size() && outline.vowels[next].time < word.end) {
            const Vowel vowel = outline.vowels[next];
            // A last vowel is long without being stressed, so a later one must clearly outweigh an earlier.
            if (vowel.time >= word.start && vowel.weight > 1.3 * best) {
                best = vowel.weight;
                word.stress = vowel.time;
            }
            next++;
        }
    }
}

double WordTimes::by_rule(const ScriptWord& word) {
    return word.start + detail::minimum(kStressShare * (word.end - word.start), kLatestStress);
}

double WordTimes::gap_before(const Script& script, int index) {
    const Ending ending = script.words[index - 1].ending;
    if (script.words[index].pause > 0.0)
        return script.words[index].pause;
    return ending == Ending::None ? 0.0 : ending == Ending::Comma ? 0.18 : 0.35;
}

}  // namespace mien
MIEN_EXACT_END
