// Generated from mien/behaviour/Rewriter.hx. Do not edit.
#include "mien/behaviour/rewriter.hpp"

#include "mien/behaviour/confidence_controller.hpp"
#include "mien/behaviour/history.hpp"
#include "mien/behaviour/parse.hpp"
#include "mien/behaviour/token.hpp"
#include "mien/behaviour/word_class.hpp"
#include "mien/markup/ending.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Rewriter::rewrite(Script& script, const ConfidenceController& settings, int seed) {
    Parse parse = Parse(script);
    draws_.restart(seed, "");
    for (const Token& token2 : parse.tokens)
        draws_.restart(detail::to_int(draws_.uniform() * 2000000000.0), token2.base());
    History said;
    for (int i = 0; i < parse.tokens.size(); i++) {
        const int sentence = script.words[parse.places[i]].sentence;
        const bool opens = i == 0 || sentence != script.words[parse.places[i - 1]].sentence;
        const bool is_new_term = parse.is_term(i) && said.add(parse.tokens[i].stem());
        const double chance = opens ? settings.at_start() : is_new_term
            ? settings.before_new_words() : chance_of(parse, i, settings);
        const double draw = draws_.uniform();
        thresholds_.push(chance > 0.0 ? draw / chance : kNever);
    }

    Array<ScriptWord> given;
    for (const ScriptWord& word : script.words)
        given.push(word.copy());
    script.words.clear();
    int token = 0;
    for (ScriptWord& word : given) {
        colour(word, settings);
        if (!word.is_filler) {
            stumble(script, word, token, parse.is_english(), settings);
            token++;
        }
        script.words.push(word.copy());
    }
}

double Rewriter::chance_of(const Parse& parse, int i, const ConfidenceController& settings) {
    const WordClass subject = parse.class_of(i);
    switch (subject) {
        case WordClass::Noun: return settings.before_nouns();
        case WordClass::Verb: return settings.before_verbs();
        case WordClass::Preposition: return settings.before_prepositions();
        default: return 0.0;
    }
}

void Rewriter::colour(ScriptWord& word, const ConfidenceController& settings) {
    const double gravity = settings.importance_of(word);
    const double haste = settings.urgency_of(word);
    word.rate *= (1.0 - settings.slowing() * settings.doubt_of(word)) * (1.0 - 0.12 * gravity) * (1.0 + 0.25 * haste);
    word.pitch *= 1.0 - 0.04 * gravity + 0.08 * haste;
    word.volume *= 1.0 + 0.15 * detail::maximum(gravity, haste);
}

void Rewriter::stumble(Script& script, ScriptWord& word, int token, bool may_fill,
        const ConfidenceController& settings) {
    const double kind = draws_.uniform();
    const double size = draws_.between(0.75, 1.25);
    const double doubt = settings.doubt_of(word);
    const double patience = 1.0 - 0.5 * settings.urgency_of(word);
    const int count = script.words.size();
    const bool has_stumbled = word.is_hesitation || (count > 0 && script.words[count - 1].is_filler);
    if (has_stumbled || thresholds_[token] >= doubt * patience || !is_first_of_neighbours(token))
        return;

    const double slower = 1.0 - settings.stumble_slowing() * doubt;
    word.rate *= slower;
    if (count > 0 && script.words[count - 1].sentence == word.sentence)
        script.words[count - 1].rate *= slower;
    if (!may_fill || kind >= settings.filler_share()) {
        word.is_hesitation = true;
        word.pause = detail::maximum(word.pause, settings.hesitation() * size * patience * (0.6 + 0.4 * doubt));
        return;
    }
    script.words.push(filler_for(word, kFillers[detail::to_int(3.999 * kind / settings.filler_share())]));
    word.pause = 0.0;
}

bool Rewriter::is_first_of_neighbours(int token) const {
    return (token == 0 || thresholds_[token] < thresholds_[token - 1])
        && (token + 1 == thresholds_.size() || thresholds_[token] <= thresholds_[token + 1]);
}

ScriptWord Rewriter::filler_for(const ScriptWord& word, const std::string& sound) {
    ScriptWord filler = word.copy();
    filler.written = "";
    filler.spoken = sound;
    filler.ending = Ending::Comma;
    filler.emphasis = 0.0;
    filler.is_filler = true;
    return filler;
}

}  // namespace mien
MIEN_EXACT_END
