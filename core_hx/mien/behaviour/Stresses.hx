package mien.behaviour;

import mien.act.ActController;
import mien.markup.Ending;
import mien.math.Native;
import mien.math.Scalar;
import mien.speech.Letters;
import mien.speech.Phone;
import mien.speech.SpeechController;

/** A timed line's stressed syllables, in order: its script's, or else those given for it, or else its long vowels. */
@:internal
@:access(mien.speech.SpeechController)
@:access(mien.speech.Track)
class Stresses {
	/** The lines that were given stresses, and how many each has in `given`. */
	final lines:Array<Int> = [];

	final counts:Array<Int> = [];
	final given:Array<Stress> = [];

	public function new() {}

	/** Keeps the marked phones for the latest line, and forgets those of lines that are over. */
	public function add(speech:SpeechController, phones:Array<Phone>):Void {
		final oldLines = lines.copy();
		final oldCounts = counts.copy();
		final old = given.copy();
		lines.resize(0);
		counts.resize(0);
		given.resize(0);
		var first = 0;
		for (i in 0...oldLines.length) {
			if (oldLines[i] >= speech.current() && oldLines[i] != speech.lines) {
				lines.push(oldLines[i]);
				counts.push(oldCounts[i]);
				for (k in first...first + oldCounts[i])
					given.push(old[k]);
			}
			first += oldCounts[i];
		}
		final before = given.length;
		for (phone in phones) {
			final length = phone.end - phone.start;
			if (isMarked(phone.symbol))
				given.push(new Stress(onset(phone.start, phone.end), phone.end, 0.6 + 0.4 * weigh(length)));
		}
		lines.push(speech.lines);
		counts.push(given.length - before);
	}

	/** Whether the playing line was given any, or none on purpose. */
	public function covers(speech:SpeechController):Bool {
		return lines.length > 0 && speech.isSpeaking && lines.contains(speech.current());
	}

	/** Whether they are known ahead, as those of audio are not. */
	public function areTimed(moment:Moment, speech:SpeechController):Bool {
		return moment.isScripted || !speech.feed.isAudio || givenFor(moment.line) > 0;
	}

	public function count(moment:Moment, act:ActController, speech:SpeechController):Int {
		if (moment.isScripted)
			return act.script.words.length;
		return givenFor(moment.line) > 0 ? givenFor(moment.line) : speech.track.segments.length;
	}

	public function at(i:Int, moment:Moment, act:ActController, speech:SpeechController):Stress {
		if (moment.isScripted)
			return ofWord(act, i);
		if (givenFor(moment.line) == 0)
			return ofSound(speech, i);
		var first = 0;
		for (k in 0...lines.indexOf(moment.line))
			first += counts[k];
		return given[first + i];
	}

	function givenFor(line:Int):Int {
		final index = lines.indexOf(line);
		return index < 0 ? 0 : counts[index];
	}

	/** Of a phrase's new words, the last takes the main accent. */
	static function ofWord(act:ActController, i:Int):Stress {
		final word = act.script.words[i];
		final usual = word.novelty * (word.ending == Ending.None ? 1.0 : Stress.HEAVIEST);
		final least = word.ending == Ending.Exclamation ? 1.0 : 0.0;
		final weight = word.emphasis > 0.0 ? Stress.HEAVIEST + word.emphasis : Math.max(usual, least);
		return new Stress(word.stress, word.end, word.isFiller ? 0.0 : weight);
	}

	/** A vowel counts with the one that it glides on to, and a weak one hardly at all. */
	static function ofSound(speech:SpeechController, i:Int):Stress {
		final own = speech.track.segments[i];
		final next = speech.track.segments[i + 1 < speech.track.segments.length ? i + 1 : i];
		final end = next.sound.isVowel() && next.start < own.end + 0.01 ? next.end : own.end;
		final weight = own.sound.isVowel() ? own.sound.strength * weigh(end - own.start) : 0.0;
		return new Stress(onset(own.start, own.end), end, weight);
	}

	/** An accent lands early in its vowel. */
	static function onset(start:Float, end:Float):Float {
		return start + Math.min(0.5 * (end - start), 0.05);
	}

	static function weigh(seconds:Float):Float {
		return Scalar.ramp(seconds, 0.05, 0.16);
	}

	/** As IPA, SAMPA and ARPAbet mark a main stress. */
	public static function isMarked(symbol:String):Bool {
		final codes = Native.codePoints(symbol);
		return (codes.length > 0 && Letters.has("ˈ'\"", codes[0]))
			|| (codes.length > 1 && codes[codes.length - 1] == "1".code);
	}
}
