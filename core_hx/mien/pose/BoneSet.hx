package mien.pose;

/** A set of bones in one Int: a bit for each up to the wrists, and one for all the fingers of each hand. */
@:internal
class BoneSet {
	/** How many bones have a bit of their own. */
	public static final SINGLES = 25;

	public static final ALL = 0x7FFFFFF;

	static final FINGERS_PER_HAND = 15;

	public static function of(bone:Bone):Int {
		if (bone < Bone.LeftThumbMetacarpal)
			return 1 << (bone : Int);
		return 1 << (bone < Bone.RightThumbMetacarpal ? SINGLES : SINGLES + 1);
	}

	/** The first of the bones that a bit stands for. They run up to the first of the next bit's. */
	public static function first(bit:Int):Int {
		return bit <= SINGLES ? bit : SINGLES + FINGERS_PER_HAND * (bit - SINGLES);
	}
}
