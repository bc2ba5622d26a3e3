// Generated from mien/script/JsonCommand.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/script/flat_profile.hpp"
#include "mien/script/json_leaf.hpp"
#include "mien/script/record.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Character;

/// One command as a scenario writes it, such as {"do": "gaze.look_at", "point": [0, 1.6, 2]}, for pages and consoles.
/// It also takes a flat personality profile, as `mien profile` writes one.
class MIEN_CLASS_API JsonCommand {
public:
    explicit JsonCommand(const std::string& text);

    /// Why it could not be read or was refused, or "".
    const std::string& problem() const { return problem_; }

    /// Such as "gaze.look_at", or "profile".
    const std::string& name() const { return name_; }

    /// Its arguments. The numbers of a list, at any depth, lie in a row.
    Record record;

    Status run(Character& character);

private:
    /// In characters. It has room for the longest clip.
    static constexpr int kLongest = 40000000;

    std::string problem_;
    std::string name_;
    FlatProfile profile_;
    bool is_read_ = false;

    std::string read(std::string text);
    void store(JsonLeaf leaf);
};

}  // namespace mien
MIEN_EXACT_END
