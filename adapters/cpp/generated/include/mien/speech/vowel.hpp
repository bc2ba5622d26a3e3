// Generated from mien/speech/Vowel.hx. Do not edit.
#pragma once

#include "mien/speech/alphabet.hpp"
#include "mien/speech/letters.hpp"
#include "mien/speech/sound.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The middle of a syllable, and how likely it is to be the stressed one of its word.
struct Vowel {
    /// The weight of one that is marked as stressed, which no length reaches.
    static constexpr double kMarked = 100000.0;

    double time;
    double weight;

    /// Whether a phone carries its alphabet's mark of primary stress.
    static bool is_marked(const std::string& symbol, Alphabet alphabet) {
        if (alphabet == Alphabet::Arpabet)
            return Letters::has(symbol, '1');
        return Letters::has(symbol, 0x2C8) || Letters::has(symbol, alphabet == Alphabet::Sampa ? '"' : '\'');
    }

    /// What each second of a phone counts for: less if it is a weak vowel, and nothing if it is none.
    static double weight_of(const std::string& symbol, Sound first, Alphabet alphabet) {
        const std::string name = Letters::folded(symbol, "012ˈˌː'\"");
        if (name == "w" || name == "j" || (name == "y" && alphabet == Alphabet::Arpabet))
            return 0.0;
        return first.is_vowel() ? first.strength : name == "er" || name == "ɝ" ? 0.65 : name == "ɚ" ? 0.45 : 0.0;
    }
};

}  // namespace mien
MIEN_EXACT_END
