// Generated from mien/pose/Part.hx. Do not edit.

/** The parts of a character, as bits. Add them up to make a controller's `_mask`. */
export class Part {
  static LIDS = 1;
  static EYES = 2;

  /** Lips, jaw, tongue and visemes. */
  static MOUTH = 4;

  /** Brows, cheeks and nose. */
  static UPPER_FACE = 8;

  /** Head and neck. */
  static HEAD = 16;
  static TORSO = 32;
  static LEFT_ARM = 64;
  static RIGHT_ARM = 128;

  /** Legs and hips. */
  static LEGS = 256;
  static ALL = 511;

  static ofBone(bone) {
    if (bone >= 25 /* Bone.LeftThumbMetacarpal */)
      return bone >= 40 /* Bone.RightThumbMetacarpal */ ? 128 /* Part.RIGHT_ARM */ : 64 /* Part.LEFT_ARM */;
    if (bone >= 17 /* Bone.LeftShoulder */)
      return bone >= 21 /* Bone.RightShoulder */ ? 128 /* Part.RIGHT_ARM */ : 64 /* Part.LEFT_ARM */;
    if (bone >= 9 /* Bone.LeftUpperLeg */ || bone === 0 /* Bone.Hips */)
      return 256 /* Part.LEGS */;
    if (bone >= 6 /* Bone.LeftEye */)
      return bone === 8 /* Bone.Jaw */ ? 4 /* Part.MOUTH */ : 2 /* Part.EYES */;
    return bone >= 4 /* Bone.Neck */ ? 16 /* Part.HEAD */ : 32 /* Part.TORSO */;
  }

  static ofChannel(channel) {
    if (channel >= 14 /* Channel.JawForward */)
      return channel >= 41 /* Channel.BrowDownLeft */ && channel < 51 /* Channel.TongueOut */
        ? 8 /* Part.UPPER_FACE */ : 4 /* Part.MOUTH */;
    const isLeftLook = channel >= 1 /* Channel.EyeLookDownLeft */ && channel < 5 /* Channel.EyeSquintLeft */;
    return isLeftLook || (channel >= 8 /* Channel.EyeLookDownRight */ && channel < 12 /* Channel.EyeSquintRight */)
      ? 2 /* Part.EYES */ : 1 /* Part.LIDS */;
  }
}
