// Generated from mien/gesture/GesturePlan.hx. Do not edit.
import { Hand } from "./Hand.js";
import { HandShape } from "./HandShape.js";
import { Move } from "./Move.js";
import { Rhythm } from "./Rhythm.js";

/** A gesture that has been asked for. */
export class GesturePlan {
  static NONE = new GesturePlan(Move.Beat, Hand.Auto, HandShape.Relaxed, false, 0.0, 0.0, 0.0);

  constructor(move, hand, shape, isExplicit, amount, stroke, hold) {
    this.move = move;
    this.hand = hand;
    /** What a Sign shows. */
    this.shape = shape;
    this.isExplicit = isExplicit;
    this.amount = amount;
    /** When its stroke should land. */
    this.stroke = stroke;
    /** Seconds from the stroke to the retraction. */
    this.hold = hold;
  }

  rhythm() {
    return Rhythm.OF_MOVES[this.move];
  }

  isLike(other) {
    return this.move === other.move && this.shape === other.shape;
  }

  usesHead() {
    return this.move === Move.Nod || this.move === Move.Shake || this.move === Move.Tilt;
  }
}
