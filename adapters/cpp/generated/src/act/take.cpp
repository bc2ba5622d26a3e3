// Generated from mien/act/Take.hx. Do not edit.
#include "mien/act/take.hpp"

#include "mien/gesture/move.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/script_word.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Take::schedule() {
    Array<int> written;
    for (int i = 0; i < script.words.size(); i++) {
        if (script.words[i].written != "")
            written.push(i);
    }
    const int count = script.words.size();
    for (int i = 0; i < deeds.size(); i++) {
        Mark& mark = script.marks[i];
        Deed& deed = deeds[i];
        const int index = mark.word < written.size() ? written[mark.word] : count;
        const double earliest = index > 0 ? script.words[index - 1].end : 0.0;
        const double start = index < count ? script.words[index].start : earliest + script.pause;
        mark.time = detail::minimum(start, detail::maximum(earliest, start - mark.early));
        const bool is_accent = deed.kind == MarkKind::Gesture
            && (deed.handle == static_cast<int>(Move::Beat) || deed.handle == static_cast<int>(Move::Nod));
        deed.time = is_accent && index < count && mark.early == 0.0 ? script.words[index].stress : mark.time;
        const int last = mark.word + mark.words < written.size() ? mark.word + mark.words : written.size();
        const double spanned = last > mark.word
            ? detail::maximum(0.01, script.words[written[last - 1]].end - deed.time) : 0.0;
        deed.seconds = mark.seconds > 0.0 ? mark.seconds : spanned;
    }
}

void Take::seek(double position) {
    has_begun_ = true;
    reached_ = position;
    first_word_ = 0;
    while (first_word_ < script.words.size() && script.words[first_word_].start < position)
        first_word_++;
    first_deed_ = 0;
    for (Deed& deed : deeds)
        deed.is_done = deed.time < position && !(deed.is_state && deed.time + deed.seconds > position);
}

void Take::follow(double position) {
    reached_ = has_begun_ ? reached_ : detail::minimum(position, 0.0);
    has_begun_ = true;
    if (position < reached_ - kCorrection)
        seek(position);
    else if (position > reached_ + kTooLate)
        seek(position - kTooLate);
    reached_ = detail::maximum(reached_, position);
}

int Take::take_word(double horizon) {
    if (first_word_ == script.words.size() || script.words[first_word_].start >= horizon)
        return -1;
    first_word_++;
    return first_word_ - 1;
}

int Take::take_deed(double horizon) {
    while (first_deed_ < deeds.size() && deeds[first_deed_].is_done)
        first_deed_++;
    int index = first_deed_;
    while (index < deeds.size() && script.marks[index].time < horizon + kLongestLead) {
        if (!deeds[index].is_done && deeds[index].time - deeds[index].lead < horizon) {
            deeds[index].is_done = true;
            return index;
        }
        index++;
    }
    return -1;
}

}  // namespace mien
MIEN_EXACT_END
