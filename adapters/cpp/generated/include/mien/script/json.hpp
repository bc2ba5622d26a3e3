// Generated from mien/script/Json.hx. Do not edit.
#pragma once

#include "mien/script/json_leaf.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Reads JSON as a flat list of leaves. A null is left out.
class MIEN_CLASS_API Json {
public:
    Array<JsonLeaf> leaves;

    /// The objects that have no members, and so no leaves.
    Array<JsonLeaf> hollows;

    /// Returns 0 if the text is one JSON object, and otherwise the line on which it stops being so.
    int read(std::string text);

    /// How a message about a line begins.
    static std::string at(int line);

    /// Text as a JSON string.
    static std::string quoted(const std::string& text);

private:
    static constexpr int kDeepest = 32;
    static constexpr int kEnd = -1;
    static constexpr double kNoNumber = 1e300;

    Array<int> codes_;
    Array<std::string> path_;
    int next_ = 0;
    int line_ = 1;
    int list_depth_ = 0;

    int current() const;

    /// The next character that is not a space.
    int peek();
    bool accept(int code);
    bool value();
    bool members();
    bool items();

    /// The inside of a string, up to its closing quote.
    std::string rest();
    int escaped();
    bool word();
    void add(int mark, std::string text, double amount);
    std::string key_at(int depth) const;
};

}  // namespace mien
MIEN_EXACT_END
