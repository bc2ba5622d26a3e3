package mien.markup;

import mien.math.Native;
import mien.rig.Nearest;
import mien.script.Json;
import mien.script.NumberText;

/** The first thing found wrong with a text, and where. */
@:internal
class Problem {
	static final LONGEST_QUOTE = 60;

	public var cause(default, null) = "";
	public var line(default, null) = 0;
	public var column(default, null) = 0;

	/** How many have been found. */
	public var count(default, null) = 0;

	public function new() {}

	/** A user's text for a message: short, and on one line. */
	public static function quote(text:String):String {
		final codes = Native.codePoints(text);
		final kept = [for (i in 0...(codes.length < LONGEST_QUOTE ? codes.length : LONGEST_QUOTE)) codes[i]];
		return Json.quoted(Native.fromCodePoints(kept) + (codes.length > LONGEST_QUOTE ? "..." : ""));
	}

	/** Says that a name is not known, with the nearest that is, or else the first few. */
	public static function unknown(what:String, name:String, known:Array<String>):String {
		var hint = Nearest.hint(name, known);
		if (hint == "") {
			for (i in 0...(known.length < 16 ? known.length : 16))
				hint += (i == 0 ? "; use one of " : ", ") + known[i];
		}
		return "unknown " + what + " " + quote(name) + (hint == "" ? "; there are none" : hint);
	}

	public function add(atLine:Int, atColumn:Int, why:String):Void {
		if (count == 0) {
			cause = why;
			line = atLine;
			column = atColumn;
		}
		count++;
	}

	/** A suggestion is costly to find, so only the first problem gets one. */
	public function addUnknown(atLine:Int, atColumn:Int, what:String, name:String, known:Array<String>):Void {
		add(atLine, atColumn, count == 0 ? unknown(what, name, known) : "");
	}

	public function clear():Void {
		cause = "";
		line = 0;
		column = 0;
		count = 0;
	}

	/** The cause, after its place if it has one. */
	public function message():String {
		if (line == 0)
			return cause;
		return "line " + NumberText.format(line + 0.0) + ", column " + NumberText.format(column + 0.0) + ": " + cause;
	}
}
