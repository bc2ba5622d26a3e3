// Generated from mien/markup/Wording.hx. Do not edit.
#include "mien/markup/wording.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_limits.hpp"
#include "mien/markup/writing.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Wording::add_text(std::string text, Script& script) {
    for (const int code : detail::code_points(text)) {
        if (script.is_too_long())
            return;
        if (Writing::is_space(code)) {
            end_word(script);
            is_spaced_ = true;
            continue;
        }
        if (Writing::is_letter(code)) {
            if (has_letters_ && written_.size() > 0 && Writing::splits_after(written_[written_.size() - 1]))
                end_word(script);
            take_style();
        }
        written_.push(code);
        spoken_.push(code);
    }
}

void Wording::add_whole(std::string shown, std::string said) {
    take_style();
    Writing::append(written_, shown);
    Writing::append(spoken_, said);
}

void Wording::add_pause(double seconds, Script& script) {
    interrupt(script);
    pause_ = detail::minimum(pause_ + seconds, ScriptLimits::kLongestPause);
}

void Wording::add_mark(Mark mark, Script& script) {
    interrupt(script);
    mark.word = count_;
    // Until its word comes, it keeps the pause so far, to learn how much follows.
    mark.time = pause_;
    script.marks.push(std::move(mark));
}

void Wording::interrupt(Script& script) {
    if (has_letters_ || (!is_spaced_ && count_ > 0))
        end_word(script);
}

void Wording::end_sentence(Script& script) {
    end_word(script);
    const int last = script.words.size() - 1;
    if (last >= 0 && (script.words[last].ending == Ending::None || script.words[last].ending == Ending::Comma))
        script.words[last].ending = Ending::Stop;
}

void Wording::finish(Script& script) {
    end_word(script);
    script.pause = pause_;
    settle_marks(script);
}

void Wording::end_word(Script& script) {
    if (written_.size() == 0 && spoken_.size() == 0) {
        has_letters_ = false;
        return;
    }
    const int last = script.words.size() - 1;
    if (!has_letters_ && last >= 0 && trailers_ < kMostTrailers && Writing::trails(written_)) {
        const std::string text = (is_spaced_ ? " " : "") + detail::from_code_points(written_);
        script.words[last].written += script.words[last].written == "" ? "" : text;
        script.words[last].spoken += text;
        if (Writing::ending(text) != Ending::None)
            script.words[last].ending = Writing::ending(text);
        trailers_++;
    } else {
        if (!has_letters_)
            take_style();
        word_.written = detail::from_code_points(written_);
        word_.spoken = detail::from_code_points(spoken_);
        word_.ending = Writing::ending(word_.spoken);
        word_.pause = pause_;
        script.words.push(word_.copy());
        if (written_.size() > 0) {
            settle_marks(script);
            count_++;
        }
        pause_ = 0.0;
        trailers_ = 0;
    }
    written_.clear();
    spoken_.clear();
    has_letters_ = false;
    is_spaced_ = false;
}

void Wording::take_style() {
    if (!has_letters_) {
        word_.copy_from(style);
        word_.emphasis = accent < 0.0 ? word_.emphasis : accent;
        accent = -1.0;
    }
    word_.emphasis = detail::maximum(word_.emphasis, style.emphasis);
    has_letters_ = true;
}

void Wording::settle_marks(Script& script) {
    for (int i = first_mark_; i < script.marks.size(); i++) {
        if (script.marks[i].early < 0.0)
            script.marks[i].early = detail::maximum(0.0, pause_ - script.marks[i].time);
        script.marks[i].time = 0.0;
    }
    first_mark_ = script.marks.size();
}

}  // namespace mien
MIEN_EXACT_END
