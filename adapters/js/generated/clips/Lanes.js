// Generated from mien/clips/Lanes.hx. Do not edit.
import { Part } from "../pose/Part.js";

const PARTS = [Part.ALL, Part.ALL, Part.LEFT_ARM, Part.RIGHT_ARM,
  Part.HEAD + Part.LIDS + Part.EYES + Part.MOUTH + Part.UPPER_FACE];

/** For each ClipTrack, a bit for each of its replacing lanes. */
const OF_TRACK = [2, 12, 4, 8, 16, 1];

/**
 * The lanes in which clips cross-fade, in the order in which they combine: five that replace, then five that add.
 * The Arms track is two lanes, so that either arm can be taken from it.
 */
export class Lanes {
  static AMBIENT = 0;
  static BODY = 1;

  /** Added to a lane, it gives the additive one of the same parts. */
  static ADDING = 5;
  static COUNT = 2 * Lanes.ADDING;

  static partsOf(lane) {
    return PARTS[(lane % Lanes.ADDING) | 0];
  }

  static isOf(lane, track) {
    return (OF_TRACK[track] & (1 << ((lane % Lanes.ADDING) | 0))) !== 0;
  }
}
