package mien.behaviour;

/** A part of speech, after Universal Dependencies. Names count as nouns, and "to" before a verb as a particle. */
@:internal
enum abstract WordClass(Int) {
	var Noun;
	var Verb;
	var Adjective;
	var Adverb;
	var Numeral;
	var Interjection;
	var Preposition;
	var Auxiliary;
	var Determiner;
	var Pronoun;
	var Conjunction;
	var Particle;
}
