package mien.behaviour;

import mien.markup.Ending;
import mien.markup.Script;

/** The grammar of a script's words, fillers apart: their classes, and each clause's theme and rheme. */
@:internal
class Parse {
	public final tokens:Array<Token> = [];

	/** Each token's index in the script's words. */
	public final places:Array<Int> = [];

	public var isEnglish(default, null) = true;

	final tagger = new Tagger();
	final rhemes:Array<Bool> = [];

	public function new(script:Script) {
		var sentence = -1;
		for (i in 0...script.words.length) {
			final word = script.words[i];
			if (!word.isFiller) {
				tokens.push(new Token(word.written, word.sentence != sentence, word.ending != Ending.None));
				places.push(i);
				sentence = word.sentence;
			}
		}
		tagger.tag(tokens);
		isEnglish = tagger.isEnglish(tokens);
		var first = 0;
		for (i in 0...tokens.length) {
			if (tokens[i].isLast || i + 1 == tokens.length) {
				final start = isEnglish ? rhemeStart(first, i + 1) : first + Std.int((i + 1 - first) / 3);
				for (k in first...i + 1)
					rhemes.push(k >= start);
				first = i + 1;
			}
		}
	}

	/** In any other language, long words count as nouns and short ones as particles. */
	public function classOf(i:Int):WordClass {
		if (isEnglish)
			return tagger.classes[i];
		return tokens[i].isLong || tokens[i].isNumber || tokens[i].isLast ? WordClass.Noun : WordClass.Particle;
	}

	/** Whether it is in the part of its clause that says something of the topic. */
	public function isRheme(i:Int):Bool {
		return rhemes[i];
	}

	/** Whether it may be a term of the subject at hand: a name, or a long noun that is not an everyday one. */
	public function isTerm(i:Int):Bool {
		return classOf(i) == WordClass.Noun && tagger.isRare[i] && (tokens[i].isName || tokens[i].length > 6);
	}

	/** How much a word of its class can tell, from 0 to 1. */
	public function content(i:Int):Float {
		switch classOf(i) {
			case WordClass.Noun | WordClass.Numeral:
				return tokens[i].length > 0 ? 1.0 : 0.0;
			case WordClass.Verb | WordClass.Adjective:
				return 0.8;
			case WordClass.Interjection | WordClass.Adverb:
				return tokens[i].isLast ? 0.7 : 0.0;
			case _:
				return 0.0;
		}
	}

	/** The theme ends with the clause's head verb (ENGAGE), unless that would leave the rheme nothing. */
	function rhemeStart(first:Int, limit:Int):Int {
		var head = first - 1;
		for (i in first...limit) {
			final wordClass = tagger.classes[i];
			final isCopula = wordClass == WordClass.Pronoun && tokens[i].clitic != "";
			if (wordClass == WordClass.Verb || wordClass == WordClass.Auxiliary || isCopula)
				head = i;
			if (wordClass == WordClass.Verb || (head >= first && content(i) > 0.0))
				break;
		}
		for (i in head + 1...limit) {
			if (content(i) > 0.0)
				return head + 1;
		}
		return head;
	}
}
