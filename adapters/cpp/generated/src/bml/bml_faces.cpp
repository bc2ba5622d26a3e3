// Generated from mien/bml/BmlFaces.hx. Do not edit.
#include "mien/bml/bml_faces.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/face/look.hpp"
#include "mien/markup/problem.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlFaces::read(BmlBehaviour& behaviour, const BmlDocument& document, const FaceController& face) {
    const BmlElement& element = document.elements[behaviour.element];
    const bool is_group = element.name == "face" || element.name == "faceShift";
    behaviour.add_envelope("attackPeak", 0.3, 1.2, 0.5, 0.0);
    if (is_group) {
        behaviour.amount = BmlAttributes::number(behaviour, element, "amount", 1.0, 0.0, 1.0);
        BmlAttributes::expect(behaviour, element, "amount");
    } else {
        add_part(behaviour, element, face);
    }
    for (const int index : document.children(behaviour.element)) {
        const BmlElement& child = document.elements[index];
        const bool is_part = Array<std::string>{"lexeme", "faceLexeme", "facs", "faceFacs"}.contains(child.name);
        if (is_group && is_part && behaviour.looks.size() < kMostLooks)
            add_part(behaviour, child, face);
        else
            BmlAttributes::leave_out(behaviour, child);
    }
}

void BmlFaces::add_part(BmlBehaviour& behaviour, const BmlElement& element, const FaceController& face) {
    Look look;
    if (element.name == "facs" || element.name == "faceFacs") {
        BmlAttributes::expect(behaviour, element, "au side amount");
        const double unit = BmlAttributes::parse(element.value("au", ""));
        const int side = BmlAttributes::choice(behaviour, element, "side", Words::split(kSides), 0);
        if (kUnits.contains(detail::to_int(unit)) && std::floor(unit) == unit)
            set_unit(look, detail::to_int(unit), side);
        else
            behaviour.fail(BmlWarning::kCreation, element,
                "au=" + Problem::quote(element.value("au", "")) + " has no shape");
    } else {
        BmlAttributes::expect(behaviour, element, "lexeme amount");
        Array<std::string> names = Words::split(kLexemes);
        for (const std::string& name : face.expressions())
            names.push(name);
        const int index = BmlAttributes::choice(behaviour, element, "lexeme", names, -1);
        if (index >= kLexemeUnits.size())
            face.describe(names[index], look);
        else if (index >= 0)
            set_unit(look, kLexemeUnits[index], kLexemeSides[index]);
        if (index >= 0 && names[index] == "RAISE_BROWS")
            set_unit(look, 1, 0);
    }
    const double strength = BmlAttributes::number(behaviour, element, "amount", 0.5, 0.0, 1.0);
    behaviour.strengths.push(strength);
    behaviour.looks.push(std::move(look));
}

void BmlFaces::set_unit(Look& look, int unit, int side) {
    // Parted lips and a dropped jaw are slight beside a sneer and a stretched mouth, which have the same channels.
    const double weight = unit == 25 || unit == 26 ? 0.5 : 1.0;
    for (int i = 0; i < kUnits.size(); i++) {
        if (kUnits[i] == unit && side != 2)
            look.set(kLeft[i], weight);
        if (kUnits[i] == unit && side != 1)
            look.set(kCentral.contains(unit) ? kLeft[i] : right_of(kLeft[i]), weight);
    }
}

Channel BmlFaces::right_of(Channel left) {
    return static_cast<Channel>(static_cast<int>(left)
        + (static_cast<int>(left) < static_cast<int>(Channel::EyeBlinkRight)
        ? static_cast<int>(Channel::EyeBlinkRight) - static_cast<int>(Channel::EyeBlinkLeft) : 1));
}

}  // namespace mien
MIEN_EXACT_END
