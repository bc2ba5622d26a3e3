// Generated from mien/behaviour/WordClass.hx. Do not edit.
#pragma once

namespace mien {

/// A part of speech, after Universal Dependencies. Names count as nouns, and "to" before a verb as a particle.
enum class WordClass {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Numeral,
    Interjection,
    Preposition,
    Auxiliary,
    Determiner,
    Pronoun,
    Conjunction,
    Particle,
};

}  // namespace mien
