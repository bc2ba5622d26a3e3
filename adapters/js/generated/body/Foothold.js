// Generated from mien/body/Foothold.hx. Do not edit.

/** How a foot would rest at a place. */
export class Foothold {
  constructor(ball, slope, flaw) {
    /** The point of the sole under the ball. */
    this.ball = ball;
    /** How much the sole rises for each metre along X and along Z. */
    this.slope = slope;
    /** 0 on flat ground. Otherwise, the metres that a foot would go out of its way for better. */
    this.flaw = flaw;
  }
}
