// Generated from mien/markup/Tag.hx. Do not edit.
#include "mien/markup/tag.hpp"

#include "mien/markup/writing.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Tag::number_in(const std::string& text) {
    Array<int> codes = detail::code_points(text);
    const std::string unsigned_value = Writing::part(codes, codes.size() > 0 && codes[0] == '+' ? 1 : 0, codes.size());
    const double exact = NumberText::parse(unsigned_value, kNoNumber);
    return std::fabs(exact) < kNoNumber ? exact : NumberText::parse_decimal(unsigned_value, kNoNumber);
}

void Tag::take(const XmlTokens& tokens, std::string known) {
    name_ = known;
    line_ = tokens.line();
    column_ = tokens.column();
    is_empty_ = tokens.is_empty();
    attributes_.clear();
    for (const XmlAttribute& given : tokens.attributes) {
        // Namespaces, xml:lang and vendors' own attributes mean nothing here.
        if (given.key != "xmlns" && !detail::code_points(given.key).contains(':'))
            attributes_.push(XmlAttribute{Writing::folded(given.key), given.value, given.line, given.column});
    }
}

void Tag::allow(std::string keys) {
    Array<std::string> known = Words::split(keys);
    Array<std::string> folded;
    for (const std::string& key : known)
        folded.push(Writing::folded(key));
    for (int i = 0; i < attributes_.size(); i++) {
        const XmlAttribute given = attributes_[i];
        if (keys == "")
            problem.add(given.line, given.column, "<" + name_ + "> takes no attributes; remove " + given.key);
        else if (!folded.contains(given.key))
            problem.add_unknown(given.line, given.column, "<" + name_ + "> attribute", given.key, known);
    }
}

bool Tag::has(const std::string& key) const {
    return find(key) >= 0;
}

std::string Tag::text(const std::string& key) const {
    const int index = find(key);
    return index < 0 ? "" : Writing::tidy(attributes_[index].value);
}

std::string Tag::required(std::string key) {
    if (text(key) == "")
        problem.add(line_, column_, "<" + name_ + "> needs " + key + "=\"...\"");
    return text(key);
}

XmlAttribute Tag::place(const std::string& key) const {
    const int index = find(key);
    return index < 0 ? XmlAttribute{key, "", line_, column_} : attributes_[index];
}

double Tag::number(std::string key, double low, double high, double fallback) {
    if (!has(key))
        return fallback;
    const double value = unit(key, "%") ? 0.01 * before(key, "%") : number_in(text(key));
    return within(key, value, low, high, fallback, "a number");
}

double Tag::seconds(std::string key, double high, double fallback) {
    if (!has(key))
        return fallback;
    const double value = unit(key, "ms") ? before(key, "ms") / 1000.0 : before(key, unit(key, "s") ? "s" : "");
    return within(key, value, 0.0, high, fallback, "a time such as 0.5s or 500ms, in seconds");
}

int Tag::match(const std::string& key, const std::string& names) const {
    Array<std::string> folded;
    for (const std::string& each : Words::split(names))
        folded.push(Writing::folded(each));
    return has(key) ? folded.index_of(Writing::folded(text(key))) : -1;
}

int Tag::choice(std::string key, std::string names, int fallback) {
    const int index = match(key, names);
    const XmlAttribute at = place(key);
    if (index < 0 && has(key))
        problem.add_unknown(at.line, at.column, key, text(key), Words::split(names));
    return index < 0 ? fallback : index;
}

bool Tag::unit(const std::string& key, const std::string& ending) const {
    Array<int> codes = detail::code_points(text(key));
    Array<int> wanted = detail::code_points(ending);
    for (int i = 0; i < wanted.size(); i++) {
        if (codes.size() < wanted.size() || (codes[codes.size() - wanted.size() + i] | 32) != wanted[i])
            return false;
    }
    return true;
}

double Tag::before(const std::string& key, const std::string& ending) const {
    Array<int> codes = detail::code_points(text(key));
    return number_in(Writing::tidy(Writing::part(codes, 0, codes.size() - detail::text_length(ending))));
}

double Tag::within(std::string key, double value, double low, double high, double fallback, std::string kind) {
    if (value >= low && value <= high)
        return value;
    refuse(key, kind + " from " + NumberText::format(low) + " to " + NumberText::format(high));
    return fallback;
}

void Tag::refuse(std::string key, std::string wanted) {
    const XmlAttribute at = place(key);
    problem.add(at.line, at.column, key + " is " + Problem::quote(text(key)) + "; write " + wanted);
}

int Tag::find(const std::string& key) const {
    const std::string wanted = key == "interpret-as" ? "interpretas" : key;
    for (int i = 0; i < attributes_.size(); i++) {
        if (attributes_[i].key == wanted)
            return i;
    }
    return -1;
}

}  // namespace mien
MIEN_EXACT_END
