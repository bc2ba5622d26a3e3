package mien.clips;

import mien.pose.Part;

/**
 * The lanes in which clips cross-fade, in the order in which they combine: five that replace, then five that add.
 * The Arms track is two lanes, so that either arm can be taken from it.
 */
@:internal
class Lanes {
	public static final AMBIENT = 0;
	public static final BODY = 1;

	/** Added to a lane, it gives the additive one of the same parts. */
	public static final ADDING = 5;

	public static final COUNT = 2 * ADDING;

	static final PARTS = [
		Part.ALL, Part.ALL, Part.LEFT_ARM, Part.RIGHT_ARM,
		Part.HEAD + Part.LIDS + Part.EYES + Part.MOUTH + Part.UPPER_FACE
	];

	/** For each ClipTrack, a bit for each of its replacing lanes. */
	static final OF_TRACK = [2, 12, 4, 8, 16, 1];

	public static function partsOf(lane:Int):Int {
		return PARTS[lane % ADDING];
	}

	public static function isOf(lane:Int, track:ClipTrack):Bool {
		return (OF_TRACK[cast track] & (1 << (lane % ADDING))) != 0;
	}
}
