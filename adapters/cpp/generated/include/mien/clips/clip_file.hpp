// Generated from mien/clips/ClipFile.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipDraft;

/// The text of a `.clip` file: `mien.clip 1`, perhaps `rate` and a number, then each curve's name and its numbers.
/// Spaces, commas and line ends only separate, and `#` starts a comment.
class MIEN_CLASS_API ClipFile {
public:
    ClipFile();

    static constexpr int kVersion = 1;

    static ClipDraft read(const std::string& text);
    static std::string write(const ClipDraft& draft);

private:
    /// The most characters that it reads: enough for the most numbers, as `write` gives them.
    static constexpr int kLongest = 32000000;
    static constexpr double kNoNumber = 1e300;
    static constexpr const char* kNotAClip = "this is not a clip: it must start with \"mien.clip 1\"";
    static constexpr int kForNothing = -1;
    static constexpr int kForVersion = -2;
    static constexpr int kForRate = -3;

    Array<std::string> names_;
    int target_ = kForNothing;
    int line_ = 1;
    bool has_version_ = false;

    std::string read_words(const Array<int>& codes, ClipDraft& draft);
    std::string read_word(const Array<int>& codes, int start, int end, ClipDraft& draft);
    std::string read_name(const std::string& name, ClipDraft& draft);

    /// Names match in any case, with or without underscores.
    static std::string folded(const std::string& name);
    static std::string text_in(const Array<int>& codes, int start, int end);

    /// A short decimal is read in place, since a file is little else.
    static double number_in(const Array<int>& codes, int start, int end);
};

}  // namespace mien
MIEN_EXACT_END
