// Generated from mien/bml/BmlOutline.hx. Do not edit.
#include "mien/bml/bml_outline.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/markup/problem.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlOutline::read(const BmlDocument& document, int index) {
    const BmlElement& block = document.elements[index];
    const std::string composition = block.value("composition", "MERGE");
    const int chosen = BmlAttributes::find(composition, Words::split(kCompositions));
    appends_ = chosen == 1;
    replaces_ = chosen == 2;
    if (chosen < 0)
        fail(block, Problem::unknown("composition", composition, Words::split(kCompositions)));
    BmlBehaviour bare;
    BmlAttributes::expect(bare, block, "characterId composition");
    for (const BmlWarning& warning : bare.warnings)
        warnings.push(warning);

    int syncs = 0;
    int walks = 0;
    for (int i = index; i < block.after; i++) {
        syncs += document.elements[i].name == "sync" ? 1 : 0;
        walks += document.elements[i].name == "locomotion" ? 1 : 0;
    }
    gather(document, index, false);
    if (behaviours.size() > kMostBehaviours || syncs > kMostSyncs || walks > kMostWalks)
        fail(block, "a block may have 256 behaviours, 16 of them walks, and 1024 <sync> elements at most");
    const int end = has_failed_ ? 0 : behaviours.size();
    for (int i = 0; i < end; i++) {
        const BmlElement& element = document.elements[behaviours[i]];
        const std::string id = element.value("id", element.name + "." + NumberText::format(i + 1.0));
        if (ids.contains(id))
            fail(element, "the id " + Problem::quote(id) + " is used twice");
        ids.push(id);
    }
}

void BmlOutline::gather(const BmlDocument& document, int parent, bool is_required) {
    for (const int index : document.children(parent)) {
        const BmlElement& element = document.elements[index];
        if (element.name == "required") {
            gather(document, index, true);
        } else if (element.name == "constraint") {
            for (const int child : document.children(index)) {
                if (Array<std::string>{"synchronize", "before", "after"}.contains(document.elements[child].name))
                    add(child, true, is_required);
                else
                    reject(document.elements[child], "expected <synchronize>, <before> or <after>", is_required);
            }
        } else if (element.name == "") {
            reject(element, "text to be spoken belongs in <speech><text>", false);
        } else {
            add(index, false, is_required);
        }
    }
}

void BmlOutline::add(int index, bool is_constraint, bool is_required) {
    if (is_constraint)
        constraints.push(index);
    else
        behaviours.push(index);
    if (is_required)
        required.push(index);
}

void BmlOutline::reject(const BmlElement& element, std::string cause, bool is_fatal) {
    if (is_fatal)
        fail(element, cause);
    else
        warnings.push(BmlWarning{BmlWarning::kCustomBehaviour, element.located(cause)});
}

void BmlOutline::fail(const BmlElement& element, std::string cause) {
    warnings.push(BmlWarning{BmlWarning::kParsing, element.located(cause)});
    has_failed_ = true;
}

}  // namespace mien
MIEN_EXACT_END
