package mien.markup;

import mien.math.Native;
import mien.rig.Words;
import mien.script.NumberText;

/** The attributes of the tag just read, as checked values. A bad one is noted, and gives its fallback. */
@:internal
class Tag {
	static final NO_NUMBER = 1e300;

	/** In lower case. */
	public var name(default, null) = "";

	public var line(default, null) = 0;
	public var column(default, null) = 0;
	public var isEmpty(default, null) = false;
	public final problem = new Problem();

	final attributes:Array<XmlAttribute> = [];

	public function new() {}

	/** A decimal, or what NumberText writes; NO_NUMBER for anything else. */
	public static function numberIn(text:String):Float {
		final codes = Native.codePoints(text);
		final unsigned = Writing.part(codes, codes.length > 0 && codes[0] == "+".code ? 1 : 0, codes.length);
		final exact = NumberText.parse(unsigned, NO_NUMBER);
		return Math.abs(exact) < NO_NUMBER ? exact : NumberText.parseDecimal(unsigned, NO_NUMBER);
	}

	public function take(tokens:XmlTokens, known:String):Void {
		name = known;
		line = tokens.line;
		column = tokens.column;
		isEmpty = tokens.isEmpty;
		attributes.resize(0);
		for (given in tokens.attributes) {
			// Namespaces, xml:lang and vendors' own attributes mean nothing here.
			if (given.key != "xmlns" && !Native.codePoints(given.key).contains(":".code))
				attributes.push(new XmlAttribute(Writing.folded(given.key), given.value, given.line, given.column));
		}
	}

	/** Notes any attribute that is not among `keys`, which spaces part. */
	public function allow(keys:String):Void {
		final known = Words.split(keys);
		final folded = [for (key in known) Writing.folded(key)];
		for (i in 0...attributes.length) {
			final given = attributes[i];
			if (keys == "")
				problem.add(given.line, given.column, "<" + name + "> takes no attributes; remove " + given.key);
			else if (!folded.contains(given.key))
				problem.addUnknown(given.line, given.column, "<" + name + "> attribute", given.key, known);
		}
	}

	public function has(key:String):Bool {
		return find(key) >= 0;
	}

	public function text(key:String):String {
		final index = find(key);
		return index < 0 ? "" : Writing.tidy(attributes[index].value);
	}

	public function required(key:String):String {
		if (text(key) == "")
			problem.add(line, column, "<" + name + "> needs " + key + "=\"...\"");
		return text(key);
	}

	/** Where an attribute stands, or else its tag. */
	public function place(key:String):XmlAttribute {
		final index = find(key);
		return index < 0 ? new XmlAttribute(key, "", line, column) : attributes[index];
	}

	public function number(key:String, low:Float, high:Float, fallback:Float):Float {
		if (!has(key))
			return fallback;
		final value = unit(key, "%") ? 0.01 * before(key, "%") : numberIn(text(key));
		return within(key, value, low, high, fallback, "a number");
	}

	/** "1.5", "1.5s" or "1500ms". */
	public function seconds(key:String, high:Float, fallback:Float):Float {
		if (!has(key))
			return fallback;
		final value = unit(key, "ms") ? before(key, "ms") / 1000.0 : before(key, unit(key, "s") ? "s" : "");
		return within(key, value, 0.0, high, fallback, "a time such as 0.5s or 500ms, in seconds");
	}

	/** The place of its value among `names`, which spaces part; or -1. */
	public function match(key:String, names:String):Int {
		final folded = [for (each in Words.split(names)) Writing.folded(each)];
		return has(key) ? folded.indexOf(Writing.folded(text(key))) : -1;
	}

	/** As `match`, but any other value is a problem. */
	public function choice(key:String, names:String, fallback:Int):Int {
		final index = match(key, names);
		final at = place(key);
		if (index < 0 && has(key))
			problem.addUnknown(at.line, at.column, key, text(key), Words.split(names));
		return index < 0 ? fallback : index;
	}

	/** Whether its value ends in a unit. */
	public function unit(key:String, ending:String):Bool {
		final codes = Native.codePoints(text(key));
		final wanted = Native.codePoints(ending);
		for (i in 0...wanted.length) {
			if (codes.length < wanted.length || (codes[codes.length - wanted.length + i] | 32) != wanted[i])
				return false;
		}
		return true;
	}

	/** The number before its unit. */
	public function before(key:String, ending:String):Float {
		final codes = Native.codePoints(text(key));
		return numberIn(Writing.tidy(Writing.part(codes, 0, codes.length - Native.length(ending))));
	}

	public function within(key:String, value:Float, low:Float, high:Float, fallback:Float, kind:String):Float {
		if (value >= low && value <= high)
			return value;
		refuse(key, kind + " from " + NumberText.format(low) + " to " + NumberText.format(high));
		return fallback;
	}

	public function refuse(key:String, wanted:String):Void {
		final at = place(key);
		problem.add(at.line, at.column, key + " is " + Problem.quote(text(key)) + "; write " + wanted);
	}

	function find(key:String):Int {
		final wanted = key == "interpret-as" ? "interpretas" : key;
		for (i in 0...attributes.length) {
			if (attributes[i].key == wanted)
				return i;
		}
		return -1;
	}
}
