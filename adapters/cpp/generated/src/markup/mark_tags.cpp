// Generated from mien/markup/MarkTags.hx. Do not edit.
#include "mien/markup/mark_tags.hpp"

#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/script_limits.hpp"
#include "mien/markup/tag.hpp"
#include "mien/markup/writing.hpp"
#include "mien/markup/xml_attribute.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool MarkTags::has(const std::string& name) {
    return kNames.contains(name) || Words::split(kMoves).contains(name);
}

Mark MarkTags::read(Tag& tag) {
    Mark mark;
    const bool is_move = !kNames.contains(tag.name());
    mark.kind = is_move ? MarkKind::Gesture : static_cast<MarkKind>(kNames.index_of(tag.name()));
    Array<std::string> keys = Words::split(kKeys[static_cast<int>(mark.kind)]);
    std::string allowed;
    for (int i = is_move ? 1 : 0; i < keys.size(); i++)
        allowed += keys[i] == "-" ? "" : keys[i] + " ";
    tag.allow(allowed + "words early");

    const bool is_optional = keys[0] == "-" || mark.kind == MarkKind::Context;
    mark.name = is_move ? tag.name() : is_optional ? tag.text(keys[0]) : tag.required(keys[0]);
    mark.line = tag.place(keys[0]).line;
    mark.column = tag.place(keys[0]).column;
    const bool is_clip = mark.kind == MarkKind::Clip;
    const double lowest = mark.kind == MarkKind::Brows ? -1.0 : is_clip ? 0.1 : 0.0;
    mark.amount = tag.number(keys[1], lowest, mark.kind == MarkKind::Gesture ? 2.0 : is_clip ? 10.0 : 1.0, 1.0);
    if (!is_clip)
        tag.choice(keys[2], kHands, 0);
    mark.part = tag.text(keys[2]);
    mark.seconds = tag.seconds(keys[3], kLongestSeconds, 0.0);
    mark.date = tag.text(keys[4]);
    if (Writing::day(mark.date) < 0)
        tag.refuse(keys[4], "a day such as 2010-06-30");
    mark.words = detail::to_int(tag.number("words", 0.0, static_cast<double>(ScriptLimits::kMostWords), 0.0));
    mark.early = tag.seconds("early", ScriptLimits::kLongestPause, -1.0);
    return mark;
}

std::string MarkTags::write(const Mark& mark, double pause) {
    Array<std::string> keys = Words::split(kKeys[static_cast<int>(mark.kind)]);
    return std::string("<") + kNames[static_cast<int>(mark.kind)] + attribute(keys[0], mark.name, "")
        + number(keys[1], mark.amount, 1.0) + attribute(keys[2], mark.part, "") + number(keys[3], mark.seconds, 0.0)
        + attribute(keys[4], mark.date, "") + number("words", static_cast<double>(mark.words), 0.0)
        + number("early", mark.early, pause) + "/>";
}

std::string MarkTags::attribute(const std::string& key, const std::string& value, const std::string& usual) {
    return value == usual || key == "-" ? "" : " " + key + "=\"" + XmlTokens::escape(value) + "\"";
}

std::string MarkTags::number(const std::string& key, double value, double usual) {
    return value == usual ? "" : attribute(key, NumberText::format(value), "");
}

}  // namespace mien
MIEN_EXACT_END
