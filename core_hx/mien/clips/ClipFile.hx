package mien.clips;

import mien.math.Native;
import mien.script.Json;
import mien.script.NumberText;

/**
 * The text of a `.clip` file: `mien.clip 1`, perhaps `rate` and a number, then each curve's name and its numbers.
 * Spaces, commas and line ends only separate, and `#` starts a comment.
 */
@:internal
class ClipFile {
	public static final VERSION = 1;

	/** The most characters that it reads: enough for the most numbers, as `write` gives them. */
	static final LONGEST = 32000000;

	static final NO_NUMBER = 1e300;
	static final NOT_A_CLIP = "this is not a clip: it must start with \"mien.clip 1\"";

	// What the next number is for, if not for a curve.
	static final FOR_NOTHING = -1;
	static final FOR_VERSION = -2;
	static final FOR_RATE = -3;

	final names:Array<String> = [];
	var target = FOR_NOTHING;
	var hasVersion = false;
	var line = 1;

	function new() {
		for (curve in 0...ClipDraft.CURVE_COUNT)
			names.push(folded(ClipCheck.nameOf(curve)));
	}

	public static function read(text:String):ClipDraft {
		final draft = new ClipDraft();
		if (Native.length(text) > LONGEST) {
			draft.problem = "it has over 32,000,000 characters";
			return draft;
		}
		final file = new ClipFile();
		final fault = file.readWords(Native.codePoints(text), draft);
		draft.problem = fault == "" ? "" : Json.at(file.line) + fault;
		return draft;
	}

	public static function write(draft:ClipDraft):String {
		final head = "mien.clip " + NumberText.format(VERSION) + "\nrate " + NumberText.format(draft.rate);
		final codes = Native.codePoints(head);
		for (curve in 0...ClipDraft.CURVE_COUNT) {
			for (i in 0...draft.curves[curve].length) {
				final gap = i == 0 ? "\n" + ClipCheck.nameOf(curve) + " " : i % 12 == 0 ? "\n " : " ";
				for (code in Native.codePoints(gap + NumberText.format(draft.curves[curve][i])))
					codes.push(code);
			}
		}
		codes.push("\n".code);
		return Native.fromCodePoints(codes);
	}

	function readWords(codes:Array<Int>, draft:ClipDraft):String {
		var start = 0;
		var isComment = false;
		for (at in 0...codes.length + 1) {
			final code = at < codes.length ? codes[at] : " ".code;
			if (!isComment && code > " ".code && code != ",".code && code != "#".code && code != 0xFEFF)
				continue;
			if (at > start) {
				final fault = readWord(codes, start, at, draft);
				if (fault != "")
					return fault;
			}
			start = at + 1;
			final isBeforeFeed = start < codes.length && codes[start] == "\n".code;
			final endsLine = code == "\n".code || (code == "\r".code && !isBeforeFeed);
			isComment = (isComment || code == "#".code) && !endsLine;
			line += endsLine && start < codes.length ? 1 : 0;
		}
		return !hasVersion ? NOT_A_CLIP : target == FOR_RATE ? "rate needs a number" : "";
	}

	function readWord(codes:Array<Int>, start:Int, end:Int, draft:ClipDraft):String {
		if (end - start > 64)
			return hasVersion ? "a word has over 64 characters" : NOT_A_CLIP;
		final number = codes[start] <= "9".code ? numberIn(codes, start, end) : NO_NUMBER;
		if (number == NO_NUMBER)
			return readName(textIn(codes, start, end), draft);
		if (target >= 0) {
			draft.curves[target].push(number);
			return "";
		}
		final wanted = target;
		target = FOR_NOTHING;
		if (wanted == FOR_RATE) {
			draft.rate = number;
			return ClipCheck.isRate(number) ? "" : "the rate must be from 1 to 240";
		}
		if (wanted == FOR_NOTHING)
			return hasVersion ? "expected the name of a curve before this number" : NOT_A_CLIP;
		hasVersion = number == VERSION;
		if (number > VERSION)
			return "it has version " + NumberText.format(number) + ", which is newer than this Mien; upgrade Mien";
		return hasVersion ? "" : NOT_A_CLIP;
	}

	function readName(name:String, draft:ClipDraft):String {
		if (!hasVersion) {
			final isFirst = target == FOR_NOTHING;
			target = FOR_VERSION;
			return isFirst && folded(name) == "mien.clip" ? "" : NOT_A_CLIP;
		}
		if (target == FOR_RATE)
			return "rate needs a number";
		target = folded(name) == "rate" ? FOR_RATE : names.indexOf(folded(name));
		if (target == FOR_RATE)
			return "";
		if (target < 0)
			return Json.quoted(name) + " is not a number, a bone, a face channel, \"position\" or \"rate\"";
		final isRepeated = draft.lines[target] > 0;
		draft.lines[target] = line;
		return isRepeated ? name + " is given twice" : "";
	}

	/** Names match in any case, with or without underscores. */
	static function folded(name:String):String {
		final letters:Array<Int> = [];
		for (code in Native.codePoints(name)) {
			if (code != "_".code)
				letters.push(code >= "A".code && code <= "Z".code ? code + 32 : code);
		}
		return Native.fromCodePoints(letters);
	}

	static function textIn(codes:Array<Int>, start:Int, end:Int):String {
		final word = [for (i in start...end) codes[i]];
		return Native.fromCodePoints(word);
	}

	/** A short decimal is read in place, since a file is little else. */
	static function numberIn(codes:Array<Int>, start:Int, end:Int):Float {
		final first = codes[start] == "-".code ? start + 1 : start;
		var digits = 0.0;
		var scale = 0.0;
		for (at in first...end) {
			final digit = codes[at] - "0".code;
			if (digit >= 0 && digit <= 9 && at - first < 15) {
				digits = 10.0 * digits + digit;
				scale *= 10.0;
			} else if (codes[at] == ".".code && scale == 0.0 && end - first > 1) {
				scale = 1.0;
			} else {
				return NumberText.parseDecimal(textIn(codes, start, end), NO_NUMBER);
			}
		}
		return first == end ? NO_NUMBER : (first > start ? -digits : digits) / Math.max(scale, 1.0);
	}
}
