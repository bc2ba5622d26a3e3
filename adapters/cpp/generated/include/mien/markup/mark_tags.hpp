// Generated from mien/markup/MarkTags.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mark;
class Tag;

/// Reads and writes the tags that become Marks.
class MIEN_CLASS_API MarkTags {
public:
    /// In the order of MarkKind.
    static constexpr Table<const char*,
        13> kNames{{"mark", "expression", "emotion", "gaze", "gesture", "point", "reach", "hand", "clip", "brows",
        "walk", "turn", "context"}};

    /// In the order of Move. Each is a tag too.
    static constexpr const char* kMoves = "wave shrug beat nod shake tilt";

    /// In the order of Hand.
    static constexpr const char* kHands = "auto left right both";

    static bool has(const std::string& name);
    static Mark read(Tag& tag);

    /// As an empty tag. `pause` is the silence that will be written after it.
    static std::string write(const Mark& mark, double pause);

    /// Nothing, if the value is the usual one.
    static std::string attribute(const std::string& key, const std::string& value, const std::string& usual);
    static std::string number(const std::string& key, double value, double usual);

private:
    /// For each tag, the attributes that give its name, its amount, its part, its seconds and its date.
    static constexpr Table<const char*,
        13> kKeys{{"name - - - -", "name strength - seconds -", "name strength - - -", "at - - seconds -",
        "name amount hand seconds -", "at - hand seconds -", "at - hand seconds -", "shape - side seconds -",
        "name speed track seconds -", "- amount - seconds -", "to - - - -", "to - - - -", "name - - - date"}};
    static constexpr double kLongestSeconds = 3600.0;
};

}  // namespace mien
MIEN_EXACT_END
