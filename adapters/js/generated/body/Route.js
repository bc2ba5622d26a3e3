// Generated from mien/body/Route.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

/** Metres a second, each second. */
const ACCELERATION = 1.8;
const FASTEST_TURNING = 130.0 * Trig.DEGREE;
const TURN_ACCELERATION = 600.0 * Trig.DEGREE;

/** Nearer to the goal than this, it shuffles there without turning to face it. */
const SHUFFLE_RANGE = 0.35;
const SHUFFLE_SPEED = 0.3;

/** Steers the root along its waypoints, as seen from above. Its rates are tuned by eye. */
export class Route {
  /** Less than `_ACCELERATION`, which leaves some for steering. */
  static BRAKING = 1.3;

  position = Vec3.ZERO;
  velocity = Vec3.ZERO;

  /** Radians to the left of +Z. It is not wrapped, so that it never jumps. */
  heading = 0.0;

  /** Radians a second, to the left. */
  turnRate = 0.0;

  /** How far it has walked in all, as seen from above. */
  travelled = 0.0;

  /** The seconds that one tick counts for. A small body lives faster, so for it they are more. */
  interval = Stage.TICK;
  _waypoints = [];
  _next = 0;
  _wantedVelocity = Vec3.ZERO;
  _wantedHeading = 0.0;

  /** Where to go on this tick in place of straight to the waypoint, or zero. */
  _diversion = Vec3.ZERO;

  /** Whether it has a waypoint, but was allowed no speed. */
  _isHeld = false;

  constructor() {
    // Room for `headFor`, which may not allocate.
    this._waypoints.push(Vec3.ZERO);
    this._waypoints.length = 0;
  }

  /** Stands there at once. Any waypoints remain. */
  place(point, facing) {
    this.position = point;
    this.velocity = Vec3.ZERO;
    this._wantedVelocity = Vec3.ZERO;
    this.heading = facing;
    this._wantedHeading = facing;
    this.turnRate = 0.0;
  }

  clear() {
    this.dropWaypoints();
    this._wantedHeading = this.heading + this.turnRate * Math.abs(this.turnRate) / (2.0 * TURN_ACCELERATION);
  }

  add(point) {
    this._waypoints.push(point);
  }

  dropWaypoints() {
    this._waypoints.length = 0;
    this._next = 0;
  }

  /** Makes a point its only waypoint. */
  headFor(point) {
    this.dropWaypoints();
    this.add(point);
  }

  hasWaypoint() {
    return this._next < this._waypoints.length;
  }

  isOnLastLeg() {
    return this._next >= this._waypoints.length - 1;
  }

  waypoint() {
    return this._waypoints[this._next];
  }

  skip() {
    this._next++;
  }

  /** The line that it means to walk along now, or zero. */
  ahead() {
    return this._diversion.length() > 0.0 || !this.hasWaypoint() ? this._diversion : this._toWaypoint(this._next);
  }

  /** Sends it along another line for the coming tick. */
  divert(line) {
    this._diversion = line;
  }

  /** Takes away any speed along the unit vector `toward` beyond `most`. */
  restrain(toward, most) {
    this.velocity = this.velocity.minus(toward.scaled(Math.max(0.0, this.velocity.dot(toward) - most)));
  }

  liftTo(height) {
    this.position = this.position.withY(height);
  }

  /** Goes with a floor that has moved, and has turned by `angle`. */
  carry(move, angle) {
    this.position = move.toWorld(this.position);
    this.velocity = move.rotation.rotate(this.velocity);
    this.heading += angle;
    this._wantedHeading += angle;
    const end = this._waypoints.length;
    for (let index = this._next; index < end; index++)
      this._waypoints[index] = move.toWorld(this._waypoints[index]);
  }

  turnBy(angle) {
    this._wantedHeading = this.heading + angle;
  }

  /** Turns to a point, once it has no waypoints left to face. */
  face(point) {
    const line = point.minus(this.position).withY(0.0);
    if (line.length() > 0.01 && (this._next >= this._waypoints.length
        || this._toWaypoint(this._next).length() <= SHUFFLE_RANGE)) {
      this._wantedHeading = this.heading + Trig.wrap(line.yaw() - this.heading);
    }
  }

  isAtRest() {
    return this._next >= this._waypoints.length && this.velocity.length() === 0.0
      && this.heading === this._wantedHeading;
  }

  /** At rest, or waiting for its way to clear. */
  isStill() {
    return (this._isHeld || !this.hasWaypoint()) && this.velocity.length() === 0.0
      && this.heading === this._wantedHeading;
  }

