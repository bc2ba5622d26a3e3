package mien.body;

/** Heights that mean something. */
@:internal
class Height {
	/** Where there is no ground, or none is known yet. */
	public static final NOWHERE = -1.0e9;

	/** The highest step that the standard body takes, up or down. */
	public static final TALLEST_STEP = 0.31;
}
