// Generated from mien/bml/BmlElement.hx. Do not edit.
#include "mien/bml/bml_element.hpp"

#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string BmlElement::value(const std::string& key, const std::string& fallback) const {
    for (const XmlAttribute& attribute : attributes) {
        if (attribute.key == key)
            return attribute.value;
    }
    return fallback;
}

std::string BmlElement::located(const std::string& cause) const {
    return "line " + NumberText::format(static_cast<double>(line)) + ", column "
        + NumberText::format(static_cast<double>(column)) + ": " + cause;
}

}  // namespace mien
MIEN_EXACT_END
