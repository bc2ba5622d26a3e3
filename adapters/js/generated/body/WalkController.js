// Generated from mien/body/WalkController.hx. Do not edit.
import * as checks from "../checks.js";
import { Carriage } from "./Carriage.js";
import { Foot } from "./Foot.js";
import { Gait } from "./Gait.js";
import { Ground } from "./Ground.js";
import { Legs } from "./Legs.js";
import { Loan } from "./Loan.js";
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

/** It has reached its point, or faced it, and both feet are down. */
const ARRIVAL = 0;

/** Another command, a root sample or being switched off ended it early. */
const INTERRUPTION = 1;
const TRUNK = [Bone.Hips, Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck];

/**
 * Walks and turns on a level floor, with no clips. The height of each point is ignored.
 *
 * Each `to`, `follow` and `face` ends in one event, whose value counts those commands from 1. Its weight and mask
 * apply to the limbs: the root moves regardless. Switched off, it stops.
 */
export class WalkController extends Controller {
  static MOST_WAYPOINTS = 10000;

  /** A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. */
  get speed() { return this._speed; }
  set speed(value) { this._speed = checks.within(checks.number(value), 0.1, 2, "speed"); }
  _speed = 1.35;
  _route = new Route();
  _gait = new Gait();
  _ground = new Ground();
  _size = 1.0;
  _loan = Loan.NONE;
  _errands = 0;
  _hasErrand = false;
  _isErrandNew = false;
  _isPlaced = false;
  _isFacing = false;
  _faced = Vec3.ZERO;

  /** How far it has taken the legs over from the host's animation. */
  _activity = 0.0;
  _activityBefore = 0.0;
  _positionBefore = Vec3.ZERO;
  _headingBefore = 0.0;
  _leftBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
  _rightBefore = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, -1.0);
  _carriageBefore = Carriage.STILL;

  /** Walks to a point and stops on it. */
  to(point) {
    checks.requireOk(this.tryTo(checks.value(point, Vec3, "x", "y", "z")), "walk.to");
  }

  tryTo(point) {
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
    if (!point.isPlace())
      return Status.OutOfRange;
    this._beginErrand();
    this._isFacing = true;
    this._faced = point;
    return Status.Ok;
  }

  /** Slows to a stand. */
  stop() {
    checks.requireOk(this.tryStop(), "walk.stop");
  }

  tryStop() {
    this._abandon(this._time);
    return Status.Ok;
  }

  /** Stands at a point at once, turned `heading` to the left of +Z. The point's height becomes the floor's. */
  place(point, heading = 0.0) {
    checks.requireOk(this.tryPlace(checks.value(point, Vec3, "x", "y", "z"), checks.number(heading)), "walk.place");
  }

  tryPlace(point, heading = 0.0) {
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(heading >= -360.0 && heading <= 360.0))
      return Status.OutOfRange;
    this._abandon(this._time);
    this._standAt(point, heading * Trig.DEGREE);
    this._isPlaced = true;
    return Status.Ok;
  }

  /** Whether it is on its way, or still coming to a stand. */
  get isWalking() {
    return this._hasErrand || this._gait.isStepping || this._loan.isStepping;
  }

  /** Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there. */
  _spareErrandAfter(count) {
    this._isErrandNew = this._hasErrand && this._errands !== count;
  }

  _beginErrand() {
    this._abandon(this._time);
    this._errands++;
    this._hasErrand = true;
    this._isErrandNew = true;
  }

  _abandon(at) {
    if (this._hasErrand)
      this._events.add(INTERRUPTION, at, this._errands);
    this._hasErrand = false;
    this._isErrandNew = false;
    this._isFacing = false;
    this._route.clear();
  }

  _standAt(point, heading) {
    this._ground.standAt(point);
    this._route.place(point.scaled(1.0 / this._size), heading);
    this._gait.plant(this._route);
    this._loan = Loan.NONE;
    this._remember();
  }

  _remember() {
    this._activityBefore = this._activity;
    this._positionBefore = this._route.position;
    this._headingBefore = this._route.heading;
    this._leftBefore = this._gait.left;
    this._rightBefore = this._gait.right;
    this._carriageBefore = this._gait.carriage;
  }

  /** Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its root. */
  _refit(stage) {
    const spot = this._route.position.scaled(this._size);
    const left = stage.figure.restPosition(Bone.LeftToes);
    const right = stage.figure.restPosition(Bone.RightToes);
    this._size = stage.figure.size;
    this._ground.size = this._size;
    this._route.interval = Stage.TICK / Math.sqrt(this._size);
    this._gait.stance = new Vec3(Math.max(0.5 * (left.x - right.x) / this._size, 0.02), 0.0,
      0.5 * (left.z + right.z) / this._size);
    this._abandon(this._time);
    this._standAt(spot, this._route.heading);
  }

  _tick(stage) {
    const isHostsMove = stage.hostMovedRoot && !this._isPlaced;
    if (this._hasErrand && (!this._enabled || (isHostsMove && !this._isErrandNew)))
      this._abandon(stage.tickStart);
    if (isHostsMove)
      this._standAt(stage.root.position, stage.root.rotation.forward().yaw());
    if (this._hasErrand || this._isPlaced)
      stage.hostOwnsRoot = false;
    this._isErrandNew = false;
    this._isPlaced = false;

    this._remember();
    if (this._isFacing)
      this._route.face(this._faced.scaled(1.0 / this._size));
    if (this.isWalking || !this._route.isAtRest())
      this._route.tick(this._speed, this._gait.speedLimit(this._route, this._speed), this._gait.headingLimit(1.0),
        this._gait.headingLimit(-1.0));
    this._gait.tick(this._route);
    this._activity = Scalar.approach(this._activity, this._gait.isStepping ? 1.0 : 0.0, Stage.TICK / 0.25);
    if (!stage.hostOwnsRoot)
      stage.root = new Placement(this._route.position.scaled(this._size), Quat.aboutY(this._route.heading));
    if (this._hasErrand && this._route.isAtRest() && !this._gait.isStepping && !this._loan.isStepping) {
      this._events.add(ARRIVAL, stage.tickStart, this._errands);
      this._hasErrand = false;
      this._isFacing = false;
    }
  }

  _locate(stage, mixer) {
    mixer.hostPlacedRoot = mixer.hostPlacedRoot && !this._isPlaced;
    mixer._walkLent = this._loan.at(stage.blend);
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
    if (mixer.hostPlacedRoot)
      return;

    // Legs that the host or a clip has posed are left to it, except in a walk.
    const posed = mixer.hostPosedLegs ? 1.0 : mixer._legsClaimed;
    const taken = posed > 0.0 ? posed * this._currentActivity(stage) : 0.0;
    const amount = 1.0 - posed + taken;
    if (taken > 0.0)
      this._standUpright(stage, mixer, taken);
    const carriage = this._carriageBefore.lerp(this._gait.carriage, stage.blend);
    if (!carriage.isStill())
      carriage.apply(mixer);

    if (amount > 0.0) {
      const left = this._leftBefore.lerp(this._gait.left, stage.blend);
      const right = this._rightBefore.lerp(this._gait.right, stage.blend);
      Legs.stand(mixer, left.ankle(stage.figure, Bone.LeftToes), right.ankle(stage.figure, Bone.RightToes), amount);
      mixer.setRotation(Bone.LeftToes, Quat.aboutX(-left.toeBend), amount);
      mixer.setRotation(Bone.RightToes, Quat.aboutX(-right.toeBend), amount);
    }
  }
}
