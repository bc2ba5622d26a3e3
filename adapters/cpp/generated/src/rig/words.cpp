// Generated from mien/rig/Words.hx. Do not edit.
#include "mien/rig/words.hpp"

#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Words::Words(const std::string& name) {
    Array<int> codes = detail::code_points(name);
    int start = 0;
    for (int i = 0; i < codes.size(); i++) {
        if (codes[i] == ':' || codes[i] == '|' || (codes[i] == '.' && is_name_after(codes, i + 1)))
            start = i + 1;
    }
    Array<int> head;
    for (int i = 0; i < start; i++)
        head.push(codes[i]);
    Array<int> tail;
    for (int i = start; i < codes.size(); i++)
        tail.push(codes[i]);
    scope_ = detail::from_code_points(head);
    unscoped_ = detail::from_code_points(tail);
    Array<int> word;
    for (int i = start; i < codes.size(); i++) {
        if (word.size() > 0 && starts_word(codes, i)) {
            all.push(detail::from_code_points(word));
            word.clear();
        }
        if (kind_of(codes[i]) != 0)
            word.push(kind_of(codes[i]) == 2 ? codes[i] + 32 : codes[i]);
    }
    if (word.size() > 0)
        all.push(detail::from_code_points(word));
    all.shrink();
}

Array<std::string> Words::split(const std::string& text, int separator) {
    Array<std::string> parts;
    Array<int> part;
    for (const int code : detail::code_points(text)) {
        if (code == separator) {
            parts.push(detail::from_code_points(part));
            part.clear();
        } else {
            part.push(code);
        }
    }
    parts.push(detail::from_code_points(part));
    return parts;
}

std::string Words::side() const {
    if (all.contains("l") || all.contains("left"))
        return "l";
    return all.contains("r") || all.contains("right") ? "r" : "";
}

std::string Words::joined(const Array<std::string>& dropped, int first) const {
    std::string text;
    for (int i = first; i < all.size(); i++) {
        if (!dropped.contains(all[i]) && !(is_number(all[i]) && dropped.contains("#")))
            text += all[i];
    }
    return text;
}

int Words::number(bool is_last) const {
    int found = -1;
    for (const std::string& word : all) {
        if (is_number(word) && (is_last || found < 0))
            found = detail::to_int(detail::minimum(NumberText::parse(word, 999.0), 999.0));
    }
    return found;
}

bool Words::is_number(const std::string& word) {
    return kind_of(detail::code_points(word)[0]) == 3;
}

bool Words::is_name_after(const Array<int>& codes, int start) {
    if (start >= codes.size() || kind_of(codes[start]) == 0 || kind_of(codes[start]) == 3)
        return false;
    Array<int> rest;
    for (int i = start; i < codes.size(); i++)
        rest.push(codes[i] | 32);
    const std::string word = split(detail::from_code_points(rest), '.')[0];
    const bool is_ending = word == "l" || word == "r" || word == "left" || word == "right";
    return !is_ending && word != "tip" && word != "end";
}

bool Words::starts_word(const Array<int>& codes, int at) {
    const int kind = kind_of(codes[at]);
    const int before = kind_of(codes[at - 1]);
    if (kind == 2 && before == 2)
        return at + 1 < codes.size() && kind_of(codes[at + 1]) == 1;
    return kind != before && !(kind == 1 && before == 2);
}

int Words::kind_of(int code) {
    if ((code >= 'a' && code <= 'z') || code > 127)
        return 1;
    return code >= 'A' && code <= 'Z' ? 2 : code >= '0' && code <= '9' ? 3 : 0;
}

}  // namespace mien
MIEN_EXACT_END
