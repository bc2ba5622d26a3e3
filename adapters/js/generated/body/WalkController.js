// Generated from mien/body/WalkController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Carriage } from "./Carriage.js";
import { Climb } from "./Climb.js";
import { Flight } from "./Flight.js";
import { Foot } from "./Foot.js";
import { Gait } from "./Gait.js";
import { Ground } from "./Ground.js";
import { Height } from "./Height.js";
import { Legs } from "./Legs.js";
import { Loan } from "./Loan.js";
import { Obstacle } from "./Obstacle.js";
import { Pilot } from "./Pilot.js";
import { Route } from "./Route.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";

/** It has reached its point, or faced it, and both feet are down. */
const ARRIVAL = 0;

/** Another command, a root sample or being switched off ended it early. */
const INTERRUPTION = 1;

/** It has given up: no way leads to its point, a cliff is in the way, or others have long barred it. */
const OBSTRUCTION = 2;
const TRUNK = [Bone.Hips, Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck];

/**
 * Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
 *
 * Each `to`, `follow`, `face`, `turn` and pursuit ends in one event, whose value counts them from 1. Its weight and
 * mask apply to the limbs: the root moves regardless. Switched off, it stops.
 */
export class WalkController extends Controller {
  static MOST_WAYPOINTS = 10000;
  static _MOST_FLIGHTS = 100;
  static _MOST_OBSTACLES = 100;

  /** A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. */
  get speed() { return this._speed; }
  set speed(value) { this._speed = checks.within(checks.number(value), 0.1, 2, "speed"); }
  _speed = 1.35;
  _route = new Route();
  _gait = new Gait();
  _ground = new Ground();
  _climb = new Climb();
  _pilot = new Pilot();
  _size = 1.0;
  _loan = Loan.NONE;
  _errands = 0;
  _hasErrand = false;
  _isErrandNew = false;

  /** Whether the last tick changed nothing, so that the next need not run unless it is disturbed. */
  _isResting = false;
  _isPlaced = false;
  _isFacing = false;
  _faced = Vec3.ZERO;

  /** Radians to turn by, from the next tick. */
  _turning = 0.0;

  /** When the host last moved the root somewhere else. */
  _movedAt = Stage.LONG_AGO;
  _ownsRoot = true;
  _isGroundNew = false;
  _energy = 1.0;

  /** How far it has taken the legs over from the host's animation. */
  _activity = 0.0;

