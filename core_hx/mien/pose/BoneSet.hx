package mien.pose;

/** A set of bones in one Int: a bit for each up to the wrists, and one for all the fingers of each hand. */
@:internal
class BoneSet {
	/** How many bones have a bit of their own. */
	public static final SINGLES = 25;

	public static final ALL = 0x7FFFFFF;

	/** For each bit, the set of those that hang straight from it. */
	public static final CHILDREN = [
		0x2202, 0x4, 0x8, 0x220010, 0x20, 0x1C0, 0, 0, 0, 0x400, 0x800, 0x1000, 0, 0x4000, 0x8000, 0x10000, 0,
		0x40000, 0x80000, 0x100000, 0x2000000, 0x400000, 0x800000, 0x1000000, 0x4000000, 0, 0
	];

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
