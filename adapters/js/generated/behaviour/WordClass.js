// Generated from mien/behaviour/WordClass.hx. Do not edit.

/** A part of speech, after Universal Dependencies. Names count as nouns, and "to" before a verb as a particle. */
export const WordClass = Object.freeze({
  Noun: 0,
  Verb: 1,
  Adjective: 2,
  Adverb: 3,
  Numeral: 4,
  Interjection: 5,
  Preposition: 6,
  Auxiliary: 7,
  Determiner: 8,
  Pronoun: 9,
  Conjunction: 10,
  Particle: 11,
});
