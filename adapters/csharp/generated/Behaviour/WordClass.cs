// Generated from mien/behaviour/WordClass.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// A part of speech, after Universal Dependencies. Names count as nouns, and "to" before a verb as a particle.
    /// </summary>
    public enum WordClass
    {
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
    }
}
