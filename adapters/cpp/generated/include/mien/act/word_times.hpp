// Generated from mien/act/WordTimes.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Script;
class ScriptWord;
class Outline;
class SpeechController;
class Utterance;

/// Gives a Script's words their times where no one has measured them, and their stresses.
class MIEN_CLASS_API WordTimes {
public:
    /// Each word's seconds, from its spelling. A digit or an ideograph counts as four letters.
    static Array<double> guess(const Script& script, int first, int end);

    /// Lays words of those lengths, from `first` on, between two times.
    static void spread(Script& script, int first, const Array<double>& lengths, double from, double to);

    /// Lays the words over the sounds of the line that was given last; at a natural pace, if more may come.
    static void estimate(Script& script, const SpeechController& speech);

    /// Times the words by the spelling rules, over `seconds` or at a natural pace, and gives them as a line.
    static Utterance mouth(Script& script, double seconds, const std::string& language);

    /// The stress is the vowel that is marked so, or else the longest and fullest.
    static void find_stresses(Script& script, const Outline& outline);

private:
    /// The seconds of a letter at an ordinary pace, and of what a word takes besides.
    static constexpr double kLetter = 0.055;
    static constexpr double kWord = 0.07;

    /// With no vowels to go by, the stress falls this far through a word, and no later than the second figure.
    static constexpr double kStressShare = 0.4;
    static constexpr double kLatestStress = 0.2;

    /// The seconds from the start of the first word to the end of the last, at their own pace.
    static double natural_seconds(const Script& script, int first, const Array<double>& lengths);
    static double by_rule(const ScriptWord& word);

    /// A pause that is asked for takes the place of the punctuation's.
    static double gap_before(const Script& script, int index);
};

}  // namespace mien
MIEN_EXACT_END
