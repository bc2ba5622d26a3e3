// Generated from mien/speech/Piece.hx. Do not edit.
#include "mien/speech/piece.hpp"

#include "mien/speech/phone.hpp"
#include "mien/speech/phone_map.hpp"
#include "mien/speech/reading.hpp"
#include "mien/speech/sound.hpp"
#include "mien/speech/track.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status Piece::read(const Utterance& utterance, const PhoneMap& map) {
    was_unordered_ = utterance.validate() == Status::OutOfOrder;
    if (was_unordered_)
        return read_in_order(utterance.sorted(), map);
    return read_in_order(utterance, map);
}

Status Piece::read_in_order(const Utterance& utterance, const PhoneMap& map) {
    const Status valid = utterance.validate();
    if (valid != Status::Ok)
        return valid;
    const Status status = interpret(utterance, map);
    if (utterance.audio_seconds > 0.0)
        fit(utterance.audio_seconds);
    return status;
}

Status Piece::interpret(const Utterance& utterance, const PhoneMap& map) {
    if (utterance.alphabet != Alphabet::Words && utterance.alphabet != Alphabet::Characters) {
        const bool is_visemes = static_cast<int>(utterance.alphabet) >= static_cast<int>(Alphabet::Oculus);
        source_ = is_visemes ? SpeechSource::Visemes : SpeechSource::Phones;
        return take(utterance, map);
    }
    Reading reading;
    const Status understood = reading.read_timed(utterance);
    return understood == Status::Ok ? take_reading(reading, utterance.alphabet, map) : understood;
}

Status Piece::read_text(std::string text, double seconds, std::string language, const PhoneMap& map) {
    Reading reading;
    const Status understood = reading.read_text(text, seconds, language);
    return understood == Status::Ok ? take_reading(reading, Alphabet::Words, map) : understood;
}

void Piece::fit(double seconds) {
    is_overrun_ = cues.size() > 0 && cues[cues.size() - 1].end > seconds + kRounding;
    const double limit = is_overrun_ ? detail::maximum(0.0, seconds - Track::kOnset) : seconds;
    while (cues.size() > 0 && cues[cues.size() - 1].start >= limit)
        cues.pop();
    const int end = cues.size();
    for (int i = 0; i < end; i++) {
        const Cue cue = cues[i];
        cues[i] = Cue{cue.sound, cue.start, detail::minimum(cue.end, limit), cue.index, cue.count};
    }
    cues.push(Cue{Sound::kNothing, seconds, seconds, 0, 1});
}

Status Piece::take_reading(const Reading& reading, Alphabet given, const PhoneMap& map) {
    const Status status = take(reading.utterance, map);
    source_ = reading.is_guess() ? SpeechSource::Guess : SpeechSource::Spelling;
    alphabet_ = given;
    return status;
}

Status Piece::take(const Utterance& utterance, const PhoneMap& map) {
    Array<std::string> symbols = PhoneMap::symbols_of(utterance);
    if (symbols.size() > PhoneMap::kMostSymbols)
        return Status::WrongLength;
    alphabet_ = utterance.alphabet == Alphabet::Auto ? map.detect(symbols, utterance.language) : utterance.alphabet;
    Array<Array<Sound>> looks;
    Array<bool> are_stressed;
    Array<double> vowel_weights;
    for (const std::string& symbol : symbols) {
        Array<Sound> sounds = map.sounds(symbol, alphabet_, utterance.language);
        if (sounds.size() == 0) {
            unknown.push(symbol);
            sounds.push(Sound::kNeutral);
        }
        are_stressed.push(Vowel::is_marked(symbol, alphabet_));
        vowel_weights.push(Vowel::weight_of(symbol, sounds[0], alphabet_));
        looks.push(std::move(sounds));
    }
    bool is_stressed = false;
    for (const Phone& phone : utterance.phones) {
        const int kind = symbols.index_of(phone.symbol);
        // A stress mark may stand on a consonant before its vowel.
        is_stressed = is_stressed || are_stressed[kind];
        if (vowel_weights[kind] > 0.0) {
            const double weight = is_stressed ? Vowel::kMarked : vowel_weights[kind] * (phone.end - phone.start);
            vowels.push(Vowel{0.5 * (phone.start + phone.end), weight});
            is_stressed = false;
        }
        const Array<Sound>& sounds = looks[kind];
        for (int index = 0; index < sounds.size(); index++)
            cues.push(Cue{sounds[index], phone.start, phone.end, index, sounds.size()});
    }
    return Status::Ok;
}

}  // namespace mien
MIEN_EXACT_END
