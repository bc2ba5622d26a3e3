package mien.markup;

import mien.math.Native;
import mien.rig.Words;
import mien.script.NumberText;

/** What the characters of a word tell. */
@:internal
class Writing {
	static final COMMAS = ",;:—–、､，；：،؛፣";
	static final STOPS = ".…。｡．۔।॥։።။។";
	static final QUESTIONS = "?？؟";
	static final EXCLAMATIONS = "!！";
	static final CLOSERS = "\"')]}»”’」』）*_-";

	/** Their full stop ends no sentence. */
	static final TITLES = "mr mrs ms dr prof st mt lt capt col gen sgt rev fig vs cf eg ie";

	/** A letter or a digit, in any script. */
	public static function isLetter(code:Int):Bool {
		if (code < 0xC0)
			return (code >= "0".code && code <= "9".code) || ((code | 32) >= "a".code && (code | 32) <= "z".code);
		final isSign = (code >= 0x2000 && code < 0x2C00) || (code >= 0x3000 && code < 0x3005)
			|| (code >= 0x3008 && code < 0x3020) || (code >= 0xFE00 && code < 0xFF10)
			|| (code >= 0x1F000 && code < 0x20000) || code == 0xD7 || code == 0xF7;
		return !isSign && (code < 0x580 || endingOf(code) == Ending.None);
	}

	public static function isSpace(code:Int):Bool {
		return code <= " ".code || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028
			|| code == 0x2029 || code == 0x202F || code == 0x3000;
	}

	public static function endingOf(code:Int):Ending {
		if (Native.codePoints(COMMAS).contains(code))
			return Ending.Comma;
		if (Native.codePoints(STOPS).contains(code))
			return Ending.Stop;
		if (Native.codePoints(QUESTIONS).contains(code))
			return Ending.Question;
		return Native.codePoints(EXCLAMATIONS).contains(code) ? Ending.Exclamation : Ending.None;
	}

	/** Whether the next letter begins a word though no space comes first, as in Chinese or after a dash. */
	public static function splitsAfter(code:Int):Bool {
		return code > 0x2013 && endingOf(code) != Ending.None;
	}

	/** Whether it is only punctuation that belongs to the word before. */
	public static function trails(codes:Array<Int>):Bool {
		for (code in codes) {
			if (endingOf(code) == Ending.None && !Native.codePoints(CLOSERS).contains(code))
				return false;
		}
		return true;
	}

	public static function ending(word:String):Ending {
		final codes = Native.codePoints(word);
		var end = codes.length;
		var found = Ending.None;
		while (end > 0 && !isLetter(codes[end - 1])) {
			final own = endingOf(codes[end - 1]);
			// The full stop of "etc.," is not the sentence's.
			if (found == Ending.None || own == Ending.Question)
				found = own;
			end--;
		}
		if (found != Ending.Stop || end != codes.length - 1 || codes[end] != ".".code || end > 5)
			return found;
		final isInitial = end == 1 && codes[0] >= "A".code && codes[0] <= "Z".code && codes[0] != "I".code;
		return isInitial || Words.split(TITLES).contains(folded(word)) ? Ending.None : found;
	}

	/** With Latin, Greek and Cyrillic capitals made small. */
	public static function small(text:String):String {
		final codes = [for (code in Native.codePoints(text)) smallOf(code)];
		return Native.fromCodePoints(codes);
	}

	/** Its letters and digits alone, made small. */
	public static function letters(text:String):Array<Int> {
		final kept:Array<Int> = [];
		for (code in Native.codePoints(text)) {
			if (isLetter(code))
				kept.push(smallOf(code));
		}
		return kept;
	}

	static function smallOf(code:Int):Int {
		final isCapital = (code >= "A".code && code <= "Z".code) || (code >= 0xC0 && code < 0xDF)
			|| (code >= 0x391 && code < 0x3AC) || (code >= 0x410 && code < 0x430);
		return isCapital ? code + 32 : code;
	}

	/** So that "thumbs-up", "Thumbs up" and "thumbsUp" are one name. */
	public static function folded(text:String):String {
		return Native.fromCodePoints(letters(text));
	}

	public static function part(codes:Array<Int>, from:Int, to:Int):String {
		final kept = [for (i in from...to) codes[i]];
		return Native.fromCodePoints(kept);
	}

	/** With no space at either end, and single spaces within. */
	public static function tidy(text:String):String {
		final kept:Array<Int> = [];
		var isParted = false;
		for (code in Native.codePoints(text)) {
			if (isParted && !isSpace(code) && kept.length > 0)
				kept.push(" ".code);
			isParted = isSpace(code);
			if (!isParted)
				kept.push(code);
		}
		return Native.fromCodePoints(kept);
	}

	public static function append(codes:Array<Int>, text:String):Void {
		for (code in Native.codePoints(text))
			codes.push(code);
	}

	/** A day written as 2010-06-30, as the number 20100630; 0 for "", and -1 for anything else. */
	public static function day(text:String):Int {
		if (text == "")
			return 0;
		final codes = Native.codePoints(text);
		if (codes.length != 10 || codes[4] != "-".code || codes[7] != "-".code)
			return -1;
		for (i in 0...10) {
			if (i != 4 && i != 7 && NumberText.digitOf(codes[i]) > 9)
				return -1;
		}
		final whole = Std.int(NumberText.parse(folded(text), 0.0));
		final year = Std.int(whole / 10000);
		final month = Std.int(whole / 100) % 100;
		final isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
		final days = month == 2 ? (isLeap ? 29 : 28) : 30 + (month + (month >> 3)) % 2;
		return month >= 1 && month <= 12 && whole % 100 >= 1 && whole % 100 <= days ? whole : -1;
	}
}
