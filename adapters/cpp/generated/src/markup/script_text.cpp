// Generated from mien/markup/ScriptText.hx. Do not edit.
#include "mien/markup/script_text.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_tags.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/style_tags.hpp"
#include "mien/markup/writing.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string ScriptText::write(const Script& script) {
    Array<int> text;
    int count = 0;
    int next = 0;
    for (const ScriptWord& word : script.words) {
        Writing::append(text, text.size() > 0 ? " " : "");
        while (word.written != "" && next < script.marks.size() && script.marks[next].word <= count) {
            Writing::append(text, MarkTags::write(script.marks[next], word.pause));
            next++;
        }
        Writing::append(text, word_text(word));
        count += word.written == "" ? 0 : 1;
    }
    for (int i = next; i < script.marks.size(); i++)
        Writing::append(text, MarkTags::write(script.marks[i], script.pause));
    if (script.pause > 0.0)
        Writing::append(text, "<pause" + MarkTags::number("seconds", script.pause, 0.0) + "/>");
    const std::string whole = detail::from_code_points(text);
    return script.is_prepared ? "<speak prepared=\"true\">" + whole + "</speak>" : whole;
}

std::string ScriptText::word_text(const ScriptWord& word) {
    const int ending = static_cast<int>(word.ending);
    const std::string attributes = MarkTags::attribute("say", word.spoken, word.written)
        + (word.ending == Writing::ending(word.spoken)
        ? "" : MarkTags::attribute("ending", Words::split(StyleTags::kEndings)[ending], ""))
        + MarkTags::number("emphasis", word.emphasis, 0.0) + MarkTags::number("pause", word.pause, 0.0)
        + MarkTags::number("rate", word.rate, 1.0) + MarkTags::number("pitch", word.pitch, 1.0)
        + MarkTags::number("volume", word.volume, 1.0) + MarkTags::number("confidence", word.confidence, -1.0)
        + MarkTags::number("importance", word.importance, -1.0) + MarkTags::number("urgency", word.urgency, -1.0)
        + (word.is_filler ? " filler=\"true\"" : "") + (word.is_hesitation ? " hesitation=\"true\"" : "");
    const std::string text = XmlTokens::escape(word.written);
    return attributes == "" && is_one_word(word.written) ? text : "<word" + attributes + ">" + text + "</word>";
}

bool ScriptText::is_one_word(const std::string& text) {
    bool has_letters = false;
    for (const int code : detail::code_points(text)) {
        if (Writing::is_space(code) || Writing::splits_after(code))
            return false;
        has_letters = has_letters || Writing::is_letter(code);
    }
    return has_letters;
}

}  // namespace mien
MIEN_EXACT_END
