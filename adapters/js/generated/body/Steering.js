// Generated from mien/body/Steering.hx. Do not edit.
import { Neighbours } from "./Neighbours.js";
import { Obstacle } from "./Obstacle.js";
import { Pathfinder } from "./Pathfinder.js";
import { Route } from "./Route.js";
import { Stage } from "../control/Stage.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

/** How far ahead it looks for people, and the room that it likes beyond its body's. For the standard body. */
const HORIZON = 4.0;
const COMFORT = 0.15;

/** It tries this many directions to each side, `_FAN_STEP` apart. */
const FAN = 12;
const FAN_STEP = 10.0 * Trig.DEGREE;

/** It gives up after this many seconds of getting no nearer. */
const PATIENCE = 30.0;

/** How many seconds it waits, having backed off. */
const YIELD_WAIT = 1.0;

/**
 * Diverts a route round obstacles and neighbours. Among people it takes the direction in which it would get nearest
 * to its aim before meeting anyone. It prefers its right, which breaks the tie when two meet head-on. Tuned by eye.
 */
export class Steering {
  pathfinder = new Pathfinder();
  neighbours = new Neighbours();

  /** How much of the way to the waypoint is left, in the world's metres. */
  remaining = 0.0;
  _nearest = Obstacle.FAR;
  _stalled = 0.0;
  _waypoint = Vec3.ZERO;

  /** Radians to the left of its aim that it last chose. */
  _swerve = 0.0;

  /** For how many seconds people have kept it from getting nearer. */
  _jammed = 0.0;

  /** For how many more it gives way, and in what direction. */
  _yielding = 0.0;
  _escape = Vec3.ZERO;

  isNeeded() {
    return this.pathfinder.obstacles.length > 0 || this.neighbours.movers.length > 0;
  }

  restart() {
    this.pathfinder.forget();
    this._nearest = Obstacle.FAR;
    this._stalled = 0.0;
    this._yielding = 0.0;
  }

  /** Whether it should give up the route's present waypoint. */
  isThwarted(route) {
    return this.pathfinder.isLost || this._stalled > PATIENCE
      || (route.isOnLastLeg() && !this.pathfinder.admits(this._waypoint));
  }

  /** Finds the way to the route's waypoint, passing over any but the last that lie in an obstacle. */
  plan(route) {
    const size = this.pathfinder.size;
    const here = route.position.scaled(size).withY(0.0);
    while (!route.isOnLastLeg() && !this.pathfinder.admits(route.waypoint().scaled(size).withY(0.0)))
      route.skip();
    const target = route.waypoint().scaled(size).withY(0.0);
    if (target.minus(this._waypoint).length() > 0.0)
      this._nearest = Obstacle.FAR;
    this._waypoint = target;
    this.pathfinder.update(here, this._waypoint);
    this.remaining = this.pathfinder.aim(this._waypoint).minus(here).length() + this.pathfinder.beyond();
    this._stalled += Stage.TICK;
    if (this.remaining < this._nearest - 0.1 * size) {
      this._nearest = this.remaining;
      this._stalled = 0.0;
    }
  }

  /** Diverts the route for this tick, and returns the most speed for it. It means to stop `shortfall` early. */
  steer(route, cruise, shortfall, time) {
    const size = this.pathfinder.size;
    const here = route.position.scaled(size).withY(0.0);
    const pace = Math.max(cruise, 0.3) * Math.sqrt(size);
    let speed = cruise;
    let left = route.isOnLastLeg() ? this.remaining - shortfall : Obstacle.FAR;

    // If someone has its place, it waits a little way off, and not for long.
    if (shortfall === 0.0 && left < HORIZON * size
        && this.neighbours.occupy(this._waypoint, Pathfinder.BODY * size, time)) {
      left = Math.max(0.0, left - size);
      speed = Math.min(speed, Math.sqrt(Route.BRAKING * left / size));
      this._stalled += 6.0 * Stage.TICK;
    }
    const line = this.pathfinder.aim(this._waypoint).minus(here);
    const way = line.unitOr(Vec3.ZERO);
    const horizon = Math.min(HORIZON * size, left);
    const isBarred = this._runAmongPeople(here, way, pace, time) < horizon;
    this._weighYielding(here, isBarred, time);
    if (this._yielding > 0.0) {
      speed = this._yielding < YIELD_WAIT
        ? 0.0 : Math.min(0.7, this._swerveFrom(route, this._escape, pace, 1.5 * size, time));
    } else if (isBarred) {
      speed = Math.min(speed, this._swerveFrom(route, way, pace, horizon, time));
      if (!route.isOnLastLeg() && this.remaining < 1.2 * size)
        route.skip();
    } else {
      this._swerve = 0.0;
      if (this.pathfinder.beyond() > 0.0) {
        route.divert(line.scaled(1.0 / size));
        speed = Route.speedBefore(line, this.pathfinder.nextLeg(this._waypoint), line.length() / size, speed);
      }
    }
    for (const obstacle of this.pathfinder.obstacles)
      speed = this._fend(route, obstacle.lineFrom(here), obstacle.radius, 1.0, speed);
    for (let index = 0; index < this.neighbours.movers.length; index++) {
      const mover = this.neighbours.movers[index];
      if (!mover.isStale(time))
        speed = this._fend(route, mover.positionAt(time).minus(here), this.neighbours.radii[index], 0.5, speed);
    }
    return speed < 0.05 ? 0.0 : speed;
  }

