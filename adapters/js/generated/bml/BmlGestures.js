// Generated from mien/bml/BmlGestures.hx. Do not edit.
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlKind } from "./BmlKind.js";
import { EventQueue } from "../control/EventQueue.js";
import { GesturePlan } from "../gesture/GesturePlan.js";
import { GestureTrack } from "../gesture/GestureTrack.js";
import { Hand } from "../gesture/Hand.js";
import { HandShape } from "../gesture/HandShape.js";
import { Move } from "../gesture/Move.js";
import { PointController } from "../gesture/PointController.js";
import { PointPlan } from "../gesture/PointPlan.js";
import { PointingArm } from "../gesture/PointingArm.js";
import { Rhythm } from "../gesture/Rhythm.js";
import { Words } from "../rig/Words.js";

/** Places among their seven sync points. */
const READY = 1;
const STROKE_START = 2;
const STROKE = 3;
const STROKE_END = 4;
const MOVES = [Move.Beat, Move.Wave, Move.Shrug];
const HEAD_LEXEMES = "NOD SHAKE TILT";
const HEAD_MOVES = [Move.Nod, Move.Shake, Move.Tilt];
const MODES = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
const HANDS = [Hand.Auto, Hand.Left, Hand.Right, Hand.Both];

/** Reads `_gesture`, `_head` and `pointing`, and takes their controllers through each phase at its own time. */
export class BmlGestures {
  /** A beat, a wave, a shrug, and then a hand raised in each HandShape but the first. */
  static LEXEMES = "BEAT WAVE SHRUG OPEN_HAND FLAT_HAND FIST INDEX_UP THUMBS_UP " + "VICTORY PINCH CUPPED_HAND";

  /** `lexeme` is a place in LEXEMES. */
  static readGesture(behaviour, element, lexeme, gesture) {
    behaviour.move = lexeme < MOVES.length ? MOVES[lexeme] : Move.Sign;
    behaviour.shape = lexeme < MOVES.length ? HandShape.Open : lexeme - MOVES.length + 1;
    BmlGestures._readMode(behaviour, element, behaviour.move === Move.Shrug ? Hand.Both : gesture._preferred());
    const rhythm = Rhythm.OF_MOVES[behaviour.move];
    BmlGestures.addPhases(behaviour, GestureTrack.QUICKEST_RISE,
      behaviour.move === Move.Beat ? rhythm.swing : rhythm.hold, 0.0);
    behaviour.hold = STROKE;
    behaviour.amount = BmlAttributes.number(behaviour, element, "amount", 1.0, 0.0, 2.0);
    BmlAttributes.expect(behaviour, element, "lexeme mode amount");
  }

  static readHead(behaviour, element) {
    const lexeme = BmlAttributes.choice(behaviour, element, "lexeme", Words.split(HEAD_LEXEMES), -1);
    const axis = lexeme < 0 ? 0 : lexeme;
    behaviour.move = HEAD_MOVES[axis];
    behaviour.parts = BmlBehaviour.HEAD << axis;
    behaviour.amount = BmlAttributes.number(behaviour, element, "amount", 1.0, 0.0, 2.0);

    // The stroke is the first nod, or half of the first shake. A tilt is held, and not repeated.
    const repetition = Math.floor(BmlAttributes.number(behaviour, element, "repetition", 1.0, 1.0, 100.0));
    const rhythm = Rhythm.OF_MOVES[behaviour.move];
    const swinging = rhythm.swing * (2.0 * repetition - (behaviour.move === Move.Nod ? 2.0 : 1.0));
    const isTilt = behaviour.move === Move.Tilt;
    BmlGestures.addPhases(behaviour, GestureTrack.QUICKEST, isTilt ? rhythm.hold : swinging,
      isTilt ? 0.0 : 0.5 * swinging);
    BmlAttributes.expect(behaviour, element, isTilt ? "lexeme amount" : "lexeme amount repetition");
  }

  /** The finger is on its target from ready until relax. */
  static readPointing(behaviour, element, nearer) {
    BmlGestures._readMode(behaviour, element, nearer);
    behaviour.addSync("ready", GestureTrack.QUICKEST_RISE, PointController._LEAD);
    for (const name of ["strokeStart", "stroke", "strokeEnd"])
      behaviour.addSync(name, 0.0, 0.0);
    behaviour.addSync("relax", 0.0, 1.0);
    behaviour.addSync("end", 0.25, PointingArm.RETRACTION);
    behaviour.hold = STROKE_END;
    BmlAttributes.expect(behaviour, element, "target mode");
  }

