// Generated from mien/speech/Reading.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Passage;

/// Turns writing into timed phones. Each Reading reads one line.
class MIEN_CLASS_API Reading {
public:
    Reading();

    /// The phones, in order and within an Utterance's limits, with the alphabet and the language set.
    Utterance utterance;

    /// Whether some of it was in a script or a language that has no rules here.
    bool is_guess() const { return is_guess_; }

    /// `given` is valid, and its alphabet is Words or Characters.
    Status read_timed(const Utterance& given);

    /// Spreads a text over some seconds, or takes a natural pace if they are 0.
    Status read_text(std::string text, double seconds, std::string language);

    /// How many seconds each word of a text takes at a natural pace. It settles the utterance's language too.
    Array<double> measure(const Array<std::string>& words, std::string language);

private:
    /// In characters: ten for each phone that a line may hold.
    static constexpr int kLongestText = 2000000;

    bool is_guess_ = false;

    std::string choose(std::string language, const Passage& passage);
};

}  // namespace mien
MIEN_EXACT_END
