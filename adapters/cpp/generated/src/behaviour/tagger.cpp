// Generated from mien/behaviour/Tagger.hx. Do not edit.
#include "mien/behaviour/tagger.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Tagger::Tagger() {
    learn(WordLists::kPrepositions, WordClass::Preposition);
    learn(WordLists::kAuxiliaries, WordClass::Auxiliary);
    learn(WordLists::kDeterminers, WordClass::Determiner);
    learn(std::string(WordLists::kSubjects) + " " + WordLists::kPossessives + " " + WordLists::kPronouns,
        WordClass::Pronoun);
    learn(WordLists::kConjunctions, WordClass::Conjunction);
    learn("not", WordClass::Particle);
    learn(WordLists::kInterjections, WordClass::Interjection);
    learn(WordLists::kNumerals, WordClass::Numeral);
    learn(WordLists::kAdverbs, WordClass::Adverb);
    learn(WordLists::kAdjectives, WordClass::Adjective);
    learn(WordLists::kNouns, WordClass::Noun);
}

void Tagger::tag(const Array<Token>& tokens) {
    for (const Token& token : tokens) {
        const bool is_listed = known_.contains(token.base()) || is_form_of(token, verbs_) || is_form_of(token, either_);
        is_rare.push(!is_listed);
        classes.push(alone(token));
    }
    for (int i = 0; i < tokens.size(); i++) {
        const WordClass settled = among(tokens, i);
        classes[i] = settled;
    }
}

bool Tagger::is_english(const Array<Token>& tokens) const {
    Array<std::string> foreign = Words::split(WordLists::kForeign);
    double score = 0.8;
    for (int i = 0; i < tokens.size(); i++) {
        if (!tokens[i].is_ascii() || foreign.contains(tokens[i].base()))
            score -= 1.0;
        else if (!is_rare[i] && tokens[i].length() > 1)
            score += tokens[i].length() > 2 ? 1.0 : 0.5;
        else if (classes[i] != WordClass::Numeral)
            score -= 0.15;
    }
    return score >= 0.0;
}

void Tagger::learn(std::string words, WordClass word_class) {
    for (const std::string& word : Words::split(words)) {
        known_.push(word);
        known_classes_.push(word_class);
    }
}

bool Tagger::is_form_of(const Token& token, const Array<std::string>& words) {
    return words.contains(token.base())
        || (token.is_inflected() && (words.contains(token.stem()) || words.contains(token.stem() + "e")));
}

WordClass Tagger::alone(const Token& token) const {
    const int index = known_.index_of(token.base());
    if (index >= 0)
        return known_classes_[index];
    if (token.is_number())
        return WordClass::Numeral;
    if (is_form_of(token, verbs_))
        return WordClass::Verb;
    if (token.is_name())
        return WordClass::Noun;
    if (token.ends_with("ly"))
        return WordClass::Adverb;
    if (token.ends_with("ed") || token.ends_with("ing") || token.ends_with("ize") || token.ends_with("ify"))
        return WordClass::Verb;
    for (const std::string& ending : adjective_endings_) {
        if (token.ends_with(ending) && !either_.contains(token.base()))
            return WordClass::Adjective;
    }
    return WordClass::Noun;
}

