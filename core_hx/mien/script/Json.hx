package mien.script;

import mien.math.Native;

/** Reads JSON as a flat list of leaves. A null is left out. */
@:internal
class Json {
	static final DEEPEST = 32;
	static final END = -1;
	static final NO_NUMBER = 1e300;

	public final leaves:Array<JsonLeaf> = [];

	/** The objects that have no members, and so no leaves. */
	public final hollows:Array<JsonLeaf> = [];

	var codes:Array<Int> = [];
	final path:Array<String> = [];
	var next = 0;
	var line = 1;
	var listDepth = 0;

	public function new() {}

	/** Returns 0 if the text is one JSON object, and otherwise the line on which it stops being so. */
	public function read(text:String):Int {
		codes = Native.codePoints(text);
		next = codes.length > 0 && codes[0] == 0xFEFF ? 1 : 0;
		if (peek() == "{".code && value() && peek() == END)
			return 0;
		return line;
	}

	/** How a message about a line begins. */
	public static function at(line:Int):String {
		return "line " + NumberText.format(line + 0.0) + ": ";
	}

	/** Text as a JSON string. */
	public static function quoted(text:String):String {
		final result = ["\"".code];
		for (code in Native.codePoints(text)) {
			if (code < " ".code || code == 0x7F) {
				for (part in Native.codePoints("\\u00"))
					result.push(part);
				result.push(NumberText.codeOf(code >> 4));
				result.push(NumberText.codeOf(code & 15));
				continue;
			}
			if (code == "\"".code || code == "\\".code)
				result.push("\\".code);
			result.push(code);
		}
		return Native.fromCodePoints(result) + "\"";
	}

	function current():Int {
		return next < codes.length ? codes[next] : END;
	}

	/** The next character that is not a space. */
	function peek():Int {
		while (current() != END && current() <= " ".code) {
			line += current() == "\n".code ? 1 : 0;
			next++;
		}
		return current();
	}

	function accept(code:Int):Bool {
		if (peek() != code)
			return false;
		next++;
		return true;
	}

	function value():Bool {
		if (path.length + listDepth > DEEPEST)
			return false;
		if (accept("{".code)) {
			if (!accept("}".code))
				return members();
			add("{".code, "", 0.0);
			hollows.push(leaves.pop());
			return true;
		}
		if (accept("[".code)) {
			add("[".code, "", 0.0);
			return accept("]".code) || items();
		}
		if (!accept("\"".code))
			return word();
		final text = rest();
		add("\"".code, text, 0.0);
		return accept("\"".code);
	}

	function members():Bool {
		while (accept("\"".code)) {
			final key = rest();
			path.push(key);
			if (!(accept("\"".code) && accept(":".code) && value()))
				return false;
			path.pop();
			if (!accept(",".code))
				return accept("}".code);
		}
		return false;
	}

	function items():Bool {
		listDepth++;
		while (value()) {
			if (!accept(",".code)) {
				listDepth--;
				return accept("]".code);
			}
		}
		return false;
	}

	/** The inside of a string, up to its closing quote. */
	function rest():String {
		final text:Array<Int> = [];
		while (current() >= " ".code && current() != "\"".code) {
			var code = current();
			next++;
			if (code == "\\".code)
				code = escaped();
			final isLow = code >= 0xDC00 && code <= 0xDFFF && text.length > 0;
			if (isLow && text[text.length - 1] >= 0xD800 && text[text.length - 1] < 0xDC00)
				code += 0x10000 + ((text.pop() - 0xD800) << 10) - 0xDC00;
			text.push(code);
		}
		if (current() != "\"".code && current() != END)
			codes[next] = "?".code; // A line break must not pass for space before the quote.
		return Native.fromCodePoints(text);
	}

	function escaped():Int {
		final letter = current();
		next++;
		if (letter != "u".code) {
			final index = Native.codePoints("btn?fr").indexOf(letter);
			return index < 0 ? letter : 8 + index;
		}
		var code = 0;
		for (_ in 0...4) {
			code = (code << 4) + NumberText.digitOf(current() >= "A".code ? current() | 32 : current());
			next++;
		}
		return code;
	}

	function word():Bool {
		final letters:Array<Int> = [];
		while (current() > " ".code && current() != ",".code && current() != "}".code && current() != "]".code) {
			letters.push(current());
			next++;
		}
		final text = Native.fromCodePoints(letters);
		final isFlag = text == "true" || text == "false";
		final amount = NumberText.parseDecimal(text, NO_NUMBER);
		if (isFlag || amount != NO_NUMBER)
			add(isFlag ? letters[0] : "0".code, "", isFlag ? 0.0 : amount);
		return isFlag || amount != NO_NUMBER || text == "null";
	}

	function add(mark:Int, text:String, amount:Float):Void {
		leaves.push(new JsonLeaf(keyAt(0), keyAt(1), keyAt(2), path.length, mark == "\"".code, text, mark == "0".code,
			amount, mark, listDepth, line));
	}

	function keyAt(depth:Int):String {
		return depth < path.length ? path[depth] : "";
	}
}
