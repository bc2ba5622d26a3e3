// Generated from mien/markup/SayAs.hx. Do not edit.
#include "mien/markup/say_as.hpp"

#include "mien/markup/writing.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string SayAs::spoken(const std::string& text, const std::string& interpretation, const std::string& format,
        bool is_english) {
    const std::string kind = Writing::folded(interpretation);
    if (Words::split(kByLetter).contains(kind))
        return spelt(text, kind == "telephone");
    if (!is_english)
        return "";
    Array<int> numbers = numbers_in(text);
    if (kind == "date")
        return date(numbers, format == "" && numbers.size() == 3 && numbers[0] > 31 ? "ymd" : format);
    if (numbers.size() != 1 || NumberText::format(static_cast<double>(numbers[0])) != text)
        return "";
    return kind == "ordinal" ? ordinal(numbers[0]) : kind == "cardinal" || kind == "number" ? grouped(text) : "";
}

std::string SayAs::spelt(const std::string& text, bool has_groups) {
    Array<int> said;
    bool is_parted = false;
    for (const int code : detail::code_points(text)) {
        if (Writing::is_letter(code)) {
            if (said.size() > 0)
                Writing::append(said, is_parted && has_groups ? ", " : " ");
            said.push(code >= 'a' && code <= 'z' ? code - 32 : code);
        }
        is_parted = !Writing::is_letter(code);
    }
    return detail::from_code_points(said);
}

Array<int> SayAs::numbers_in(const std::string& text) {
    Array<int> numbers;
    Array<int> digits;
    for (const int code : detail::code_points(text + " ")) {
        if (NumberText::digit_of(code) < 10 && digits.size() < 9) {
            digits.push(code);
        } else if (Writing::is_letter(code)) {
            return Array<int>{};
        } else if (digits.size() > 0) {
            numbers.push(detail::to_int(NumberText::parse(detail::from_code_points(digits), 0.0)));
            digits.clear();
        }
    }
    return numbers;
}

std::string SayAs::ordinal(int value) {
    const int last = detail::to_int(value / 10.0) % 10 == 1 ? 0 : value % 10;
    return NumberText::format(static_cast<double>(value))
        + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

std::string SayAs::grouped(const std::string& text) {
    Array<int> digits = detail::code_points(text);
    std::string said;
    for (int i = 0; i < digits.size(); i++)
        said += (i > 0 && (digits.size() - i) % 3 == 0 ? "," : "") + Writing::part(digits, i, i + 1);
    return said;
}

std::string SayAs::date(const Array<int>& numbers, const std::string& format) {
    Array<int> order = Writing::letters(format);
    const int month_at = order.index_of('m');
    const int day_at = order.index_of('d');
    const int year_at = order.index_of('y');
    if (order.size() != numbers.size() || month_at < 0 || numbers[month_at] < 1 || numbers[month_at] > 12)
        return "";
    return Words::split(kMonths)[numbers[month_at] - 1] + (day_at < 0 ? "" : " " + ordinal(numbers[day_at]))
        + (year_at < 0 ? "" : " " + NumberText::format(static_cast<double>(numbers[year_at])));
}

}  // namespace mien
MIEN_EXACT_END