  /** `fastest`, `leftmost` and `rightmost` are the speed and the headings that the planted feet allow. */
  tick(speed, fastest, leftmost, rightmost) {
    while (this._next < this._waypoints.length - 1
        && this._toWaypoint(this._next).length() < 0.06 + 0.1 * this.velocity.length()) {
      this._next++;
    }
    this._wantedVelocity = this._next < this._waypoints.length ? this._steer(speed) : Vec3.ZERO;
    this._diversion = Vec3.ZERO;
    this._isHeld = speed === 0.0;
    this.velocity = this.velocity.plus(this._wantedVelocity.limited(fastest).minus(this.velocity).limited(ACCELERATION
      * this.interval));
    this.position = this.position.plus(this.velocity.scaled(this.interval));
    this.travelled += this.velocity.length() * this.interval;
    if (this._next === this._waypoints.length - 1 && this._toWaypoint(this._next).length() < 0.001
        && this.velocity.length() < 0.08) {
      this.position = this._waypoints[this._next].withY(this.position.y);
      this.velocity = Vec3.ZERO;
      this._next++;
    }

    const error = Scalar.clamp(this._wantedHeading, Math.min(rightmost, this.heading), Math.max(leftmost, this.heading))
      - this.heading;
    const rate = Math.min(Math.min(this._fastestTurn(), Math.sqrt(TURN_ACCELERATION * Math.abs(error))),
      Math.abs(error) / this.interval);
    this.turnRate = Scalar.approach(this.turnRate, Scalar.signed(rate, error), TURN_ACCELERATION * this.interval);
    this.heading += this.turnRate * this.interval;
    if (Math.abs(this._wantedHeading - this.heading) < 0.003 && Math.abs(this.turnRate) < 0.3) {
      this.heading = this._wantedHeading;
      this.turnRate = 0.0;
    }
  }

  /** The velocity that it expects to have in some seconds. */
  velocityIn(seconds) {
    return this.velocity.plus(this._wantedVelocity.minus(this.velocity).limited(ACCELERATION * seconds));
  }

  /** Where it expects to be in `seconds`, and `lead` more at the speed it has by then. Never past its goal. */
  positionIn(seconds, lead) {
    const later = this.velocityIn(seconds);
    const changing = later.minus(this.velocity).length() / ACCELERATION;
    const travel = later.scaled(seconds + lead).plus(this.velocity.minus(later).scaled(0.5 * changing));
    if (this._next !== this._waypoints.length - 1)
      return this.position.plus(travel);
    const remaining = this._toWaypoint(this._next);
    const passes = travel.dot(remaining) >= remaining.dot(remaining)
      && this.velocity.length() <= Route._brakingSpeed(remaining) + 0.2;
    return this.position.plus(passes ? remaining : travel);
  }

  headingIn(seconds) {
    return Scalar.approach(this.heading, this._wantedHeading, this._fastestTurn() * seconds);
  }

  _toWaypoint(index) {
    return this._waypoints[index].minus(this.position).withY(0.0);
  }

  /** A fast walker turns wide, or the body would face one way and travel another. */
  _fastestTurn() {
    return Math.min(FASTEST_TURNING, ACCELERATION / Math.max(this.velocity.length(), 0.1));
  }

  static _brakingSpeed(line) {
    return Math.sqrt(2.0 * Route.BRAKING * line.length());
  }

  _steer(speed) {
    const line = this.ahead();
    const direction = line.unitOr(Vec3.ZERO);
    const isNear = this._toWaypoint(this._next).length() <= SHUFFLE_RANGE && this._next === this._waypoints.length - 1;
    const error = Trig.wrap(line.yaw() - this.heading);
    if (!isNear && speed > 0.0)
      this._wantedHeading = this.heading + error;

    const aligned = speed * Scalar.smoothstep(Trig.cos(error), 0.2, 0.95);
    const cruise = isNear ? Math.max(aligned, Math.min(speed, SHUFFLE_SPEED)) : aligned;
    return direction.scaled(Math.min(cruise, this._speedForPathAhead(speed)));
  }

  /** The most speed, up to `speed`, at some distance from the corner between two legs. */
  static speedBefore(leg, following, distance, speed) {
    const corner = speed * Scalar.lerp(1.0, 0.25, Scalar.ramp(leg.angleTo(following), 0.2, 1.6));
    return Math.min(speed, Math.sqrt(corner * corner + 2.0 * Route.BRAKING * distance));
  }

  /** The most speed from which it can still slow for the corners ahead, and stop at the end. */
  _speedForPathAhead(speed) {
    let limit = speed;
    let leg = this._toWaypoint(this._next);
    let distance = leg.length();
    let index = this._next;
    while (2.0 * Route.BRAKING * distance < limit * limit && index < this._next + 64) {
      index++;
      if (index === this._waypoints.length)
        return Math.min(Math.sqrt(2.0 * Route.BRAKING * distance), 0.5 * distance / this.interval);
      const following = this._waypoints[index].minus(this._waypoints[index - 1]).withY(0.0);
      limit = Math.min(limit, Route.speedBefore(leg, following, distance, speed));
      distance += following.length();
      leg = following;
    }
    return limit;
  }
}
