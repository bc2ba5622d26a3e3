// Generated from mien/behaviour/Delivery.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { GestureController } from "../gesture/GestureController.js";
import { Hand } from "../gesture/Hand.js";
import { Move } from "../gesture/Move.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Spring } from "../math/Spring.js";
import { Trig } from "../math/Trig.js";
import { Bone } from "../pose/Bone.js";
import { Channel } from "../pose/Channel.js";

/** The brows start up this many seconds before a stress. */
const BROW_LEAD = 0.22;

/** No nod is quicker than this, even for a stress that is heard as it passes. */
const QUICKEST_NOD = 0.14;

/** What a speaker's head and brows do at an accent, a question or a new phrase. Tuned by eye. */
export class Delivery {
  _brow = new Spring();
  _turn = new Spring();
  _tilt = new Spring();

  /** What waits for the chosen stress: the sizes of a nod and of a lift of the brows. */
  _nod = 0.0;
  _lift = 0.0;
  _browGoal = 0.0;
  _browEnd = Stage.LONG_AGO;
  _turnGoal = 0.0;
  _tiltGoal = 0.0;
  _shifted = Stage.LONG_AGO;

  isWaiting() {
    return this._nod + this._lift > 0.0;
  }

  /** Sets what the next stress gets, in place of whatever was waiting. */
  expect(nodSize, browSize) {
    this._nod = nodSize;
    this._lift = browSize;
  }

  /** Starts what is due of the accent on `stress`. */
  release(stress, position, time, gesture) {
    const wait = stress.time - position;
    if (this._nod > 0.0 && wait <= GestureController._leadOf(Move.Nod) + Stage.TICK) {
      gesture._suggest(Move.Nod, Hand.Auto, this._nod, time + Math.max(wait, QUICKEST_NOD));
      this._nod = 0.0;
    }
    if (this._lift > 0.0 && wait <= BROW_LEAD) {
      this.raise(this._lift, time, Scalar.clamp(0.5 * (stress.time + stress.end) - position, BROW_LEAD + 0.05, 0.6));
      this._lift = 0.0;
    }
  }

  /** Holds the brows up. A higher lift that is under way goes on. */
  raise(size, time, seconds) {
    this._browGoal = time < this._browEnd ? Math.max(this._browGoal, size) : size;
    this._browEnd = Math.max(this._browEnd, time + seconds);
  }

  /** Holds the head a little differently, mostly to the other side; unless it has only just done so. */
  shift(time, random) {
    if (time < this._shifted + 1.2)
      return;
    this._shifted = time;
    this._turnGoal = random.between(-3.0, 3.0);
    this._tiltGoal = Scalar.signed(random.between(-1.0, 3.0), -this._tiltGoal);
  }

  /** `browShare` and `headShare` scale what shows. */
  tick(time, browShare, headShare) {
    const goal = time < this._browEnd ? Math.min(this._browGoal * browShare, 0.95) : 0.0;
    this._brow.chase(goal, goal > this._brow.value ? 20.0 : 9.0, Stage.TICK);
    this._turn.chase(this._turnGoal * headShare, 5.0, Stage.TICK);
    this._tilt.chase(this._tiltGoal * headShare, 5.0, Stage.TICK);
  }

  apply(mixer, blend) {
    const raised = Scalar.clamp(this._brow.at(blend), 0.0, 1.0);
    if (raised > 0.0) {
      mixer.setChannel(Channel.BrowInnerUp, 1.0, 0.8 * raised);
      mixer.setChannel(Channel.BrowOuterUpLeft, 1.0, raised);
      mixer.setChannel(Channel.BrowOuterUpRight, 1.0, 0.9 * raised);
    }
    if (this._turn.at(blend) !== 0.0 || this._tilt.at(blend) !== 0.0)
      mixer.rotate(Bone.Head, Quat.slight(0.0, Trig.DEGREE * this._turn.at(blend), Trig.DEGREE * this._tilt.at(blend)));
  }
}
