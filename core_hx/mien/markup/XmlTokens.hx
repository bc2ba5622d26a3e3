package mien.markup;

import mien.math.Native;
import mien.script.NumberText;

/**
 * Reads XML a token at a time, in linear time. It passes over comments and declarations, knows only the five named
 * entities, and refuses a DOCTYPE. Whether tags match is left to its caller. A `<` or `&` that begins nothing is text.
 */
@:internal
class XmlTokens {
	public static final MOST_ATTRIBUTES = 32;

	static final ENTITIES = ["lt", "gt", "amp", "quot", "apos"];
	static final LONGEST_REFERENCE = 12;

	/** Where the token starts, counted from 1 in characters; for a Fault, where the fault is. */
	public var line(default, null) = 1;

	public var column(default, null) = 1;

	/** A tag's name without its prefix, and the prefix without its colon. */
	public var name(default, null) = "";

	public var prefix(default, null) = "";
	public var isEmpty(default, null) = false;
	public final attributes:Array<XmlAttribute> = [];

	/** A Text's characters, with references resolved. */
	public var text(default, null) = "";

	public var problem(default, null) = "";

	/** Whether a Fault might be prose, as in `x<y then`. `takeAsText` then reads it so. */
	public var mayBeProse(default, null) = false;

	final codes:Array<Int> = [];
	var index = 0;
	var tokenStart = 0;

	/** Whether the tag in hand has had an equals sign. */
	var hasValue = false;

	/** Lines and columns are counted up to here. */
	var counted = 0;

	var countedLine = 1;
	var countedColumn = 1;

	public function new(source:String) {
		for (code in Native.codePoints(source)) {
			if (code != 0xFEFF)
				codes.push(code);
		}
	}

	/** Text that reads back as itself, within a tag's quotes too. */
	public static function escape(plain:String):String {
		final escaped:Array<Int> = [];
		final signs = Native.codePoints("<>&\"");
		for (code in Native.codePoints(plain)) {
			final sign = signs.indexOf(code);
			if (sign < 0) {
				escaped.push(code);
			} else {
				for (letter in Native.codePoints("&" + ENTITIES[sign] + ";"))
					escaped.push(letter);
			}
		}
		return Native.fromCodePoints(escaped);
	}

	public function next():XmlToken {
		name = "";
		prefix = "";
		isEmpty = false;
		mayBeProse = false;
		attributes.resize(0);
		while (at(index) == "<".code && !isLetter(at(index + 1)) && (has("<!--") || has("<?xml"))) {
			final start = index;
			final closer = has("<!--") ? "-->" : "?>";
			if (!skipPast(closer))
				return fail(start, "this is never closed; end it with " + closer);
		}
		tokenStart = index;
		locate(index);
		if (index == codes.length)
			return XmlToken.End;
		if (at(index + 1) == "!".code && has("<![CDATA[")) {
			if (!skipPast("]]>"))
				return fail(tokenStart, "this is never closed; end it with ]]>");
			text = part(tokenStart + 9, index - 3);
			return XmlToken.Text;
		}
		if (at(index) == "<".code && at(index + 1) == "!".code && isLetter(at(index + 2))) {
			skipDeclaration();
			return fail(tokenStart, "a DOCTYPE or an entity's declaration is not allowed; remove it");
		}
		if (at(index) == "<".code && isLetter(at(at(index + 1) == "/".code ? index + 2 : index + 1)))
			return readTag();
		return readText();
	}

	/** The tag's attribute of that name, or `fallback`. */
	public function value(key:String, fallback:String):String {
		for (attribute in attributes) {
			if (attribute.key == key)
				return attribute.value;
		}
		return fallback;
	}

	/** Whether a Fault is a name that the text ends in, as where a model's output was cut off. */
	public function isCutOff():Bool {
		return index == codes.length && isLetter(at(index - 1)) && index - tokenStart > 2
			&& index - tokenStart == Native.length(name) + 1;
	}

	/** Makes a Text of the `<` that began a Fault, and goes on from there. */
	public function takeAsText():Void {
		index = tokenStart + 1;
		text = "<";
	}

	function readText():XmlToken {
		final letters:Array<Int> = [];
		while (index < codes.length && (index == tokenStart || codes[index] != "<".code)) {
			final start = index;
			final code = readCharacter();
			if (code < 0 && letters.length == 0)
				return fail(start, unknownReference(start));
			if (code < 0) {
				index = start;
				break;
			}
			letters.push(code);
		}
		text = Native.fromCodePoints(letters);
		return XmlToken.Text;
	}

	/** Takes a character or a reference. One that is not allowed gives -1. */
	function readCharacter():Int {
		final start = index;
		index++;
		// A capital is no entity's start, so "AT&T; R&D;" stays as it is.
		if (codes[start] != "&".code || !(at(index) == "#".code || (at(index) >= "a".code && at(index) <= "z".code)))
			return codes[start];
		var end = index + 1;
		while (end - start < LONGEST_REFERENCE && (isLetter(at(end)) || NumberText.digitOf(at(end)) < 10))
			end++;
		if (at(end) != ";".code)
			return codes[start];
		index = end + 1;
		if (codes[start + 1] == "#".code)
			return numbered(start + 2, end);
		final entity = ENTITIES.indexOf(part(start + 1, end));
		return entity < 0 ? -1 : Native.codePoints("<>&\"'")[entity];
	}

