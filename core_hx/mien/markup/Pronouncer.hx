package mien.markup;

import mien.math.Native;

/** Gives a Script's words the pronunciations of the contexts that they stand in. */
@:internal
class Pronouncer {
	/** A word that is longer is not looked up. */
	static final LONGEST_WORD = 220;

	/** Nor is a part with more signs in it than this, which bounds the work for each word. */
	static final MOST_SIGNS = 8;

	/** The contexts that hold, innermost last: each one's name, its day, and the word before which it ends. */
	final names:Array<String> = [];

	final days:Array<Int> = [];
	final ends:Array<Int> = [];

	/** Whether the latest entry that was found took a full stop with it, as "Dr." does. */
	var tookStop = false;

	public function new(context:String, day:Int) {
		names.push(context);
		days.push(day);
		ends.push(ScriptLimits.MOST_WORDS + 1);
	}

	/** A word that a tag has given a pronunciation keeps it. */
	public function apply(lexicon:Lexicon, script:Script):Void {
		var count = 0;
		var next = 0;
		for (i in 0...script.words.length) {
			if (script.words[i].written == "")
				continue;
			while (ends[ends.length - 1] <= count) {
				names.pop();
				days.pop();
				ends.pop();
			}
			while (next < script.marks.length && script.marks[next].word <= count) {
				if (script.marks[next].kind == MarkKind.Context)
					enter(script.marks[next]);
				next++;
			}
			count++;
			if (script.words[i].spoken == script.words[i].written)
				pronounce(lexicon, script.words[i], i == script.words.length - 1);
		}
		script.countSentences();
	}

	function enter(mark:Mark):Void {
		final outer = ends.length - 1;
		final name = mark.name == "" ? names[outer] : mark.name;
		final day = mark.date == "" ? days[outer] : Writing.day(mark.date);
		final end = mark.words > 0 && mark.word + mark.words < ends[outer] ? mark.word + mark.words : ends[outer];
		names.push(name);
		days.push(day);
		ends.push(end);
	}

	function pronounce(lexicon:Lexicon, word:ScriptWord, isLast:Bool):Void {
		final codes = Native.codePoints(word.written);
		tookStop = false;
		if (codes.length <= LONGEST_WORD)
			word.spoken = replaced(lexicon, codes, 0);
		if (tookStop) {
			word.spoken += isLast && Writing.ending(word.spoken) == Ending.None ? "." : "";
			word.ending = Writing.ending(word.spoken);
		}
	}

	/** The longest entry wins: "C++" before "C", and "RAAF" within "(RAAF-led)," or "RAAF's" but not in "RAAFA". */
	function replaced(lexicon:Lexicon, codes:Array<Int>, from:Int):String {
		var start = from;
		while (start < codes.length && !Writing.isLetter(codes[start]))
			start++;
		final lead = Writing.part(codes, from, start);
		var end = start;
		var signs = 0;
		while (end < codes.length && (Writing.isLetter(codes[end]) || signs < MOST_SIGNS)) {
			signs += Writing.isLetter(codes[end]) ? 0 : 1;
			end++;
		}
		var shortest = end;
		while (end > start) {
			if (end == codes.length || (!Writing.isLetter(codes[end]) && !joins(codes, end))) {
				final said = lexicon.lookUp(Writing.part(codes, start, end), names[names.length - 1],
					days[days.length - 1]);
				if (said != "") {
					tookStop = codes[end - 1] == ".".code;
					return lead + said + rest(lexicon, codes, end);
				}
				shortest = end;
			}
			end--;
		}
		if (start == codes.length)
			return lead;
		return lead + Writing.part(codes, start, shortest) + rest(lexicon, codes, shortest);
	}

	function rest(lexicon:Lexicon, codes:Array<Int>, from:Int):String {
		if (from < codes.length && isApostrophe(codes[from]))
			return Writing.part(codes, from, codes.length);
		return replaced(lexicon, codes, from);
	}

	/** The stop in "example.com" parts nothing, and nor does the apostrophe in "don't". That in "RAAF's" does. */
	static function joins(codes:Array<Int>, at:Int):Bool {
		if (at + 1 == codes.length || !Writing.isLetter(codes[at + 1]))
			return false;
		return codes[at] == ".".code || (isApostrophe(codes[at]) && codes[at + 1] != "s".code);
	}

	static function isApostrophe(code:Int):Bool {
		return code == "'".code || code == 0x2019;
	}
}
