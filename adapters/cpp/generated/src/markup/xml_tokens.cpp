// Generated from mien/markup/XmlTokens.hx. Do not edit.
#include "mien/markup/xml_tokens.hpp"

#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

XmlTokens::XmlTokens(const std::string& source) {
    for (const int code : detail::code_points(source)) {
        if (code != 0xFEFF)
            codes_.push(code);
    }
    codes_.shrink();
}

std::string XmlTokens::escape(const std::string& plain) {
    Array<int> escaped;
    Array<int> signs = detail::code_points("<>&\"");
    for (const int code : detail::code_points(plain)) {
        const int sign = signs.index_of(code);
        if (sign < 0) {
            escaped.push(code);
        } else {
            for (const int letter : detail::code_points(std::string("&") + kEntities[sign] + ";"))
                escaped.push(letter);
        }
    }
    return detail::from_code_points(escaped);
}

XmlToken XmlTokens::next() {
    name_ = "";
    prefix_ = "";
    is_empty_ = false;
    may_be_prose_ = false;
    attributes.clear();
    while (at(index_) == '<' && !is_letter(at(index_ + 1)) && (has("<!--") || has("<?xml"))) {
        const int start = index_;
        const std::string closer = has("<!--") ? "-->" : "?>";
        if (!skip_past(closer))
            return fail(start, "this is never closed; end it with " + closer);
    }
    token_start_ = index_;
    locate(index_);
    if (index_ == codes_.size())
        return XmlToken::End;
    if (at(index_ + 1) == '!' && has("<![CDATA[")) {
        if (!skip_past("]]>"))
            return fail(token_start_, "this is never closed; end it with ]]>");
        text_ = part(token_start_ + 9, index_ - 3);
        return XmlToken::Text;
    }
    if (at(index_) == '<' && at(index_ + 1) == '!' && is_letter(at(index_ + 2))) {
        skip_declaration();
        return fail(token_start_, "a DOCTYPE or an entity's declaration is not allowed; remove it");
    }
    if (at(index_) == '<' && is_letter(at(at(index_ + 1) == '/' ? index_ + 2 : index_ + 1)))
        return read_tag();
    return read_text();
}

std::string XmlTokens::value(const std::string& key, const std::string& fallback) const {
    for (const XmlAttribute& attribute : attributes) {
        if (attribute.key == key)
            return attribute.value;
    }
    return fallback;
}

bool XmlTokens::is_cut_off() const {
    return index_ == codes_.size() && is_letter(at(index_ - 1)) && index_ - token_start_ > 2
        && index_ - token_start_ == detail::text_length(name_) + 1;
}

void XmlTokens::take_as_text() {
    index_ = token_start_ + 1;
    text_ = "<";
}

XmlToken XmlTokens::read_text() {
    Array<int> letters;
    while (index_ < codes_.size() && (index_ == token_start_ || codes_[index_] != '<')) {
        const int start = index_;
        const int code = read_character();
        if (code < 0 && letters.size() == 0)
            return fail(start, unknown_reference(start));
        if (code < 0) {
            index_ = start;
            break;
        }
        letters.push(code);
    }
    text_ = detail::from_code_points(letters);
    return XmlToken::Text;
}

int XmlTokens::read_character() {
    const int start = index_;
    index_++;
    // A capital is no entity's start, so "AT&T; R&D;" stays as it is.
    if (codes_[start] != '&' || !(at(index_) == '#' || (at(index_) >= 'a' && at(index_) <= 'z')))
        return codes_[start];
    int end = index_ + 1;
    while (end - start < kLongestReference && (is_letter(at(end)) || NumberText::digit_of(at(end)) < 10))
        end++;
    if (at(end) != ';')
        return codes_[start];
    index_ = end + 1;
    if (codes_[start + 1] == '#')
        return numbered(start + 2, end);
    const int entity = kEntities.index_of(part(start + 1, end));
    return entity < 0 ? -1 : detail::code_points("<>&\"'")[entity];
}

int XmlTokens::numbered(int from, int to) const {
    const int radix = (at(from) | 32) == 'x' ? 16 : 10;
    int code = 0;
    for (int i = radix == 16 ? from + 1 : from; i < to; i++) {
        const int digit = NumberText::digit_of(codes_[i] | 32);
        if (digit >= radix || code > 0x10FFFF)
            return -1;
        code = detail::wrapping_mul(code, radix) + digit;
    }
    return code == 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? -1 : code;
}

std::string XmlTokens::unknown_reference(int start) const {
    return part(start, index_) + " is not allowed; write the character itself, or &amp; for an ampersand";
}

