package mien.behaviour;

import mien.markup.Ending;
import mien.markup.Script;
import mien.markup.ScriptWord;
import mien.math.RandomStream;

/**
 * What confidence, importance and urgency do to a script before a voice speaks it.
 *
 * Each word has a level of doubt at which it stumbles, drawn from the text and the seed alone. So less confidence only
 * ever adds stumbles to those that more would have.
 */
@:internal
class Rewriter {
	static final NEVER = 1e9;
	static final FILLERS = ["um,", "uh,", "um,", "er,"];

	final draws = new RandomStream();
	final thresholds:Array<Float> = [];

	public function new() {}

	public function rewrite(script:Script, settings:ConfidenceController, seed:Int):Void {
		final parse = new Parse(script);
		draws.restart(seed, "");
		for (token in parse.tokens)
			draws.restart(Std.int(draws.uniform() * 2e9), token.base);
		final said = new History();
		for (i in 0...parse.tokens.length) {
			final sentence = script.words[parse.places[i]].sentence;
			final opens = i == 0 || sentence != script.words[parse.places[i - 1]].sentence;
			final isNewTerm = parse.isTerm(i) && said.add(parse.tokens[i].stem);
			final chance = opens ? settings.atStart
				: isNewTerm ? settings.beforeNewWords : chanceOf(parse, i, settings);
			final draw = draws.uniform();
			thresholds.push(chance > 0.0 ? draw / chance : NEVER);
		}

		final given = [for (word in script.words) word.copy()];
		script.words.resize(0);
		var token = 0;
		for (word in given) {
			colour(word, settings);
			if (!word.isFiller) {
				stumble(script, word, token, parse.isEnglish, settings);
				token++;
			}
			script.words.push(word.copy());
		}
	}

	static function chanceOf(parse:Parse, i:Int, settings:ConfidenceController):Float {
		switch parse.classOf(i) {
			case WordClass.Preposition:
				return settings.beforePrepositions;
			case WordClass.Verb:
				return settings.beforeVerbs;
			case WordClass.Noun:
				return settings.beforeNouns;
			case _:
				return 0.0;
		}
	}

	static function colour(word:ScriptWord, settings:ConfidenceController):Void {
		final gravity = settings.importanceOf(word);
		final haste = settings.urgencyOf(word);
		word.rate *= (1.0 - settings.slowing * settings.doubtOf(word)) * (1.0 - 0.12 * gravity) * (1.0 + 0.25 * haste);
		word.pitch *= 1.0 - 0.04 * gravity + 0.08 * haste;
		word.volume *= 1.0 + 0.15 * Math.max(gravity, haste);
	}

	/** Puts a filler or a silence before `word`, which comes next in the script, if its doubt is great enough. */
	function stumble(script:Script, word:ScriptWord, token:Int, mayFill:Bool, settings:ConfidenceController):Void {
		final kind = draws.uniform();
		final size = draws.between(0.75, 1.25);
		final doubt = settings.doubtOf(word);
		final patience = 1.0 - 0.5 * settings.urgencyOf(word);
		final count = script.words.length;
		final hasStumbled = word.isHesitation || (count > 0 && script.words[count - 1].isFiller);
		if (hasStumbled || thresholds[token] >= doubt * patience || !isFirstOfNeighbours(token))
			return;

		final slower = 1.0 - settings.stumbleSlowing * doubt;
		word.rate *= slower;
		if (count > 0 && script.words[count - 1].sentence == word.sentence)
			script.words[count - 1].rate *= slower;
		if (!mayFill || kind >= settings.fillerShare) {
			word.isHesitation = true;
			word.pause = Math.max(word.pause, settings.hesitation * size * patience * (0.6 + 0.4 * doubt));
			return;
		}
		script.words.push(fillerFor(word, FILLERS[Std.int(3.999 * kind / settings.fillerShare)]));
		word.pause = 0.0;
	}

	/** Of two words in a row, only the one that needs less doubt may stumble. */
	function isFirstOfNeighbours(token:Int):Bool {
		return (token == 0 || thresholds[token] < thresholds[token - 1])
			&& (token + 1 == thresholds.length || thresholds[token] <= thresholds[token + 1]);
	}

	/** It takes over the word's pause, and its way of speaking. */
	static function fillerFor(word:ScriptWord, sound:String):ScriptWord {
		final filler = word.copy();
		filler.written = "";
		filler.spoken = sound;
		filler.ending = Ending.Comma;
		filler.emphasis = 0.0;
		filler.isFiller = true;
		return filler;
	}
}
