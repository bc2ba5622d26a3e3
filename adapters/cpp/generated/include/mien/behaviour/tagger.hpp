// Generated from mien/behaviour/Tagger.hx. Do not edit.
#pragma once

#include "mien/behaviour/token.hpp"
#include "mien/behaviour/word_class.hpp"
#include "mien/behaviour/word_lists.hpp"
#include "mien/rig/words.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Gives English words their classes: from short lists, then from their endings, then from their neighbours.
class MIEN_CLASS_API Tagger {
public:
    Tagger();

    Array<WordClass> classes;

    /// Whether each word is in none of the lists.
    Array<bool> is_rare;

    /// Fills `classes` and `is_rare`, with one entry for each token.
    void tag(const Array<Token>& tokens);

    /// Whether enough of the tokens that it has tagged are English. A few words that tell nothing are.
    bool is_english(const Array<Token>& tokens) const;

private:
    Array<std::string> known_;
    Array<WordClass> known_classes_;
    Array<std::string> verbs_ = Words::split(WordLists::kVerbs);
    Array<std::string> either_ = Words::split(WordLists::kEither);
    Array<std::string> subjects_ = Words::split(WordLists::kSubjects);
    Array<std::string> possessives_ = Words::split(WordLists::kPossessives);
    Array<std::string> copulas_ = Words::split("am is are was were be been being 'm 're 's");
    Array<std::string> perfects_ = Words::split("have has had having 've");
    Array<std::string> adjective_endings_ = Words::split(
        "ful ous ive able ible less ical ial ual nal ral tal ic ish iest");

    void learn(std::string words, WordClass word_class);

    static bool is_form_of(const Token& token, const Array<std::string>& words);

    /// The likeliest class of a word by itself.
    WordClass alone(const Token& token) const;

    /// The class of a word, given those settled before it and the likeliest of those after.
    WordClass among(const Array<Token>& tokens, int i) const;

    /// Whether the "you" or "it" there follows a verb or a preposition.
    bool is_object(const Array<Token>& tokens, int i) const;

    /// Whether the "to" there belongs to a verb.
    bool opens_infinitive(const Array<Token>& tokens, int i, WordClass next) const;
};

}  // namespace mien
MIEN_EXACT_END
