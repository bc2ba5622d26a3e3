package mien.behaviour;

import mien.rig.Words;

/** Gives English words their classes: from short lists, then from their endings, then from their neighbours. */
@:internal
class Tagger {
	public final classes:Array<WordClass> = [];

	/** Whether each word is in none of the lists. */
	public final isRare:Array<Bool> = [];

	final known:Array<String> = [];
	final knownClasses:Array<WordClass> = [];
	final verbs = Words.split(WordLists.VERBS);
	final either = Words.split(WordLists.EITHER);
	final subjects = Words.split(WordLists.SUBJECTS);
	final possessives = Words.split(WordLists.POSSESSIVES);
	final copulas = Words.split("am is are was were be been being 'm 're 's");
	final perfects = Words.split("have has had having 've");
	final adjectiveEndings = Words.split("ful ous ive able ible less ical ial ual nal ral tal ic ish iest");

	public function new() {
		learn(WordLists.PREPOSITIONS, WordClass.Preposition);
		learn(WordLists.AUXILIARIES, WordClass.Auxiliary);
		learn(WordLists.DETERMINERS, WordClass.Determiner);
		learn(WordLists.SUBJECTS + " " + WordLists.POSSESSIVES + " " + WordLists.PRONOUNS, WordClass.Pronoun);
		learn(WordLists.CONJUNCTIONS, WordClass.Conjunction);
		learn("not", WordClass.Particle);
		learn(WordLists.INTERJECTIONS, WordClass.Interjection);
		learn(WordLists.NUMERALS, WordClass.Numeral);
		learn(WordLists.ADVERBS, WordClass.Adverb);
		learn(WordLists.ADJECTIVES, WordClass.Adjective);
		learn(WordLists.NOUNS, WordClass.Noun);
	}

	/** Fills `classes` and `isRare`, with one entry for each token. */
	public function tag(tokens:Array<Token>):Void {
		for (token in tokens) {
			final isListed = known.contains(token.base) || isFormOf(token, verbs) || isFormOf(token, either);
			isRare.push(!isListed);
			classes.push(alone(token));
		}
		for (i in 0...tokens.length) {
			final settled = among(tokens, i);
			classes[i] = settled;
		}
	}

	/** Whether enough of the tokens that it has tagged are English. A few words that tell nothing are. */
	public function isEnglish(tokens:Array<Token>):Bool {
		final foreign = Words.split(WordLists.FOREIGN);
		var score = 0.8;
		for (i in 0...tokens.length) {
			if (!tokens[i].isAscii || foreign.contains(tokens[i].base))
				score -= 1.0;
			else if (!isRare[i] && tokens[i].length > 1)
				score += tokens[i].length > 2 ? 1.0 : 0.5;
			else if (classes[i] != WordClass.Numeral)
				score -= 0.15;
		}
		return score >= 0.0;
	}

	function learn(words:String, wordClass:WordClass):Void {
		for (word in Words.split(words)) {
			known.push(word);
			knownClasses.push(wordClass);
		}
	}

	static function isFormOf(token:Token, words:Array<String>):Bool {
		return words.contains(token.base)
			|| (token.isInflected && (words.contains(token.stem) || words.contains(token.stem + "e")));
	}

	/** The likeliest class of a word by itself. */
	function alone(token:Token):WordClass {
		final index = known.indexOf(token.base);
		if (index >= 0)
			return knownClasses[index];
		if (token.isNumber)
			return WordClass.Numeral;
		if (isFormOf(token, verbs))
			return WordClass.Verb;
		if (token.isName)
			return WordClass.Noun;
		if (token.endsWith("ly"))
			return WordClass.Adverb;
		if (token.endsWith("ed") || token.endsWith("ing") || token.endsWith("ize") || token.endsWith("ify"))
			return WordClass.Verb;
		for (ending in adjectiveEndings) {
			if (token.endsWith(ending) && !either.contains(token.base))
				return WordClass.Adjective;
		}
		return WordClass.Noun;
	}