	function numbered(from:Int, to:Int):Int {
		final radix = (at(from) | 32) == "x".code ? 16 : 10;
		var code = 0;
		for (i in (radix == 16 ? from + 1 : from)...to) {
			final digit = NumberText.digitOf(codes[i] | 32);
			if (digit >= radix || code > 0x10FFFF)
				return -1;
			code = Native.wrappingMul(code, radix) + digit;
		}
		return code == 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? -1 : code;
	}

	function unknownReference(start:Int):String {
		return part(start, index) + " is not allowed; write the character itself, or &amp; for an ampersand";
	}

	function readTag():XmlToken {
		final isClosing = at(index + 1) == "/".code;
		index += isClosing ? 2 : 1;
		final start = index;
		skipName();
		var colon = start;
		while (colon < index && codes[colon] != ":".code)
			colon++;
		prefix = colon < index ? part(start, colon) : "";
		name = part(colon < index ? colon + 1 : start, index);
		final isSpaced = at(index) <= " ".code;
		hasValue = false;
		skipSpace();
		while (!isClosing && isLetter(at(index))) {
			final fault = readAttribute();
			if (fault != "")
				return failTag(fault, isSpaced);
			skipSpace();
		}
		isEmpty = !isClosing && has("/>");
		final wanted = isClosing ? " must end with >" : " must go on with key=\"value\", > or />";
		if (!isEmpty && at(index) != ">".code)
			return failTag((isClosing ? "</" : "<") + name + wanted, isSpaced);
		index += isEmpty ? 2 : 1;
		return isClosing ? XmlToken.Close : XmlToken.Open;
	}

	function readAttribute():String {
		final start = index;
		skipName();
		final key = part(start, index);
		skipSpace();
		if (at(index) != "=".code)
			return key + " has no value; write " + key + "=\"...\"";
		hasValue = true;
		index++;
		skipSpace();
		final quote = at(index) == "\"".code || at(index) == "'".code ? at(index) : 0;
		index += quote == 0 ? 0 : 1;
		final opening = index;
		final letters:Array<Int> = [];
		while (quote == 0 ? at(index) > " ".code && at(index) != ">".code && !has("/>") : at(index) != quote) {
			final from = index;
			if (index == codes.length || codes[index] == "<".code) {
				// The tag then ends at its first >, and what follows is not lost with it.
				index = letters.contains(">".code) ? opening : index;
				return "the value of " + key + " is never closed; end it with its quote, and write < as &lt;";
			}
			final code = readCharacter();
			if (code < 0)
				return unknownReference(from);
			letters.push(code);
		}
		index += quote == 0 ? 0 : 1;
		if (attributes.length == MOST_ATTRIBUTES)
			return "a tag may have 32 attributes at most";
		for (attribute in attributes) {
			if (attribute.key == key)
				return key + " is given twice; remove one";
		}
		count(start);
		attributes.push(new XmlAttribute(key, Native.fromCodePoints(letters), countedLine, countedColumn));
		return "";
	}

	/** A broken tag reaches to its `>`, if one comes before the next `<`. */
	function failTag(cause:String, isSpaced:Bool):XmlToken {
		var end = index;
		while (end < codes.length && codes[end] != "<".code && codes[end] != ">".code)
			end++;
		if (at(end) == ">".code)
			index = end + 1;
		// <laughs softly> is a tag, though x<y and y>z, a <b and c > d and <me@home> are not.
		final isAside = isSpaced && at(end) == ">".code && codes[end - 1] > " ".code && isLetter(at(tokenStart + 2))
			&& (tokenStart == 0 || !isLetter(codes[tokenStart - 1]));
		mayBeProse = !hasValue && !isAside && at(tokenStart + 1) != "/".code;
		problem = cause;
		return XmlToken.Fault;
	}

	function fail(start:Int, cause:String):XmlToken {
		locate(start);
		problem = cause;
		return XmlToken.Fault;
	}

	function locate(place:Int):Void {
		count(place);
		line = countedLine;
		column = countedColumn;
	}

	function count(place:Int):Void {
		while (counted < place) {
			final code = codes[counted];
			final isBreak = code == "\n".code || (code == "\r".code && at(counted + 1) != "\n".code);
			countedLine += isBreak ? 1 : 0;
			countedColumn = isBreak ? 1 : countedColumn + 1;
			counted++;
		}
	}

	function skipPast(closer:String):Bool {
		final wanted = Native.codePoints(closer);
		while (index < codes.length && !(codes[index] == wanted[0] && has(closer)))
			index++;
		if (index == codes.length)
			return false;
		index += wanted.length;
		return true;
	}

	/** Past those that it holds, too. */
	function skipDeclaration():Void {
		var depth = 1;
		index++;
		while (index < codes.length && depth > 0) {
			depth += codes[index] == "<".code ? 1 : codes[index] == ">".code ? -1 : 0;
			index++;
		}
	}

	function skipName():Void {
		while (isLetter(at(index)) || at(index) == "_".code || at(index) == "-".code || at(index) == ".".code
			|| (at(index) >= "0".code && at(index) <= ":".code))
			index++;
	}

	function skipSpace():Void {
		while (index < codes.length && codes[index] <= " ".code)
			index++;
	}

	function has(wanted:String):Bool {
		final letters = Native.codePoints(wanted);
		for (i in 0...letters.length) {
			if (at(index + i) != letters[i])
				return false;
		}
		return true;
	}

	function at(place:Int):Int {
		return place < codes.length ? codes[place] : -1;
	}

	function part(from:Int, to:Int):String {
		final letters = [for (i in from...to) codes[i]];
		return Native.fromCodePoints(letters);
	}

	static function isLetter(code:Int):Bool {
		return (code | 32) >= "a".code && (code | 32) <= "z".code;
	}
}
