// Generated from mien/stride/StrideController.hx. Do not edit.
import { Legs } from "../body/Legs.js";
import { Loan } from "../body/Loan.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Cycle } from "./Cycle.js";
import { Handover } from "./Handover.js";
import { Steps } from "./Steps.js";

/** A set of cycles is a walk, a turn to the left and a turn to the right. */
const WAYS = [0.0, 1.0, -1.0];
const TOES = [Bone.LeftToes, Bone.RightToes];

/** Seconds that a change of clips takes in mid-walk, each way. */
const FADE = 0.3;

/** A cycle that would show less than this is left out. */
const FAINTEST = 0.002;

/** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
export class StrideController extends Controller {
  /** Two sets, so that one can fade out while the next waits. These say where each starts. */
  _cycles = [];
  _shown = 0;
  _wanted = 0;
  _steps = new Steps();

  /** Whether the steps are its own, and not a copy of those of walk's gait. */
  _hasFeet = false;

  /** Which of its set the present step follows. */
  _leading = 0;

  /** How far it has taken the legs over from the layers beneath. */
  _activity = 0.0;

  /** How much shows of the walk, the left turn and the right turn. It follows `_easing`, so that it starts gently. */
  _levels = Vec3.ZERO;
  _easing = Vec3.ZERO;
  _activityBefore = 0.0;
  _levelsBefore = Vec3.ZERO;
  _countBefore = 0.0;
  _feetBefore = [];
  _slopesBefore = [];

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
    while (this._feetBefore.length < 2) {
      this._feetBefore.push(this._steps.feet[0]);
      this._slopesBefore.push(Vec3.ZERO);
    }
  }

  _direct(stage, walk) {
    if (this._cycles.length === 0)
      return;
    if (walk._loan.after === 0.0 && !this._borrow(walk)) {
      walk._loan = Loan.NONE;
      return;
    }
    this._steps.carry(walk._loan.moved);
    this._remember();
    this._moveFeet(walk);
    this._blend(walk._route);
    const share = walk._loan.after;
    if (this._activity === 0.0 && !walk.isWalking && walk._gait.carriage.isStill()) {
      walk._loan = Loan.NONE;
    } else {
      const next = Scalar.approach(share, this._hasFeet || this._isWanted() ? 1.0 : 0.0, Stage.TICK / FADE);
      walk._loan = new Loan(share, next, this._hasFeet && this._steps.isStepping, Placement.ORIGIN);
    }
  }

  _makeRoom() {}

  _isWanted() {
    return this._enabled && this._shown === this._wanted;
  }

  /** Takes the limbs if there is a walk to show: at once from a stand, and otherwise by a fade. */
  _borrow(walk) {
    this._shown = this._wanted;
    if (!(this._enabled && this._hasWalk(this._shown) && walk.isWalking))
      return false;
    Handover.copy(walk._gait, this._steps);
    if (!walk._gait.isStepping && walk._gait.carriage.isStill())
      walk._loan = new Loan(1.0, 1.0, false, Placement.ORIGIN);
    this._hasFeet = false;
    this._activity = walk._activity;
    this._levels = Vec3.ZERO;
    this._easing = Vec3.ZERO;
    return true;
  }

  /** Between steps it chooses who takes the next: walk's own gait, or the walk clip, or a turn clip. */
  _moveFeet(walk) {
    if (!this._hasFeet)
      Handover.copy(walk._gait, this._steps);
    const isBetween = this._hasFeet
      ? this._steps.isBetweenSteps(walk._route, this._cycles[this._shown], this._cycles[this._shown + this._leading])
      : Handover.canLetGo(walk._gait);
    if (isBetween) {
      const takes = this._isWanted() && walk._loan.after === 1.0 && (this._steps.isStepping || !walk._route.isStill())
        && !Handover.isRough(walk._route, walk._ground);
      if (this._hasFeet && !takes)
        Handover.giveBack(this._steps, walk._gait);
      this._hasFeet = takes;
      this._leading = this._turning(walk._route) > 0.5 ? StrideController._way(walk._route) : 0;
    }
    if (this._hasFeet)
      this._steps.tick(walk._route, walk._ground, this._cycles[this._shown], this._cycles[this._shown + this._leading]);
  }

  _remember() {
    this._activityBefore = this._activity;
    this._levelsBefore = this._levels;
    this._countBefore = this._steps.count;
    for (let foot = 0; foot < 2; foot++) {
      this._feetBefore[foot] = this._steps.feet[foot];
      this._slopesBefore[foot] = this._steps.slopes[foot];
    }
  }

  /** Radians to the left that it is about to turn. */
  static _turnAhead(route) {
    return route.headingIn(0.4) - route.heading + 0.2 * route.turnRate;
  }

  /** The place in a set of the turn clip that would suit. */
  static _way(route) {
    return StrideController._turnAhead(route) > 0.0 ? 1 : 2;
  }

  /** How far that clip should show: fully while the body turns and hardly travels. */
  _turning(route) {
    if (this._cycles[this._shown + StrideController._way(route)].length === 0.0)
      return 0.0;
    const pace = Math.max(route.velocity.length(), route.velocityIn(0.2).length());
    return Scalar.smoothstep(Math.abs(StrideController._turnAhead(route)), 0.0, 0.2)
      * (1.0 - Scalar.smoothstep(pace, 0.2, 0.6));
  }

  /** The walk clip shows as far as the steps have their length. */
  _blend(route) {
    const walking = Scalar.smoothstep(Steps.size(route, this._cycles[this._shown]), 0.0, 0.8);
    const goal = new Vec3(walking, StrideController._way(route) === 1 ? this._turning(route) : 0.0,
      StrideController._way(route) === 2 ? this._turning(route) : 0.0);
    this._easing = this._easing.lerp(goal, 0.2);
    this._levels = this._levels.lerp(this._easing, 0.2);
    const isActive = this._steps.isStepping || this._levels.length() > FAINTEST;
    this._activity = Scalar.approach(this._activity, isActive ? 1.0 : 0.0, Stage.TICK / 0.25);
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
      if (amount2 > FAINTEST)
        this._cycles[this._shown + i].pose(mixer, count, amount2);
    }

    // Legs that the host or a clip has posed are left to it, except in a walk.
    const posed = mixer.hostPosedLegs ? 1.0 : mixer._legsClaimed;
    const taken = Scalar.smoothstep(Scalar.lerp(this._activityBefore, this._activity, stage.blend), 0.0, 1.0);

    // While the loan fades, both have the same feet. Legs half bent to them would go through the floor.
    const amount = Scalar.smoothstep(lent, 0.0, 0.2) * (1.0 - posed * (1.0 - taken));
    Legs.stand(mixer, this._ankle(stage, mixer, 0), this._ankle(stage, mixer, 1), amount);
    for (let foot = 0; foot < 2; foot++) {
      const bend = Scalar.lerp(this._feetBefore[foot].toeBend, this._steps.feet[foot].toeBend, stage.blend);
      mixer.setRotation(TOES[foot], Quat.aboutX(-bend), amount);
    }
  }

  _ankle(stage, mixer, foot) {
    const slope = this._slopesBefore[foot].lerp(this._steps.slopes[foot], stage.blend);
    const place = this._feetBefore[foot].lerp(this._steps.feet[foot], stage.blend).ankle(stage.figure, TOES[foot],
      slope);
    const floor = new Placement(mixer._walkCarried.position.scaled(stage.figure.size), mixer._walkCarried.rotation);
    return floor.child(place.position, place.rotation);
  }

  /** A copy of Controller's, for speed. */
  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  /** A copy of Controller's, for speed. */
  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }

  /** A copy of Controller's, for speed. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
