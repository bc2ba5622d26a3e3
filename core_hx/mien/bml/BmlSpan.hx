package mien.bml;

/** The seconds from one of a behaviour's sync points to its next. */
@:struct
@:internal
class BmlSpan {
	/** No block lasts longer. */
	public static final LONGEST = 14400.0;

	public final least:Float;
	public final natural:Float;
	public final most:Float;

	public function new(least:Float, natural:Float, most:Float) {
		this.least = least;
		this.natural = natural;
		this.most = most;
	}
}
