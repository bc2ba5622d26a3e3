// Generated from mien/bml/BmlAttributes.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlElement;

/// Reads an element's attributes, and tells the behaviour what is wrong with them.
class MIEN_CLASS_API BmlAttributes {
public:
    /// What `parse` gives for text that is no number.
    static constexpr double kNoNumber = 1e300;

    static double parse(const std::string& text);

    /// Where a name is among others, whatever its case and its underscores; or -1.
    static int find(const std::string& name, const Array<std::string>& names);

    /// Warns of each attribute that is neither a sync point nor among `known`, which spaces part.
    static void expect(BmlBehaviour& behaviour, const BmlElement& element, std::string known);
    static double number(BmlBehaviour& behaviour, const BmlElement& element, std::string key, double fallback,
        double low, double high);

    /// The place of its value among `names`. With a `fallback` of -1 it must be given, and a failure gives -1.
    static int choice(BmlBehaviour& behaviour, const BmlElement& element, std::string key,
        const Array<std::string>& names, int fallback);

    /// Warns that something inside a behaviour is left out.
    static void leave_out(BmlBehaviour& behaviour, const BmlElement& child);

private:
    /// Whether an attribute only names a namespace or a schema.
    static bool is_declaration(const std::string& key);
};

}  // namespace mien
MIEN_EXACT_END
