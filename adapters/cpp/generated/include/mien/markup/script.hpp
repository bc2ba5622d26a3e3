// Generated from mien/markup/Script.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A line as markup gives it: words, how each is said, and what happens at them.
class MIEN_CLASS_API Script {
public:
    Array<ScriptWord> words;

    /// In the order of their words.
    Array<Mark> marks;

    /// Seconds of silence after the last word.
    double pause = 0.0;

    /// Whether it has its pronunciations, disfluencies and tone of voice already.
    bool is_prepared = false;

    /// The SSML that it passed over, such as "phoneme" or "prosody contour", each once; up to 32.
    Array<std::string> ignored;

    /// Why `read` refused its text, or the first thing that a lenient one dropped; or "".
    const std::string& problem() const { return problem_; }

    /// Where the problem is, counted from 1.
    int line() const { return line_; }
    int column() const { return column_; }

    /// Markup for a text that is to be spoken just as it is.
    static std::string escape(const std::string& plain);

    /// Reads plain text, markup or SSML, in place of what it held. A lenient reading drops bad tags.
    Status read(std::string text, bool is_lenient = false);

    /// Markup that reads back the same.
    std::string write() const;

    /// The words from `first` up to `end`, with their marks. An expression, a look or a context that spans into them
    /// begins again at the first; a gesture, a clip or a walk does not.
    Script part(int first, int end) const;

private:
    friend class ActController;
    friend class Repertoire;
    friend class Snapshot;
    friend class Parser;
    friend class Pronouncer;
    friend class Wording;

    std::string problem_;
    int line_ = 0;
    int column_ = 0;

    void drop_contexts();
    void keep_marks(const Array<bool>& wanted);
    bool is_too_long() const;
    void ignore(std::string name);
    void count_sentences();
    Status refuse(Status status, std::string cause);
    void clear();
};

}  // namespace mien
MIEN_EXACT_END
