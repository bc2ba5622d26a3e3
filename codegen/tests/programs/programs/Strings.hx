package programs;

import mien.math.Native;

class Strings {
	static final GREETING = "Grüße, " + "你好";
	static final WORDS = ["a", "bc"];

	var name = "old";

	function new() {}

	public static function run(probe:Probe):Void {
		final codes = Native.codePoints("a😀é");
		probe.equal(codes.length, 3.0);
		probe.equal(Native.length("a😀é") + Native.length(""), 3.0);
		probe.equal(codes[1], 128512.0);
		probe.equal(codes.indexOf("é".code), 2.0);
		probe.reads(Native.fromCodePoints([0x1F600, 0xD800, "'".code, "\\".code]), "😀\u{FFFD}'\\");
		probe.reads(GREETING, "Grüße, 你好");
		probe.equal(Native.codePoints("\x01" + "1\\u0001??!\u{2028}\"").length, 13.0);
		probe.reads((codes.length > 1 ? "x" : "yy") + "z", "xz");
		probe.holds(WORDS[1] == "b" + "c" && WORDS.contains("a") && WORDS.indexOf("z") == -1);
		probe.reads(kind("i") + kind("I") + kind("o"), "vowel other vowel ");

		final strings = new Strings();
		probe.reads(strings.rename(strings.name), "old new");
	}

	static function kind(letter:String):String {
		return switch letter {
			case "i" | "o": "vowel ";
			case _: "other ";
		}
	}

	/** In C++, `given` must not be a reference to the field. */
	function rename(given:String):String {
		name = "new";
		return '$given $name';
	}
}
