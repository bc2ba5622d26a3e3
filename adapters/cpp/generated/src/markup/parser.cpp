// Generated from mien/markup/Parser.hx. Do not edit.
#include "mien/markup/parser.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_tags.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/say_as.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_limits.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/style_tags.hpp"
#include "mien/markup/writing.hpp"
#include "mien/markup/xml_token.hpp"
#include "mien/speech/letters.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Parser::Parser(const std::string& text) : tokens_(XmlTokens(text)) {
    for (const std::string name : MarkTags::kNames)
        known_.push(name);
    for (const std::string& name : Words::split(std::string(kOurs) + " " + MarkTags::kMoves + " " + kSsml)) {
        if (!known_.contains(name))
            known_.push(name);
    }
    known_.shrink();
}

void Parser::read(Script& script, bool goes_on) {
    while ((goes_on || tag.problem.count() == 0) && !script.is_too_long()) {
        const XmlToken token = tokens_.next();
        if (token == XmlToken::End)
            break;
        const std::string name = name_in_hand();
        if (token == XmlToken::Open) {
            open(name, script);
        } else if (token == XmlToken::Close) {
            close(name, script);
        } else if (token == XmlToken::Text) {
            add_text(script);
        } else if (is_prose(name) && !(goes_on && tokens_.is_cut_off())) {
            tokens_.take_as_text();
            add_text(script);
        } else {
            note(tokens_.problem());
            wording_.interrupt(script);
        }
    }
    while (spans_.size() > 0)
        abandon(script);
    wording_.finish(script);
}

std::string Parser::name_in_hand() const {
    const std::string name = Letters::folded(tokens_.name(), "");
    return tokens_.prefix() == "" || ssml_.contains(name) || ignored_.contains(name)
        ? name : tokens_.prefix() + ":" + name;
}

bool Parser::is_prose(const std::string& name) const {
    return tokens_.may_be_prose() && (name == "p" || name == "s" || !known_.contains(name));
}

void Parser::add_text(Script& script) {
    if (gathering_ < 0)
        wording_.add_text(tokens_.text(), script);
    else
        Writing::append(gathered_, tokens_.text());
}

void Parser::open(std::string name, Script& script) {
    if (gathering_ >= 0 && !wholes_.contains(spans_[gathering_].name))
        return;
    if (gathering_ >= 0 || (spans_.size() == kDeepest && !tokens_.is_empty())) {
        note(gathering_ < 0 ? "tags may nest 32 deep at most; close some first"
            : "<" + spans_[gathering_].name + "> may hold only text; move this tag outside it");
        return;
    }
    Span span;
    span.name = name;
    span.line = tokens_.line();
    span.column = tokens_.column();
    span.outer.copy_from(wording_.style);
    spans_.push(std::move(span));
    tag.take(tokens_, name);
    if (known_.contains(name)) {
        begin(script);
    } else if (tokens_.prefix() != "" || ignored_.contains(name)) {
        script.ignore(name);
        gathering_ = name == "metadata" || name == "desc" ? spans_.size() - 1 : -1;
    } else {
        tag.problem.add_unknown(tag.line(), tag.column(), "tag", tokens_.name(), known_);
        wording_.interrupt(script);
    }
    if (tag.is_empty() && gathering_ >= 0)
        end(script);
    else if (tag.is_empty() || name == "pause" || name == "break")
        spans_.pop();
}

void Parser::begin(Script& script) {
    const int problems = tag.problem.count();
    if (MarkTags::has(tag.name())) {
        Mark mark = MarkTags::read(tag);
        wording_.interrupt(script);
        if (tag.problem.count() == problems) {
            spans_[spans_.size() - 1].mark = script.marks.size();
            wording_.add_mark(std::move(mark), script);
        }
        return;
    }
    if (tag.name() == "break" || tag.name() == "pause") {
        const double seconds = StyleTags::pause(tag);
        wording_.add_pause(tag.problem.count() == problems ? seconds : 0.0, script);
    } else if (tag.name() == "confidence") {
        wording_.interrupt(script);
        StyleTags::confidence(tag, wording_.style);
    } else if (tag.name() == "emphasis") {
        const double level = StyleTags::emphasis(tag);
        if (!tag.is_empty()) {
            wording_.style.emphasis = level;
        } else if (tag.problem.count() == problems) {
            wording_.interrupt(script);
            wording_.accent = level;
        }
    } else if (tag.name() == "prosody") {
        StyleTags::prosody(tag, wording_.style);
        StyleTags::limit(wording_.style);
        for (const std::string& key : Words::split("contour range duration")) {
            if (tag.has(key))
                script.ignore("prosody " + key);
        }
    } else if (tag.name() == "p" || tag.name() == "s") {
        tag.allow("");
        wording_.end_sentence(script);
    } else if (tag.name() == "speak") {
        script.is_prepared = tag.text("prepared") == "true";
        is_english_ = Letters::is_language(tokens_.value("xml:lang", "en"), "en");
    } else {
        begin_whole(script);
    }
    if (tag.problem.count() > problems)
        wording_.style.copy_from(spans_[spans_.size() - 1].outer);
}

