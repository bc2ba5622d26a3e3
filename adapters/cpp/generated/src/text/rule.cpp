// Generated from mien/text/Rule.hx. Do not edit.
#include "mien/text/rule.hpp"

#include "mien/rig/words.hpp"
#include "mien/text/spelt.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Rule::Rule(const std::string& text) {
    Array<std::string> whole = Words::split(text, ':');
    Array<std::string> sides = Words::split(whole.size() > 1 ? "_<" + whole[0] + ">_=" + whole[1] : text, '=');
    Array<std::string> left = Words::split(sides[0], '<');
    Array<std::string> right = Words::split(left[left.size() - 1], '>');
    ipa_ = sides[1];
    for (const int letter : detail::code_points(right[0]))
        letters.push(letter);
    for (const std::string& context : Words::split(left.size() > 1 ? left[0] : "", '|'))
        before_.push(detail::code_points(context));
    for (const std::string& context : Words::split(right.size() > 1 ? right[1] : "", '|'))
        after_.push(detail::code_points(context));
    letters.shrink();
    before_.shrink();
    after_.shrink();
}

bool Rule::fits(const Spelt& word, int index) const {
    for (int i = 1; i < letters.size(); i++) {
        if (word.at(index + i) != letters[i])
            return false;
    }
    return word.has(before_, index - 1, -1) && word.has(after_, index + letters.size(), 1);
}

}  // namespace mien
MIEN_EXACT_END
