// Generated from mien/behaviour/Token.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A written word, taken apart for the Tagger.
class MIEN_CLASS_API Token {
public:
    Token(const std::string& text, bool opens_sentence, bool is_last_value);

    /// In lower case, without punctuation or a clitic.
    const std::string& base() const { return base_; }

    /// Such as 's, 'll or n't; or nothing.
    const std::string& clitic() const { return clitic_; }

    /// The base without -s, -ed, -ing or a last e, so that a word's forms compare equal.
    const std::string& stem() const { return stem_; }

    /// How many letters and digits the base has.
    int length() const { return length_; }
    bool is_inflected() const { return is_inflected_; }
    bool is_number() const { return is_number_; }
    bool is_ascii() const { return is_ascii_; }

    /// Five letters or more; or two, in a script that writes whole syllables.
    bool is_long() const { return is_long_; }

    /// Whether it has a capital that opening a sentence does not explain.
    bool is_name() const { return is_name_; }

    /// Whether punctuation parts it from the next word.
    bool is_last;

    /// Whether the base has that ending, after two letters at least.
    bool ends_with(const std::string& ending) const;

private:
    std::string base_;
    std::string clitic_;
    std::string stem_;
    Array<int> letters_;
    int length_ = 0;
    bool is_inflected_ = false;
    bool is_number_ = false;
    bool is_ascii_ = true;
    bool is_long_ = false;
    bool is_name_ = false;

    /// Of single letters only "I" takes a clitic: not the O of O'Brien.
    bool takes_clitic() const;
    void split(const Array<int>& tail);
    std::string stemmed();
};

}  // namespace mien
MIEN_EXACT_END
