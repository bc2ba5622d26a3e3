// Generated from mien/text/Spelt.hx. Do not edit.
#include "mien/text/spelt.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Spelt::Spelt(const Array<int>& spelling) {
    Array<int> vowels = detail::code_points(kVowels);
    int index = 0;
    while (index < spelling.size()) {
        const int letter = spelling[index];
        index++;
        // An opening y is a consonant, as in yes.
        const int kind = letters_.size() == 0 && letter == 'y' ? -1 : vowels.index_of(letter);
        if (kind >= 0) {
            last_vowel_ = letters_.size();
            first_vowel_ = first_vowel_ < 0 ? last_vowel_ : first_vowel_;
        }
        letters_.push(letter);
        kinds_.push(kind);
    }
    letters_.shrink();
    kinds_.shrink();
}

bool Spelt::has_vowel() const {
    return first_vowel_ >= 0;
}

int Spelt::at(int index) const {
    return index < 0 || index >= letters_.size() || letters_[index] == '\'' ? '_' : letters_[index];
}

bool Spelt::has(const Array<Array<int>>& contexts, int start, int step) const {
    for (const Array<int>& context : contexts) {
        int count = 0;
        while (count < context.size()
                && matches(context[step > 0 ? count : context.size() - 1 - count], start + step * count, step)) {
            count++;
        }
        if (count == context.size())
            return true;
    }
    return false;
}

bool Spelt::matches(int wanted, int index, int step) const {
    if (wanted == 'S' || wanted == 'N')
        return (wanted == 'S') == (has_vowel() && (step > 0 ? last_vowel_ >= index : first_vowel_ <= index));
    const int letter = at(index);
    if (wanted > 'Z' || letter == '_')
        return letter == wanted;
    return wanted == 'C' ? kinds_[index] < 0 : kinds_[index] >= 0 && (wanted == 'V' || kinds_[index] < 11);
}

}  // namespace mien
MIEN_EXACT_END
