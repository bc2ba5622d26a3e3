// Generated from mien/markup/Writing.hx. Do not edit.
#include "mien/markup/writing.hpp"

#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Writing::is_letter(int code) {
    if (code < 0xC0)
        return (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z');
    const bool is_sign = (code >= 0x2000 && code < 0x2C00) || (code >= 0x3000 && code < 0x3005)
        || (code >= 0x3008 && code < 0x3020) || (code >= 0xFE00 && code < 0xFF10) || (code >= 0x1F000 && code < 0x20000)
        || code == 0xD7 || code == 0xF7;
    return !is_sign && (code < 0x580 || ending_of(code) == Ending::None);
}

bool Writing::is_space(int code) {
    return code <= ' ' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 || code == 0x2029
        || code == 0x202F || code == 0x3000;
}

Ending Writing::ending_of(int code) {
    if (detail::code_points(kCommas).contains(code))
        return Ending::Comma;
    if (detail::code_points(kStops).contains(code))
        return Ending::Stop;
    if (detail::code_points(kQuestions).contains(code))
        return Ending::Question;
    return detail::code_points(kExclamations).contains(code) ? Ending::Exclamation : Ending::None;
}

bool Writing::splits_after(int code) {
    return code > 0x2013 && ending_of(code) != Ending::None;
}

bool Writing::trails(const Array<int>& codes) {
    for (const int code : codes) {
        if (ending_of(code) == Ending::None && !detail::code_points(kClosers).contains(code))
            return false;
    }
    return true;
}

Ending Writing::ending(const std::string& word) {
    Array<int> codes = detail::code_points(word);
    int end = codes.size();
    Ending found = Ending::None;
    while (end > 0 && !is_letter(codes[end - 1])) {
        const Ending own = ending_of(codes[end - 1]);
        // The full stop of "etc.," is not the sentence's.
        if (found == Ending::None || own == Ending::Question)
            found = own;
        end--;
    }
    if (found != Ending::Stop || end != codes.size() - 1 || codes[end] != '.' || end > 5)
        return found;
    const bool is_initial = end == 1 && codes[0] >= 'A' && codes[0] <= 'Z' && codes[0] != 'I';
    return is_initial || Words::split(kTitles).contains(folded(word)) ? Ending::None : found;
}

std::string Writing::small_value(const std::string& text) {
    Array<int> codes;
    for (const int code : detail::code_points(text))
        codes.push(small_of(code));
    return detail::from_code_points(codes);
}

Array<int> Writing::letters(const std::string& text) {
    Array<int> kept;
    for (const int code : detail::code_points(text)) {
        if (is_letter(code))
            kept.push(small_of(code));
    }
    return kept;
}

int Writing::small_of(int code) {
    const bool is_capital = (code >= 'A' && code <= 'Z') || (code >= 0xC0 && code < 0xDF)
        || (code >= 0x391 && code < 0x3AC) || (code >= 0x410 && code < 0x430);
    return is_capital ? code + 32 : code;
}

std::string Writing::folded(const std::string& text) {
    return detail::from_code_points(letters(text));
}

std::string Writing::part(const Array<int>& codes, int from, int to) {
    Array<int> kept;
    for (int i = from; i < to; i++)
        kept.push(codes[i]);
    return detail::from_code_points(kept);
}

std::string Writing::tidy(const std::string& text) {
    Array<int> kept;
    bool is_parted = false;
    for (const int code : detail::code_points(text)) {
        if (is_parted && !is_space(code) && kept.size() > 0)
            kept.push(' ');
        is_parted = is_space(code);
        if (!is_parted)
            kept.push(code);
    }
    return detail::from_code_points(kept);
}

void Writing::append(Array<int>& codes, const std::string& text) {
    for (const int code : detail::code_points(text))
        codes.push(code);
}

int Writing::day(const std::string& text) {
    if (text == "")
        return 0;
    Array<int> codes = detail::code_points(text);
    if (codes.size() != 10 || codes[4] != '-' || codes[7] != '-')
        return -1;
    for (int i = 0; i < 10; i++) {
        if (i != 4 && i != 7 && NumberText::digit_of(codes[i]) > 9)
            return -1;
    }
    const int whole = detail::to_int(NumberText::parse(folded(text), 0.0));
    const int year = detail::to_int(whole / 10000.0);
    const int month = detail::to_int(whole / 100.0) % 100;
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const int days = month == 2 ? (is_leap ? 29 : 28) : 30 + (month + (month >> 3)) % 2;
    return month >= 1 && month <= 12 && whole % 100 >= 1 && whole % 100 <= days ? whole : -1;
}

}  // namespace mien
MIEN_EXACT_END
