package mien.act;

import mien.markup.Ending;
import mien.markup.Script;
import mien.markup.ScriptWord;
import mien.markup.Writing;
import mien.speech.Alphabet;
import mien.speech.Outline;
import mien.speech.Reading;
import mien.speech.SpeechController;
import mien.speech.Utterance;

/** Gives a Script's words their times where no one has measured them, and their stresses. */
@:internal
class WordTimes {
	/** The seconds of a letter at an ordinary pace, and of what a word takes besides. */
	static final LETTER = 0.055;

	static final WORD = 0.07;

	/** With no vowels to go by, the stress falls this far through a word, and no later than the second figure. */
	static final STRESS_SHARE = 0.4;

	static final LATEST_STRESS = 0.2;

	/** Each word's seconds, from its spelling. A digit or an ideograph counts as four letters. */
	public static function guess(script:Script, first:Int, end:Int):Array<Float> {
		final lengths:Array<Float> = [];
		for (i in first...end) {
			var seconds = WORD;
			for (code in Writing.letters(script.words[i].spoken))
				seconds += code <= "9".code || code >= 0x2E80 ? 4.0 * LETTER : LETTER;
			lengths.push(seconds);
		}
		return lengths;
	}

	/** The seconds from the start of the first word to the end of the last, at their own pace. */
	static function naturalSeconds(script:Script, first:Int, lengths:Array<Float>):Float {
		var seconds = 0.0;
		for (i in 0...lengths.length)
			seconds += lengths[i] / script.words[first + i].rate + (i == 0 ? 0.0 : gapBefore(script, first + i));
		return seconds;
	}

	/** Lays words of those lengths, from `first` on, between two times. */
	public static function spread(script:Script, first:Int, lengths:Array<Float>, from:Float, to:Float):Void {
		var pauses = 0.0;
		for (i in 1...lengths.length)
			pauses += script.words[first + i].pause;
		// A pause that was asked for keeps its length, unless the words would have almost no time.
		final natural = Math.max(naturalSeconds(script, first, lengths), 0.001);
		final isTight = to - from < pauses + 0.3 * (natural - pauses) || natural - pauses < 0.001;
		final pace = isTight ? (to - from) / natural : (to - from - pauses) / (natural - pauses);
		var at = from;
		for (i in 0...lengths.length) {
			final kept = isTight ? 0.0 : script.words[first + i].pause;
			at += i == 0 ? 0.0 : kept + pace * (gapBefore(script, first + i) - kept);
			script.words[first + i].start = Math.min(at, to);
			at += pace * lengths[i] / script.words[first + i].rate;
			script.words[first + i].end = Math.min(at, to);
		}
	}

	/** Lays the words over the sounds of the line that was given last; at a natural pace, if more may come. */
	public static function estimate(script:Script, speech:SpeechController):Void {
		final lengths = guess(script, 0, script.words.length);
		final isPlaying = speech.current() == speech.lines;
		final start = speech.outline.start;
		var end = speech.outline.end == 0.0 && isPlaying ? speech.duration() : speech.outline.end;
		if (end == 0.0 || (isPlaying && speech.feed.isOpen))
			end = Math.max(end, start + naturalSeconds(script, 0, lengths));
		spread(script, 0, lengths, start, end);
	}

	/** Times the words by the spelling rules, over `seconds` or at a natural pace, and gives them as a line. */
	public static function mouth(script:Script, seconds:Float, language:String):Utterance {
		final reading = new Reading();
		final said = [for (word in script.words) word.spoken];
		final lengths = reading.measure(said, language);
		final before = said.length > 0 ? script.words[0].pause : 0.0;
		final whole = seconds > 0.0 ? seconds : before + naturalSeconds(script, 0, lengths) + script.pause;
		final kept = seconds > 0.0 && before + script.pause > 0.0 ? Math.min(1.0, 0.8 * whole / (before + script.pause))
			: 1.0;
		spread(script, 0, lengths, kept * before, Math.max(kept * before, whole - kept * script.pause));

		final utterance = new Utterance();
		utterance.alphabet = Alphabet.Words;
		utterance.language = reading.utterance.language;
		utterance.audioSeconds = whole;
		for (word in script.words)
			utterance.add(word.spoken, word.start, word.end);
		return utterance;
	}

	/** The stress is the vowel that is marked so, or else the longest and fullest. */
	public static function findStresses(script:Script, outline:Outline):Void {
		var next = 0;
		for (word in script.words) {
			word.stress = byRule(word);
			var best = 0.0;
			while (next < outline.vowels.length && outline.vowels[next].time < word.end) {
				final vowel = outline.vowels[next];
				// A last vowel is long without being stressed, so a later one must clearly outweigh an earlier.
				if (vowel.time >= word.start && vowel.weight > 1.3 * best) {
					best = vowel.weight;
					word.stress = vowel.time;
				}
				next++;
			}
		}
	}

	static function byRule(word:ScriptWord):Float {
		return word.start + Math.min(STRESS_SHARE * (word.end - word.start), LATEST_STRESS);
	}

	/** A pause that is asked for takes the place of the punctuation's. */
	static function gapBefore(script:Script, index:Int):Float {
		final ending = script.words[index - 1].ending;
		if (script.words[index].pause > 0.0)
			return script.words[index].pause;
		return ending == Ending.None ? 0.0 : ending == Ending.Comma ? 0.18 : 0.35;
	}
}
