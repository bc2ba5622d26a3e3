// Generated from mien/behaviour/Parse.hx. Do not edit.
#pragma once

#include "mien/behaviour/tagger.hpp"
#include "mien/behaviour/token.hpp"
#include "mien/behaviour/word_class.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Script;

/// The grammar of a script's words, fillers apart: their classes, and each clause's theme and rheme.
class MIEN_CLASS_API Parse {
public:
    explicit Parse(const Script& script);

    Array<Token> tokens;

    /// Each token's index in the script's words.
    Array<int> places;
    bool is_english() const { return is_english_; }

    /// In any other language, long words count as nouns and short ones as particles.
    WordClass class_of(int i) const;

    /// Whether it is in the part of its clause that says something of the topic.
    bool is_rheme(int i) const;

    /// Whether it may be a term of the subject at hand: a name, or a long noun that is not an everyday one.
    bool is_term(int i) const;

    /// How much a word of its class can tell, from 0 to 1.
    double content(int i) const;

private:
    Tagger tagger_;
    Array<bool> rhemes_;
    bool is_english_ = true;

    /// The theme ends with the clause's head verb (ENGAGE), unless that would leave the rheme nothing.
    int rheme_start(int first, int limit) const;
};

}  // namespace mien
MIEN_EXACT_END
