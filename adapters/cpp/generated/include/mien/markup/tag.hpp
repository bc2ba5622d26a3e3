// Generated from mien/markup/Tag.hx. Do not edit.
#pragma once

#include "mien/markup/problem.hpp"
#include "mien/markup/xml_attribute.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class XmlTokens;

/// The attributes of the tag just read, as checked values. A bad one is noted, and gives its fallback.
class MIEN_CLASS_API Tag {
public:
    /// In lower case.
    const std::string& name() const { return name_; }
    int line() const { return line_; }
    int column() const { return column_; }
    bool is_empty() const { return is_empty_; }
    Problem problem;

    /// A decimal, or what NumberText writes; NO_NUMBER for anything else.
    static double number_in(const std::string& text);

    void take(const XmlTokens& tokens, std::string known);

    /// Notes any attribute that is not among `keys`, which spaces part.
    void allow(std::string keys);
    bool has(const std::string& key) const;
    std::string text(const std::string& key) const;
    std::string required(std::string key);

    /// Where an attribute stands, or else its tag.
    XmlAttribute place(const std::string& key) const;
    double number(std::string key, double low, double high, double fallback);

    /// "1.5", "1.5s" or "1500ms".
    double seconds(std::string key, double high, double fallback);

    /// The place of its value among `names`, which spaces part; or -1.
    int match(const std::string& key, const std::string& names) const;

    /// As `match`, but any other value is a problem.
    int choice(std::string key, std::string names, int fallback);

    /// Whether its value ends in a unit.
    bool unit(const std::string& key, const std::string& ending) const;

    /// The number before its unit.
    double before(const std::string& key, const std::string& ending) const;
    double within(std::string key, double value, double low, double high, double fallback, std::string kind);
    void refuse(std::string key, std::string wanted);

private:
    static constexpr double kNoNumber = 1e300;

    std::string name_;
    Array<XmlAttribute> attributes_;
    int line_ = 0;
    int column_ = 0;
    bool is_empty_ = false;

    int find(const std::string& key) const;
};

}  // namespace mien
MIEN_EXACT_END
