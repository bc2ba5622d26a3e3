package mien.markup;

import mien.rig.Words;
import mien.script.NumberText;

/** Reads and writes the tags that become Marks. */
@:internal
class MarkTags {
	/** In the order of MarkKind. */
	public static final NAMES = ["mark", "expression", "emotion", "gaze", "gesture", "point", "reach", "hand", "clip",
		"brows", "walk", "turn", "context"];

	/** In the order of Move. Each is a tag too. */
	public static final MOVES = "wave shrug beat nod shake tilt";

	/** In the order of Hand. */
	public static final HANDS = "auto left right both";

	/** For each tag, the attributes that give its name, its amount, its part, its seconds and its date. */
	static final KEYS = ["name - - - -", "name strength - seconds -", "name strength - - -", "at - - seconds -",
		"name amount hand seconds -", "at - hand seconds -", "at - hand seconds -", "shape - side seconds -",
		"name speed track seconds -", "- amount - seconds -", "to - - - -", "to - - - -", "name - - - date"];

	static final LONGEST_SECONDS = 3600.0;

	public static function has(name:String):Bool {
		return NAMES.contains(name) || Words.split(MOVES).contains(name);
	}

	public static function read(tag:Tag):Mark {
		final mark = new Mark();
		final isMove = !NAMES.contains(tag.name);
		mark.kind = isMove ? MarkKind.Gesture : cast NAMES.indexOf(tag.name);
		final keys = Words.split(KEYS[mark.kind]);
		var allowed = "";
		for (i in (isMove ? 1 : 0)...keys.length)
			allowed += keys[i] == "-" ? "" : keys[i] + " ";
		tag.allow(allowed + "words early");

		final isOptional = keys[0] == "-" || mark.kind == MarkKind.Context;
		mark.name = isMove ? tag.name : isOptional ? tag.text(keys[0]) : tag.required(keys[0]);
		mark.line = tag.place(keys[0]).line;
		mark.column = tag.place(keys[0]).column;
		final isClip = mark.kind == MarkKind.Clip;
		final lowest = mark.kind == MarkKind.Brows ? -1.0 : isClip ? 0.1 : 0.0;
		mark.amount = tag.number(keys[1], lowest, mark.kind == MarkKind.Gesture ? 2.0 : isClip ? 10.0 : 1.0, 1.0);
		if (!isClip)
			tag.choice(keys[2], HANDS, 0);
		mark.part = tag.text(keys[2]);
		mark.seconds = tag.seconds(keys[3], LONGEST_SECONDS, 0.0);
		mark.date = tag.text(keys[4]);
		if (Writing.day(mark.date) < 0)
			tag.refuse(keys[4], "a day such as 2010-06-30");
		mark.words = Std.int(tag.number("words", 0.0, ScriptLimits.MOST_WORDS, 0.0));
		mark.early = tag.seconds("early", ScriptLimits.LONGEST_PAUSE, -1.0);
		return mark;
	}

	/** As an empty tag. `pause` is the silence that will be written after it. */
	public static function write(mark:Mark, pause:Float):String {
		final keys = Words.split(KEYS[mark.kind]);
		return "<" + NAMES[mark.kind] + attribute(keys[0], mark.name, "") + number(keys[1], mark.amount, 1.0)
			+ attribute(keys[2], mark.part, "") + number(keys[3], mark.seconds, 0.0)
			+ attribute(keys[4], mark.date, "") + number("words", mark.words, 0.0) + number("early", mark.early, pause)
			+ "/>";
	}

	/** Nothing, if the value is the usual one. */
	public static function attribute(key:String, value:String, usual:String):String {
		return value == usual || key == "-" ? "" : " " + key + "=\"" + XmlTokens.escape(value) + "\"";
	}

	public static function number(key:String, value:Float, usual:Float):String {
		return value == usual ? "" : attribute(key, NumberText.format(value), "");
	}
}
