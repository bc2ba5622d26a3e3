// Generated from mien/markup/Script.hx. Do not edit.
#include "mien/markup/script.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/parser.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/script_limits.hpp"
#include "mien/markup/script_text.hpp"
#include "mien/markup/tag.hpp"
#include "mien/markup/xml_tokens.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string Script::escape(const std::string& plain) {
    return XmlTokens::escape(plain);
}

Status Script::read(std::string text, bool is_lenient) {
    clear();
    if (detail::text_length(text) > ScriptLimits::kLongest)
        return refuse(Status::WrongLength, "it has over 2,000,000 characters; split it into lines");
    Parser parser = Parser(text);
    parser.read(*this, is_lenient);
    if (is_too_long())
        return refuse(Status::WrongLength, "it has over 10,000 words or tags; split it into lines");
    problem_ = parser.tag.problem.cause();
    line_ = parser.tag.problem.line();
    column_ = parser.tag.problem.column();
    if (problem_ != "" && !is_lenient) {
        clear();
        return Status::Malformed;
    }
    count_sentences();
    return Status::Ok;
}

std::string Script::write() const {
    return ScriptText::write(*this);
}

Script Script::part(int first, int end) const {
    Script run;
    run.is_prepared = is_prepared;
    run.pause = end >= words.size() ? pause : 0.0;
    int from = 0;
    int to = 0;
    const int end2 = end < words.size() ? end : words.size();
    for (int i = 0; i < end2; i++) {
        to += words[i].written == "" ? 0 : 1;
        from = i < first ? to : from;
        if (i >= first)
            run.words.push(words[i].copy());
    }
    const int end3 = marks.size();
    for (int i = 0; i < end3; i++) {
        Mark mark = marks[i].copy();
        const int until = mark.word + mark.words < to ? mark.word + mark.words : to;
        const bool is_within = mark.word >= from && (mark.word < to || end >= words.size());
        if (is_within || (mark.word < from && until > from && mark.is_state())) {
            mark.word = is_within ? mark.word - from : 0;
            mark.words = until - from - mark.word;
            mark.early = is_within ? mark.early : 0.0;
            run.marks.push(std::move(mark));
        }
    }
    run.count_sentences();
    return run;
}

void Script::drop_contexts() {
    Array<bool> wanted;
    for (const Mark& mark : marks)
        wanted.push(mark.kind != MarkKind::Context);
    keep_marks(wanted);
}

void Script::keep_marks(const Array<bool>& wanted) {
    int kept = 0;
    const int end = marks.size();
    for (int i = 0; i < end; i++) {
        if (wanted[i] && kept < i)
            marks[kept] = marks[i].copy();
        kept += wanted[i] ? 1 : 0;
    }
    while (marks.size() > kept)
        marks.pop();
}

bool Script::is_too_long() const {
    return words.size() > ScriptLimits::kMostWords || marks.size() > ScriptLimits::kMostWords;
}

void Script::ignore(std::string name) {
    if (ignored.size() < 32 && !ignored.contains(name))
        ignored.push(name);
}

void Script::count_sentences() {
    int sentence = 0;
    for (ScriptWord& word : words) {
        word.sentence = sentence;
        sentence += word.ending == Ending::None || word.ending == Ending::Comma ? 0 : 1;
    }
}

Status Script::refuse(Status status, std::string cause) {
    clear();
    problem_ = cause;
    line_ = 0;
    column_ = 0;
    return status;
}

void Script::clear() {
    words.clear();
    marks.clear();
    ignored.clear();
    pause = 0.0;
    is_prepared = false;
}

}  // namespace mien
MIEN_EXACT_END