	/** The class of a word, given those settled before it and the likeliest of those after. */
	function among(tokens:Array<Token>, i:Int):WordClass {
		final token = tokens[i];
		final own = classes[i];
		final next = token.isLast || i + 1 == tokens.length ? WordClass.Conjunction : classes[i + 1];
		final isBeforeNominal = next == WordClass.Noun || next == WordClass.Adjective || next == WordClass.Numeral;
		final isBeforeSubject = next == WordClass.Pronoun && subjects.contains(tokens[i + 1].base);
		final isBeforeObject = next == WordClass.Determiner || next == WordClass.Pronoun;

		// Adverbs and "not" are looked past: "will not really matter".
		var at = i - 1;
		while (at >= 0 && i - at < 4 && !tokens[at].isLast
			&& (classes[at] == WordClass.Adverb || tokens[at].base == "not"))
			at--;
		final isFirst = at < 0 || tokens[at].isLast;
		final before = isFirst ? WordClass.Conjunction : classes[at];
		final previous = isFirst ? "" : tokens[at].clitic == "" ? tokens[at].base : tokens[at].clitic;
		final isInPhrase = at == i - 1 && (before == WordClass.Determiner || before == WordClass.Adjective
			|| possessives.contains(previous) || (before == WordClass.Noun && previous == "'s"));
		final isModal = before == WordClass.Auxiliary && !copulas.contains(previous) && !perfects.contains(previous);
		final wantsVerb = isModal || before == WordClass.Particle || previous == "'ll" || previous == "'d"
			|| previous == "please" || (subjects.contains(previous) && !isObject(tokens, at));

		if (token.base == "to")
			return opensInfinitive(tokens, i, next) ? WordClass.Particle : own;
		switch own {
			case WordClass.Preposition:
				if (token.base == "like" && wantsVerb)
					return WordClass.Verb;
				final isClause = isBeforeSubject && tokens[i + 1].base != "you" && tokens[i + 1].base != "it";
				return isClause ? WordClass.Conjunction : own;
			case WordClass.Auxiliary:
				if (perfects.contains(token.base))
					return next == WordClass.Verb || next == WordClass.Auxiliary || next == WordClass.Adverb
						|| next == WordClass.Particle || isBeforeSubject || token.clitic != "" ? own : WordClass.Verb;
				final isDo = token.base == "do" || token.base == "does" || token.base == "did";
				final helps = token.clitic != "" || next == WordClass.Particle || isBeforeSubject;
				return isDo && !helps ? WordClass.Verb : own;
			case WordClass.Determiner:
				if (token.base == "that" && (isBeforeObject || (before == WordClass.Verb && isBeforeNominal)))
					return WordClass.Conjunction;
				final canStandAlone = token.base == "that" || token.base == "this" || token.base == "these"
					|| token.base == "those";
				return canStandAlone && (!isBeforeNominal || token.clitic != "") ? WordClass.Pronoun : own;
			case WordClass.Verb:
				if (!isInPhrase || (!isRare[i] && !token.isInflected && isFormOf(token, verbs)) || previous == "that")
					return own;
				return token.endsWith("ed") ? (next == WordClass.Noun ? WordClass.Adjective : own) : WordClass.Noun;
			case WordClass.Adjective:
				return wantsVerb && isBeforeObject ? WordClass.Verb : own;
			case WordClass.Noun:
				if (isInPhrase || token.isName || before == WordClass.Preposition || known.contains(token.base))
					return own;
				final isEither = !isRare[i];
				final mayOpen = before == WordClass.Conjunction || before == WordClass.Noun
					|| before == WordClass.Pronoun;
				final takesObject = isBeforeObject && !isBeforeSubject && (isEither || before != WordClass.Noun);
				final isLikely = isEither && (before == WordClass.Pronoun || (isFirst && !token.isLast));
				return wantsVerb || isLikely || (mayOpen && takesObject) ? WordClass.Verb : own;
			case _:
				return own;
		}
	}

	/** Whether the "you" or "it" there follows a verb or a preposition. */
	function isObject(tokens:Array<Token>, i:Int):Bool {
		return i > 0 && !tokens[i - 1].isLast && (tokens[i].base == "you" || tokens[i].base == "it")
			&& (classes[i - 1] == WordClass.Verb || classes[i - 1] == WordClass.Preposition);
	}

	/** Whether the "to" there belongs to a verb. */
	function opensInfinitive(tokens:Array<Token>, i:Int, next:WordClass):Bool {
		if (next != WordClass.Noun)
			return next == WordClass.Auxiliary || next == WordClass.Adverb
				|| (next == WordClass.Verb && !tokens[i + 1].endsWith("ing"));
		return !tokens[i + 1].isName && !tokens[i + 1].isInflected && !known.contains(tokens[i + 1].base);
	}
}
