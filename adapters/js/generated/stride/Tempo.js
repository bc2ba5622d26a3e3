// Generated from mien/stride/Tempo.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";

/** Cycles a second. Any slower, and a body that sets off would outrun its standing foot. */
const SLOWEST = 0.75;
const FASTEST = 1.8;

/** Radians that a body with no turn clip turns in two steps. */
const PLAIN_TURN = 110.0 * Trig.DEGREE;

/** How fast a cycle runs, and how large its steps are, for it to cover the ground that the body does. */
export class Tempo {
  /** Cycles a second that cover `speed`, in metres or radians. Cadence and step length each grow as its root. */
  static covering(cycle, speed) {
    const natural = cycle.length / cycle.excerpt.seconds;
    const longest = cycle.turn !== 0.0 ? 1.3 : Scalar.clamp(1.55 / cycle.length, 1.0, 1.6);
    return speed / (cycle.length * Scalar.clamp(Math.sqrt(speed / natural), 0.01, longest));
  }

  /** The rate for a speed and a rate of turning. `cycle` is the walk, or a turn. */
  static rate(walk, cycle, speed, turning) {
    const round = cycle.turn !== 0.0 ? Tempo.covering(cycle, turning) : turning / PLAIN_TURN;
    const slowest = Math.min(SLOWEST, speed > 0.0 ? Math.max(0.5, 1.0 / walk.excerpt.seconds) : SLOWEST);
    return Scalar.clamp(Math.max(Tempo.covering(walk, speed), round), slowest, FASTEST);
  }
}
