// Generated from mien/bml/BmlElement.hx. Do not edit.
#pragma once

#include "mien/markup/xml_attribute.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// An element of a BmlDocument, or a run of its text.
class MIEN_CLASS_API BmlElement {
public:
    /// Without its prefix; "" for text.
    std::string name;
    std::string prefix;
    std::string text;
    int line = 0;
    int column = 0;
    Array<XmlAttribute> attributes;

    /// The index of the first element that is not inside it.
    int after = 0;

    std::string value(const std::string& key, const std::string& fallback) const;

    /// Words for a user, with the place in front.
    std::string located(const std::string& cause) const;
};

}  // namespace mien
MIEN_EXACT_END
