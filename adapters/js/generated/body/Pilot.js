// Generated from mien/body/Pilot.hx. Do not edit.
import { Going } from "./Going.js";
import { Pursuit } from "./Pursuit.js";
import { Steering } from "./Steering.js";
import { Stage } from "../control/Stage.js";
import { Vec3 } from "../math/Vec3.js";

/** Moves the route on, as fast as a pursued target, the obstacles, the neighbours and the ground allow. */
export class Pilot {
  steering = new Steering();
  pursuit = new Pursuit();

  /** For how many seconds a wall or a drop has held it up. */
  _balked = 0.0;

  restart() {
    this._balked = 0.0;
    this.steering.restart();
  }

  /** False if the route's goal should be given up. A pursuit never is: it waits for a way to open. */
  tick(route, gait, ground, cruise, time) {
    let speed = cruise;
    let isThwarted = false;
    if (this.pursuit.isOn) {
      speed = this.pursuit.tick(route, this.steering, cruise, time);
    } else if (route.hasWaypoint() && this.steering.isNeeded()) {
      this.steering.plan(route);
      isThwarted = this.steering.isThwarted(route);
    }
    if (route.hasWaypoint() && this.steering.isNeeded())
      speed = isThwarted ? 0.0 : this.steering.steer(route, speed, this.pursuit.isOn ? this.pursuit.distance : 0.0,
        time);
    if (ground.isInUse) {
      const line = route.ahead();
      if (ground.probes.isOn)
        ground.probes.tick(route.position.scaled(ground.size), line.unitOr(Vec3.ZERO));
      if (route.hasWaypoint() && speed > 0.0) {
        speed = Going.speed(ground, route.position, line, speed, gait.surge(line));
        this._balked = speed > 0.0 ? 0.0 : this._balked + Stage.TICK;
        isThwarted = this._balked > 1.0 && !this.pursuit.isOn && ground.isKnown();
      }
    }
    route.tick(speed, gait.speedLimit(route, cruise), gait.headingLimit(1.0), gait.headingLimit(-1.0));
    return !isThwarted;
  }
}
