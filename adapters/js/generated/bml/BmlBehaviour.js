// Generated from mien/bml/BmlBehaviour.hx. Do not edit.
import { Spot } from "../act/Spot.js";
import { BmlKind } from "./BmlKind.js";
import { BmlSpan } from "./BmlSpan.js";
import { BmlWarning } from "./BmlWarning.js";
import { EventQueue } from "../control/EventQueue.js";
import { GazeReach } from "../gaze/GazeReach.js";
import { Hand } from "../gesture/Hand.js";
import { HandShape } from "../gesture/HandShape.js";
import { Move } from "../gesture/Move.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** One behaviour of a block, with every name looked up, so that playing it allocates nothing. */
export class BmlBehaviour {
  /** Bits of `parts`. The head has one for each of its three axes. */
  static MOUTH = 1;
  static LEGS = 2;
  static EYES = 4;
  static LEFT_ARM = 8;
  static RIGHT_ARM = 16;
  static HEAD = 32;

  id = "";

  /** Its element's name, and where that is in the document. */
  tag = "";
  element = 0;
  kind = BmlKind.Wait;

  /** The attributes that its prediction repeats, as XML. */
  echo = "";

  /** Whether its effect stays after its end, until the next shift of its kind. */
  isShift = false;
  isRequired = false;

  /** Whether it will not be played. It keeps its times, for the behaviours that refer to it. */
  hasFailed = false;

  /** The warning that it failed with. */
  failure = "";
  warnings = [];

  /** The names of its sync points, in order, and the spans between them. */
  syncs = ["start"];
  spans = [];

  /** The span that takes all of any time to spare, or -1 if they share it. */
  hold = -1;

  /** What it cannot share with another behaviour. */
  parts = 0;

  /** Its first point in the block's network. */
  point = 0;

  /** The character's time at each sync point, once it is scheduled. */
  times = [];

  /** How many of its sync points have been played. */
  reached = 0;

  /** When it is faded out by a later shift, or by a block that replaces it. */
  cutStart = EventQueue.NEVER;
  cutEnd = EventQueue.NEVER;

  /** Names the warning that waits for its end, in case the host disturbs it; or 0. */
  ticket = 0;
  amount = 1.0;
  pace = 1.0;
  move = Move.Beat;
  hand = Hand.Auto;
  shape = HandShape.Open;
  looks = [];
  strengths = [];

  /** For each of BmlPostures' tracks. */
  clips = [];
  loops = false;

  /** Its target, and where that was last seen. */
  spot = Spot.NOWHERE;
  target = Vec3.ZERO;

  /** A gaze's offset, or the head's turn, in radians to the left and up; or the heading that a walk starts with. */
  yaw = 0.0;
  pitch = 0.0;
  reach = GazeReach.Usual;

  /** Where a walk starts. */
  origin = Vec3.ZERO;
  cues = [];

  /** A speech's text as its prediction shows it, cut at its marks. */
  runs = [];

  /** Which `voice` command gave its line, or 0. */
  voice = 0;

  /** The number that the speech or the walk controller gave it. */
  serial = 0;

  addSync(name, least, natural, most = 14400.0) {
    this.syncs.push(name);
    this.spans.push(new BmlSpan(least, natural, most));
  }

  /** Gives it the sync points of what rises, holds and falls; or of what only rises, if it is a shift. */
  addEnvelope(peak, rise, sustain, fall, quickest) {
    this.addSync(this.isShift ? "end" : peak, quickest, rise);
    if (!this.isShift) {
      this.hold = 1;
      this.addSync("relax", 0.0, sustain);
      this.addSync("end", quickest, fall);
    }
  }

  warn(type, at, cause) {
    this.warnings.push(new BmlWarning(type, at.located(cause)));
  }

  fail(type, at, cause) {
    this.warn(type, at, cause);
    this.hasFailed = true;
    this.failure = at.located(cause);
  }

  isGesture() {
    return this.kind === BmlKind.Gesture || this.kind === BmlKind.Head || this.kind === BmlKind.Pointing;
  }

  start() {
    return this.times[0];
  }

  end() {
    return this.times[this.times.length - 1];
  }

  /** Whether it has begun, and has not yet begun to give way. */
  isHeld() {
    return this.reached > 0 && !this.hasFailed && this.cutStart === EventQueue.NEVER
      && (this.isShift || this.reached < this.releasePoint() + 1);
  }

  /** The sync point at which it lets go of what it holds. */
  releasePoint() {
    return this.syncs.length - (this.kind === BmlKind.Speech || this.syncs.length === 2 ? 1 : 2);
  }

  /** When nothing of it shows any more. */
  goneAt() {
    return this.isShift ? this.cutEnd : Math.min(this.end(), this.cutEnd);
  }

  /** How much of an envelope shows, from 0 to 1. */
  level(time) {
    const fallen = this.isShift ? 0.0 : Scalar.smoothstep(time, this.times[2], this.times[3]);
    return Scalar.smoothstep(time, this.times[0], this.times[1]) * (1.0 - fallen)
      * (1.0 - Scalar.smoothstep(time, this.cutStart, this.cutEnd));
  }

  /** Fades it out, unless that has begun. */
  cut(from, until) {
    if (this.cutStart === EventQueue.NEVER) {
      this.cutStart = from;
      this.cutEnd = until;
    }
  }
}