void Parser::begin_whole(Script& script) {
    gathering_ = spans_.size() - 1;
    alias_ = tag.text(tag.name() == "sub" ? "alias" : "say");
    interpretation_ = tag.text("interpret-as");
    format_ = tag.text("format");
    ending_ = tag.choice("ending", StyleTags::kEndings, -1);
    if (tag.name() == "word") {
        wording_.end_word(script);
        StyleTags::word(tag, wording_.style);
        const double pause = tag.seconds("pause", ScriptLimits::kLongestPause, 0.0);
        wording_.add_pause(pause, script);
    } else {
        tag.allow(tag.name() == "sub" ? "alias" : "interpret-as format detail language");
        tag.required(tag.name() == "sub" ? "alias" : "interpret-as");
    }
}

void Parser::end_whole(const Span& span, Script& script) {
    const std::string text = Writing::tidy(detail::from_code_points(gathered_));
    const std::string said = span.name == "say-as"
        ? SayAs::spoken(text, interpretation_, format_, is_english_) : alias_;
    if (span.name == "say-as" && said == "") {
        script.ignore("say-as " + interpretation_);
        wording_.add_text(detail::from_code_points(gathered_), script);
    } else if (wholes_.contains(span.name) && text + said != "") {
        if (gathered_.size() > 0 && Writing::is_space(gathered_[0]))
            wording_.add_text(" ", script);
        wording_.add_whole(text, said == "" ? text : said);
        if (span.name == "word" || (gathered_.size() > 0 && Writing::is_space(gathered_[gathered_.size() - 1])))
            wording_.end_word(script);
        if (span.name == "word" && ending_ >= 0)
            script.words[script.words.size() - 1].ending = static_cast<Ending>(ending_);
    }
    wording_.style.copy_from(span.outer);
    gathered_.clear();
    gathering_ = -1;
}

void Parser::close(std::string name, Script& script) {
    int depth = spans_.size() - 1;
    while (depth >= 0 && spans_[depth].name != name)
        depth--;
    const bool is_unspoken = gathering_ >= 0 && !wholes_.contains(spans_[gathering_].name);
    if (name == "pause" || name == "break" || (is_unspoken && depth != gathering_))
        return;
    if (depth < 0) {
        note("</" + name + "> closes nothing; remove it, or open the tag first");
        return;
    }
    while (spans_.size() > depth + 1)
        abandon(script);
    end(script);
}

void Parser::abandon(Script& script) {
    const int last = spans_.size() - 1;
    const std::string name = spans_[last].name;
    tag.problem.add(spans_[last].line, spans_[last].column,
        "<" + name + "> is never closed; add </" + name + "> after its words, or end it with />");
    spans_[last].mark = -1;
    end(script);
}

void Parser::end(Script& script) {
    Span span = spans_.pop();
    if (gathering_ == spans_.size()) {
        end_whole(span, script);
    } else if (span.name == "p" || span.name == "s") {
        wording_.end_sentence(script);
    } else if (span.mark >= 0) {
        wording_.interrupt(script);
        if (wording_.count() > script.marks[span.mark].word)
            script.marks[span.mark].words = wording_.count() - script.marks[span.mark].word;
    } else if (span.name == "emphasis") {
        wording_.style.emphasis = span.outer.emphasis;
    } else if (span.name == "confidence" || span.name == "prosody") {
        wording_.style.copy_from(span.outer);
    }
}

void Parser::note(std::string cause) {
    tag.problem.add(tokens_.line(), tokens_.column(), cause);
}

}  // namespace mien
MIEN_EXACT_END
