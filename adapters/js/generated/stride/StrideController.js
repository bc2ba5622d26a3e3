// Generated from mien/stride/StrideController.hx. Do not edit.
import { Legs } from "../body/Legs.js";
import { Loan } from "../body/Loan.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Cycle } from "./Cycle.js";
import { Steps } from "./Steps.js";

/** A set of cycles is a walk, a turn to the left and a turn to the right. */
const WAYS = [0.0, 1.0, -1.0];

/** Seconds that a change of clips takes in mid-walk, each way. */
const FADE = 0.3;

/** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
export class StrideController extends Controller {
  /** Two sets, so that one can fade out while the next waits. These say where each starts. */
  _cycles = [];
  _shown = 0;
  _wanted = 0;
  _steps = new Steps();

  /** Which of its set the present step follows. */
  _leading = 0;

  /** How far it has taken the legs over from the layers beneath. */
  _activity = 0.0;

  /** How much shows of the walk, the left turn and the right turn. */
  _levels = Vec3.ZERO;
  _activityBefore = 0.0;
  _levelsBefore = Vec3.ZERO;
  _countBefore = 0.0;
  _feetBefore = [];

  /**
   * Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
   * clips it turns in plain steps. With no names at all, it walks without clips again.
   */
  _walkWith(stage, clips, walk = "", left = "", right = "") {
    const names = [walk, left, right];
    for (let i = 0; i < 3; i++) {
      if (names[i] === "")
        continue;
      if (walk === "")
        return Status.MissingArgument;
      const index = clips._labels.indexOf(names[i]);
      if (index < 0)
        return Status.UnknownName;
      const trial = new Cycle();
      trial.measure(clips._library[index], WAYS[i]);
      if (!trial.isUsable())
        return Status.NoSteps;
    }
    this._open();
    this._wanted = 3 - this._shown;
    for (let i = 0; i < 3; i++) {
      this._cycles[this._wanted + i] = new Cycle();
      if (names[i] !== "")
        this._cycles[this._wanted + i].measure(clips._library[clips._labels.indexOf(names[i])], WAYS[i]);
    }
    return Status.Ok;
  }

  /** The `walk._speed` at which the walk clip plays as it was made, or 0 if it has none. */
  get naturalSpeed() {
    return this._hasWalk(this._wanted)
      ? this._cycles[this._wanted].length / this._cycles[this._wanted].excerpt.seconds : 0.0;
  }

  _hasWalk(set) {
    return this._cycles.length > 0 && this._cycles[set].length > 0.0;
  }

  _open() {
    this._steps.open();
    while (this._cycles.length < 6)
      this._cycles.push(new Cycle());
    while (this._feetBefore.length < 2)
      this._feetBefore.push(this._steps.feet[0]);
  }

  _direct(stage, walk) {
    if (this._cycles.length === 0)
      return;
    if (walk._loan.after === 0.0 && !this._borrow(walk)) {
      walk._loan = Loan.NONE;
      return;
    }
    this._remember();
    this._steps.tick(walk._route, walk._ground, this._cycles[this._shown], this._cycles[this._shown + this._leading]);
    this._blend(walk._route);
    const share = walk._loan.after;
    if (share === 1.0 && this._activity === 0.0 && !walk.isWalking && walk._gait.carriage.isStill()) {
      // Walk stands on the feet as they are, so that nothing moves when it has them back.
      walk._gait.left = this._steps.feet[0];
      walk._gait.right = this._steps.feet[1];
      walk._loan = Loan.NONE;
    } else {
      const next = Scalar.approach(share, this._enabled && this._shown === this._wanted ? 1.0 : 0.0, Stage.TICK / FADE);
      walk._loan = new Loan(share, next, next > 0.0 && this._steps.isStepping);
    }
  }

  /** Takes the limbs if there is a walk to show: at once from a stand, or by a fade when both feet are down. */
  _borrow(walk) {
    this._shown = this._wanted;
    if (!(this._enabled && this._hasWalk(this._shown) && walk.isWalking) || walk._gait._isSwinging())
      return false;
    this._steps.takeOver(walk._gait.left, walk._gait.right, walk._gait.stance);
    if (!walk._gait.isStepping && walk._gait.carriage.isStill())
      walk._loan = new Loan(1.0, 1.0, false);
    this._activity = walk._activity;
    this._levels = Vec3.ZERO;
    this._leading = 0;
    return true;
  }

  _remember() {
    this._activityBefore = this._activity;
    this._levelsBefore = this._levels;
    this._countBefore = this._steps.count;
    for (let foot = 0; foot < 2; foot++)
      this._feetBefore[foot] = this._steps.feet[foot];
  }

  /** A turn clip shows while the body turns and hardly travels, and the walk as far as the steps have their length. */
  _blend(route) {
    const ahead = route.headingIn(0.4) - route.heading + 0.2 * route.turnRate;
    const way = ahead > 0.0 ? 1 : 2;
    const pace = Math.max(route.velocity.length(), route.velocityIn(0.2).length());
    const turning = this._cycles[this._shown + way].length === 0.0
      ? 0.0 : Scalar.smoothstep(Math.abs(ahead), 0.0, 0.2) * (1.0 - Scalar.smoothstep(pace, 0.2, 0.6));
    if (this._steps.isFresh)
      this._leading = turning > 0.5 ? way : 0;
    const walking = this._steps.isStepping ? Scalar.smoothstep(this._steps.size, 0.0, 0.8) : 0.0;
    const goal = new Vec3(walking, way === 1 ? turning : 0.0, way === 2 ? turning : 0.0);
    this._levels = this._levels.plus(goal.minus(this._levels).scaled(0.15));
    this._activity = Scalar.approach(this._activity,
      this._steps.isStepping || this._levels.length() > 0.002 ? 1.0 : 0.0, Stage.TICK / 0.25);
  }

  _tick(stage) {}

  /** Being switched off ends the loan of the limbs, which has its own fade. */
  _visibility(stage) {
    return this._cycles.length > 0 ? 1.0 : 0.0;
  }

  _apply(stage, mixer) {
    const lent = mixer._walkLent;
    if (mixer.hostPlacedRoot || lent === 0.0)
      return;
    const count = Scalar.lerp(this._countBefore,
      this._steps.count + (this._steps.count < this._countBefore ? 2.0 : 0.0), stage.blend);
    const level = this._levelsBefore.lerp(this._levels, stage.blend).scaled(lent);
    for (let i = 0; i < 3; i++) {
      const amount2 = i === 0 ? level.x : i === 1 ? level.y : level.z;
      if (amount2 > 0.002)
        this._cycles[this._shown + i].pose(mixer, count, amount2);
    }

    // Legs that the host or a clip has posed are left to it, except in a walk.
    const posed = mixer.hostPosedLegs ? 1.0 : mixer._legsClaimed;
    const taken = Scalar.smoothstep(Scalar.lerp(this._activityBefore, this._activity, stage.blend), 0.0, 1.0);
    const amount = lent * (1.0 - posed * (1.0 - taken));
    const left = this._feetBefore[0].lerp(this._steps.feet[0], stage.blend);
    const right = this._feetBefore[1].lerp(this._steps.feet[1], stage.blend);
    Legs.stand(mixer, left.ankle(stage.figure, Bone.LeftToes, Vec3.ZERO),
      right.ankle(stage.figure, Bone.RightToes, Vec3.ZERO), amount);
    mixer.setRotation(Bone.LeftToes, Quat.aboutX(-left.toeBend), amount);
    mixer.setRotation(Bone.RightToes, Quat.aboutX(-right.toeBend), amount);
  }
}