  /** How far it holds standing feet on uneven ground, whatever the host does with them. */
  _grounding = 0.0;
  _activityBefore = 0.0;
  _positionBefore = Vec3.ZERO;
  _headingBefore = 0.0;
  _leftBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
  _rightBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, -1.0);
  _leftSlopeBefore = Vec3.ZERO;
  _rightSlopeBefore = Vec3.ZERO;
  _carriageBefore = Carriage.STILL;
  _stoopBefore = 0.0;
  _groundingBefore = 0.0;

  /** Walks to a point and stops on it. */
  to(point) {
    checks.requireOk(this.tryTo(checks.value(point, Vec3, "x", "y", "z")), "walk.to");
  }

  tryTo(point) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkTo(this, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    this._beginErrand();
    this._route.add(point.scaled(1.0 / this._size));
    return Status.Ok;
  }

  /** Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last. */
  follow(points) {
    checks.requireOk(this.tryFollow(Array.from(points, (item) => checks.value(item, Vec3, "x", "y", "z"))),
      "walk.follow");
  }

  tryFollow(points) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkFollow(this, points);
    for (const item of points) {
      if (!item.isPlace())
        return Status.OutOfRange;
    }
    if (points.length === 0 || points.length > WalkController.MOST_WAYPOINTS)
      return Status.WrongLength;
    this._beginErrand();
    let index = 0;
    while (index < points.length) {
      const point = points[index];
      index++;
      this._route.add(point.scaled(1.0 / this._size));
    }
    return Status.Ok;
  }

  /** Stops, and steps round to face a point. */
  face(point) {
    checks.requireOk(this.tryFace(checks.value(point, Vec3, "x", "y", "z")), "walk.face");
  }

  tryFace(point) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkFace(this, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    this._beginErrand();
    this._isFacing = true;
    this._faced = point;
    return Status.Ok;
  }

  /** Stops, and steps round by an angle to the left. */
  turn(angle) {
    checks.requireOk(this.tryTurn(checks.number(angle)), "walk.turn");
  }

  tryTurn(angle) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkTurn(this, angle);
    if (!(angle >= -360.0 && angle <= 360.0))
      return Status.OutOfRange;
    this._beginErrand();
    this._turning = angle * Trig.DEGREE;
    return Status.Ok;
  }

  /** Keeps at `distance` from a moving point, which is given each frame, until another walk or `stop`. */
  pursue(point, distance = 1.2) {
    checks.requireOk(this.tryPursue(checks.value(point, Vec3, "x", "y", "z"), checks.number(distance)), "walk.pursue");
  }

  tryPursue(point, distance = 1.2) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkPursue(this, point, distance);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(distance >= 0.3 && distance <= 100.0))
      return Status.OutOfRange;
    if (!this._pilot.pursuit.isOn) {
      this._beginErrand();
      this._pilot.pursuit.begin();
    }
    this._pilot.pursuit.sample(point, distance, this._time);
    return Status.Ok;
  }

  /** Slows to a stand. */
  stop() {
    checks.requireOk(this.tryStop(), "walk.stop");
  }

  tryStop() {
    if (this._isTaped)
      return parts.loaded.Recorder.walkStop(this);
    this._abandon(this._time);
    return Status.Ok;
  }

  /** Stands at a point at once, turned `heading` to the left of +Z. Off given ground, it sets the floor's height. */
  place(point, heading = 0.0) {
    checks.requireOk(this.tryPlace(checks.value(point, Vec3, "x", "y", "z"), checks.number(heading)), "walk.place");
  }

  tryPlace(point, heading = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkPlace(this, point, heading);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(heading >= -360.0 && heading <= 360.0))
      return Status.OutOfRange;
    this._abandon(this._time);
    this._ground.probes.restart(point, this._size);
    this._standOnGround(point, heading * Trig.DEGREE);
    this._isPlaced = true;
    return Status.Ok;
  }

  /** Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs. */
  addRamp(start, end, width) {
    checks.requireOk(this.tryAddRamp(checks.value(start, Vec3, "x", "y", "z"), checks.value(end, Vec3, "x", "y", "z"),
      checks.number(width)), "walk.add_ramp");
  }

  tryAddRamp(start, end, width) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkAddRamp(this, start, end, width);
    if (!start.isPlace())
      return Status.OutOfRange;
    if (!end.isPlace())
      return Status.OutOfRange;
    if (!(width >= 0.1 && width <= 10000.0))
      return Status.OutOfRange;
    return this._addFlight(start, end, width, 0);
  }

  /** Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order. */
  addStairs(start, end, width, steps) {
    checks.requireOk(this.tryAddStairs(checks.value(start, Vec3, "x", "y", "z"), checks.value(end, Vec3, "x", "y", "z"),
      checks.number(width), checks.integer(steps)), "walk.add_stairs");
  }

  tryAddStairs(start, end, width, steps) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkAddStairs(this, start, end, width, steps);
    if (!start.isPlace())
      return Status.OutOfRange;
    if (!end.isPlace())
      return Status.OutOfRange;
    if (!(width >= 0.1 && width <= 10000.0))
      return Status.OutOfRange;
    if (!(steps >= 1 && steps <= 1000))
      return Status.OutOfRange;
    return this._addFlight(start, end, width, steps);
  }

  /** Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of `columns` each. */
  setHeights(points, columns) {
    checks.requireOk(this.trySetHeights(Array.from(points, (item) => checks.value(item, Vec3, "x", "y", "z")),
      checks.integer(columns)), "walk.set_heights");
  }

  trySetHeights(points, columns) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkSetHeights(this, points, columns);
    for (const item of points) {
      if (!item.isPlace())
        return Status.OutOfRange;
    }
    if (!(columns >= 2 && columns <= 5000))
      return Status.OutOfRange;
    if (points.length > WalkController.MOST_WAYPOINTS || points.length < 2 * columns
        || ((points.length % columns) | 0) !== 0) {
      return Status.WrongLength;
    }
    if (!this._ground.grid.read(points, columns))
      return Status.Malformed;
    this._noteGround();
    return Status.Ok;
  }

  /** Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands. */
  clearGround() {
    checks.requireOk(this.tryClearGround(), "walk.clear_ground");
  }

  tryClearGround() {
    if (this._isTaped)
      return parts.loaded.Recorder.walkClearGround(this);
    this._ground.clear(this._spot().y);
    this._isGroundNew = this._ground.isInUse;
    return Status.Ok;
  }

  /** Answers the probe with where its ray met the ground. Only the first answer allocates. */
  hit(point) {
    checks.requireOk(this.tryHit(checks.value(point, Vec3, "x", "y", "z")), "walk.hit");
  }

  tryHit(point) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkHit(this, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    this._answer(point.y);
    return Status.Ok;
  }

  /** Answers that the probe's ray met nothing. */
  miss() {
    checks.requireOk(this.tryMiss(), "walk.miss");
  }

  tryMiss() {
    if (this._isTaped)
      return parts.loaded.Recorder.walkMiss(this);
    this._answer(Height.NOWHERE);
    return Status.Ok;
  }

  /** Adds a round obstacle to walk round. Up to 100, with the walls. */
  addObstacle(point, radius) {
    checks.requireOk(this.tryAddObstacle(checks.value(point, Vec3, "x", "y", "z"), checks.number(radius)),
      "walk.add_obstacle");
  }

  tryAddObstacle(point, radius) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkAddObstacle(this, point, radius);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(radius >= 0.0 && radius <= 1000.0))
      return Status.OutOfRange;
    return this.tryAddWall(point, point, 2.0 * radius);
  }

  /** Adds a straight wall with round ends, to walk round. */
  addWall(start, end, thickness = 0.1) {
    checks.requireOk(this.tryAddWall(checks.value(start, Vec3, "x", "y", "z"), checks.value(end, Vec3, "x", "y", "z"),
      checks.number(thickness)), "walk.add_wall");
  }

  tryAddWall(start, end, thickness = 0.1) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkAddWall(this, start, end, thickness);
    if (!start.isPlace())
      return Status.OutOfRange;
    if (!end.isPlace())
      return Status.OutOfRange;
    if (!(thickness >= 0.0 && thickness <= 2000.0))
      return Status.OutOfRange;
    if (this._pilot.steering.pathfinder.obstacles.length === WalkController._MOST_OBSTACLES)
      return Status.WrongLength;
    this._pilot.steering.pathfinder.add(new Obstacle(start.withY(0.0), end.withY(0.0), 0.5 * thickness));
    this._pilot.restart();
    return Status.Ok;
  }

  /** Forgets the obstacles and walls. */
  clearObstacles() {
    checks.requireOk(this.tryClearObstacles(), "walk.clear_obstacles");
  }

  tryClearObstacles() {
    if (this._isTaped)
      return parts.loaded.Recorder.walkClearObstacles(this);
    this._pilot.steering.pathfinder.clear();
    return Status.Ok;
  }

  /** Says where someone else is, each frame, to walk round them. Only the first call allocates. */
  avoid(id, point, radius = 0.25) {
    checks.requireOk(this.tryAvoid(checks.integer(id), checks.value(point, Vec3, "x", "y", "z"), checks.number(radius)),
      "walk.avoid");
  }

  tryAvoid(id, point, radius = 0.25) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkAvoid(this, id, point, radius);
    if (!(id >= 0 && id <= 1000000))
      return Status.OutOfRange;
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(radius >= 0.0 && radius <= 10.0))
      return Status.OutOfRange;
    this._pilot.steering.neighbours.notice(id, point, radius, this._time, this._spot());
    return Status.Ok;
  }

  /** Whether it is on its way, or still coming to a stand. */
  get isWalking() {
    return (this._hasErrand && !(this._pilot.pursuit.isOn && this._pilot.pursuit.isWaiting)) || this._gait.isStepping
      || this._loan.isStepping;
  }

  /** Whether it would like a ray cast from `probeStart` to `probeEnd`. Answer with `hit` or `miss`, or never. */
  get isProbing() {
    return this._enabled && this._ground.probes.isAsking && this._time - this._movedAt > 0.1;
  }

  /** The top of that ray. */
  get probeStart() {
    return this._ground.probes.ray(1.0, this._spot(), this._size);
  }

  /** The bottom of that ray. */
  get probeEnd() {
    return this._ground.probes.ray(-1.0, this._spot(), this._size);
  }

  /** Where the root is, in the world. */
  _spot() {
    return this._route.position.scaled(this._size);
  }

  _addFlight(start, end, width, steps) {
    if (end.minus(start).withY(0.0).length() < 0.01)
      return Status.OutOfRange;
    if (this._ground.flights.length === WalkController._MOST_FLIGHTS)
      return Status.WrongLength;
    const foot = end.y >= start.y ? start : end;
    const top = end.y >= start.y ? end : start;
    this._ground.flights.push(new Flight(foot, top.minus(foot), width, steps));
    this._noteGround();
    return Status.Ok;
  }

  /** Ground that is given before time starts is stood on at once. Later, the feet step onto it. */
  _noteGround() {
    this._ground.use(this._spot().y);
    this._isGroundNew = this._time > 0.0;
    if (!this._isGroundNew)
      this._standOnGround(this._spot(), this._route.heading);
  }

  _answer(height) {
    if (!this._ground.probes.isOn) {
      this._ground.use(this._spot().y);
      this._ground.probes.switchOn(this._spot(), this._size);
    }
    if (this._ground.probes.isAsking)
      this._ground.probes.answer(height);
    this._isGroundNew = true;
  }

  /** Whether walking is moving the root. */
  _isUnderWay() {
    return this._hasErrand || (this._ownsRoot && this._gait.isStepping);
  }

  /** The floor has moved and turned about the vertical, and takes the character, its feet and its goals with it. */
  _carry(position, rotation) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkCarry(this, position, rotation);
    if (!position.isPlace())
      return Status.OutOfRange;
    if (!rotation.isRotation())
      return Status.OutOfRange;
    const move = new Placement(position, rotation);
    const scaled = new Placement(move.position.scaled(1.0 / this._size), move.rotation);
    const angle = move.rotation.forward().yaw();
    this._isResting = false;
    this._route.carry(scaled, angle);
    this._gait.carry(scaled, angle);
    this._loan = this._loan.carried(scaled);
    this._ground.floor += move.position.y;
    this._ground.probes.carry(move);
    this._faced = move.toWorld(this._faced);
    this._positionBefore = scaled.toWorld(this._positionBefore);
    this._headingBefore += angle;
    this._leftBefore = this._leftBefore.carried(scaled, angle);
    this._rightBefore = this._rightBefore.carried(scaled, angle);
    return Status.Ok;
  }

  /** Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there. */
  _spareErrandAfter(count) {
    if (this._isTaped)
      return parts.loaded.Recorder.walkSpareErrandAfter(this, count);
    if (!(count >= 0 && count <= 2000000000))
      return Status.OutOfRange;
    this._isErrandNew = this._hasErrand && this._errands !== count;
    return Status.Ok;
  }

  _beginErrand() {
    this._abandon(this._time);
    this._errands++;
    this._isResting = false;
    this._hasErrand = true;
    this._isErrandNew = true;
    this._pilot.restart();
  }

  _abandon(at) {
    this._endErrand(INTERRUPTION, at);
  }

  _endErrand(event, at) {
    if (this._hasErrand)
      this._events.add(event, at, this._errands);
    this._pilot.pursuit.isOn = false;
    this._turning = 0.0;
    this._hasErrand = false;
    this._isErrandNew = false;
    this._isFacing = false;
    this._route.clear();
  }

  _standAt(point, heading) {
    this._ground.standAt(point);
    this._route.place(point.scaled(1.0 / this._size), heading);
    this._gait.plant(this._route, this._ground);
    this._climb.stop();
    this._loan = Loan.NONE;
    this._isResting = false;
    this._remember();
  }

  _standOnGround(point, heading) {
    this._ground.standAt(point);
    const height = this._ground.heightAt(point);
    this._standAt(height === Height.NOWHERE ? point : point.withY(height), heading);
    if (this._ground.isInUse)
      this._route.liftTo(this._gait.support(0.0));
    this._remember();
  }

  _followHost(stage) {
    if (this._ground.isInUse) {
      if (!this._ownsRoot && this._isAtRoot(stage.root))
        return;
      this._movedAt = stage.tickStart;
      this._grounding = 0.0;
      this._ground.probes.restart(stage.root.position, this._size);
    }
    this._standAt(stage.root.position, stage.root.rotation.forward().yaw());
  }

  /** Whether the feet were planted for a root that the host has given. */
  _isAtRoot(root) {
    const aside = root.rotation.forward().minus(Vec3.fromAngles(this._route.heading, 0.0));
    return root.position.minus(this._spot()).length() + aside.length() < 0.0001;
  }

  _remember() {
    this._activityBefore = this._activity;
    this._positionBefore = this._route.position;
    this._headingBefore = this._route.heading;
    this._leftBefore = this._gait.left;
    this._rightBefore = this._gait.right;
    this._leftSlopeBefore = this._gait.leftFooting.slope;
    this._rightSlopeBefore = this._gait.rightFooting.slope;
    this._carriageBefore = this._gait.carriage;
    this._stoopBefore = this._climb.stoop;
    this._groundingBefore = this._grounding;
  }

  /** Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its root. */
  _refit(stage) {
    const point = this._spot();
    const left = stage.figure.restPosition(Bone.LeftToes);
    const right = stage.figure.restPosition(Bone.RightToes);
    this._size = stage.figure.size;
    this._ground.size = this._size;
    this._ground.feet = Scalar.clamp(stage.figure.offsets[Bone.LeftToes].z / this._size / Foot.STANCE.z, 0.7, 1.4);
    this._ground.probes.restart(point, this._size);
    this._pilot.steering.pathfinder.size = this._size;
    this._route.interval = Stage.TICK / Math.sqrt(this._size);
    this._gait.stance = new Vec3(Math.max(0.5 * (left.x - right.x) / this._size, 0.02), 0.0,
      0.5 * (left.z + right.z) / this._size);
    this._abandon(this._time);
    this._standAt(point, this._route.heading);
  }

  _tick(stage) {
    this._energy = Scalar.approach(this._energy, Scalar.clamp(stage.manner.energy, 0.0, 2.0), 2.0 * Stage.TICK);
    if (this._isResting && !stage.hostMovedRoot && this._ownsRoot !== stage.hostOwnsRoot && !this._ground.isInUse)
      return;
    const isHostsMove = stage.hostMovedRoot && !this._isPlaced;
    if (this._hasErrand && (!this._enabled || (isHostsMove && !this._isErrandNew)))
      this._abandon(stage.tickStart);
    if (isHostsMove)
      this._followHost(stage);
    if (this._hasErrand || this._isPlaced)
      stage.hostOwnsRoot = false;
    this._ownsRoot = !stage.hostOwnsRoot;
    this._isErrandNew = false;
    this._isPlaced = false;

    this._remember();
    if (this._isFacing)
      this._route.face(this._faced.scaled(1.0 / this._size));
    if (this._turning !== 0.0)
      this._route.turnBy(this._turning);
    this._turning = 0.0;
    if (this._hasErrand || this._gait.isStepping || !this._route.isAtRest()) {
      const cruise = Scalar.clamp(this._speed * stage.manner.walkSpeed, 0.1, 2.0);
      if (!this._pilot.tick(this._route, this._gait, this._ground, cruise, stage.tickStart))
        this._endErrand(OBSTRUCTION, stage.tickStart);
    } else if (this._ground.probes.isOn) {
      this._ground.probes.tick(this._spot(), Vec3.ZERO);
    }
    this._gait.tick(this._route, this._ground);
    if (this._ground.isInUse)
      this._keepToGround();
    this._activity = Scalar.approach(this._activity, this._gait.isStepping ? 1.0 : 0.0, Stage.TICK / 0.25);
    if (!stage.hostOwnsRoot)
      stage.root = new Placement(this._spot(), Quat.aboutY(this._route.heading));
    if (this._hasErrand && !this._pilot.pursuit.isOn && this._route.isAtRest() && !this._gait.isStepping
        && !this._loan.isStepping) {
      this._endErrand(ARRIVAL, stage.tickStart);
    }
    this._isResting = !this._hasErrand && !this._ground.isInUse
      && this._activity + this._activityBefore + this._loan.after === 0.0 && this._route.isAtRest()
      && this._carriageBefore.isStill() && this._headingBefore === this._route.heading
      && this._positionBefore._equals(this._route.position);
  }

  _keepToGround() {
    if (this._isGroundNew && !this._gait.isStepping && this._ground.isKnown()) {
      this._gait.review(this._route, this._ground);
      this._isGroundNew = false;
    }
    if (this._ownsRoot)
      this._climb.tick(this._route, this._gait);
    const level = this._route.position.y;
    const misfit = this._gait.leftFooting.misfit(this._gait.left, level)
      + this._gait.rightFooting.misfit(this._gait.right, level);
    this._grounding = Scalar.approach(this._grounding, misfit > 0.005 ? 1.0 : 0.0, Stage.TICK / 0.25);
  }

  _locate(stage, mixer) {
    mixer.hostPlacedRoot = mixer.hostPlacedRoot && !this._isPlaced;
    mixer._walkLent = this._loan.at(stage.blend);
    mixer._walkCarried = this._loan.moved;
    mixer._walkHasLegs = !mixer.hostPlacedRoot && (this._mask & Part.LEGS) !== 0
      && this._weight * this._visibility(stage) >= 1.0;
    if (!mixer.hostPlacedRoot) {
      const rotation = Quat.aboutY(Scalar.lerp(this._headingBefore, this._route.heading, stage.blend));
      mixer.placeRoot(new Placement(this._positionBefore.lerp(this._route.position, stage.blend).scaled(this._size),
        rotation));
    }
  }

  /** Switched off in mid-stride, it still shows the steps that bring it to a stand. */
  _visibility(stage) {
    return Math.max(this._presence(stage), this._currentActivity(stage)) * (1.0 - this._loan.at(stage.blend));
  }

  _currentActivity(stage) {
    return Scalar.smoothstep(Scalar.lerp(this._activityBefore, this._activity, stage.blend), 0.0, 1.0);
  }

  /** A host's idle may crouch, or stand side on. The trunk leaves that stance, and the head stays turned as it was. */
  _standUpright(stage, mixer, amount) {
    const head = mixer.placement(Bone.Head).rotation;
    mixer.moveHips(stage.figure.offsets[Bone.Hips].minus(mixer.pose.hipsPosition).scaled(amount));
    for (const bone of TRUNK)
      mixer.setRotation(bone, Quat.IDENTITY, amount);
    mixer.setRotation(Bone.Head, mixer.placement(Bone.Neck).rotation.inverse().times(head));
  }

  _apply(stage, mixer) {
    if (mixer.hostPlacedRoot && !(this._grounding + this._groundingBefore > 0.0 && this._isAtRoot(mixer.pose.root)))
      return;

    // Legs that the host or a clip has posed are left to it, except in a walk or, for the host, on uneven ground.
    const posed = mixer.hostPosedLegs ? 1.0 : mixer._legsClaimed;
    const taken = posed > 0.0 ? posed * this._currentActivity(stage) : 0.0;
    const held = (1.0 - mixer._legsClaimed)
      * Scalar.smoothstep(Scalar.lerp(this._groundingBefore, this._grounding, stage.blend), 0.0, 1.0);
    const amount = mixer.hostPlacedRoot ? held : Math.max(1.0 - posed + taken, held);
    if (taken > 0.0)
      this._standUpright(stage, mixer, taken);
    const carriage = this._carriageBefore.lerp(this._gait.carriage, stage.blend);
    if (!carriage.isStill() || this._stoopBefore > 0.0)
      carriage.apply(mixer, this._energy, Scalar.lerp(this._stoopBefore, this._climb.stoop, stage.blend));

    if (amount > 0.0) {
      const left = this._leftBefore.lerp(this._gait.left, stage.blend);
      const right = this._rightBefore.lerp(this._gait.right, stage.blend);
      const leftSlope = this._leftSlopeBefore.lerp(this._gait.leftFooting.slope, stage.blend);
      const rightSlope = this._rightSlopeBefore.lerp(this._gait.rightFooting.slope, stage.blend);
      Legs.stand(mixer, left.ankle(stage.figure, Bone.LeftToes, leftSlope),
        right.ankle(stage.figure, Bone.RightToes, rightSlope), amount, held * this._currentActivity(stage));
      mixer.setRotation(Bone.LeftToes, Quat.aboutX(-left.toeBend), amount);
      mixer.setRotation(Bone.RightToes, Quat.aboutX(-right.toeBend), amount);
    }
  }

  /** A copy of Controller's, for speed. */
  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  /** A copy of Controller's, for speed. */
  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }

  /** A copy of Controller's, for speed. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
