// Generated from mien/text/Numerals.hx. Do not edit.
#include "mien/text/numerals.hpp"

#include "mien/rig/words.hpp"
#include "mien/speech/letters.hpp"
#include "mien/text/languages.hpp"
#include "mien/text/passage.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Numerals::Numerals(int known) {
    language_ = known < 0 ? "" : Languages::kCodes[known];
    for (const std::string& name : Words::split(Languages::kNumbers[known < 0 ? 0 : known]))
        names_.push(name);
    names_.shrink();
}

int Numerals::sign_at(const Passage& passage, int index) {
    return detail::code_points(kSigns).index_of(passage.at(index));
}

int Numerals::read(const Passage& passage, int from) {
    said.clear();
    int sign = sign_at(passage, from);
    const int start = sign < 0 ? from : from + 1;
    if (Letters::has("-−", passage.at(from - 1)) && Letters::has(" (", passage.at(from - 2)))
        say(kMinus);
    if (!Passage::is_digit(passage.at(start))) {
        say(sign < 0 ? kAnd : kFirstSign + 2 * sign + 1);
        return from + 1;
    }
    Array<int> whole;
    int index = digits(passage, start, whole);
    if (whole.size() <= 3 && whole[0] > 0) {
        while (is_thousands_mark(passage, index))
            index = digits(passage, index + 1, whole);
    }
    const bool is_plain = index == from + whole.size();
    Array<int> fraction;
    if (Letters::has(language_ == "en" ? "." : ".,", passage.at(index)) && Passage::is_digit(passage.at(index + 1)))
        index = digits(passage, index + 1, fraction);
    const int after = Letters::has(" \302\240 ", passage.at(index)) ? index + 1 : index;
    if (sign < 0 && sign_at(passage, after) >= 0 && !Passage::is_digit(passage.at(after + 1))) {
        sign = sign_at(passage, after);
        index = after + 1;
    }

    if (sign < 0 && fraction.size() == 0) {
        const int end = ordinal_end(passage, index);
        if (is_plain && end == index && is_year(whole))
            say_year(value_of(whole, 0, 2), value_of(whole, 2, 4));
        else
            say_whole(whole);
        if (end > index)
            make_ordinal(whole);
        return end;
    }
    say_amount(whole, fraction, sign);
    return index;
}

void Numerals::say_amount(const Array<int>& whole, const Array<int>& fraction, int sign) {
    const bool is_money = sign > 0 && fraction.size() == 2;
    say_whole(whole);
    if (fraction.size() > 0 && !is_money) {
        say(kPoint);
        if (language_ == "en" || language_ == "de" || fraction.size() > 2)
            say_each(fraction);
        else
            say_whole(fraction);
    }
    const bool is_one = whole.size() == 1 && whole[0] == 1 && (is_money || fraction.size() == 0);
    if (sign >= 0)
        say(kFirstSign + 2 * sign + (is_one ? 0 : 1));
    if (is_money)
        say_group(value_of(fraction, 0, 2));
}

int Numerals::digits(const Passage& passage, int from, Array<int>& into) {
    int index = from;
    while (Passage::is_digit(passage.at(index))) {
        into.push(passage.at(index) - '0');
        index++;
    }
    return index;
}

bool Numerals::is_thousands_mark(const Passage& passage, int index) const {
    for (int i = 1; i < 5; i++) {
        if (Passage::is_digit(passage.at(index + i)) != (i < 4))
            return false;
    }
    return Letters::has(language_ == "en" ? ",\302\240 " : ".' \302\240 ", passage.at(index));
}

int Numerals::ordinal_end(const Passage& passage, int from) const {
    int end = from;
    while (end < from + 4 && (Passage::is_letter(passage.at(end)) || Letters::has("ºª", passage.at(end))))
        end++;
    const std::string endings = language_ == "en" ? "st nd rd th" : language_ == "fr" ? "e er re ère ème" : "º ª";
    return Words::split(endings).contains(detail::from_code_points(passage.part(from, end))) ? end : from;
}

void Numerals::make_ordinal(const Array<int>& whole) {
    const int last = said.size() - 1;
    // English changes the last word alone, as in twenty-first.
    const int value = language_ == "en" || (whole.size() < 3 && said.size() == 1) ? names_.index_of(said[last]) : 0;
    said[last] = value > 0 && kOrdinal + value < names_.size()
        ? names_[kOrdinal + value] : said[last] + names_[kOrdinal];
}

bool Numerals::is_year(const Array<int>& whole) const {
    const int year = whole.size() == 4 ? value_of(whole, 0, 4) : 0;
    return language_ == "en" ? year >= 1100 && year < 2100 && detail::to_int(year / 10.0) != 200
        : language_ == "de" && year >= 1100 && year < 2000;
}

void Numerals::say_year(int century, int rest) {
    say_group(century);
    if (language_ == "de" || rest == 0)
        said.push(names_[kHundred + 1]);
    else if (rest < 10)
        said.push("oh");
    say_group(rest);
}

void Numerals::say_whole(const Array<int>& whole) {
    if (whole[0] == 0 || whole.size() > kMostDigits) {
        say_each(whole);
        return;
    }
    for (int group = 0; group < 4; group++) {
        const int end = whole.size() - 3 * (3 - group);
        const int value = value_of(whole, end - 3, end);
        if (value > 1 || group == 3)
            say_group(value);
        if (value > 0 && group < 3)
            say(kHundred + 2 * (3 - group) + (value > 1 ? 1 : 0));
    }
}

void Numerals::say_each(const Array<int>& figures) {
    for (const int figure : figures)
        say(figure);
}

void Numerals::say_group(int value) {
    const int hundreds = detail::to_int(value / 100.0);
    if (language_ == "es" && (hundreds == 5 || (value > 100 && hundreds == 1))) {
        said.push(hundreds == 5 ? "quinientos" : "ciento");
    } else if (hundreds > 0) {
        if (hundreds > 1)
            say(hundreds);
        say(hundreds > 1 ? kHundred + 1 : kHundred);
    }
    const int rest = value % 100;
    const int tens = rest < 20 ? 0 : detail::to_int(rest / 10.0);
    // French counts on from sixty and eighty to nineteen.
    const int units = tens == 0 ? rest : rest % 10 + (language_ == "fr" && (tens == 7 || tens == 9) ? 10 : 0);
    const bool is_turned = language_ == "de" && tens > 0 && units > 0;
    if (is_turned)
        said.push((units == 1 ? "ein" : names_[units]) + "-und");
    if (tens > 0)
        say(kTens + tens);
    if (tens > 0 && (language_ == "es" ? tens > 2 && units > 0 : language_ == "fr" && tens < 8 && rest % 10 == 1))
        say(kAnd);
    if (units > 0 && !is_turned)
        say(units);
}

void Numerals::say(int name) {
    said.push(names_[name]);
}

int Numerals::value_of(const Array<int>& figures, int from, int to) {
    double value = 0.0;
    for (int i = from; i < to; i++)
        value = 10.0 * value + (i < 0 ? 0 : figures[i]);
    return detail::to_int(value);
}

}  // namespace mien
MIEN_EXACT_END
