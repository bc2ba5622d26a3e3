// Generated from mien/script/Json.hx. Do not edit.
#include "mien/script/json.hpp"

#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

int Json::read(std::string text) {
    codes_ = detail::code_points(text);
    next_ = codes_.size() > 0 && codes_[0] == 0xFEFF ? 1 : 0;
    if (peek() == '{' && value() && peek() == kEnd)
        return 0;
    return line_;
}

std::string Json::at(int line) {
    return "line " + NumberText::format(line + 0.0) + ": ";
}

std::string Json::quoted(const std::string& text) {
    Array<int> result{'"'};
    for (const int code : detail::code_points(text)) {
        if (code < ' ' || code == 0x7F) {
            for (const int part : detail::code_points("\\u00"))
                result.push(part);
            result.push(NumberText::code_of(code >> 4));
            result.push(NumberText::code_of(code & 15));
            continue;
        }
        if (code == '"' || code == '\\')
            result.push('\\');
        result.push(code);
    }
    return detail::from_code_points(result) + "\"";
}

int Json::current() const {
    return next_ < codes_.size() ? codes_[next_] : kEnd;
}

int Json::peek() {
    while (current() != kEnd && current() <= ' ') {
        line_ += current() == 0xA ? 1 : 0;
        next_++;
    }
    return current();
}

bool Json::accept(int code) {
    if (peek() != code)
        return false;
    next_++;
    return true;
}

bool Json::value() {
    if (path_.size() + list_depth_ > kDeepest)
        return false;
    if (accept('{')) {
        if (!accept('}'))
            return members();
        add('{', "", 0.0);
        hollows.push(leaves.pop());
        return true;
    }
    if (accept('[')) {
        add('[', "", 0.0);
        return accept(']') || items();
    }
    if (!accept('"'))
        return word();
    const std::string text = rest();
    add('"', text, 0.0);
    return accept('"');
}

bool Json::members() {
    while (accept('"')) {
        const std::string key = rest();
        path_.push(key);
        if (!(accept('"') && accept(':') && value()))
            return false;
        path_.pop();
        if (!accept(','))
            return accept('}');
    }
    return false;
}

bool Json::items() {
    list_depth_++;
    while (value()) {
        if (!accept(',')) {
            list_depth_--;
            return accept(']');
        }
    }
    return false;
}

std::string Json::rest() {
    Array<int> text;
    while (current() >= ' ' && current() != '"') {
        int code = current();
        next_++;
        if (code == '\\')
            code = escaped();
        const bool is_low = code >= 0xDC00 && code <= 0xDFFF && text.size() > 0;
        if (is_low && text[text.size() - 1] >= 0xD800 && text[text.size() - 1] < 0xDC00)
            code += 0x10000 + detail::shift_left(text.pop() - 0xD800, 10) - 0xDC00;
        text.push(code);
    }
    if (current() != '"' && current() != kEnd) {
        // A line break must not pass for space before the quote.
        codes_[next_] = '?';
    }
    return detail::from_code_points(text);
}

int Json::escaped() {
    const int letter = current();
    next_++;
    if (letter != 'u') {
        const int index = detail::code_points("btn?fr").index_of(letter);
        return index < 0 ? letter : 8 + index;
    }
    int code = 0;
    for (int item = 0; item < 4; item++) {
        code = detail::shift_left(code, 4) + NumberText::digit_of(current() >= 'A' ? current() | 32 : current());
        next_++;
    }
    return code;
}

bool Json::word() {
    Array<int> letters;
    while (current() > ' ' && current() != ',' && current() != '}' && current() != ']') {
        letters.push(current());
        next_++;
    }
    const std::string text = detail::from_code_points(letters);
    const bool is_flag = text == "true" || text == "false";
    const double amount = NumberText::parse_decimal(text, kNoNumber);
    if (is_flag || amount != kNoNumber)
        add(is_flag ? letters[0] : '0', "", is_flag ? 0.0 : amount);
    return is_flag || amount != kNoNumber || text == "null";
}

void Json::add(int mark, std::string text, double amount) {
    leaves.push(JsonLeaf{key_at(0), key_at(1), key_at(2), path_.size(), mark == '"', text, mark == '0', amount, mark,
        list_depth_, line_});
}

std::string Json::key_at(int depth) const {
    return depth < path_.size() ? path_[depth] : "";
}

}  // namespace mien
MIEN_EXACT_END
