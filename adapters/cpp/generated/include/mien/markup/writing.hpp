// Generated from mien/markup/Writing.hx. Do not edit.
#pragma once

#include "mien/markup/ending.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// What the characters of a word tell.
class MIEN_CLASS_API Writing {
public:
    /// A letter or a digit, in any script.
    static bool is_letter(int code);
    static bool is_space(int code);
    static Ending ending_of(int code);

    /// Whether the next letter begins a word though no space comes first, as in Chinese or after a dash.
    static bool splits_after(int code);

    /// Whether it is only punctuation that belongs to the word before.
    static bool trails(const Array<int>& codes);
    static Ending ending(const std::string& word);

    /// With Latin, Greek and Cyrillic capitals made small.
    static std::string small_value(const std::string& text);

    /// Its letters and digits alone, made small.
    static Array<int> letters(const std::string& text);

    /// So that "thumbs-up", "Thumbs up" and "thumbsUp" are one name.
    static std::string folded(const std::string& text);
    static std::string part(const Array<int>& codes, int from, int to);

    /// With no space at either end, and single spaces within.
    static std::string tidy(const std::string& text);
    static void append(Array<int>& codes, const std::string& text);

    /// A day written as 2010-06-30, as the number 20100630; 0 for "", and -1 for anything else.
    static int day(const std::string& text);

private:
    static constexpr const char* kCommas = ",;:—–、､，；：،؛፣";
    static constexpr const char* kStops = ".…。｡．۔।॥։።။។";
    static constexpr const char* kQuestions = "?？؟";
    static constexpr const char* kExclamations = "!！";
    static constexpr const char* kClosers = "\"')]}»”’」』）*_-";

    /// Their full stop ends no sentence.
    static constexpr const char* kTitles = "mr mrs ms dr prof st mt lt capt col gen sgt rev fig vs cf eg ie";

    static int small_of(int code);
};

}  // namespace mien
MIEN_EXACT_END
