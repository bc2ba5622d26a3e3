package mien.behaviour;

/** A stressed syllable that might be accented, timed in seconds into its line. */
@:struct
@:internal
class Stress {
	/** A weight over this is an emphasis that was asked for. */
	public static final HEAVIEST = 1.2;

	public final time:Float;

	/** When its word or its vowel ends. */
	public final end:Float;

	/** How much it deserves an accent: 0.5 is enough. */
	public final weight:Float;

	public function new(time:Float, end:Float, weight:Float) {
		this.time = time;
		this.end = end;
		this.weight = weight;
	}
}
