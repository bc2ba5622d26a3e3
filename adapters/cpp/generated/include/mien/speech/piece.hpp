// Generated from mien/speech/Piece.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/speech_source.hpp"
#include "mien/speech/vowel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class PhoneMap;
class Reading;
class Utterance;

/// A line, or a part of one, turned from whatever it was given as into sounds.
class MIEN_CLASS_API Piece {
public:
    Array<Cue> cues;

    /// The symbols that the map lacks, each once.
    Array<std::string> unknown;
    Alphabet alphabet() const { return alphabet_; }
    SpeechSource source() const { return source_; }

    /// Whether its phones went on after its sound.
    bool is_overrun() const { return is_overrun_; }
    bool was_unordered() const { return was_unordered_; }
    Array<Vowel> vowels;

    Status read(const Utterance& utterance, const PhoneMap& map);
    Status read_text(std::string text, double seconds, std::string language, const PhoneMap& map);

private:
    /// Timings may outlast their sound by this many seconds and still be right.
    static constexpr double kRounding = 0.05;

    Alphabet alphabet_ = Alphabet::Ipa;
    SpeechSource source_ = SpeechSource::Phones;
    bool is_overrun_ = false;
    bool was_unordered_ = false;

    Status read_in_order(const Utterance& utterance, const PhoneMap& map);
    Status interpret(const Utterance& utterance, const PhoneMap& map);

    /// Makes it end with its sound, on a mark that shows nothing.
    void fit(double seconds);
    Status take_reading(const Reading& reading, Alphabet given, const PhoneMap& map);
    Status take(const Utterance& utterance, const PhoneMap& map);
};

}  // namespace mien
MIEN_EXACT_END
