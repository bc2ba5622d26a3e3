package mien.speech;

/** The middle of a syllable, and how likely it is to be the stressed one of its word. */
@:struct
@:internal
class Vowel {
	/** The weight of one that is marked as stressed, which no length reaches. */
	public static final MARKED = 100000.0;

	public final time:Float;
	public final weight:Float;

	public function new(time:Float, weight:Float) {
		this.time = time;
		this.weight = weight;
	}

	/** Whether a phone carries its alphabet's mark of primary stress. */
	public static function isMarked(symbol:String, alphabet:Alphabet):Bool {
		if (alphabet == Alphabet.Arpabet)
			return Letters.has(symbol, "1".code);
		return Letters.has(symbol, 0x2C8) || Letters.has(symbol, alphabet == Alphabet.Sampa ? "\"".code : "'".code);
	}

	/** What each second of a phone counts for: less if it is a weak vowel, and nothing if it is none. */
	public static function weightOf(symbol:String, first:Sound, alphabet:Alphabet):Float {
		final name = Letters.folded(symbol, "012ˈˌː'\"");
		if (name == "w" || name == "j" || (name == "y" && alphabet == Alphabet.Arpabet))
			return 0.0;
		return first.isVowel() ? first.strength : name == "er" || name == "ɝ" ? 0.65 : name == "ɚ" ? 0.45 : 0.0;
	}
}
