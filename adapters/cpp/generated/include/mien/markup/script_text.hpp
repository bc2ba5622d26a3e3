// Generated from mien/markup/ScriptText.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Script;
class ScriptWord;

/// Writes a Script as markup. Every mark is an empty tag, and a word that is not plain has a tag of its own.
class MIEN_CLASS_API ScriptText {
public:
    static std::string write(const Script& script);

private:
    static std::string word_text(const ScriptWord& word);
    static bool is_one_word(const std::string& text);
};

}  // namespace mien
MIEN_EXACT_END
