// Generated from mien/behaviour/Token.hx. Do not edit.
#include "mien/behaviour/token.hpp"

#include "mien/text/passage.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Token::Token(const std::string& text, bool opens_sentence, bool is_last_value) : is_last(is_last_value) {
    Array<int> tail;
    for (const int code : detail::code_points(text)) {
        const bool is_capital = code >= 'A' && code <= 'Z';
        const int letter = is_capital || (code >= 0xC0 && code < 0xDF) ? code + 32 : code;
        const bool is_written = Passage::is_digit(letter) || Passage::is_letter(letter);
        if ((code == '\'' || code == 0x2019 /* ’ */) && takes_clitic() && tail.size() == 0)
            tail.push('\'');
        else if (is_written && tail.size() > 0)
            tail.push(letter);
        else if (is_written)
            letters_.push(letter);
        is_name_ = is_name_ || (is_capital && (letters_.size() > 1 || !opens_sentence));
        is_ascii_ = is_ascii_ && (letter < 128 || !is_written);
    }
    split(tail);
    base_ = detail::from_code_points(letters_);
    length_ = letters_.size();
    is_number_ = length_ > 0 && Passage::is_digit(letters_[0]);
    is_long_ = length_ > 4 || (length_ > 1 && letters_[0] >= 0x2E80);
    stem_ = stemmed();
    letters_.shrink();
}

bool Token::ends_with(const std::string& ending) const {
    Array<int> codes = detail::code_points(ending);
    const int start = letters_.size() - codes.size();
    for (int i = 0; i < codes.size(); i++) {
        if (start < 2 || letters_[start + i] != codes[i])
            return false;
    }
    return true;
}

bool Token::takes_clitic() const {
    return letters_.size() > 1 || (letters_.size() == 1 && letters_[0] == 'i');
}

void Token::split(const Array<int>& tail) {
    clitic_ = tail.size() > 1 ? detail::from_code_points(tail) : "";
    if (clitic_ != "'t")
        return;
    // "Don't" is "do", but "can't" is "can", and "won't" and "ain't" are listed as "wont" and "aint".
    clitic_ = "n't";
    const std::string whole = detail::from_code_points(letters_);
    if (whole == "won" || whole == "ain")
        letters_.push('t');
    else if (whole != "can")
        letters_.pop();
}

std::string Token::stemmed() {
    Array<int> kept = letters_.copy();
    const int cut = ends_with("ing") ? 3 : ends_with("ed") && !ends_with("eed") ? 2 : ends_with("s") && !ends_with("ss")
        ? 1 : 0;
    is_inflected_ = cut > 0 && length_ > 3;
    for (int item = 0; item < (is_inflected_ ? cut : 0); item++)
        kept.pop();
    const int last = kept.size() - 1;
    const bool is_doubled = cut > 1 && last > 2 && kept[last] == kept[last - 1] && kept[last] != 'l'
        && kept[last] != 's';
    if (is_doubled || (last > 1 && kept[last] == 'e'))
        kept.pop();
    if (is_inflected_ && kept[kept.size() - 1] == 'i')
        kept[kept.size() - 1] = 'y';
    return detail::from_code_points(kept);
}

}  // namespace mien
MIEN_EXACT_END
