// Generated from mien/markup/XmlTokens.hx. Do not edit.
#pragma once

#include "mien/markup/xml_attribute.hpp"
#include "mien/markup/xml_token.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Reads XML a token at a time, in linear time. It passes over comments and declarations, knows only the five named
/// entities, and refuses a DOCTYPE. Whether tags match is left to its caller. A `<` or `&` that begins nothing is text.
class MIEN_CLASS_API XmlTokens {
public:
    explicit XmlTokens(const std::string& source);

    static constexpr int kMostAttributes = 32;

    /// Where the token starts, counted from 1 in characters; for a Fault, where the fault is.
    int line() const { return line_; }
    int column() const { return column_; }

    /// A tag's name without its prefix, and the prefix without its colon.
    const std::string& name() const { return name_; }
    const std::string& prefix() const { return prefix_; }
    bool is_empty() const { return is_empty_; }
    Array<XmlAttribute> attributes;

    /// A Text's characters, with references resolved.
    const std::string& text() const { return text_; }
    const std::string& problem() const { return problem_; }

    /// Whether a Fault might be prose, as in `x<y then`. `take_as_text` then reads it so.
    bool may_be_prose() const { return may_be_prose_; }

    /// Text that reads back as itself, within a tag's quotes too.
    static std::string escape(const std::string& plain);

    XmlToken next();

    /// The tag's attribute of that name, or `fallback`.
    std::string value(const std::string& key, const std::string& fallback) const;

    /// Whether a Fault is a name that the text ends in, as where a model's output was cut off.
    bool is_cut_off() const;

    /// Makes a Text of the `<` that began a Fault, and goes on from there.
    void take_as_text();

private:
    static constexpr Table<const char*, 5> kEntities{{"lt", "gt", "amp", "quot", "apos"}};
    static constexpr int kLongestReference = 12;

    std::string name_;
    std::string prefix_;
    std::string text_;
    std::string problem_;
    Array<int> codes_;
    int line_ = 1;
    int column_ = 1;
    int index_ = 0;
    int token_start_ = 0;

    /// Lines and columns are counted up to here.
    int counted_ = 0;
    int counted_line_ = 1;
    int counted_column_ = 1;
    bool is_empty_ = false;
    bool may_be_prose_ = false;

    /// Whether the tag in hand has had an equals sign.
    bool has_value_ = false;

    XmlToken read_text();

    /// Takes a character or a reference. One that is not allowed gives -1.
    int read_character();
    int numbered(int from, int to) const;
    std::string unknown_reference(int start) const;
    XmlToken read_tag();
    std::string read_attribute();

    /// A broken tag reaches to its `>`, if one comes before the next `<`.
    XmlToken fail_tag(std::string cause, bool is_spaced);
    XmlToken fail(int start, std::string cause);
    void locate(int place);
    void count(int place);
    bool skip_past(const std::string& closer);

    /// Past those that it holds, too.
    void skip_declaration();
    void skip_name();
    void skip_space();
    bool has(const std::string& wanted) const;
    int at(int place) const;
    std::string part(int from, int to) const;

    static bool is_letter(int code);
};

}  // namespace mien
MIEN_EXACT_END