  /** In a knot, as at a door, it backs off to one side from whoever has the right of way, and waits. */
  _weighYielding(here, isBarred, time) {
    this._yielding = Math.max(0.0, this._yielding - Stage.TICK);
    this._jammed = isBarred && this._yielding === 0.0 && this._stalled > 0.0 ? this._jammed + Stage.TICK : 0.0;
    if (this._jammed > 1.0) {
      this._escape = Quat.aboutY(0.6).rotate(this.neighbours.retreat(here, 0.75 * this.pathfinder.size, time));
      this._yielding = this._escape.length() > 0.0 ? YIELD_WAIT + 2.0 : 0.0;
    }
  }

  /** Diverts the route in the best direction near `way`, and returns a speed that suits the room there. */
  _swerveFrom(route, way, pace, horizon, time) {
    const size = this.pathfinder.size;
    const here = route.position.scaled(size).withY(0.0);
    const before = this._swerve;
    let least = Obstacle.FAR;
    let room = 0.0;
    for (let index = -FAN | 0; index < FAN + 1; index++) {
      const angle = index * FAN_STEP;
      const direction = Quat.aboutY(angle).rotate(way);
      const free = this._run(here, direction, pace, time);
      const share = Math.min(1.0, free / horizon);
      const cramp = 0.7 * (1.0 - share) + 0.8 * (1.0 - Scalar.ramp(free, 0.0, 0.5 * size));
      const habit = 0.15 * Math.abs(angle - before) + (index > 0 ? 0.12 : 0.0);
      const cost = direction.scaled(share).minus(way).length() + cramp + habit;
      if (cost < least) {
        least = cost;
        this._swerve = angle;
        room = free / size;
      }
    }
    route.divert(Quat.aboutY(this._swerve).rotate(way).scaled(Math.min(room, horizon / size)));
    return room / 0.7;
  }

  _runAmongPeople(here, way, pace, time) {
    return this.neighbours.run(here, way.scaled(pace), (Pathfinder.BODY + COMFORT) * this.pathfinder.size,
      this._waypoint, time);
  }

  /** How far it can go in a direction before it meets someone or something. */
  _run(here, way, pace, time) {
    const size = this.pathfinder.size;
    let free = this._runAmongPeople(here, way, pace, time);
    for (const obstacle of this.pathfinder.obstacles)
      free = Math.min(free, obstacle.run(here, way, (Pathfinder.BODY + 0.02) * size));
    return free;
  }

  /**
   * Whatever was planned, it never closes on a thing faster than it can stop within its `share` of the gap. `line`
   * leads to the thing's middle.
   */
  _fend(route, line, radius, share, speed) {
    const gap = share * Math.max(0.0, (line.length() - radius) / this.pathfinder.size - Pathfinder.BODY);
    if (gap > 2.0)
      return speed;
    const toward = line.unitOr(Vec3.ZERO);
    route.restrain(toward, Math.min(Math.sqrt(6.0 * gap), 8.0 * gap));
    const closing = route.ahead().unitOr(Vec3.ZERO).dot(toward);
    return closing > 0.05 ? Math.min(speed, Math.sqrt(2.0 * Route.BRAKING * gap) / closing) : speed;
  }
}
