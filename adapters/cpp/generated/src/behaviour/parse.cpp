// Generated from mien/behaviour/Parse.hx. Do not edit.
#include "mien/behaviour/parse.hpp"

#include "mien/markup/ending.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Parse::Parse(const Script& script) {
    int sentence = -1;
    for (int i = 0; i < script.words.size(); i++) {
        const ScriptWord& word = script.words[i];
        if (!word.is_filler) {
            tokens.push(Token(word.written, word.sentence != sentence, word.ending != Ending::None));
            places.push(i);
            sentence = word.sentence;
        }
    }
    tagger_.tag(tokens);
    is_english_ = tagger_.is_english(tokens);
    int first = 0;
    for (int i = 0; i < tokens.size(); i++) {
        if (tokens[i].is_last || i + 1 == tokens.size()) {
            const int start = is_english_ ? rheme_start(first, i + 1) : first + detail::to_int((i + 1 - first) / 3.0);
            for (int k = first; k < i + 1; k++)
                rhemes_.push(k >= start);
            first = i + 1;
        }
    }
    tokens.shrink();
    places.shrink();
    rhemes_.shrink();
}

WordClass Parse::class_of(int i) const {
    if (is_english_)
        return tagger_.classes[i];
    return tokens[i].is_long() || tokens[i].is_number() || tokens[i].is_last ? WordClass::Noun : WordClass::Particle;
}

bool Parse::is_rheme(int i) const {
    return rhemes_[i];
}

bool Parse::is_term(int i) const {
    return class_of(i) == WordClass::Noun && tagger_.is_rare[i] && (tokens[i].is_name() || tokens[i].length() > 6);
}

double Parse::content(int i) const {
    const WordClass subject = class_of(i);
    switch (subject) {
        case WordClass::Verb: case WordClass::Adjective: return 0.8;
        case WordClass::Adverb: case WordClass::Interjection: return tokens[i].is_last ? 0.7 : 0.0;
        case WordClass::Noun: case WordClass::Numeral: return tokens[i].length() > 0 ? 1.0 : 0.0;
        default: return 0.0;
    }
}

int Parse::rheme_start(int first, int limit) const {
    int head = first - 1;
    for (int i = first; i < limit; i++) {
        const WordClass word_class = tagger_.classes[i];
        const bool is_copula = word_class == WordClass::Pronoun && tokens[i].clitic() != "";
        if (word_class == WordClass::Verb || word_class == WordClass::Auxiliary || is_copula)
            head = i;
        if (word_class == WordClass::Verb || (head >= first && content(i) > 0.0))
            break;
    }
    for (int i = head + 1; i < limit; i++) {
        if (content(i) > 0.0)
            return head + 1;
    }
    return head;
}

}  // namespace mien
MIEN_EXACT_END
