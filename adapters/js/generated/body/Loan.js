// Generated from mien/body/Loan.hx. Do not edit.
import { Placement } from "../math/Placement.js";
import { Scalar } from "../math/Scalar.js";

/** How far walking has lent its limbs to the stride controller, over one tick. */
export class Loan {
  static NONE = new Loan(0.0, 0.0, false, Placement.ORIGIN);

  constructor(before, after, isStepping, moved) {
    /** From 0 to 1, at the two ends of the tick. */
    this.before = before;
    this.after = after;
    /** Whether the borrowed feet have still to come to a stand. */
    this.isStepping = isStepping;
    /** How the floor has moved since the tick. */
    this.moved = moved;
  }

  carried(move) {
    return this.after === 0.0 ? this
      : new Loan(this.before, this.after, this.isStepping, move.child(this.moved.position, this.moved.rotation));
  }

  at(blend) {
    return this.before + this.after === 0.0
      ? 0.0 : Scalar.smoothstep(Scalar.lerp(this.before, this.after, blend), 0.0, 1.0);
  }
}
