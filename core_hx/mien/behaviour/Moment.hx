package mien.behaviour;

import mien.act.ActController;
import mien.markup.Ending;
import mien.speech.SpeechController;
import mien.speech.Viseme;

/** Where the character is in its line on this tick, whether that line is a script, timed phones or audio. */
@:internal
@:access(mien.speech.SpeechController)
@:access(mien.speech.Track)
class Moment {
	static final UNKNOWN = 1e9;

	/** A silence must be this long to be a pause, and not the closure of a consonant. */
	static final SHORTEST_PAUSE = 0.15;

	public var isSpeaking(default, null) = false;
	public var isScripted(default, null) = false;

	/** Whether the line has just begun, resumed or jumped. */
	public var isFresh(default, null) = false;

	/** Whether it is in a pause that speech will follow. */
	public var isPausing(default, null) = false;

	/** The line's number, as speech counts them. */
	public var line(default, null) = 0;

	/** The script's word that is sounding or comes next; or else its last. */
	public var word(default, null) = 0;

	/** Seconds into the line; and where the pause starts and ends. */
	public var position(default, null) = 0.0;

	public var pauseStart(default, null) = 0.0;
	public var pauseEnd(default, null) = 0.0;

	public function new() {}

	public function update(act:ActController, speech:SpeechController, time:Float):Void {
		if (!speech.isSpeaking || speech.isPaused) {
			isSpeaking = false;
			isScripted = false;
			isPausing = false;
			return;
		}
		final hasScript = act.isPerforming && act.script.words.length > 0;
		final at = hasScript ? act.position : speech.heardAt(time);
		isFresh = !isSpeaking || hasScript != isScripted || line != speech.current() || Math.abs(at - position) > 0.25;
		isSpeaking = true;
		isScripted = hasScript;
		line = speech.current();
		position = at;
		if (isScripted)
			findWord(act);
		else if (speech.feed.isAudio)
			findSilence(speech);
		else
			findSound(speech);
	}

	/** Seconds until it stops speaking, which is far off while more may come. */
	public function remaining(speech:SpeechController):Float {
		return speech.feed.isOpen || speech.waiting.length > 0 ? UNKNOWN : speech.duration() - position;
	}

	/** Whether a filler sounds, or is about to. */
	public function isFilling(act:ActController):Bool {
		return isScripted && act.script.words[word].isFiller && act.script.words[word].start < position + 0.2;
	}

	/** Whether it is in a silence that confidence put there. */
	public function isHesitating(act:ActController):Bool {
		return isScripted && isPausing && act.script.words[word].isHesitation;
	}

	/** Whether it is in a long pause within a sentence, other than one that ends a filler. */
	public function isInterrupted(act:ActController):Bool {
		if (!isPausing || pauseStart < 0.05 || pauseEnd - pauseStart < 0.3)
			return false;
		if (!isScripted)
			return true;
		return !act.script.words[word - 1].isFiller
			&& act.script.words[word - 1].sentence == act.script.words[word].sentence;
	}

	/** The word that ends a question or an exclamation, if it sounds now or within `lead` seconds; or -1. */
	public function climax(act:ActController, lead:Float):Int {
		var i = word;
		while (isScripted && i < act.script.words.length && i < word + 8
			&& act.script.words[i].start < position + lead) {
			final ending = act.script.words[i].ending;
			if ((ending == Ending.Question || ending == Ending.Exclamation) && position < act.script.words[i].end)
				return i;
			i++;
		}
		return -1;
	}

	function findWord(act:ActController):Void {
		final last = act.script.words.length - 1;
		if (isFresh || word > last)
			word = 0;
		while (word < last && act.script.words[word].end <= position)
			word++;
		setPause(word > 0 ? act.script.words[word - 1].end : 0.0, act.script.words[word].start);
	}

	function findSound(speech:SpeechController):Void {
		var next = speech.track.firstEndingAfter(position);
		var before = next - 1;
		final count = speech.track.segments.length;
		while (next < count && speech.track.segments[next].sound.viseme == Viseme.Sil)
			next++;
		while (before >= 0 && speech.track.segments[before].sound.viseme == Viseme.Sil)
			before--;
		final start = before >= 0 ? speech.track.segments[before].end : 0.0;
		setPause(start, next < count ? speech.track.segments[next].start : start);
	}

	/** Live audio does not say when a pause will end, so each is taken to last a little longer. */
	function findSilence(speech:SpeechController):Void {
		if (isFresh || speech.isVoiced)
			pauseStart = position;
		pauseEnd = position + 0.4;
		isPausing = !speech.isVoiced && position < pauseStart + 1.0;
	}

	function setPause(start:Float, end:Float):Void {
		pauseStart = start;
		pauseEnd = end;
		isPausing = position < end && end - start >= SHORTEST_PAUSE;
	}
}
