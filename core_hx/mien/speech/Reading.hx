package mien.speech;

import mien.control.Status;
import mien.math.Native;
import mien.text.Languages;
import mien.text.Pacing;
import mien.text.Passage;
import mien.text.Reader;
import mien.text.Transcript;

/** Turns writing into timed phones. Each Reading reads one line. */
@:internal
@:part("words")
class Reading {
	/** In characters: ten for each phone that a line may hold. */
	static final LONGEST_TEXT = 2000000;

	/** The phones, in order and within an Utterance's limits, with the alphabet and the language set. */
	public final utterance = new Utterance();

	/** Whether some of it was in a script or a language that has no rules here. */
	public var isGuess(default, null) = false;

	public function new() {
		utterance.alphabet = Alphabet.Ipa;
	}

	/** `given` is valid, and its alphabet is Words or Characters. */
	public function readTimed(given:Utterance):Status {
		final rows = given.phones;
		final areWords = given.alphabet == Alphabet.Words;
		final whole = new Passage();
		for (i in 0...rows.length) {
			if (!areWords || whole.letters.length < Languages.ENOUGH)
				whole.append(areWords ? rows[i].symbol + " " : rows[i].symbol, i);
		}
		final reader = new Reader(choose(given.language, whole));
		if (areWords) {
			for (i in 0...rows.length) {
				final transcript = new Transcript();
				reader.readText(rows[i].symbol, 0, transcript);
				final end = i + 1 < rows.length ? Math.min(rows[i].end, rows[i + 1].start) : rows[i].end;
				Pacing.fill(transcript, rows[i].start, end, utterance.phones);
				if (utterance.phones.length > Utterance.MOST_PHONES)
					break;
			}
		} else {
			final transcript = new Transcript();
			reader.read(whole, transcript);
			Pacing.follow(transcript, rows, utterance.phones);
		}
		isGuess = reader.isGuess;
		return utterance.validate();
	}

	/** Spreads a text over some seconds, or takes a natural pace if they are 0. */
	public function readText(text:String, seconds:Float, language:String):Status {
		if (Native.length(text) > LONGEST_TEXT)
			return Status.WrongLength;
		final passage = new Passage();
		passage.append(text, 0);
		final reader = new Reader(choose(language, passage));
		final transcript = new Transcript();
		reader.read(passage, transcript);
		transcript.gap(0.0, 0);
		Pacing.fill(transcript, 0.0, seconds > 0.0 ? seconds : Pacing.naturalSeconds(transcript), utterance.phones);
		isGuess = reader.isGuess;
		return utterance.validate();
	}

	/** How many seconds each word of a text takes at a natural pace. It settles the utterance's language too. */
	public function measure(words:Array<String>, language:String):Array<Float> {
		final whole = new Passage();
		for (word in words) {
			if (whole.letters.length < Languages.ENOUGH)
				whole.append(word + " ", 0);
		}
		final reader = new Reader(choose(language, whole));
		final lengths:Array<Float> = [];
		for (word in words) {
			final transcript = new Transcript();
			reader.readText(word, 0, transcript);
			lengths.push(Pacing.naturalSeconds(transcript));
		}
		return lengths;
	}

	function choose(language:String, passage:Passage):String {
		utterance.language = language == "" ? Languages.detect(passage) : language;
		return utterance.language;
	}
}
