// Generated from mien/script/FlatProfile.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/script/json_leaf.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Character;
class Json;

/// A personality profile that extends no other, as the commands that it stands for.
class MIEN_CLASS_API FlatProfile {
public:
    bool is_present() const { return is_present_; }

    /// Whether it has a profile's key, and is no command.
    static bool is_in(const Json& json);

    /// Returns what is wrong, or "". A new character tries each value, so that a bad one cannot leave half applied.
    std::string read(const Json& json);

    /// Only a face that has no room for more definitions can still refuse it.
    Status apply(Character& character) const;

private:
    static constexpr double kVersion = 1.0;
    static constexpr Table<const char*,
        6> kKeys{{"version", "about", "extends", "settings", "expressions", "proportions"}};

    /// More values than a profile could need, so that a huge one is refused before any is tried.
    static constexpr int kMostValues = 2 * FaceController::kMostIngredients;

    Array<JsonLeaf> values_;
    bool is_present_ = false;

    static std::string check_value(JsonLeaf leaf, Character& trial);
    static Status run(JsonLeaf leaf, Character& character);
};

}  // namespace mien
MIEN_EXACT_END
