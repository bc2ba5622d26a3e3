package mien.behaviour;

import mien.math.Native;
import mien.text.Passage;

/** A written word, taken apart for the Tagger. */
@:internal
class Token {
	/** In lower case, without punctuation or a clitic. */
	public var base(default, null) = "";

	/** Such as 's, 'll or n't; or nothing. */
	public var clitic(default, null) = "";

	/** The base without -s, -ed, -ing or a last e, so that a word's forms compare equal. */
	public var stem(default, null) = "";

	/** How many letters and digits the base has. */
	public var length(default, null) = 0;

	public var isInflected(default, null) = false;
	public var isNumber(default, null) = false;
	public var isAscii(default, null) = true;

	/** Five letters or more; or two, in a script that writes whole syllables. */
	public var isLong(default, null) = false;

	/** Whether it has a capital that opening a sentence does not explain. */
	public var isName(default, null) = false;

	/** Whether punctuation parts it from the next word. */
	public final isLast:Bool;

	final letters:Array<Int> = [];

	public function new(text:String, opensSentence:Bool, isLast:Bool) {
		this.isLast = isLast;
		final tail:Array<Int> = [];
		for (code in Native.codePoints(text)) {
			final isCapital = code >= "A".code && code <= "Z".code;
			final letter = isCapital || (code >= 0xC0 && code < 0xDF) ? code + 32 : code;
			final isWritten = Passage.isDigit(letter) || Passage.isLetter(letter);
			if ((code == "'".code || code == "’".code) && takesClitic() && tail.length == 0)
				tail.push("'".code);
			else if (isWritten && tail.length > 0)
				tail.push(letter);
			else if (isWritten)
				letters.push(letter);
			isName = isName || (isCapital && (letters.length > 1 || !opensSentence));
			isAscii = isAscii && (letter < 128 || !isWritten);
		}
		split(tail);
		base = Native.fromCodePoints(letters);
		length = letters.length;
		isNumber = length > 0 && Passage.isDigit(letters[0]);
		isLong = length > 4 || (length > 1 && letters[0] >= 0x2E80);
		stem = stemmed();
	}

	/** Whether the base has that ending, after two letters at least. */
	public function endsWith(ending:String):Bool {
		final codes = Native.codePoints(ending);
		final start = letters.length - codes.length;
		for (i in 0...codes.length) {
			if (start < 2 || letters[start + i] != codes[i])
				return false;
		}
		return true;
	}

	/** Of single letters only "I" takes a clitic: not the O of O'Brien. */
	function takesClitic():Bool {
		return letters.length > 1 || (letters.length == 1 && letters[0] == "i".code);
	}

	function split(tail:Array<Int>):Void {
		clitic = tail.length > 1 ? Native.fromCodePoints(tail) : "";
		if (clitic != "'t")
			return;
		// "Don't" is "do", but "can't" is "can", and "won't" and "ain't" are listed as "wont" and "aint".
		clitic = "n't";
		final whole = Native.fromCodePoints(letters);
		if (whole == "won" || whole == "ain")
			letters.push("t".code);
		else if (whole != "can")
			letters.pop();
	}

	function stemmed():String {
		final kept = letters.copy();
		final cut = endsWith("ing") ? 3 : endsWith("ed") && !endsWith("eed") ? 2
			: endsWith("s") && !endsWith("ss") ? 1 : 0;
		isInflected = cut > 0 && length > 3;
		for (_ in 0...(isInflected ? cut : 0))
			kept.pop();
		final last = kept.length - 1;
		final isDoubled = cut > 1 && last > 2 && kept[last] == kept[last - 1] && kept[last] != "l".code
			&& kept[last] != "s".code;
		if (isDoubled || (last > 1 && kept[last] == "e".code))
			kept.pop();
		if (isInflected && kept[kept.length - 1] == "i".code)
			kept[kept.length - 1] = "y".code;
		return Native.fromCodePoints(kept);
	}
}
