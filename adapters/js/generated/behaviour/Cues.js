// Generated from mien/behaviour/Cues.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Quat } from "../math/Quat.js";
import { Spring } from "../math/Spring.js";
import { Trig } from "../math/Trig.js";
import { Bone } from "../pose/Bone.js";
import { Channel } from "../pose/Channel.js";

/** The most seconds that a puff of the cheeks is held, and the fewest from one to the next. */
const PUFF_SECONDS = 0.5;
const PUFF_SPACING = 5.0;

/** How doubt, importance and urgency show in the head and the face. Tuned by eye. */
export class Cues {
  haste = new Spring();
  _doubt = new Spring();
  _gravity = new Spring();
  _frown = new Spring();
  _tilt = new Spring();
  _cheeks = new Spring();
  _side = 1.0;
  _puffed = Stage.LONG_AGO;

  /** Moves toward the lasting cues. */
  hold(doubtGoal, gravityGoal, hasteGoal) {
    this._doubt.chase(doubtGoal, 5.0, Stage.TICK);
    this._gravity.chase(gravityGoal, 4.0, Stage.TICK);
    this.haste.chase(hasteGoal, 7.0, Stage.TICK);
  }

  /** Moves toward a frown, and toward a tilt in degrees. Each new tilt may go to either side. */
  stumble(frownGoal, tiltGoal, random) {
    if (tiltGoal === 0.0 && Math.abs(this._tilt.value) < 1.0)
      this._side = random.uniform() < 0.5 ? -1.0 : 1.0;
    this._frown.chase(frownGoal, frownGoal > 0.0 ? 14.0 : 7.0, Stage.TICK);
    this._tilt.chase(this._side * tiltGoal, tiltGoal > 0.0 ? 7.0 : 4.0, Stage.TICK);
  }

  /** Puffs if `silence` seconds leave time for it, and lets go before the lips must move. */
  puff(silence, size, time) {
    if (silence > 0.28 && time >= this._puffed + PUFF_SPACING)
      this._puffed = time;
    this._cheeks.chase(silence > 0.14 && time < this._puffed + PUFF_SECONDS ? size : 0.0, 24.0, Stage.TICK);
  }

  apply(mixer, blend, headDrop, anxiety) {
    // With importance it leans in, and keeps its head level.
    const lean = 4.0 * Trig.DEGREE * this._gravity.at(blend);
    const drop = headDrop * Trig.DEGREE * this._doubt.at(blend) - lean;
    const roll = Trig.DEGREE * this._tilt.at(blend);
    mixer.rotate(Bone.Spine, Quat.slight(lean, 0.0, 0.0));
    mixer.rotate(Bone.Neck, Quat.slight(0.4 * drop, 0.0, 0.4 * roll));
    mixer.rotate(Bone.Head, Quat.slight(0.6 * drop, 0.0, 0.6 * roll));

    // Anxiety has fear's lifted inner brows and stretched lips, and anger's lowered brows and pressed lips.
    const anxious = anxiety * this._doubt.at(blend);
    const knit = this._frown.at(blend);
    Cues._show(mixer, Channel.BrowInnerUp, 1.1 * anxious);
    Cues._showPair(mixer, Channel.BrowDownLeft, Channel.BrowDownRight,
      0.45 * anxious + 0.75 * knit + 0.2 * this._gravity.at(blend));
    Cues._showPair(mixer, Channel.EyeSquintLeft, Channel.EyeSquintRight, 0.15 * anxious + 0.45 * knit);
    Cues._showPair(mixer, Channel.EyeWideLeft, Channel.EyeWideRight, 0.2 * anxious + 0.5 * this.haste.at(blend));
    Cues._showPair(mixer, Channel.MouthStretchLeft, Channel.MouthStretchRight, 0.3 * anxious);
    Cues._showPair(mixer, Channel.MouthFrownLeft, Channel.MouthFrownRight, 0.35 * anxious);
    Cues._showPair(mixer, Channel.MouthPressLeft, Channel.MouthPressRight,
      0.2 * anxious + 0.4 * this._cheeks.at(blend));
    Cues._show(mixer, Channel.CheekPuff, this._cheeks.at(blend));
  }

  static _showPair(mixer, left, right, level) {
    Cues._show(mixer, left, level);
    Cues._show(mixer, right, level);
  }

  static _show(mixer, channel, level) {
    if (level > 0.0)
      mixer.setChannel(channel, 1.0, Math.min(level, 1.0));
  }
}
