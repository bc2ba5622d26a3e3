// Generated from mien/speech/Lips.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Channel } from "../pose/Channel.js";

const JAW = [0.0, 0.05, 0.08, 0.18, 0.16, 0.22, 0.08, 0.04, 0.18, 0.14, 0.62, 0.34, 0.16, 0.4, 0.14];
const FUNNEL = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 0.55, 0.3];
const PUCKER = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0, 0.4, 0.85];
const STRETCH = [0.0, 0.0, 0.1, 0.05, 0.12, 0.1, 0.0, 0.25, 0.08, 0.0, 0.05, 0.3, 0.35, 0.0, 0.0];
const SMILE = [0.0, 0.0, 0.0, 0.0, 0.05, 0.0, 0.0, 0.15, 0.0, 0.0, 0.0, 0.15, 0.3, 0.0, 0.0];
const LOWER_DOWN = [0.0, 0.0, 0.0, 0.15, 0.25, 0.2, 0.3, 0.35, 0.18, 0.1, 0.3, 0.35, 0.3, 0.05, 0.0];
const UPPER_UP = [0.0, 0.0, 0.35, 0.15, 0.12, 0.08, 0.3, 0.2, 0.08, 0.1, 0.1, 0.15, 0.18, 0.0, 0.0];

/** How far the jaw may be open while the lips or the teeth touch. */
const JAW_AT_CONTACT = 0.08;

/** Whatever an earlier layer did to these would part the lips. */
const PARTING = [Channel.MouthFunnel, Channel.MouthUpperUpLeft, Channel.MouthUpperUpRight, Channel.MouthLowerDownLeft,
  Channel.MouthLowerDownRight, Channel.TongueOut];

/** Every channel that it writes, as a Pose keeps them: a bit for each, and 30 to a word. */
const DRIVEN = [0x219E0000, 0x3FE007E7, 0x7F];

/** Writes a mouth to the face, both as visemes and as ARKit channels. Each table holds a weight for each viseme. */
export class Lips {
  /** `mouth` has been resolved. */
  static write(mouth, articulation, mixer) {
    if (!mixer.allows(8 /* Bone.Jaw */))
      return;
    mixer.beginSpeech();
    mixer._holdChannels(DRIVEN[0], DRIVEN[1], DRIVEN[2]);
    const share = mixer._weight;
    let jaw = 0.0;
    let funnel = 0.0;
    let pucker = 0.0;
    let stretch = 0.0;
    let smile = 0.0;
    let lowerDown = 0.0;
    let upperUp = 0.0;
    const contact = Math.max(mouth.seal, mouth.tuck);
    for (let viseme = 0; viseme < 15 /* Mouth.VISEME_COUNT */; viseme++) {
      const weight = mouth.shapes[viseme];
      const channel = 52 /* Channel.VisemeSil */ + viseme;
      const beneath = mixer.pose.weight(channel);
      if (weight === 0.0 && beneath === 0.0)
        continue;
      mixer._blendChannel(channel, beneath * (1.0 - contact) + weight, share);
      jaw += weight * JAW[viseme];
      funnel += weight * FUNNEL[viseme];
      pucker += weight * PUCKER[viseme];
      stretch += weight * STRETCH[viseme];
      smile += weight * SMILE[viseme];
      lowerDown += weight * LOWER_DOWN[viseme];
      upperUp += weight * UPPER_UP[viseme];
    }

    const spread = 1.0 - mouth.rounding;
    Lips._add(mixer, 17 /* Channel.JawOpen */, jaw, share);
    Lips._add(mixer, 19 /* Channel.MouthFunnel */, funnel, share);
    Lips._add(mixer, 20 /* Channel.MouthPucker */,
      Math.max(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)), share);
    Lips._add(mixer, 31 /* Channel.MouthRollLower */,
      0.75 * mouth.shapes[2 /* Viseme.FF */] + 0.15 * mouth.shapes[1 /* Viseme.PP */], share);
    Lips._add(mixer, 32 /* Channel.MouthRollUpper */, 0.15 * mouth.shapes[1 /* Viseme.PP */], share);
    Lips._add(mixer, 51 /* Channel.TongueOut */, 0.3 * mouth.shapes[3 /* Viseme.TH */], share);
    Lips._addToBoth(mixer, 29 /* Channel.MouthStretchLeft */, 30 /* Channel.MouthStretchRight */, stretch * spread,
      share);
    Lips._addToBoth(mixer, 23 /* Channel.MouthSmileLeft */, 24 /* Channel.MouthSmileRight */, smile * spread, share);
    Lips._addToBoth(mixer, 37 /* Channel.MouthLowerDownLeft */, 38 /* Channel.MouthLowerDownRight */, lowerDown, share);
    Lips._addToBoth(mixer, 39 /* Channel.MouthUpperUpLeft */, 40 /* Channel.MouthUpperUpRight */, upperUp, share);
    Lips._addToBoth(mixer, 35 /* Channel.MouthPressLeft */, 36 /* Channel.MouthPressRight */,
      0.35 * mouth.shapes[1 /* Viseme.PP */], share);
    Lips._touch(mouth, mixer, share);
  }

  /** Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen. */
  static _touch(mouth, mixer, share) {
    const closing = Math.max(mouth.clench, Math.max(mouth.seal, mouth.tuck));
    mixer._blendChannel(17 /* Channel.JawOpen */, Math.min(mixer.pose.weight(17 /* Channel.JawOpen */), JAW_AT_CONTACT),
      closing * share);
    mixer._blendChannel(18 /* Channel.MouthClose */, mixer.pose.weight(17 /* Channel.JawOpen */),
      Scalar.smoothstep(mouth.seal, 0.0, 1.0) * share);
    mixer.hush(17 /* Channel.JawOpen */, closing);
    mixer.hush(18 /* Channel.MouthClose */, closing);
    if (mouth.seal + mouth.tuck === 0.0)
      return;
    mixer._blendChannel(37 /* Channel.MouthLowerDownLeft */, 0.0, mouth.tuck * share);
    mixer._blendChannel(38 /* Channel.MouthLowerDownRight */, 0.0, mouth.tuck * share);
    for (const channel of PARTING) {
      mixer._blendChannel(channel, 0.0, mouth.seal * share);
      mixer.hush(channel, Math.max(mouth.seal, mouth.tuck));
    }
  }

  static _add(mixer, channel, value, share) {
    mixer._blendChannel(channel, mixer.pose.weight(channel) + value, share);
  }

  static _addToBoth(mixer, left, right, value, share) {
    Lips._add(mixer, left, value, share);
    Lips._add(mixer, right, value, share);
  }
}
