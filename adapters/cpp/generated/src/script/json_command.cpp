// Generated from mien/script/JsonCommand.hx. Do not edit.
#include "mien/script/json_command.hpp"

#include "mien/character.hpp"
#include "mien/dispatcher.hpp"
#include "mien/names.hpp"
#include "mien/script/json.hpp"

MIEN_EXACT_BEGIN
namespace mien {

JsonCommand::JsonCommand(const std::string& text) {
    const std::string fault = read(text);
    problem_ = fault;
    is_read_ = fault == "";
}

Status JsonCommand::run(Character& character) {
    if (!is_read_)
        return Status::Malformed;
    const Status status = profile_.is_present() ? profile_.apply(character) : Dispatcher::run(character, name_, record);
    problem_ = status == Status::Ok
        ? "" : Json::quoted(name_) + " was refused: " + Names::kStatus[static_cast<int>(status)];
    if (status == Status::Malformed && record.problem() != "")
        problem_ += ": " + record.problem();
    return status;
}

std::string JsonCommand::read(std::string text) {
    if (detail::text_length(text) > kLongest)
        return "it has over 40,000,000 characters";
    Json json;
    const int line = json.read(text);
    if (line > 0)
        return Json::at(line) + "this is not a JSON object";
    if (FlatProfile::is_in(json)) {
        name_ = "profile";
        return profile_.read(json);
    }
    for (const JsonLeaf& leaf : json.leaves) {
        const std::string place = Json::at(leaf.line) + Json::quoted(leaf.section);
        if (leaf.depth > 1 || (leaf.section == "do" && !leaf.is_text))
            return place + (leaf.depth > 1 ? " cannot hold an object" : " must be text");
        if (leaf.list_depth == 0 && (record.keys.contains(leaf.section) || (leaf.section == "do" && name_ != "")))
            return place + " is given twice";
        if (leaf.section == "do")
            name_ = leaf.text;
        else
            store(leaf);
        if (record.keys.size() > 100)
            return "it has over 100 keys";
    }
    return name_ == "" ? "the key \"do\" is missing" : "";
}

void JsonCommand::store(JsonLeaf leaf) {
    if (leaf.list_depth == 0)
        record.open(leaf.section);
    if (leaf.is_text)
        record.text(leaf.text);
    else if (leaf.is_number)
        record.number(leaf.number);
    else if (leaf.mark != '[')
        record.flag(leaf.mark == 't');
}

}  // namespace mien
MIEN_EXACT_END
