// Generated from mien/act/Brows.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";
import { Channel } from "../pose/Channel.js";

const RISE = 0.15;
const FALL = 0.3;

/** Raises the brows, or with an amount under 0 lowers them, for a while. */
export class Brows {
  _from = 0.0;
  _amount = 0.0;
  _start = Stage.LONG_AGO;
  _release = Stage.LONG_AGO;

  move(now, height, seconds) {
    this._from = this._levelAt(now);
    this._amount = height;
    this._start = now;
    this._release = now + Math.max(seconds, RISE);
  }

  isMoving(now) {
    return now < this._release + FALL;
  }

  apply(now, mixer) {
    const level = this._levelAt(now);
    if (level > 0.0) {
      mixer.setChannel(Channel.BrowInnerUp, 1.0, level);
      mixer.setChannel(Channel.BrowOuterUpLeft, 1.0, level);
      mixer.setChannel(Channel.BrowOuterUpRight, 1.0, level);
    } else if (level < 0.0) {
      mixer.setChannel(Channel.BrowDownLeft, 1.0, -level);
      mixer.setChannel(Channel.BrowDownRight, 1.0, -level);
    }
  }

  _levelAt(now) {
    const risen = Scalar.lerp(this._from, this._amount, Scalar.smoothstep(now, this._start, this._start + RISE));
    return risen * (1.0 - Scalar.smoothstep(now, this._release, this._release + FALL));
  }
}
