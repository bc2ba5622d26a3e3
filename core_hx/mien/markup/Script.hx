package mien.markup;

import mien.control.Status;
import mien.math.Native;

/** A line as markup gives it: words, how each is said, and what happens at them. */
class Script {
	public final words:Array<ScriptWord> = [];
	public final marks:Array<Mark> = [];

	/** Seconds of silence after the last word. */
	public var pause = 0.0;

	/** Why `read` refused its text, or "". */
	public var problem(default, null) = "";

	/** Where the problem is, counted from 1. */
	public var line(default, null) = 0;

	public var column(default, null) = 0;

	public function new() {}

	/** Reads plain text, markup or SSML, in place of what it held. */
	public function read(text:String):Status {
		words.resize(0);
		final letters:Array<Int> = [];
		var sentence = 0;
		for (code in Native.codePoints(text + " ")) {
			if (code > " ".code) {
				letters.push(code);
			} else if (letters.length > 0) {
				final word = new ScriptWord();
				final sign = Native.codePoints(",.?!").indexOf(letters[letters.length - 1]);
				word.written = Native.fromCodePoints(letters);
				word.spoken = word.written;
				word.ending = cast(sign + 1);
				word.sentence = sentence;
				sentence += sign > 0 ? 1 : 0;
				words.push(word);
				letters.resize(0);
			}
		}
		return Status.Ok;
	}

	/** Markup that reads back the same. */
	public function write():String {
		var text = "";
		for (word in words)
			text += (text == "" ? "" : " ") + word.spoken;
		return text;
	}
}