WordClass Tagger::among(const Array<Token>& tokens, int i) const {
    const Token& token = tokens[i];
    const WordClass own = classes[i];
    const WordClass next = token.is_last || i + 1 == tokens.size() ? WordClass::Conjunction : classes[i + 1];
    const bool is_before_nominal = next == WordClass::Noun || next == WordClass::Adjective
        || next == WordClass::Numeral;
    const bool is_before_subject = next == WordClass::Pronoun && subjects_.contains(tokens[i + 1].base());
    const bool is_before_object = next == WordClass::Determiner || next == WordClass::Pronoun;

    // Adverbs and "not" are looked past: "will not really matter".
    int at = i - 1;
    while (at >= 0 && i - at < 4 && !tokens[at].is_last
            && (classes[at] == WordClass::Adverb || tokens[at].base() == "not")) {
        at--;
    }
    const bool is_first = at < 0 || tokens[at].is_last;
    const WordClass before = is_first ? WordClass::Conjunction : classes[at];
    const std::string previous = is_first ? "" : tokens[at].clitic() == "" ? tokens[at].base() : tokens[at].clitic();
    const bool is_in_phrase = at == i - 1
        && (before == WordClass::Determiner || before == WordClass::Adjective || possessives_.contains(previous)
        || (before == WordClass::Noun && previous == "'s"));
    const bool is_modal = before == WordClass::Auxiliary && !copulas_.contains(previous)
        && !perfects_.contains(previous);
    const bool wants_verb = is_modal || before == WordClass::Particle || previous == "'ll" || previous == "'d"
        || previous == "please" || (subjects_.contains(previous) && !is_object(tokens, at));

    if (token.base() == "to")
        return opens_infinitive(tokens, i, next) ? WordClass::Particle : own;
    switch (own) {
        case WordClass::Noun: {
            if (is_in_phrase || token.is_name() || before == WordClass::Preposition || known_.contains(token.base()))
                return own;
            const bool is_either = !is_rare[i];
            const bool may_open = before == WordClass::Conjunction || before == WordClass::Noun
                || before == WordClass::Pronoun;
            const bool takes_object = is_before_object && !is_before_subject
                && (is_either || before != WordClass::Noun);
            const bool is_likely = is_either && (before == WordClass::Pronoun || (is_first && !token.is_last));
            return wants_verb || is_likely || (may_open && takes_object) ? WordClass::Verb : own;
        }
        case WordClass::Verb:
            if (!is_in_phrase || (!is_rare[i] && !token.is_inflected() && is_form_of(token, verbs_))
                    || previous == "that") {
                return own;
            }
            return token.ends_with("ed") ? (next == WordClass::Noun ? WordClass::Adjective : own) : WordClass::Noun;
        case WordClass::Adjective: return wants_verb && is_before_object ? WordClass::Verb : own;
        case WordClass::Preposition: {
            if (token.base() == "like" && wants_verb)
                return WordClass::Verb;
            const bool is_clause = is_before_subject && tokens[i + 1].base() != "you" && tokens[i + 1].base() != "it";
            return is_clause ? WordClass::Conjunction : own;
        }
        case WordClass::Auxiliary: {
            if (perfects_.contains(token.base()))
                return next == WordClass::Verb || next == WordClass::Auxiliary || next == WordClass::Adverb
                    || next == WordClass::Particle || is_before_subject || token.clitic() != "" ? own : WordClass::Verb;
            const bool is_do = token.base() == "do" || token.base() == "does" || token.base() == "did";
            const bool helps = token.clitic() != "" || next == WordClass::Particle || is_before_subject;
            return is_do && !helps ? WordClass::Verb : own;
        }
        case WordClass::Determiner: {
            if (token.base() == "that" && (is_before_object || (before == WordClass::Verb && is_before_nominal)))
                return WordClass::Conjunction;
            const bool can_stand_alone = token.base() == "that" || token.base() == "this" || token.base() == "these"
                || token.base() == "those";
            return can_stand_alone && (!is_before_nominal || token.clitic() != "") ? WordClass::Pronoun : own;
        }
        default: return own;
    }
}

bool Tagger::is_object(const Array<Token>& tokens, int i) const {
    return i > 0 && !tokens[i - 1].is_last && (tokens[i].base() == "you" || tokens[i].base() == "it")
        && (classes[i - 1] == WordClass::Verb || classes[i - 1] == WordClass::Preposition);
}

bool Tagger::opens_infinitive(const Array<Token>& tokens, int i, WordClass next) const {
    if (next != WordClass::Noun)
        return next == WordClass::Auxiliary || next == WordClass::Adverb
            || (next == WordClass::Verb && !tokens[i + 1].ends_with("ing"));
    return !tokens[i + 1].is_name() && !tokens[i + 1].is_inflected() && !known_.contains(tokens[i + 1].base());
}

}  // namespace mien
MIEN_EXACT_END
