// Generated from mien/bml/BmlAttributes.hx. Do not edit.
#include "mien/bml/bml_attributes.hpp"

#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/xml_attribute.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"
#include "mien/speech/letters.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double BmlAttributes::parse(const std::string& text) {
    Array<int> codes = detail::code_points(Letters::folded(text, ""));
    Array<int> unsigned_value;
    for (int i = codes.size() > 1 && codes[0] == '+' ? 1 : 0; i < codes.size(); i++)
        unsigned_value.push(codes[i]);
    return NumberText::parse_decimal(detail::from_code_points(unsigned_value), kNoNumber);
}

int BmlAttributes::find(const std::string& name, const Array<std::string>& names) {
    const std::string wanted = Letters::folded(name, "_-");
    int index = names.index_of(name);
    for (int i = 0; i < names.size(); i++) {
        if (index < 0 && Letters::folded(names[i], "_-") == wanted)
            index = i;
    }
    return index;
}

void BmlAttributes::expect(BmlBehaviour& behaviour, const BmlElement& element, std::string known) {
    Array<std::string> names = Words::split("id xmlns " + known);
    for (const XmlAttribute& attribute : element.attributes) {
        const std::string key = attribute.key;
        const bool is_sync = element.name == behaviour.tag && behaviour.syncs.contains(key);
        if (!is_sync && !names.contains(key) && !is_declaration(key))
            behaviour.warn(BmlWarning::kAttribute, element, key + " is not supported on <" + element.name + ">");
    }
}

bool BmlAttributes::is_declaration(const std::string& key) {
    Array<int> codes = detail::code_points(key);
    Array<int> prefix;
    for (int i = 0; i < codes.index_of(':'); i++)
        prefix.push(codes[i]);
    return Array<std::string>{"xmlns", "xsi"}.contains(detail::from_code_points(prefix));
}

double BmlAttributes::number(BmlBehaviour& behaviour, const BmlElement& element, std::string key, double fallback,
        double low, double high) {
    const std::string text = element.value(key, "");
    const double value = text == "" ? fallback : parse(text);
    if (value >= low && value <= high)
        return value;
    behaviour.fail(BmlWarning::kCreation, element,
        key + " must be a number from " + NumberText::format(low) + " to " + NumberText::format(high) + ", not "
        + Problem::quote(text));
    return fallback;
}

int BmlAttributes::choice(BmlBehaviour& behaviour, const BmlElement& element, std::string key,
        const Array<std::string>& names, int fallback) {
    const std::string text = element.value(key, "");
    const int index = text == "" ? fallback : find(text, names);
    if (index >= 0)
        return index;
    behaviour.fail(BmlWarning::kCreation, element,
        text == "" ? "<" + element.name + "> needs a " + key : Problem::unknown(key, text, names));
    return fallback;
}

void BmlAttributes::leave_out(BmlBehaviour& behaviour, const BmlElement& child) {
    behaviour.warn(BmlWarning::kCustomBehaviour, child,
        (child.name == "" ? "text" : "<" + child.name + ">") + " is not supported here, and is left out");
}

}  // namespace mien
MIEN_EXACT_END
