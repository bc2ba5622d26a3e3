// Generated from mien/body/Pursuit.hx. Do not edit.
import { Mover } from "./Mover.js";
import { Route } from "./Route.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

/** Once it has stopped, the target must draw this much further away, so that it does not start at every shuffle. */
const SLACK = 0.4;

/** While it waits, it steps round once the target is this far to one side. */
const ASKANCE = 50.0 * Trig.DEGREE;

/** Decides when, and how fast, to walk after a moving target. Tuned by eye. */
export class Pursuit {
  isOn = false;
  isWaiting = true;
  distance = 0.0;
  _target = Mover.UNSEEN;

  /** The target's velocity, smoothed further, as a hand-held target shakes. */
  _drift = Vec3.ZERO;

  begin() {
    this.isOn = true;
    this.isWaiting = true;
    this._target = Mover.UNSEEN;
    this._drift = Vec3.ZERO;
  }

  sample(point, apart, time) {
    this._target = this._target.seenAt(point, time);
    this.distance = apart;
  }

  /** Sets the route's goal and the way there, or turns it to face the target. Returns the speed, up to `cruise`. */
  tick(route, steering, cruise, time) {
    const size = steering.pathfinder.size;
    const point = this._target.positionAt(time).scaled(1.0 / size);
    this._drift = this._drift.lerp(this._target.velocityAt(time), 0.04);
    if (this._drift.length() < 1e-6)
      this._drift = Vec3.ZERO;
    route.headFor(point);
    steering.plan(route);
    const line = route.ahead();
    const excess = (steering.remaining - this.distance) / size;

    // It matches the target's speed and makes up any distance, but keeps room to stop if the target does.
    const receding = Math.max(0.0, this._drift.dot(line.unitOr(Vec3.ZERO))) / Math.sqrt(size);
    const stoppable = Math.sqrt(2.0 * Route.BRAKING * Math.max(0.0, excess + 0.1));
    const speed = Math.min(receding + 1.1 * excess, stoppable);
    this.isWaiting = steering.pathfinder.isLost || (this.isWaiting ? excess < SLACK : speed < 0.12);
    if (!this.isWaiting)
      return Scalar.clamp(speed, Math.min(0.25, cruise), cruise);
    route.dropWaypoints();
    if (Math.abs(Trig.wrap(line.yaw() - route.heading)) > ASKANCE && line.length() > 0.3)
      route.face(point);
    return cruise;
  }
}
