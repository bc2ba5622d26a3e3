// Generated from mien/body/Flight.hx. Do not edit.
import { Height } from "./Height.js";

/** A ramp, a platform or a flight of stairs: a rectangle of ground that rises from one end to the other. */
export class Flight {
  constructor(foot, span, width, steps) {
    /** The middle of its lower end. */
    this.foot = foot;
    /** From there to the middle of its upper end. */
    this.span = span;
    this.width = width;
    /** How many risers it has, or 0 if it is smooth. */
    this.steps = steps;
  }

  /** `Height.NOWHERE` beyond its sides and ends. */
  heightAt(point) {
    const x = point.x - this.foot.x;
    const z = point.z - this.foot.z;
    const square = this.span.x * this.span.x + this.span.z * this.span.z;
    const along = (x * this.span.x + z * this.span.z) / square;
    const across = x * this.span.z - z * this.span.x;

    // The ends reach a hair further, so that rounding leaves no crack between two that meet.
    if (Math.abs(along - 0.5) > 0.500001 || 4.0 * across * across > this.width * this.width * square)
      return Height.NOWHERE;
    return this.foot.y + this.span.y
      * (this.steps === 0 ? along : Math.min(1.0, (Math.floor(along * this.steps) + 1.0) / this.steps));
  }
}
