package mien.markup;

/** How large a Script may be. */
@:internal
class ScriptLimits {
	/** In characters. A prepared word may take 200. */
	public static final LONGEST = 2000000;

	/** The most words, and the most marks. */
	public static final MOST_WORDS = 10000;

	public static final LONGEST_PAUSE = 600.0;
}
