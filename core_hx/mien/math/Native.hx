package mien.math;

/**
 * Operations that each emitter prints in its own way. The bodies here serve Haxe's own back ends only.
 */
class Native {
	/** The low 32 bits of the sum. */
	public static function wrappingAdd(a:Int, b:Int):Int {
		return (a + b) | 0;
	}

	/** The low 32 bits of the product. */
	public static function wrappingMul(a:Int, b:Int):Int {
		return #if js js.Syntax.code("Math.imul({0}, {1})", a, b) #else a * b #end;
	}

	public static function codePoints(text:String):Array<Int> {
		return [for (code in new haxe.iterators.StringIteratorUnicode(text)) code];
	}

	/** The length of `codePoints`, without the memory for them: for checking a limit before reading a text. */
	public static function length(text:String):Int {
		return codePoints(text).length;
	}

	/** A number that is no character becomes U+FFFD. */
	public static function fromCodePoints(codes:Array<Int>):String {
		final text = new StringBuf();
		for (code in codes)
			text.addChar(code < 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0xFFFD : code);
		return text.toString();
	}
}
