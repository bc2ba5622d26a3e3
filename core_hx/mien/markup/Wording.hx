package mien.markup;

import mien.math.Native;

/** Gathers text into a Script's words, each in the style that holds at its first letter. */
@:internal
class Wording {
	/** No more loose punctuation than this joins one word. */
	static final MOST_TRAILERS = 8;

	public final style = new ScriptWord();

	/** How many written words are complete. */
	public var count(default, null) = 0;

	/** The emphasis of the next word alone, or -1. */
	public var accent = -1.0;

	final word = new ScriptWord();
	final written:Array<Int> = [];
	final spoken:Array<Int> = [];
	var hasLetters = false;
	var isSpaced = false;
	var trailers = 0;
	var pause = 0.0;

	/** The first mark that has no word yet. */
	var firstMark = 0;

	public function new() {}

	public function addText(text:String, script:Script):Void {
		for (code in Native.codePoints(text)) {
			if (script.isTooLong())
				return;
			if (Writing.isSpace(code)) {
				endWord(script);
				isSpaced = true;
				continue;
			}
			if (Writing.isLetter(code)) {
				if (hasLetters && written.length > 0 && Writing.splitsAfter(written[written.length - 1]))
					endWord(script);
				takeStyle();
			}
			written.push(code);
			spoken.push(code);
		}
	}

	/** Adds what is written one way and spoken another, as one word. Punctuation that touches it joins it. */
	public function addWhole(shown:String, said:String):Void {
		takeStyle();
		Writing.append(written, shown);
		Writing.append(spoken, said);
	}

	/** The silence goes before the next word. Marks that are waiting for that word happen before it. */
	public function addPause(seconds:Float, script:Script):Void {
		interrupt(script);
		pause = Math.min(pause + seconds, ScriptLimits.LONGEST_PAUSE);
	}

	/** Adds a mark at this place. */
	public function addMark(@:owned mark:Mark, script:Script):Void {
		interrupt(script);
		mark.word = count;
		// Until its word comes, it keeps the pause so far, to learn how much follows.
		mark.time = pause;
		script.marks.push(mark);
	}

	/** Ends a word that has begun, but leaves an opening quote for the next. */
	public function interrupt(script:Script):Void {
		if (hasLetters || (!isSpaced && count > 0))
			endWord(script);
	}

	public function endSentence(script:Script):Void {
		endWord(script);
		final last = script.words.length - 1;
		if (last >= 0 && (script.words[last].ending == Ending.None || script.words[last].ending == Ending.Comma))
			script.words[last].ending = Ending.Stop;
	}

	public function finish(script:Script):Void {
		endWord(script);
		script.pause = pause;
		settleMarks(script);
	}

	public function endWord(script:Script):Void {
		if (written.length == 0 && spoken.length == 0) {
			hasLetters = false;
			return;
		}
		final last = script.words.length - 1;
		if (!hasLetters && last >= 0 && trailers < MOST_TRAILERS && Writing.trails(written)) {
			final text = (isSpaced ? " " : "") + Native.fromCodePoints(written);
			script.words[last].written += script.words[last].written == "" ? "" : text;
			script.words[last].spoken += text;
			if (Writing.ending(text) != Ending.None)
				script.words[last].ending = Writing.ending(text);
			trailers++;
		} else {
			if (!hasLetters)
				takeStyle();
			word.written = Native.fromCodePoints(written);
			word.spoken = Native.fromCodePoints(spoken);
			word.ending = Writing.ending(word.spoken);
			word.pause = pause;
			script.words.push(word.copy());
			if (written.length > 0) {
				settleMarks(script);
				count++;
			}
			pause = 0.0;
			trailers = 0;
		}
		written.resize(0);
		spoken.resize(0);
		hasLetters = false;
		isSpaced = false;
	}

	function takeStyle():Void {
		if (!hasLetters) {
			word.copyFrom(style);
			word.emphasis = accent < 0.0 ? word.emphasis : accent;
			accent = -1.0;
		}
		word.emphasis = Math.max(word.emphasis, style.emphasis);
		hasLetters = true;
	}

	function settleMarks(script:Script):Void {
		for (i in firstMark...script.marks.length) {
			if (script.marks[i].early < 0.0)
				script.marks[i].early = Math.max(0.0, pause - script.marks[i].time);
			script.marks[i].time = 0.0;
		}
		firstMark = script.marks.length;
	}
}
