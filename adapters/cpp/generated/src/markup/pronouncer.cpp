// Generated from mien/markup/Pronouncer.hx. Do not edit.
#include "mien/markup/pronouncer.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/lexicon.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_limits.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/writing.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Pronouncer::Pronouncer(const std::string& context, int day) {
    names_.push(context);
    days_.push(day);
    ends_.push(ScriptLimits::kMostWords + 1);
    names_.shrink();
    days_.shrink();
    ends_.shrink();
}

void Pronouncer::apply(const Lexicon& lexicon, Script& script) {
    int count = 0;
    int next = 0;
    for (int i = 0; i < script.words.size(); i++) {
        if (script.words[i].written == "")
            continue;
        while (ends_[ends_.size() - 1] <= count) {
            names_.pop();
            days_.pop();
            ends_.pop();
        }
        while (next < script.marks.size() && script.marks[next].word <= count) {
            if (script.marks[next].kind == MarkKind::Context)
                enter(script.marks[next]);
            next++;
        }
        count++;
        if (script.words[i].spoken == script.words[i].written)
            pronounce(lexicon, script.words[i], i == script.words.size() - 1);
    }
    script.count_sentences();
}

void Pronouncer::enter(const Mark& mark) {
    const int outer = ends_.size() - 1;
    const std::string name = mark.name == "" ? names_[outer] : mark.name;
    const int day = mark.date == "" ? days_[outer] : Writing::day(mark.date);
    const int end = mark.words > 0 && mark.word + mark.words < ends_[outer] ? mark.word + mark.words : ends_[outer];
    names_.push(name);
    days_.push(day);
    ends_.push(end);
}

void Pronouncer::pronounce(const Lexicon& lexicon, ScriptWord& word, bool is_last) {
    Array<int> codes = detail::code_points(word.written);
    took_stop_ = false;
    if (codes.size() <= kLongestWord)
        word.spoken = replaced(lexicon, codes, 0);
    if (took_stop_) {
        word.spoken += is_last && Writing::ending(word.spoken) == Ending::None ? "." : "";
        word.ending = Writing::ending(word.spoken);
    }
}

std::string Pronouncer::replaced(const Lexicon& lexicon, const Array<int>& codes, int from) {
    int start = from;
    while (start < codes.size() && !Writing::is_letter(codes[start]))
        start++;
    const std::string lead = Writing::part(codes, from, start);
    int end = start;
    int signs = 0;
    while (end < codes.size() && (Writing::is_letter(codes[end]) || signs < kMostSigns)) {
        signs += Writing::is_letter(codes[end]) ? 0 : 1;
        end++;
    }
    int shortest = end;
    while (end > start) {
        if (end == codes.size() || (!Writing::is_letter(codes[end]) && !joins(codes, end))) {
            const std::string said = lexicon.look_up(Writing::part(codes, start, end), names_[names_.size() - 1],
                days_[days_.size() - 1]);
            if (said != "") {
                took_stop_ = codes[end - 1] == '.';
                return lead + said + rest(lexicon, codes, end);
            }
            shortest = end;
        }
        end--;
    }
    if (start == codes.size())
        return lead;
    return lead + Writing::part(codes, start, shortest) + rest(lexicon, codes, shortest);
}

std::string Pronouncer::rest(const Lexicon& lexicon, const Array<int>& codes, int from) {
    if (from < codes.size() && is_apostrophe(codes[from]))
        return Writing::part(codes, from, codes.size());
    return replaced(lexicon, codes, from);
}

bool Pronouncer::joins(const Array<int>& codes, int at) {
    if (at + 1 == codes.size() || !Writing::is_letter(codes[at + 1]))
        return false;
    return codes[at] == '.' || (is_apostrophe(codes[at]) && codes[at + 1] != 's');
}

bool Pronouncer::is_apostrophe(int code) {
    return code == '\'' || code == 0x2019;
}

}  // namespace mien
MIEN_EXACT_END
