// Generated from mien/face/Feelings.hx. Do not edit.
import { Quat } from "../math/Quat.js";
import { Channel } from "../pose/Channel.js";

const HAPPINESS = -1454826727;
const SADNESS = -965902606;
const ANGER = 484177179;
const SURPRISE = 1454573840;
const LOOKS = [Channel.EyeLookDownLeft, Channel.EyeLookInLeft, Channel.EyeLookOutLeft, Channel.EyeLookUpLeft,
  Channel.EyeLookDownRight, Channel.EyeLookInRight, Channel.EyeLookOutRight, Channel.EyeLookUpRight];

/**
 * The faces of EVA's twelve expressions (Heudin's Evolutionary Virtual Agent), as ARKit channels tuned by eye.
 *
 * They write straight to the mixer, because a mood comes from settings, which give no chance to allocate.
 */
export class Feelings {
  static NAMES = ["happy", "angry", "annoyed", "arrogant", "disappointed", "indifferent", "carefree", "interested",
    "surprised", "frightened", "tired", "sleeping"];
  static COUNT = 12;

  /** Shows the one at that index of `NAMES`. */
  static write(index, level, mixer) {
    switch (index) {
      case 0:
        // Happy: a wide, open smile that reaches the eyes.
        Feelings._brows(mixer, level, 0.15, 0.3, 0.0);
        Feelings._lids(mixer, level, 0.0, 0.25, 0.0);
        Feelings._pair(mixer, 23 /* Channel.MouthSmileLeft */, level);
        Feelings._pair(mixer, 47 /* Channel.CheekSquintLeft */, 0.7 * level);
        Feelings._pair(mixer, 39 /* Channel.MouthUpperUpLeft */, 0.2 * level);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.26 * level);
        mixer.showExpression(HAPPINESS, level);
        break;
      case 1:
        // Angry: a glare, with the teeth bared.
        Feelings._brows(mixer, level, 0.0, 0.0, 1.0);
        Feelings._lids(mixer, level, 0.45, 0.4, 0.0);
        Feelings._pair(mixer, 49 /* Channel.NoseSneerLeft */, 0.6 * level);
        Feelings._pair(mixer, 39 /* Channel.MouthUpperUpLeft */, 0.5 * level);
        Feelings._pair(mixer, 37 /* Channel.MouthLowerDownLeft */, 0.55 * level);
        Feelings._pair(mixer, 25 /* Channel.MouthFrownLeft */, 0.55 * level);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.06 * level);
        mixer.showExpression(ANGER, level);
        break;
      case 2:
        // Annoyed: narrowed eyes, and tight lips pulled to one side.
        Feelings._brows(mixer, level, 0.0, 0.0, 0.7);
        Feelings._lids(mixer, level, 0.0, 0.5, 0.15);
        Feelings._pair(mixer, 35 /* Channel.MouthPressLeft */, 0.8 * level);
        Feelings._pair(mixer, 25 /* Channel.MouthFrownLeft */, 0.45 * level);
        Feelings._one(mixer, 22 /* Channel.MouthRight */, 0.4 * level);
        Feelings._one(mixer, 28 /* Channel.MouthDimpleRight */, 0.5 * level);
        mixer.showExpression(ANGER, 0.55 * level);
        break;
      case 3:
        // Arrogant: one brow up, lids low, and a smirk.
        Feelings._lids(mixer, level, 0.0, 0.1, 0.15);
        Feelings._one(mixer, 44 /* Channel.BrowOuterUpLeft */, 0.9 * level);
        Feelings._one(mixer, 42 /* Channel.BrowDownRight */, 0.4 * level);
        Feelings._one(mixer, 23 /* Channel.MouthSmileLeft */, 0.65 * level);
        Feelings._one(mixer, 27 /* Channel.MouthDimpleLeft */, 0.5 * level);
        Feelings._one(mixer, 49 /* Channel.NoseSneerLeft */, 0.35 * level);
        Feelings._one(mixer, 26 /* Channel.MouthFrownRight */, 0.25 * level);
        Feelings._one(mixer, 33 /* Channel.MouthShrugLower */, 0.25 * level);
        mixer.showExpression(HAPPINESS, 0.25 * level);
        mixer.showExpression(ANGER, 0.3 * level);
        break;
      case 4:
        // Disappointed: slanted brows, and a mouth turned down over a raised chin.
        Feelings._brows(mixer, level, 1.0, 0.0, 0.3);
        Feelings._lids(mixer, level, 0.0, 0.0, 0.1);
        Feelings._pair(mixer, 25 /* Channel.MouthFrownLeft */, 0.95 * level);
        Feelings._pair(mixer, 35 /* Channel.MouthPressLeft */, 0.3 * level);
        Feelings._one(mixer, 33 /* Channel.MouthShrugLower */, 0.5 * level);
        mixer.showExpression(SADNESS, 0.9 * level);
        break;
      case 5:
        // Indifferent: the face's own shrug, under half-lowered lids.
        Feelings._brows(mixer, level, 0.15, 0.5, 0.0);
        Feelings._lids(mixer, level, 0.0, 0.0, 0.33);
        Feelings._pair(mixer, 35 /* Channel.MouthPressLeft */, 0.4 * level);
        Feelings._pair(mixer, 25 /* Channel.MouthFrownLeft */, 0.2 * level);
        Feelings._one(mixer, 33 /* Channel.MouthShrugLower */, 0.45 * level);
        Feelings._one(mixer, 21 /* Channel.MouthLeft */, 0.2 * level);
        break;
      case 6:
        // Carefree: an easy, closed smile.
        Feelings._brows(mixer, level, 0.4, 0.45, 0.0);
        Feelings._lids(mixer, level, 0.0, 0.1, 0.2);
        Feelings._pair(mixer, 23 /* Channel.MouthSmileLeft */, 0.7 * level);
        Feelings._pair(mixer, 47 /* Channel.CheekSquintLeft */, 0.3 * level);
        mixer.showExpression(HAPPINESS, 0.55 * level);
        break;
      case 7:
        // Interested: bright eyes, and the start of a smile.
        Feelings._brows(mixer, level, 0.45, 0.6, 0.0);
        Feelings._lids(mixer, level, 0.3, 0.0, 0.0);
        Feelings._pair(mixer, 23 /* Channel.MouthSmileLeft */, 0.3 * level);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.08 * level);
        mixer.showExpression(SURPRISE, 0.3 * level);
        mixer.showExpression(HAPPINESS, 0.15 * level);
        break;
      case 8:
        // Surprised: everything opens.
        Feelings._brows(mixer, level, 0.85, 1.0, 0.0);
        Feelings._lids(mixer, level, 1.0, 0.0, 0.0);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.5 * level);
        Feelings._one(mixer, 19 /* Channel.MouthFunnel */, 0.4 * level);
        Feelings._one(mixer, 20 /* Channel.MouthPucker */, 0.25 * level);
        mixer.showExpression(SURPRISE, level);
        break;
      case 9:
        // Frightened: staring, with the brows drawn together and the lips pulled back.
        Feelings._brows(mixer, level, 1.0, 0.15, 0.35);
        Feelings._lids(mixer, level, 1.0, 0.0, 0.0);
        Feelings._pair(mixer, 29 /* Channel.MouthStretchLeft */, 0.9 * level);
        Feelings._pair(mixer, 37 /* Channel.MouthLowerDownLeft */, 0.5 * level);
        Feelings._pair(mixer, 25 /* Channel.MouthFrownLeft */, 0.45 * level);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.24 * level);
        mixer.showExpression(SADNESS, 0.6 * level);
        mixer.showExpression(SURPRISE, 0.5 * level);
        break;
      case 10:
        // Tired: brows that strain to lift heavy lids, and a slack mouth.
        Feelings._brows(mixer, level, 0.55, 0.0, 0.0);
        Feelings._lids(mixer, level, 0.0, 0.1, 0.55);
        Feelings._pair(mixer, 25 /* Channel.MouthFrownLeft */, 0.3 * level);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.12 * level);
        mixer.showExpression(SADNESS, 0.3 * level);
        break;
      default:
        // Sleeping. The eyes come to rest, or looking up at a target would lift the lids.
        Feelings._lids(mixer, level, 0.0, 0.0, 1.0);
        Feelings._one(mixer, 17 /* Channel.JawOpen */, 0.06 * level);
        mixer.setRotation(6 /* Bone.LeftEye */, Quat.IDENTITY, level);
        mixer.setRotation(7 /* Bone.RightEye */, Quat.IDENTITY, level);
        for (const channel of LOOKS)
          mixer.setChannel(channel, 0.0, level);
        break;
    }
  }

  static _brows(mixer, level, innerUp, outerUp, down) {
    Feelings._one(mixer, 43 /* Channel.BrowInnerUp */, innerUp * level);
    Feelings._pair(mixer, 44 /* Channel.BrowOuterUpLeft */, outerUp * level);
    Feelings._pair(mixer, 41 /* Channel.BrowDownLeft */, down * level);
  }

  static _lids(mixer, level, wide, squint, shut) {
    Feelings._one(mixer, 6 /* Channel.EyeWideLeft */, wide * level);
    Feelings._one(mixer, 13 /* Channel.EyeWideRight */, wide * level);
    Feelings._one(mixer, 5 /* Channel.EyeSquintLeft */, squint * level);
    Feelings._one(mixer, 12 /* Channel.EyeSquintRight */, squint * level);
    Feelings._one(mixer, 0 /* Channel.EyeBlinkLeft */, shut * level);
    Feelings._one(mixer, 7 /* Channel.EyeBlinkRight */, shut * level);
  }

  /** Outside the eyes, each right channel follows its left. */
  static _pair(mixer, left, amount) {
    Feelings._one(mixer, left, amount);
    Feelings._one(mixer, left + 1, amount);
  }

  static _one(mixer, channel, amount) {
    if (amount > 0.0)
      mixer.setChannel(channel, 1.0, amount);
  }
}
