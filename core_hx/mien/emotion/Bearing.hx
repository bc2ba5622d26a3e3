package mien.emotion;

/**
 * What each of the twelve expressions does beyond the face, at full strength. Tuned by eye and by ear.
 *
 * The voice follows the usual findings, as Maxine's does: faster, higher and louder with arousal, and the reverse in
 * sadness.
 */
@:internal
class Bearing {
	// The columns. The first eight are degrees: forward, up, forward; then left, up and to the right shoulder.
	public static final STOOP = 0;
	public static final SHOULDER_LIFT = 1;
	public static final SHOULDER_ROUNDING = 2;
	public static final HEAD_YAW = 3;
	public static final HEAD_PITCH = 4;
	public static final HEAD_TILT = 5;
	public static final EYE_YAW = 6;
	public static final EYE_PITCH = 7;

	// The rest are changes, in per cent.
	public static final BLINK_RATE = 8;
	public static final BLINK_LENGTH = 9;
	public static final BREATH_RATE = 10;
	public static final BREATH_DEPTH = 11;
	public static final WALK_SPEED = 12;
	public static final ENERGY = 13;
	public static final VOICE_RATE = 14;
	public static final VOICE_PITCH = 15;
	public static final VOICE_VOLUME = 16;

	public static final COLUMNS = 17;

	/** A row for each of `Feelings.NAMES`. */
	static final TABLE = [
		-4, 2, -5, 0, 4, 3, 0, -2, 10, 0, 20, 20, 12, 30, 8, 14, 12, // happy
		9, 6, 4, 0, -8, 0, 0, 9, -30, -20, 50, 70, 22, 50, 12, 5, 35, // angry
		0, 2, 0, -12, -3, -3, 12, 2, 20, 0, 15, 30, 8, 10, 5, -3, 10, // annoyed
		-9, -1, -9, 8, 13, -3, -8, -11, -30, 50, -10, 20, -10, 10, -8, -6, 8, // arrogant
		15, -6, 9, 0, -12, 5, 0, -5, -10, 50, -20, 40, -28, -45, -16, -10, -25, // disappointed
		-2, -2, 0, 14, 2, -6, 13, 0, -20, 40, -10, -10, -12, -30, -6, -6, -10, // indifferent
		-4, -3, -4, -5, 7, 11, -4, 6, -10, 30, -15, 20, -5, 15, -3, 5, 0, // carefree
		11, 1, 0, 0, 1, -9, 0, 0, -40, -10, 5, -10, 5, 10, 4, 7, 4, // interested
		-6, 7, -3, 0, 4, 0, 0, -3, -70, -20, 25, 40, -10, 20, 6, 22, 15, // surprised
		-3, 13, 9, 9, -5, 4, -9, 4, 70, -25, 90, 20, 25, -15, 20, 24, -8, // frightened
		19, -7, 8, 0, -5, -7, 0, 2, 30, 150, -25, 50, -35, -55, -20, -8, -22, // tired
		16, -7, 8, 0, -22, 13, 0, 0, -100, 150, -35, 70, -55, -80, -30, -12, -45 // sleeping
	];

	public static function of(feeling:Int, column:Int):Float {
		return TABLE[feeling * COLUMNS + column];
	}
}