XmlToken XmlTokens::read_tag() {
    const bool is_closing = at(index_ + 1) == '/';
    index_ += is_closing ? 2 : 1;
    const int start = index_;
    skip_name();
    int colon = start;
    while (colon < index_ && codes_[colon] != ':')
        colon++;
    prefix_ = colon < index_ ? part(start, colon) : "";
    name_ = part(colon < index_ ? colon + 1 : start, index_);
    const bool is_spaced = at(index_) <= ' ';
    has_value_ = false;
    skip_space();
    while (!is_closing && is_letter(at(index_))) {
        const std::string fault = read_attribute();
        if (fault != "")
            return fail_tag(fault, is_spaced);
        skip_space();
    }
    is_empty_ = !is_closing && has("/>");
    const std::string wanted = is_closing ? " must end with >" : " must go on with key=\"value\", > or />";
    if (!is_empty_ && at(index_) != '>')
        return fail_tag((is_closing ? "</" : "<") + name_ + wanted, is_spaced);
    index_ += is_empty_ ? 2 : 1;
    return is_closing ? XmlToken::Close : XmlToken::Open;
}

std::string XmlTokens::read_attribute() {
    const int start = index_;
    skip_name();
    const std::string key = part(start, index_);
    skip_space();
    if (at(index_) != '=')
        return key + " has no value; write " + key + "=\"...\"";
    has_value_ = true;
    index_++;
    skip_space();
    const int quote = at(index_) == '"' || at(index_) == '\'' ? at(index_) : 0;
    index_ += quote == 0 ? 0 : 1;
    const int opening = index_;
    Array<int> letters;
    while (quote == 0 ? at(index_) > ' ' && at(index_) != '>' && !has("/>") : at(index_) != quote) {
        const int from = index_;
        if (index_ == codes_.size() || codes_[index_] == '<') {
            // The tag then ends at its first >, and what follows is not lost with it.
            index_ = letters.contains('>') ? opening : index_;
            return "the value of " + key + " is never closed; end it with its quote, and write < as &lt;";
        }
        const int code = read_character();
        if (code < 0)
            return unknown_reference(from);
        letters.push(code);
    }
    index_ += quote == 0 ? 0 : 1;
    if (attributes.size() == kMostAttributes)
        return "a tag may have 32 attributes at most";
    for (const XmlAttribute& attribute : attributes) {
        if (attribute.key == key)
            return key + " is given twice; remove one";
    }
    count(start);
    attributes.push(XmlAttribute{key, detail::from_code_points(letters), counted_line_, counted_column_});
    return "";
}

XmlToken XmlTokens::fail_tag(std::string cause, bool is_spaced) {
    int end = index_;
    while (end < codes_.size() && codes_[end] != '<' && codes_[end] != '>')
        end++;
    if (at(end) == '>')
        index_ = end + 1;
    // <laughs softly> is a tag, though x<y and y>z, a <b and c > d and <me@home> are not.
    const bool is_aside = is_spaced && at(end) == '>' && codes_[end - 1] > ' ' && is_letter(at(token_start_ + 2))
        && (token_start_ == 0 || !is_letter(codes_[token_start_ - 1]));
    may_be_prose_ = !has_value_ && !is_aside && at(token_start_ + 1) != '/';
    problem_ = cause;
    return XmlToken::Fault;
}

XmlToken XmlTokens::fail(int start, std::string cause) {
    locate(start);
    problem_ = cause;
    return XmlToken::Fault;
}

void XmlTokens::locate(int place) {
    count(place);
    line_ = counted_line_;
    column_ = counted_column_;
}

void XmlTokens::count(int place) {
    while (counted_ < place) {
        const int code = codes_[counted_];
        const bool is_break = code == 0xA || (code == 0xD && at(counted_ + 1) != 0xA);
        counted_line_ += is_break ? 1 : 0;
        counted_column_ = is_break ? 1 : counted_column_ + 1;
        counted_++;
    }
}

bool XmlTokens::skip_past(const std::string& closer) {
    Array<int> wanted = detail::code_points(closer);
    while (index_ < codes_.size() && !(codes_[index_] == wanted[0] && has(closer)))
        index_++;
    if (index_ == codes_.size())
        return false;
    index_ += wanted.size();
    return true;
}

void XmlTokens::skip_declaration() {
    int depth = 1;
    index_++;
    while (index_ < codes_.size() && depth > 0) {
        depth += codes_[index_] == '<' ? 1 : codes_[index_] == '>' ? -1 : 0;
        index_++;
    }
}

void XmlTokens::skip_name() {
    while (is_letter(at(index_)) || at(index_) == '_' || at(index_) == '-' || at(index_) == '.'
            || (at(index_) >= '0' && at(index_) <= ':')) {
        index_++;
    }
}

void XmlTokens::skip_space() {
    while (index_ < codes_.size() && codes_[index_] <= ' ')
        index_++;
}

bool XmlTokens::has(const std::string& wanted) const {
    Array<int> letters = detail::code_points(wanted);
    for (int i = 0; i < letters.size(); i++) {
        if (at(index_ + i) != letters[i])
            return false;
    }
    return true;
}

int XmlTokens::at(int place) const {
    return place < codes_.size() ? codes_[place] : -1;
}

std::string XmlTokens::part(int from, int to) const {
    Array<int> letters;
    for (int i = from; i < to; i++)
        letters.push(codes_[i]);
    return detail::from_code_points(letters);
}

bool XmlTokens::is_letter(int code) {
    return (code | 32) >= 'a' && (code | 32) <= 'z';
}

}  // namespace mien
MIEN_EXACT_END
