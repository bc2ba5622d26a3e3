// Generated from mien/rig/Overlay.hx. Do not edit.
import { Status } from "../control/Status.js";
import { Flipbook } from "../face/Flipbook.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Skeleton } from "../pose/Skeleton.js";
import { Avatar } from "./Avatar.js";
import { Viseme } from "../speech/Viseme.js";

/** Metres and radians by which an object may differ from where it was left, as hosts round what they store. */
const ROUNDING = 0.0001;
const WALKING_SLACK = 0.002;

/** A walk goes on while the host's physics settles the object by this many metres. */
const SETTLING = 0.05;

/** It also goes on when the host lifts or lowers the object by this many in a frame, as onto a step. */
const STEPPING = 0.5;

/**
 * Lays a character over a model that lives in a host's scene, where the host may move and animate it too.
 *
 * The object is the host's transform that carries the model. Model space is the object's place and rotation, at the
 * world's scale: so describe the Avatar with the object's scale folded in. Each frame, advance the character, call
 * `place`, give any nodes and shapes that the host has animated, call `solve`, and read the result. None of it
 * allocates.
 */
export class Overlay {
  /** Indices into the rig's `nodes`, each after its ancestors. */
  order = [];

  /** Where the object is, in the host's world. */
  object = Placement.ORIGIN;

  /** Whether the character has moved the object, so that the host must put it at `object`. */
  movesObject = false;

  /** The one mouth to show on a face of sprites or textures. */
  viseme = Viseme.Sil;
  lidsShut = false;
  _metresPerUnit = 1.0;
  _model = Placement.ORIGIN;
  _isPlaced = false;

  /** What carries the object: as it is, and as it was at the last `place`. */
  _parent = Placement.ORIGIN;
  _parentBefore = Placement.ORIGIN;

  /** How many walks had been ordered by the last `solve`. */
  _errands = 0;

  /** The nodes in model space: as given, and as solved. */
  _given = [];
  _solved = [];
  _isGiven = [];
  _hasNodes = false;
  _hadNodes = false;
  _hasShapes = false;
  _hadShapes = false;

  /** Each Bone's index among the rig's nodes, or -1; and its rotation from the root, as the host has it. */
  _jointOf = [];
  _turns = [];

  constructor(rig) {
    /** A weight from 0 to 1 for each of the avatar's shapes. */
    this.weights = new Float64Array(rig.shapeCount());
    this._givenWeights = new Float64Array(rig.shapeCount());
    this._metresPerUnit = rig.metresPerUnit;
    this._model = rig._model;
    let index = 0;
    while (index < Skeleton.BONES.length) {
      index++;
      this._jointOf.push(-1);
      this._turns.push(Quat.IDENTITY);
    }
    for (let index2 = 0; index2 < rig._joints.length; index2++) {
      this._jointOf[rig._joints[index2].bone] = index2;
      this._given.push(Placement.ORIGIN);
      this._solved.push(Placement.ORIGIN);
      this._isGiven.push(false);
    }
    for (let depth = 0; depth < Avatar.DEEPEST + 1; depth++) {
      for (let index2 = 0; index2 < rig._joints.length; index2++) {
        if (rig._joints[index2].depth === depth)
          this.order.push(index2);
      }
    }
  }

  /** A point of the host's world, as the character's commands take it. */
  point(world) {
    return world.scaled(this._metresPerUnit);
  }

  /** A point of the character's, such as an end of its probe, in the host's world. */
  inWorld(place) {
    return place.scaled(1.0 / this._metresPerUnit);
  }

  /** Says where the object's parent is, before `place`. A walk rides on a parent that moves, if it does not tilt. */
  setParent(position, rotation) {
    if (this.point(position).isPlace() && rotation.isRotation())
      this._parent = new Placement(position, rotation.normalized());
  }

  /**
   * Says where the object is. If the host has moved it, the character goes with it. That interrupts a walk, unless
   * only its height has changed, or the walk was ordered since the last `solve`.
   */
  place(character, position, rotation) {
    if (!(this.point(position).isPlace() && rotation.isRotation()))
      return Status.OutOfRange;
    const now = new Placement(position, rotation.normalized());
    const isWalking = character.walk.isWalking;
    const slack = (isWalking ? WALKING_SLACK : ROUNDING) + 4e-7 * this.point(position).length();
    const isUnderWay = this._isPlaced && character.walk._isUnderWay();
    if (isUnderWay)
      this._ride(character, now, slack);
    this._parentBefore = this._parent;
    if (this._isPlaced && this._isNear(this.object, now, slack, isWalking ? SETTLING : slack))
      return Status.Ok;
    if (isUnderWay && this._isNear(this.object, now, slack, STEPPING)) {
      // On ground of its own the character knows best, and the next `solve` puts the object back.
      const rise = new Vec3(0.0, position.y - this.object.position.y, 0.0);
      if (character.walk._ground.isLevel())
        character.walk._carry(this.point(rise), Quat.IDENTITY);
      this.object = new Placement(this.object.position.plus(rise), this.object.rotation);
      return Status.Ok;
    }
    this.object = now;
    this._isPlaced = true;
    character.walk._spareErrandAfter(this._errands);
    return this._giveRoot(character);
  }

