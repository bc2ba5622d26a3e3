// Generated from mien/body/Mover.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Vec3 } from "../math/Vec3.js";

/** Seconds after which a sample says nothing of how it moves. */
const MEMORY = 0.5;

/** Someone on the floor, known from samples that may come at any rate. */
export class Mover {
  static UNSEEN = new Mover(Vec3.ZERO, Vec3.ZERO, Stage.LONG_AGO);

  constructor(position, velocity, sampled) {
    this.position = position;
    this.velocity = velocity;
    this.sampled = sampled;
  }

  /** After one more sample. */
  seenAt(point, time) {
    const place = point.withY(0.0);
    const elapsed = time - this.sampled;
    if (elapsed < 0.001 || this.isStale(time))
      return new Mover(place, this.velocityAt(time), time);
    const measured = place.minus(this.position).scaled(1.0 / elapsed).limited(6.0);
    return new Mover(place, this.velocity.lerp(measured, elapsed / (elapsed + 0.1)), time);
  }

  isStale(time) {
    return time - this.sampled > MEMORY;
  }

  positionAt(time) {
    return this.position.plus(this.velocityAt(time).scaled(Math.min(time - this.sampled, 0.15)));
  }

  velocityAt(time) {
    return this.isStale(time) ? Vec3.ZERO : this.velocity;
  }
}
