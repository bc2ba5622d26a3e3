// Generated from mien/emotion/Places.hx. Do not edit.
import { Feelings } from "../face/Feelings.js";
import { Vec3 } from "../math/Vec3.js";

const HAPPINESS = new Vec3(0.81, 0.51, 0.46);
const SADNESS = new Vec3(-0.63, -0.27, -0.33);
const SURPRISE = new Vec3(0.4, 0.67, -0.13);
const FEAR = new Vec3(-0.64, 0.6, -0.43);
const ANGER = new Vec3(-0.51, 0.59, 0.25);
const DISGUST = new Vec3(-0.6, 0.35, 0.11);
const ANNOYED = new Vec3(-0.6, 0.1, 0.2);
const ARROGANT = new Vec3(0.0, 0.15, 0.75);
const INDIFFERENT = new Vec3(-0.15, -0.45, 0.35);
const CAREFREE = new Vec3(0.7, -0.35, 0.25);
const INTERESTED = new Vec3(0.5, 0.2, -0.25);
const TIRED = new Vec3(-0.15, -0.6, -0.25);
const SLEEPING = new Vec3(0.3, -0.95, -0.05);
const CONTEMPT = new Vec3(-0.3, 0.15, 0.55);

/** Where each named emotion lies in pleasure (x), arousal (y) and dominance (z). */
export class Places {
  /** The names that have a place but no face of their own in a mood. Their places follow the twelve's. */
  static OTHERS = ["happiness", "sadness", "surprise", "fear", "anger", "disgust", "contempt", "neutral"];
  static POINTS = [HAPPINESS, ANGER, ANNOYED, ARROGANT, SADNESS, INDIFFERENT, CAREFREE, INTERESTED, SURPRISE, FEAR,
    TIRED, SLEEPING, HAPPINESS, SADNESS, SURPRISE, FEAR, ANGER, DISGUST, CONTEMPT, Vec3.ZERO];

  /** An index of `POINTS`, or -1. */
  static indexOf(name) {
    return Places.OTHERS.includes(name) ? Feelings.COUNT + Places.OTHERS.indexOf(name) : Feelings.NAMES.indexOf(name);
  }
}