  /** Gives the rig's node at `index`, in model space, for the next `solve`. One that is left out follows its parent. */
  setNode(index, position, rotation) {
    if (index < 0 || index >= this._given.length || !(this.point(position).isPlace() && rotation.isRotation()))
      return;
    this._given[index] = new Placement(position, rotation.normalized());
    this._isGiven[index] = true;
    this._hasNodes = true;
  }

  /** Gives the host's own weight for one of the avatar's shapes, from 0 to 1, for the next `solve`. */
  setShape(shape, weight) {
    if (shape >= 0 && shape < this._givenWeights.length && weight > 0.0) {
      this._givenWeights[shape] = Scalar.clamp(weight, 0.0, 1.0);
      this._hasShapes = true;
    }
  }

  /** Puts the character's layers over what was given. `rig` is the one that this was made for. */
  solve(rig, character) {
    if (this._hadNodes && !this._hasNodes) {
      character.host.tryRelease();
      if (this._isPlaced && !character.walk.isWalking)
        this._giveRoot(character);
    }
    if (this._hasNodes)
      this._giveBones(rig, character);
    if (this._hasShapes || this._hadShapes)
      rig._face.give(this._givenWeights, character.host);
    this._take(rig, character.pose());

    this._errands = character.walk._errands;
    this._hadNodes = this._hasNodes;
    this._hadShapes = this._hasShapes;
    this._hasNodes = false;
    this._hasShapes = false;
    const end = this._isGiven.length;
    for (let index = 0; index < end; index++)
      this._isGiven[index] = false;
    this._givenWeights.fill(0.0, 0, this._givenWeights.length);
  }

  /** Where the rig's node at `index` is, in model space. A host needs it only if the rig `movesNode`. */
  position(index) {
    return this._solved[index].position;
  }

  /** How the rig's node at `index` is turned, in model space. */
  rotation(index) {
    return this._solved[index].rotation;
  }

  /** If the object has gone with its parent, and has not merely changed parents, takes the walk along too. */
  _ride(character, now, slack) {
    if (this._isNear(this._parentBefore, this._parent, 1e-6, 1e-6))
      return;
    const turn = Quat.aboutY(this._parent.rotation.times(this._parentBefore.rotation.inverse()).forward().yaw());
    const move = new Placement(this._parent.position.minus(turn.rotate(this._parentBefore.position)), turn);
    const carried = move.child(this.object.position, this.object.rotation);
    if (this._isNear(carried, now, slack, SETTLING)) {
      character.walk._carry(this.point(move.position), turn);
      this.object = carried;
    }
  }

  _isNear(one, other, slack, rise) {
    const shift = this.point(other.position.minus(one.position));
    return shift.withY(0.0).length() <= slack && Math.abs(shift.y) <= rise
      && 1.0 - Math.abs(other.rotation.dot(one.rotation)) <= slack * slack / 8.0;
  }

  _giveRoot(character) {
    const turn = this.object.rotation.times(this._model.rotation.inverse());
    return character.host.trySetRoot(this.point(this.object.position).minus(turn.rotate(this._model.position)), turn);
  }

  _giveBones(rig, character) {
    for (const bone of Skeleton.BONES) {
      const above = bone === Bone.Hips ? Quat.IDENTITY : this._turns[Skeleton.PARENTS[bone]];
      const index = this._jointOf[bone];
      this._turns[bone] = above;
      if (index >= 0 && this._isGiven[index]) {
        const own = rig._joints[index].own;
        this._turns[bone] = this._model.rotation.times(this._given[index].rotation).times(own.rotation.inverse());
        if (bone === Bone.Hips)
          character.host.trySetHips(this._model.toWorld(this.point(this._given[index].position)));
      }
      character.host.trySetBone(bone, above.inverse().times(this._turns[bone]));
    }
  }

  _take(rig, pose) {
    const space = pose.root.child(this._model.position, this._model.rotation);
    const reached = new Placement(space.position.scaled(1.0 / this._metresPerUnit), space.rotation);
    this.movesObject = !this._isNear(this.object, reached, 1e-6, 1e-6);
    if (this.movesObject)
      this.object = reached;
    const end = this._solved.length;
    for (let index = 0; index < end; index++) {
      const node = rig._placement(pose, index);
      this._solved[index] = new Placement(space.toLocal(node.position).scaled(1.0 / this._metresPerUnit),
        space.rotation.inverse().times(node.rotation));
    }
    rig._face.apply(pose, this.weights);
    if (this._hasShapes)
      rig._face.keep(pose, this._givenWeights, this.weights);
    this.viseme = Flipbook.viseme(pose);
    this.lidsShut = Flipbook.lidsShut(pose);
  }
}
