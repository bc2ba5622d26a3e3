// Generated from mien/markup/LexiconFile.hx. Do not edit.
#pragma once

#include "mien/markup/lexicon.hpp"
#include "mien/script/json_leaf.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Reads a lexicon's JSON: under "contexts", each context's words, each with a text or with rows of [day, text].
class MIEN_CLASS_API LexiconFile {
public:
    explicit LexiconFile(const std::string& contents);

    static constexpr int kVersion = 1;

    /// Why it cannot be used, or "".
    const std::string& problem() const { return problem_; }
    bool is_newer() const { return is_newer_; }
    Lexicon lexicon;

private:
    static constexpr int kLongest = 4000000;
    static constexpr const char* kExpected = "expected a text, or a list of revisions such as [[\"2010-06-30\", \"text\"]]";

    std::string problem_;
    bool is_newer_ = false;

    std::string read(std::string contents);
    std::string take(const Array<JsonLeaf>& leaves, int index, bool is_row);

    static bool is_field(const Array<JsonLeaf>& leaves, int index);
    static std::string misplaced(JsonLeaf leaf);

    std::string add(JsonLeaf leaf, std::string spoken, std::string since);
    std::string take_context(std::string context);
};

}  // namespace mien
MIEN_EXACT_END
