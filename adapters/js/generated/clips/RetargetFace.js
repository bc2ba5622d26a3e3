// Generated from mien/clips/RetargetFace.hx. Do not edit.
import * as support from "../support.js";
import { Emotions } from "../face/Emotions.js";
import { Look } from "../face/Look.js";
import { Names } from "../Names.js";
import { Scalar } from "../math/Scalar.js";
import { Mixer } from "../pose/Mixer.js";
import { Drive } from "../rig/Drive.js";
import { Lips } from "../speech/Lips.js";
import { Mouth } from "../speech/Mouth.js";

const CHANNELS = 52;

/** Reads a source's shapes as ARKit channels, which every avatar can show. Visemes and emotions are spelt in them. */
export class RetargetFace {
  _drives = [];
  _weights = [];

  /** Every channel, frame after frame. */
  _frames = [];

  bind(avatar, map) {
    const items = avatar.shapeNames;
    let index = 0;
    while (index < items.length) {
      index++;
      this._weights.push(0.0);
    }
    const mixer = new Mixer();
    for (const link of map.face) {
      const channel = Names.CHANNEL.indexOf(link.ours);
      mixer.begin(0.0);
      if (channel < CHANNELS) {
        mixer.setChannel(channel, 1.0);
      } else {
        const mouth = new Mouth();
        mouth.shapes[channel - CHANNELS] = 1.0;
        Lips.write(mouth, 1.0, mixer);
      }
      this._keep(mixer, avatar.shapeNames.indexOf(link.theirs));
    }
    for (const link of map.expressions) {
      if (!Emotions.NAMES.includes(link.ours))
        continue;
      const look = new Look();
      Emotions.describe(Emotions.NAMES.indexOf(link.ours), look);
      mixer.begin(0.0);
      look.write(1.0, mixer);
      this._keep(mixer, avatar.shapeNames.indexOf(link.theirs));
    }
  }

  set(shape, weight) {
    if (shape >= 0 && shape < this._weights.length)
      this._weights[shape] = weight > 0.0 ? Math.min(weight, 1.0) : 0.0;
  }

  addFrame() {
    const first = this._frames.length;
    for (let item = 0; item < CHANNELS; item++)
      this._frames.push(0.0);
    for (const drive of this._drives)
      this._frames[first + drive.source] += drive.weight * this._weights[drive.shape];
  }

  /** A channel that never leaves 0 is left undriven. */
  write(draft) {
    const count = support.toInt(this._frames.length / CHANNELS);
    for (let channel = 0; channel < CHANNELS; channel++) {
      let most = 0.0;
      for (let frame = 0; frame < count; frame++)
        most = Math.max(most, this._frames[frame * CHANNELS + channel]);
      for (let frame = 0; frame < (most > 0.0 ? count : 0); frame++)
        draft.addWeight(channel, Scalar.clamp(this._frames[frame * CHANNELS + channel], 0.0, 1.0));
    }
  }

  /** Takes the face in the mixer as what a shape means. */
  _keep(mixer, shape) {
    for (let index = 0; index < CHANNELS; index++) {
      const channel = index;
      if (mixer.pose.weight(channel) > 0.0)
        this._drives.push(new Drive(index, shape, mixer.pose.weight(channel), false, false));
    }
  }
}
