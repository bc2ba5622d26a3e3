// Generated from mien/clips/Clip.hx. Do not edit.
import * as support from "../support.js";
import { ClipCheck } from "./ClipCheck.js";
import { ClipDraft } from "./ClipDraft.js";
import { ClipFile } from "./ClipFile.js";
import { Noise } from "../math/Noise.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";
import { Skeleton } from "../pose/Skeleton.js";
import { NumberText } from "../script/NumberText.js";

const STEPS = 100000.0;

/**
 * Recorded motion on the standard body, which plays on any. With one frame it is a pose.
 *
 * It never changes once made, so any number of characters can share it. Its numbers are kept to five decimals.
 */
export class Clip {
  /** Why it cannot be played, or "". A clip with a problem drives nothing. */
  problem = "";

  /** Frames a second. */
  rate = 30.0;
  frameCount = 0;

  /** Seconds from its first frame to its last. */
  duration = 0.0;

  /** Sixteen hexadecimal digits that depend only on its content. Snapshots refer to it by these. */
  hash = "";

  /** Whether it gives the position of the hips. */
  movesHips = false;

  /** The Part bits of the bones that it drives, leaving out the hips. */
  _parts = 0;
  _hasFace = false;
  _values = [];

  /** For each of a draft's curves: where it starts in `_values` or -1, and how far apart its frames are. */
  _starts = [];
  _strides = [];

  constructor(draft) {
    this.problem = ClipCheck.faultOf(draft);
    if (this.problem === "") {
      this.rate = Clip._rounded(draft.rate);
      this.frameCount = draft._frameCount();
      this.duration = (this.frameCount - 1) / this.rate;
    }
    for (let curve = 0; curve < ClipDraft._CURVE_COUNT; curve++) {
      const isGiven = this.problem === "" && draft._framesOf(curve) > 0;
      this._starts.push(isGiven ? this._values.length : -1);
      this._strides.push(draft._framesOf(curve) > 1 ? ClipDraft._widthOf(curve) : 0);
      if (!isGiven)
        continue;
      const items = draft._curves[curve];
      let index = 0;
      while (index < items.length) {
        const value = items[index];
        index++;
        this._values.push(Clip._rounded(value));
      }
      if (curve > 0 && curve < ClipDraft._POSITION)
        this._parts = this._parts | Part.ofBone(curve);
      this._hasFace = this._hasFace || curve >= ClipDraft._FACE;
    }
    this.movesHips = this._starts[ClipDraft._POSITION] >= 0;
    this.hash = this._digest();
  }

  /** Reads the text of a `._clip` file. Check the `problem` of what it returns. */
  static read(text) {
    return new Clip(ClipFile.read(text));
  }

  /** The text of a `._clip` file, which reads back with the same hash. */
  write() {
    const draft = new ClipDraft();
    draft.rate = this.rate;
    for (let curve = 0; curve < ClipDraft._CURVE_COUNT; curve++) {
      const count = this._starts[curve] < 0
        ? 0 : ClipDraft._widthOf(curve) + Math.imul(this._strides[curve], this.frameCount - 1);
      for (let i = 0; i < count; i++)
        draft._curves[curve].push(this._values[this._starts[curve] + i]);
    }
    return ClipFile.write(draft);
  }

  drives(bone) {
    return this._starts[bone] >= 0;
  }

  drivesChannel(channel) {
    return this._starts[ClipDraft._FACE + channel] >= 0;
  }

  /** A bone's rotation relative to its parent, or the identity if it does not drive it. Times past an end hold. */
  rotation(bone, seconds) {
    if (this._starts[bone] < 0)
      return Quat.IDENTITY;
    const place = this._placeOf(seconds);
    const frame = support.toInt(place);
    const a = this._starts[bone] + Math.imul(frame, this._strides[bone]);
    const before = new Quat(this._values[a], this._values[a + 1], this._values[a + 2], this._values[a + 3]);
    if (place === frame || this._strides[bone] === 0)
      return before.normalized();
    return before.blend(new Quat(this._values[a + 4], this._values[a + 5], this._values[a + 6], this._values[a + 7]),
      place - frame);
  }

  /** The position of the standard body's hips, travel included, or where they rest if it does not move them. */
  hips(seconds) {
    if (!this.movesHips)
      return Skeleton.OFFSETS[Bone.Hips];
    const place = this._placeOf(seconds);
    const curve = ClipDraft._POSITION;
    return new Vec3(this._sample(curve, 0, place), this._sample(curve, 1, place), this._sample(curve, 2, place));
  }

  /** A face channel's weight, or 0 if it does not drive it. */
  weight(channel, seconds) {
    return this.drivesChannel(channel) ? this._sample(ClipDraft._FACE + channel, 0, this._placeOf(seconds)) : 0.0;
  }

  /** A time as a number of frames. */
  _placeOf(seconds) {
    return seconds > 0.0 ? Math.min(Math.min(seconds, this.duration + 1.0) * this.rate, this.frameCount - 1) : 0.0;
  }

  _sample(curve, component, place) {
    const frame = support.toInt(place);
    const at = this._starts[curve] + Math.imul(frame, this._strides[curve]) + component;
    return place === frame ? this._values[at]
      : Scalar.lerp(this._values[at], this._values[at + this._strides[curve]], place - frame);
  }

  static _rounded(value) {
    return Math.floor(value * STEPS + 0.5) / STEPS + 0.0;
  }

  _digest() {
    let low = Noise.mix(support.toInt(this.rate * STEPS + 0.5));
    let high = this.frameCount;
    for (let i = 0; i < this._starts.length + this._values.length; i++) {
      const word = i < this._starts.length
        ? this._starts[i] : support.toInt(Math.floor(this._values[i - this._starts.length] * STEPS + 0.5));
      low = Noise.mix(support.wrappingAdd(low, word));
      high = support.wrappingAdd(Math.imul(high, 0x1000193), low);
    }
    const digits = [];
    for (let i = 0; i < 16; i++)
      digits.push(NumberText.codeOf(((i < 8 ? high : low) >> (4 * ((i % 8) | 0))) & 15));
    return support.fromCodePoints(digits);
  }
}
