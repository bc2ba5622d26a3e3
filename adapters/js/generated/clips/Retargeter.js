// Generated from mien/clips/Retargeter.hx. Do not edit.
import { Clip } from "./Clip.js";
import { ClipDraft } from "./ClipDraft.js";
import { RetargetFace } from "./RetargetFace.js";
import { RetargetTravel } from "./RetargetTravel.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";
import { Skeleton } from "../pose/Skeleton.js";
import { Rig } from "../rig/Rig.js";

/**
 * Makes a Clip from an animation on any humanoid skeleton, whatever its names, rest pose, units and axes.
 *
 * For each frame, give the nodes and shapes that the animation moves, and call `addFrame`. Then call `finish`.
 */
export class Retargeter {
  /** Why the skeleton or a frame cannot be used, or "". */
  problem = "";

  /** The avatar's nodes that are bones. */
  nodes = [];

  /** Set this for motion capture, which may start anywhere and facing any way, on a floor at any height. */
  isCaptured = false;

  /** For each of `nodes`: its bone, and the turn from its own frame to that bone's. */
  _bones = [];
  _corrections = [];

  /** Each Bone's rotation in the avatar's space in this frame, and whether it has one now, and in any frame. */
  _turns = [];
  _isGiven = [];
  _isDriven = [];

  /** Every bone's local rotation, frame after frame. */
  _rotations = [];
  _face = new RetargetFace();
  _travel = new RetargetTravel();

  /** From the avatar's axes to ours, and from its units to the standard body's metres. */
  _alignment = Quat.IDENTITY;
  _scale = 1.0;

  /** The point between the thighs, from the hips. Skeletons agree on it, though not on where the hips are. */
  _pelvis = Vec3.ZERO;
  _hips = Vec3.ZERO;

  constructor(avatar, map) {
    let index = 0;
    while (index < Skeleton.BONES.length) {
      index++;
      this._turns.push(Quat.IDENTITY);
      this._isGiven.push(false);
      this._isDriven.push(false);
    }
    const rig = new Rig(avatar, map);
    this.problem = rig.problem;
    if (this.problem === "")
      this._bind(avatar, map, rig);
  }

  /** Gives the node at `index` of `nodes`, in the avatar's space. One that is never given is left undriven. */
  setNode(index, position, rotation) {
    if (index < 0 || index >= this.nodes.length)
      return;
    if (!(position.scaled(this._scale).isPlace() && rotation.isRotation())) {
      this.problem = "a bone is more than 1000 km away, or its rotation is not a unit quaternion";
      return;
    }
    const bone = this._bones[index];
    this._turns[bone] = this._alignment.times(rotation.normalized()).times(this._corrections[index]);
    this._isGiven[bone] = true;
    this._isDriven[bone] = true;
    if (bone === Bone.Hips)
      this._hips = this._alignment.rotate(position).scaled(this._scale);
  }

  /** Gives the weight of one of the avatar's shapes, from 0 to 1. It holds until it is given again. */
  setShape(shape, weight) {
    this._face.set(shape, weight);
  }

  addFrame() {
    for (const bone of Skeleton.BONES) {
      const above = bone === Bone.Hips ? Quat.IDENTITY : this._turns[Skeleton.PARENTS[bone]];
      if (!this._isGiven[bone])
        this._turns[bone] = above;
      this._rotations.push(above.inverse().times(this._turns[bone]));
      this._isGiven[bone] = false;
    }
    this._travel.add(new Placement(this._hips.plus(this._turns[Bone.Hips].rotate(this._pelvis)),
      this._turns[Bone.Hips]), this._turns);
    this._face.addFrame();
  }

  /** The frames so far, at `rate` a second. Check the `problem` of what it returns. */
  finish(rate) {
    const draft = new ClipDraft();
    draft.rate = rate;
    draft._problem = this.problem;
    if (this._isDriven[Bone.Hips])
      this._travel.write(draft, this.isCaptured, this._alignment);
    for (const bone of Skeleton.BONES) {
      if (bone !== Bone.Hips && this._drives(bone))
        this._write(draft, bone);
    }
    this._face.write(draft);
    return new Clip(draft);
  }

  _bind(avatar, map, rig) {
    this._alignment = rig._model.rotation;
    this._scale = rig.metresPerUnit / rig.figure.size;
    this._pelvis = rig.figure.offsets[Bone.LeftUpperLeg].lerp(rig.figure.offsets[Bone.RightUpperLeg],
      0.5).scaled(1.0 / rig.figure.size);
    for (let index = 0; index < rig.nodes.length; index++) {
      const bone = rig._joints[index].bone;
      if (bone >= Bone.LeftEye && bone < Bone.LeftUpperLeg)
        continue;
      this.nodes.push(rig.nodes[index]);
      this._bones.push(bone);
      this._corrections.push(rig._joints[index].own.rotation.inverse());
    }
    this._face.bind(avatar, map);
    if (this._bones.includes(Bone.LeftFoot)) {
      this._hips = this._restOf(avatar, Bone.Hips);
      this._travel.restingAnkle = this._restOf(avatar, Bone.LeftFoot).y;
      if (!this._travel.restsOnFloor()) {
        this._levelFoot(avatar, Bone.LeftLowerLeg, Bone.LeftFoot, Bone.LeftToes);
        this._levelFoot(avatar, Bone.RightLowerLeg, Bone.RightFoot, Bone.RightToes);
      }
    }
  }

  _restOf(avatar, bone) {
    return this._alignment.rotate(avatar._worldPosition(this.nodes[this._bones.indexOf(bone)])).scaled(this._scale);
  }

  /** With no floor to lie flat on, a foot at rest is tilted as far as its leg is splayed: by 20 degrees in CMU's. */
  _levelFoot(avatar, shin, foot, toes) {
    const leg = this._restOf(avatar, foot).minus(this._restOf(avatar, shin));
    const splay = Quat.aboutZ(Trig.atan2(leg.x, -leg.y));
    for (let index = 0; index < this._bones.length; index++) {
      if (this._bones[index] === foot || this._bones[index] === toes)
        this._corrections[index] = this._corrections[index].times(splay);
    }
  }

  /** A bone that the skeleton lacks is held straight with the next. A hand short of fingers stays relaxed. */
  _drives(bone) {
    if (bone >= Bone.LeftThumbMetacarpal) {
      const isLeft = Part.ofBone(bone) === Part.LEFT_ARM;
      return this._isDriven[bone] && this._bones.includes(isLeft ? Bone.LeftRingProximal : Bone.RightRingProximal);
    }
    const hasNext = Skeleton.PARENTS[bone + 1] === bone && bone !== Bone.Head && this._bones.includes(Bone.Hips);
    return this._isDriven[bone] || (hasNext && !this._bones.includes(bone) && this._drives(bone + 1));
  }

  /** A bone that never moves needs only one frame. */
  _write(draft, bone) {
    let count = 1;
    for (let frame = 0; frame < this._travel.frameCount(); frame++) {
      if (Math.abs(this._rotations[frame * Skeleton.BONE_COUNT + bone].dot(this._rotations[bone])) < 1.0 - 1e-10)
        count = this._travel.frameCount();
    }
    for (let frame = 0; frame < (this._travel.frameCount() > 0 ? count : 0); frame++)
      draft.addRotation(bone, this._rotations[frame * Skeleton.BONE_COUNT + bone]);
  }
}
