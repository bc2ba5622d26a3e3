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
    Array<Mark> marks;

    /// Seconds of silence after the last word.
    double pause = 0.0;

    /// Why `read` refused its text, or "".
    const std::string& problem() const { return problem_; }

    /// Where the problem is, counted from 1.
    int line() const { return line_; }
    int column() const { return column_; }

    /// Reads plain text, markup or SSML, in place of what it held.
    Status read(std::string text);

    /// Markup that reads back the same.
    std::string write() const;

private:
    friend class Snapshot;

    std::string problem_;
    int line_ = 0;
    int column_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