  /** Gives a behaviour the seven sync points of its move. */
  static addPhases(behaviour, quickest, swinging, leastSwinging) {
    const rhythm = Rhythm.OF_MOVES[behaviour.move];
    const preparation = rhythm.lead - rhythm.stroke;
    const leastPreparation = Math.min(preparation, 0.6 * quickest);
    behaviour.addSync("ready", leastPreparation, preparation);
    behaviour.addSync("strokeStart", 0.0, 0.0);
    behaviour.addSync("stroke", quickest - leastPreparation, rhythm.stroke);
    behaviour.addSync("strokeEnd", leastSwinging, swinging);
    behaviour.addSync("relax", 0.0, 0.0);
    behaviour.addSync("end", 0.7 * quickest, rhythm.retraction);
  }

  static _readMode(behaviour, element, usual) {
    const hand = HANDS[BmlAttributes.choice(behaviour, element, "mode", Words.split(MODES), 0)];
    behaviour.hand = hand === Hand.Auto ? usual : hand;
    behaviour.parts = (behaviour.hand === Hand.Right ? 0 : BmlBehaviour.LEFT_ARM)
      + (behaviour.hand === Hand.Left ? 0 : BmlBehaviour.RIGHT_ARM);
  }

  static begin(behaviour, stage, gesture) {
    const plan = new GesturePlan(behaviour.move, behaviour.hand, behaviour.shape, true, behaviour.amount,
      behaviour.times[STROKE], EventQueue.NEVER);
    if (behaviour.amount === 0.0)
      return;
    if (plan.usesHead())
      gesture._beginHead(stage, plan, behaviour.amount, true);
    else
      gesture._beginArms(stage, plan, behaviour.amount);
    gesture.isGesturing = true;
    BmlGestures._retime(behaviour, gesture._left.track);
    BmlGestures._retime(behaviour, gesture._right.track);
    for (const track of gesture._head)
      BmlGestures._retime(behaviour, track);
  }

  /** An arm swings at its own pace for as long as it is given. The head keeps the count of its nods. */
  static _retime(behaviour, track) {
    if (!BmlGestures._isPlaying(behaviour, track))
      return;
    const seconds = behaviour.times[STROKE_END + 1] - behaviour.times[STROKE];
    const isCounted = behaviour.kind === BmlKind.Head && seconds > 0.0;
    const pace = isCounted ? Math.max(behaviour.spans[STROKE].natural / seconds, 1e-6) : 1.0;
    track.retime(behaviour.times[READY], behaviour.times[STROKE_START], pace);
  }

  /** Retracts it by the time `until`, wherever nothing else has taken over. */
  static release(behaviour, now, until, gesture, point) {
    if (behaviour.kind === BmlKind.Pointing) {
      BmlGestures._lower(behaviour, until, point._left);
      BmlGestures._lower(behaviour, until, point._right);
      return;
    }
    BmlGestures._retract(behaviour, gesture._left.track, now, until);
    BmlGestures._retract(behaviour, gesture._right.track, now, until);
    for (const track of gesture._head)
      BmlGestures._retract(behaviour, track, now, until);
  }

  static _retract(behaviour, track, now, until) {
    // A shrug brings a tilt of the head with it.
    const isEscort = behaviour.move === Move.Shrug && track.plan.move === Move.Tilt && !track.plan.isExplicit;
    if (BmlGestures._isPlaying(behaviour, track)
        || (isEscort && track.isEngaged() && track.plan.hold === EventQueue.NEVER)) {
      track.retract(now);
      track.glide.arrival = until;
    }
  }

  static _isPlaying(behaviour, track) {
    return track.isEngaged() && track.plan.move === behaviour.move && track.plan.stroke === behaviour.times[STROKE];
  }

  /** Begins to point, or follows a target that has moved. It leaves the eyes to the planner. */
  static aim(behaviour, stage, target, point) {
    const plan = new PointPlan(target, behaviour.hand, false, behaviour.times[READY], EventQueue.NEVER);
    if (behaviour.hand !== Hand.Right)
      point._left.begin(stage, point._events, plan);
    if (behaviour.hand !== Hand.Left)
      point._right.begin(stage, point._events, plan);
    point.isPointing = true;
  }

  static _lower(behaviour, until, arm) {
    if (arm.isEngaged() && arm.plan.stroke === behaviour.times[READY] && arm.plan.hand === behaviour.hand)
      arm.retractBy(until);
  }
}
