// Generated from mien/behaviour/Aversion.hx. Do not edit.
import { Role } from "./Role.js";
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** The mean seconds of a look away, in each Role. An idle one is tuned by eye. */
const SECONDS = [1.7, 1.14, 3.54, 1.96];

/** The share of turns that open with one, and how far into the turn that lasts. */
const OPENING_CHANCE = 0.73;
const OPENING_SECONDS = 1.27;

/** The eyes stay at least this long wherever they go. */
const SHORTEST_SPELL = 0.6;

/** The least mean length of a look at the partner, in seconds. */
const LEAST_CONTACT = 1.1;

/**
 * When the eyes leave a partner, where they go, and when they come back.
 *
 * The lengths and the directions are those of Andrist, Mutlu and Gleicher 2013. The angles are tuned by eye.
 */
export class Aversion {
  isAway = false;

  /** Counts the looks away. */
  count = 0;

  /** What is left of this spell, in units of its mean, so that a new share counts at once. */
  _left = 1.0;
  _changed = Stage.LONG_AGO;
  _nextShift = 0.0;

  /** Where it looks, as tangents to the left of the partner and above. */
  _across = 0.0;
  _up = 0.0;

  /** Takes up a new role. `share` is how much of its time it may look away. */
  enter(role, share, time, random) {
    const opens = role === Role.Speaking && random.uniform() < OPENING_CHANCE * Scalar.ramp(share, 0.0, 0.5);
    if (!opens && (role !== Role.Thinking || share === 0.0)) {
      this._comeBack(time, random);
      return;
    }
    if (!this.isAway)
      this._leave(role === Role.Thinking, time, random);
    this._left = random.between(0.7, 1.3) * (opens ? OPENING_SECONDS / SECONDS[role] : 1.0);
  }

  /** Alternates, so as to be away for `share` of the time. */
  wander(role, share, time, random) {
    // Looks at the partner that were very short would seem furtive, so the looks away lengthen instead.
    const odds = share / (1.0 - share);
    this._left -= Stage.TICK / Math.max(SECONDS[role], LEAST_CONTACT * odds) * (this.isAway ? 1.0 : odds);
    if (this._left <= 0.0 && !this.isAway && time >= this._changed + SHORTEST_SPELL) {
      this._leave(role === Role.Thinking, time, random);
    } else if (this.isAway && (this._left <= 0.0 || share === 0.0)) {
      this._comeBack(time, random);
    } else if (this.isAway && time >= this._nextShift && this._left > 0.3) {
      // Eyes that are away do not stare: they move on a little, about the same place.
      const step = random.between(0.05, 0.08);
      this._across = Scalar.signed(Math.abs(this._across) + (Math.abs(this._across) > 0.27 ? -step : step),
        this._across);
      this._nextShift = time + random.between(0.9, 1.6);
    }
  }

  /** Looks at the partner as soon as it may, and stays a little. */
  attend(time, random) {
    if (!this.isAway)
      this._left = Math.max(this._left, 0.3);
    else if (time >= this._changed + SHORTEST_SPELL)
      this._comeBack(time, random);
  }

  /** Looks away as if searching for a word, and stays a little. */
  search(time, random) {
    if (this.isAway) {
      this._left = Math.max(this._left, 0.15);
    } else if (time >= this._changed + SHORTEST_SPELL) {
      this._leave(true, time, random);
      this._left = 0.35;
    }
  }

  /** Where to look, given that the eyes are at `eye`. */
  point(eye, partner) {
    if (!this.isAway)
      return partner;
    const sight = partner.minus(eye);
    return partner.plus(new Vec3(sight.z * this._across, sight.length() * this._up, -sight.x * this._across));
  }

  _comeBack(time, random) {
    this._changed = this.isAway ? time : this._changed;
    this.isAway = false;
    this._left = random.between(0.6, 1.4);
  }

  _leave(isThought, time, random) {
    const way = random.uniform();
    const size = random.between(0.22, 0.36);
    const side = random.uniform() < 0.5 ? -size : size;
    const isUp = way < 0.29;
    const isDown = !isUp && way < (isThought ? 0.69 : 0.43);
    this._across = isUp || isDown ? 0.6 * side : side;
    this._up = size * (isUp ? 0.55 : isDown ? -0.8 : -0.15);
    this.isAway = true;
    this.count++;
    this._changed = time;
    this._nextShift = time + random.between(0.9, 1.6);
    this._left = random.between(0.7, 1.3);
  }
}
