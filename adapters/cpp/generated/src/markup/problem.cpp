// Generated from mien/markup/Problem.hx. Do not edit.
#include "mien/markup/problem.hpp"

#include "mien/rig/nearest.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string Problem::quote(const std::string& text) {
    Array<int> codes = detail::code_points(text);
    Array<int> kept;
    for (int i = 0; i < (codes.size() < kLongestQuote ? codes.size() : kLongestQuote); i++)
        kept.push(codes[i]);
    return Json::quoted(detail::from_code_points(kept) + (codes.size() > kLongestQuote ? "..." : ""));
}

std::string Problem::unknown(const std::string& what, const std::string& name, const Array<std::string>& known) {
    std::string hint = Nearest::hint(name, known);
    if (hint == "") {
        for (int i = 0; i < (known.size() < 16 ? known.size() : 16); i++)
            hint += (i == 0 ? "; use one of " : ", ") + known[i];
    }
    return "unknown " + what + " " + quote(name) + (hint == "" ? "; there are none" : hint);
}

void Problem::add(int at_line, int at_column, std::string why) {
    if (count_ == 0) {
        cause_ = why;
        line_ = at_line;
        column_ = at_column;
    }
    count_++;
}

void Problem::add_unknown(int at_line, int at_column, std::string what, std::string name,
        const Array<std::string>& known) {
    add(at_line, at_column, count_ == 0 ? unknown(what, name, known) : "");
}

void Problem::clear() {
    cause_ = "";
    line_ = 0;
    column_ = 0;
    count_ = 0;
}

std::string Problem::message() const {
    if (line_ == 0)
        return cause_;
    return "line " + NumberText::format(line_ + 0.0) + ", column " + NumberText::format(column_ + 0.0) + ": " + cause_;
}

}  // namespace mien
MIEN_EXACT_END
