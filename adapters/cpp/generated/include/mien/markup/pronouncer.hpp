// Generated from mien/markup/Pronouncer.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Lexicon;
class Mark;
class Script;
class ScriptWord;

/// Gives a Script's words the pronunciations of the contexts that they stand in.
class MIEN_CLASS_API Pronouncer {
public:
    Pronouncer(const std::string& context, int day);

    /// A word that a tag has given a pronunciation keeps it.
    void apply(const Lexicon& lexicon, Script& script);

private:
    /// A word that is longer is not looked up.
    static constexpr int kLongestWord = 220;

    /// Nor is a part with more signs in it than this, which bounds the work for each word.
    static constexpr int kMostSigns = 8;

    /// The contexts that hold, innermost last: each one's name, its day, and the word before which it ends.
    Array<std::string> names_;
    Array<int> days_;
    Array<int> ends_;

    /// Whether the latest entry that was found took a full stop with it, as "Dr." does.
    bool took_stop_ = false;

    void enter(const Mark& mark);
    void pronounce(const Lexicon& lexicon, ScriptWord& word, bool is_last);

    /// The longest entry wins: "C++" before "C", and "RAAF" within "(RAAF-led)," or "RAAF's" but not in "RAAFA".
    std::string replaced(const Lexicon& lexicon, const Array<int>& codes, int from);
    std::string rest(const Lexicon& lexicon, const Array<int>& codes, int from);

    /// The stop in "example.com" parts nothing, and nor does the apostrophe in "don't". That in "RAAF's" does.
    static bool joins(const Array<int>& codes, int at);
    static bool is_apostrophe(int code);
};

}  // namespace mien
MIEN_EXACT_END
