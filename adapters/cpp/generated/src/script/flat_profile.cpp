// Generated from mien/script/FlatProfile.hx. Do not edit.
#include "mien/script/flat_profile.hpp"

#include "mien/character.hpp"
#include "mien/dispatcher.hpp"
#include "mien/names.hpp"
#include "mien/script/json.hpp"
#include "mien/script/record.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool FlatProfile::is_in(const Json& json) {
    bool is_profile = false;
    for (const JsonLeaf& leaf : json.leaves) {
        if (leaf.section == "do")
            return false;
        is_profile = is_profile || kKeys.contains(leaf.section);
    }
    return is_profile;
}

std::string FlatProfile::read(const Json& json) {
    is_present_ = true;
    if (json.leaves.size() > kMostValues)
        return "it has too many values for a profile";
    for (const JsonLeaf& leaf : json.leaves) {
        if (leaf.section == "version" && !(leaf.is_number && leaf.number == kVersion))
            return Json::at(leaf.line) + "this Mien reads only profiles of version 1";
    }
    Character trial;
    for (const JsonLeaf& leaf : json.leaves) {
        const std::string fault = check_value(leaf, trial);
        if (fault != "")
            return Json::at(leaf.line) + fault;
        if (leaf.section == "settings" || leaf.section == "expressions")
            values_.push(leaf);
    }
    return "";
}

Status FlatProfile::apply(Character& character) const {
    for (const JsonLeaf& leaf : values_) {
        const Status status = run(leaf, character);
        if (status != Status::Ok)
            return status;
    }
    return Status::Ok;
}

std::string FlatProfile::check_value(JsonLeaf leaf, Character& trial) {
    if (!kKeys.contains(leaf.section))
        return "a profile has no key " + Json::quoted(leaf.section);
    if (leaf.section == "extends")
        return "this profile extends another; flatten it with `mien profile FILE -o FLAT`";
    // Proportions belong to the mesh, which a game gets already shaped.
    if (leaf.section == "version" || leaf.section == "about" || leaf.section == "proportions")
        return "";
    const bool is_setting = leaf.section == "settings";
    const std::string what = Json::quoted(leaf.depth == 1 ? leaf.section : leaf.key)
        + (is_setting || leaf.depth < 3 ? "" : ": " + Json::quoted(leaf.subkey));
    if (leaf.depth != (is_setting ? 2 : 3) || leaf.is_text || leaf.mark == '[')
        return what + " has the wrong kind of value";
    const Status status = run(leaf, trial);
    return status == Status::Ok ? "" : what + " was refused: " + Names::kStatus[static_cast<int>(status)];
}

Status FlatProfile::run(JsonLeaf leaf, Character& character) {
    Record record;
    std::string command = "face.define";
    if (leaf.section == "settings") {
        Array<int> codes = detail::code_points(leaf.key);
        const int dot = codes.index_of('.');
        Array<int> controller;
        for (int i = 0; i < dot + 1; i++)
            controller.push(codes[i]);
        Array<int> setting;
        for (int i = dot + 1; i < codes.size(); i++)
            setting.push(codes[i]);
        command = detail::from_code_points(controller) + "set";
        record.open(detail::from_code_points(setting));
    } else {
        record.open("name");
        record.text(leaf.key);
        record.open("channel");
        record.text(leaf.subkey);
        record.open("weight");
    }
    record.number(leaf.is_number ? leaf.number : leaf.mark == 't' ? 1.0 : 0.0);
    return Dispatcher::run(character, command, record);
}

}  // namespace mien
MIEN_EXACT_END
