package mien.markup;

import mien.control.Status;
import mien.math.Native;

/** A line as markup gives it: words, how each is said, and what happens at them. */
@:part("acting")
class Script {
	public final words:Array<ScriptWord> = [];

	/** In the order of their words. */
	public final marks:Array<Mark> = [];

	/** Seconds of silence after the last word. */
	public var pause = 0.0;

	/** Whether it has its pronunciations, disfluencies and tone of voice already. */
	public var isPrepared = false;

	/** The SSML that it passed over, such as "phoneme" or "prosody contour", each once; up to 32. */
	public final ignored:Array<String> = [];

	/** Why `read` refused its text, or the first thing that a lenient one dropped; or "". */
	public var problem(default, null) = "";

	/** Where the problem is, counted from 1. */
	public var line(default, null) = 0;

	public var column(default, null) = 0;

	public function new() {}

	/** Markup for a text that is to be spoken just as it is. */
	public static function escape(plain:String):String {
		return XmlTokens.escape(plain);
	}

	/** Reads plain text, markup or SSML, in place of what it held. A lenient reading drops bad tags. */
	public function read(text:String, isLenient:Bool = false):Status {
		clear();
		if (Native.length(text) > ScriptLimits.LONGEST)
			return refuse(Status.WrongLength, "it has over 2,000,000 characters; split it into lines");
		final parser = new Parser(text);
		parser.read(this, isLenient);
		if (isTooLong())
			return refuse(Status.WrongLength, "it has over 10,000 words or tags; split it into lines");
		problem = parser.tag.problem.cause;
		line = parser.tag.problem.line;
		column = parser.tag.problem.column;
		if (problem != "" && !isLenient) {
			clear();
			return Status.Malformed;
		}
		countSentences();
		return Status.Ok;
	}

	/** Markup that reads back the same. */
	public function write():String {
		return ScriptText.write(this);
	}

	/**
	 * The words from `first` up to `end`, with their marks. An expression, a look or a context that spans into them
	 * begins again at the first; a gesture, a clip or a walk does not.
	 */
	public function part(first:Int, end:Int):Script {
		final run = new Script();
		run.isPrepared = isPrepared;
		run.pause = end >= words.length ? pause : 0.0;
		var from = 0;
		var to = 0;
		for (i in 0...(end < words.length ? end : words.length)) {
			to += words[i].written == "" ? 0 : 1;
			from = i < first ? to : from;
			if (i >= first)
				run.words.push(words[i].copy());
		}
		for (i in 0...marks.length) {
			final mark = marks[i].copy();
			final until = mark.word + mark.words < to ? mark.word + mark.words : to;
			final isWithin = mark.word >= from && (mark.word < to || end >= words.length);
			if (isWithin || (mark.word < from && until > from && mark.isState())) {
				mark.word = isWithin ? mark.word - from : 0;
				mark.words = until - from - mark.word;
				mark.early = isWithin ? mark.early : 0.0;
				run.marks.push(mark);
			}
		}
		run.countSentences();
		return run;
	}

	@:allow(mien.act)
	function dropContexts():Void {
		final wanted = [for (mark in marks) mark.kind != MarkKind.Context];
		keepMarks(wanted);
	}

	@:allow(mien.act)
	function keepMarks(wanted:Array<Bool>):Void {
		var kept = 0;
		for (i in 0...marks.length) {
			if (wanted[i] && kept < i)
				marks[kept] = marks[i].copy();
			kept += wanted[i] ? 1 : 0;
		}
		while (marks.length > kept)
			marks.pop();
	}

	@:allow(mien.act)
	@:allow(mien.markup)
	function isTooLong():Bool {
		return words.length > ScriptLimits.MOST_WORDS || marks.length > ScriptLimits.MOST_WORDS;
	}

	@:allow(mien.markup)
	function ignore(name:String):Void {
		if (ignored.length < 32 && !ignored.contains(name))
			ignored.push(name);
	}

	@:allow(mien.markup)
	function countSentences():Void {
		var sentence = 0;
		for (word in words) {
			word.sentence = sentence;
			sentence += word.ending == Ending.None || word.ending == Ending.Comma ? 0 : 1;
		}
	}

	function refuse(status:Status, cause:String):Status {
		clear();
		problem = cause;
		line = 0;
		column = 0;
		return status;
	}

	function clear():Void {
		words.resize(0);
		marks.resize(0);
		ignored.resize(0);
		pause = 0.0;
		isPrepared = false;
	}
}
