// Generated from mien/markup/Wording.hx. Do not edit.
#pragma once

#include "mien/markup/script_word.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mark;
class Script;

/// Gathers text into a Script's words, each in the style that holds at its first letter.
class MIEN_CLASS_API Wording {
public:
    ScriptWord style;

    /// How many written words are complete.
    int count() const { return count_; }

    /// The emphasis of the next word alone, or -1.
    double accent = -1.0;

    void add_text(std::string text, Script& script);

    /// Adds what is written one way and spoken another, as one word. Punctuation that touches it joins it.
    void add_whole(std::string shown, std::string said);

    /// The silence goes before the next word. Marks that are waiting for that word happen before it.
    void add_pause(double seconds, Script& script);

    /// Adds a mark at this place.
    void add_mark(Mark mark, Script& script);

    /// Ends a word that has begun, but leaves an opening quote for the next.
    void interrupt(Script& script);
    void end_sentence(Script& script);
    void finish(Script& script);
    void end_word(Script& script);

private:
    /// No more loose punctuation than this joins one word.
    static constexpr int kMostTrailers = 8;

    ScriptWord word_;
    Array<int> written_;
    Array<int> spoken_;
    double pause_ = 0.0;
    int count_ = 0;
    int trailers_ = 0;

    /// The first mark that has no word yet.
    int first_mark_ = 0;
    bool has_letters_ = false;
    bool is_spaced_ = false;

    void take_style();
    void settle_marks(Script& script);
};

}  // namespace mien
MIEN_EXACT_END
