// Generated from mien/pose/BoneSet.hx. Do not edit.

const FINGERS_PER_HAND = 15;

/** A set of bones in one Int: a bit for each up to the wrists, and one for all the fingers of each hand. */
export class BoneSet {
  /** How many bones have a bit of their own. */
  static SINGLES = 25;
  static ALL = 0x7FFFFFF;

  /** For each bit, the set of those that hang straight from it. */
  static CHILDREN = [0x2202, 0x4, 0x8, 0x220010, 0x20, 0x1C0, 0, 0, 0, 0x400, 0x800, 0x1000, 0, 0x4000, 0x8000, 0x10000,
    0, 0x40000, 0x80000, 0x100000, 0x2000000, 0x400000, 0x800000, 0x1000000, 0x4000000, 0, 0];

  static of(bone) {
    if (bone < 25 /* Bone.LeftThumbMetacarpal */)
      return 1 << bone;
    return 1 << (bone < 40 /* Bone.RightThumbMetacarpal */ ? 25 /* BoneSet.SINGLES */ : 25 /* BoneSet.SINGLES */ + 1);
  }

  /** The first of the bones that a bit stands for. They run up to the first of the next bit's. */
  static first(bit) {
    return bit <= 25 /* BoneSet.SINGLES */
      ? bit : 25 /* BoneSet.SINGLES */ + FINGERS_PER_HAND * (bit - 25 /* BoneSet.SINGLES */);
  }
}
