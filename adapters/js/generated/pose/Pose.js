// Generated from mien/pose/Pose.hx. Do not edit.
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Vec3 } from "../math/Vec3.js";
import { BoneSet } from "./BoneSet.js";
import { Figure } from "./Figure.js";
import { RestPose } from "./RestPose.js";
import { Skeleton } from "./Skeleton.js";

/** The most bits that every language holds in an Int without boxing it. */
const WORD = 30;

/** A character's face and body at one instant. Its character brings it up to date when asked, so only read it. */
export class Pose {
  /** 52 ARKit channels, then 15 visemes. Drive a rig's mouth from one set or the other, never both. */
  static CHANNEL_COUNT = 67;
  static MOST_EXPRESSIONS = 16;

  /** The body that it is a pose of. */
  figure = new Figure();

  /** Seconds since the character was made. */
  time = 0.0;

  /** The point on the floor under the character, and the way it faces. */
  root = Placement.ORIGIN;

  /** Where the hips are, relative to the root. */
  hipsPosition = Vec3.ZERO;

  /** A weight from 0 to 1 for each Channel. */
  face = new Float64Array(Pose.CHANNEL_COUNT);

  /** x, y, z, w of each Bone's rotation relative to its parent. All are the identity in the T-pose. */
  rotations = new Float64Array(4 * Skeleton.BONE_COUNT);

  /** px, py, pz, qx, qy, qz, qw of each Bone in the world. */
  world = new Float64Array(7 * Skeleton.BONE_COUNT);

  /** The ARKit channels as they were before speech, if there is any. */
  _silentFace = new Float64Array(Pose.CHANNEL_COUNT);
  _hasSpeech = false;
  _expressionKeys = [];
  _expressionWeights = new Float64Array(Pose.MOST_EXPRESSIONS);
  _expressionCount = 0;
  _drivenFirst = 0;
  _drivenSecond = 0;
  _drivenThird = 0;
  _drivenBody = 0;
  _drivenFingers = 0;

  /** The BoneSet that is not at rest, and the one that has turned since `world` was filled. */
  _posed = BoneSet.ALL;
  _stale = BoneSet.ALL;

  constructor() {
    for (let item = 0; item < Pose.MOST_EXPRESSIONS; item++)
      this._expressionKeys.push(0);
  }

  weight(channel) {
    return this.face[channel];
  }

  /** An ARKit channel without speech, for a rig that speaks through visemes. It still gives way to sealed lips. */
  silentWeight(channel) {
    const isMouth = channel < 41 /* Channel.BrowDownLeft */
      ? channel >= 14 /* Channel.JawForward */ : channel >= 51 /* Channel.TongueOut */;
    return this._hasSpeech && isMouth ? this._silentFace[channel] : this.face[channel];
  }

  /** How strongly an expression shows. Its key is `Noise.hashText(0, name)`. */
  expressionWeight(key) {
    for (let i = 0; i < this._expressionCount; i++) {
      if (this._expressionKeys[i] === key)
        return this._expressionWeights[i];
    }
    return 0.0;
  }

  localRotation(bone) {
    const at = 4 * bone;
    return new Quat(this.rotations[at], this.rotations[at + 1], this.rotations[at + 2], this.rotations[at + 3]);
  }

  worldPosition(bone) {
    const at = 7 * bone;
    return new Vec3(this.world[at], this.world[at + 1], this.world[at + 2]);
  }

  worldRotation(bone) {
    const at = 7 * bone;
    return new Quat(this.world[at + 3], this.world[at + 4], this.world[at + 5], this.world[at + 6]);
  }

  /** False if no layer touched it, in which case an adapter should leave the engine's own value alone. */
  drivesChannel(channel) {
    const index = channel;
    if (index < WORD)
      return ((this._drivenFirst >> index) & 1) !== 0;
    return (index < 2 * WORD ? (this._drivenSecond >> (index - WORD)) & 1
      : (this._drivenThird >> (index - 2 * WORD)) & 1) !== 0;
  }

  /** False if no layer touched it, in which case an adapter should leave the engine's own value alone. */
  drivesBone(bone) {
    const index = bone;
    return (index < BoneSet.SINGLES
      ? (this._drivenBody >> index) & 1 : (this._drivenFingers >> (index - BoneSet.SINGLES)) & 1) !== 0;
  }

  _driveChannel(channel) {
    const index = channel;
    if (index < WORD)
      this._drivenFirst = this._drivenFirst | (1 << index);
    else if (index < 2 * WORD)
      this._drivenSecond = this._drivenSecond | (1 << (index - WORD));
    else
      this._drivenThird = this._drivenThird | (1 << (index - 2 * WORD));
  }

  _driveBone(bone) {
    const index = bone;
    if (index < 25 /* BoneSet.SINGLES */)
      this._drivenBody = this._drivenBody | (1 << index);
    else
      this._drivenFingers = this._drivenFingers | (1 << (index - 25 /* BoneSet.SINGLES */));
  }

  /** Takes the face and the bones to rest. */
  _clear() {
    this._hasSpeech = false;
    this._expressionCount = 0;
    this._drivenFirst = 0;
    this._drivenSecond = 0;
    this._drivenThird = 0;
    this._drivenBody = 0;
    this._drivenFingers = 0;
    this.face.fill(0.0, 0, 67 /* Pose.CHANNEL_COUNT */);
    let rest = this._posed;
    let bit = 0;
    while (rest !== 0) {
      if ((rest & 1) !== 0) {
        for (let index = BoneSet.first(bit); index < BoneSet.first(bit + 1); index++)
          this._store(index, RestPose.rotation(index));
      }
      rest = rest >> 1;
      bit++;
    }
    this._stale = this._stale | this._posed;
    this._posed = 0;
  }

  _turn(bone, rotation) {
    this._store(bone, rotation);
    this._noteTurn(bone);
  }

  _noteTurn(bone) {
    if (bone < 25 /* Bone.LeftThumbMetacarpal */) {
      this._drivenBody = this._drivenBody | (1 << bone);
      this._posed = this._posed | (1 << bone);
    } else {
      this._driveBone(bone);
      this._posed = this._posed | BoneSet.of(bone);
    }
  }

  _turnFurther(bone, by) {
    this._turn(bone, by.times(this.localRotation(bone)));
  }

  _store(bone, rotation) {
    const at = 4 * bone;
    this.rotations[at] = rotation.x;
    this.rotations[at + 1] = rotation.y;
    this.rotations[at + 2] = rotation.z;
    this.rotations[at + 3] = rotation.w;
  }

  /** Brings `world` up to date, for the bones that have moved and those that hang from them. */
  _solve() {
    // const hips = this.root.child(this.hipsPosition, this.localRotation(Bone.Hips));
    const placement = this.root;
    const offset = this.hipsPosition;
    const at = 4 * 0 /* Bone.Hips */;
    const localRotationX = this.rotations[at];
    const localRotationY = this.rotations[at + 1];
    const localRotationZ = this.rotations[at + 2];
    const localRotationW = this.rotations[at + 3];
    const vec3 = placement.position;
    const quat = placement.rotation;
    const a = 2.0 * (quat.y * offset.z - quat.z * offset.y);
    const b = 2.0 * (quat.z * offset.x - quat.x * offset.z);
    const c = 2.0 * (quat.x * offset.y - quat.y * offset.x);
    const rotateX = offset.x + quat.w * a + quat.y * c - quat.z * b;
    const rotateY = offset.y + quat.w * b + quat.z * a - quat.x * c;
    const rotateZ = offset.z + quat.w * c + quat.x * b - quat.y * a;
    const toWorldX = vec3.x + rotateX;
    const toWorldY = vec3.y + rotateY;
    const toWorldZ = vec3.z + rotateZ;
    const quat2 = placement.rotation;
    const i = quat2.w * localRotationX + quat2.x * localRotationW + quat2.y * localRotationZ - quat2.z * localRotationY;
    const j = quat2.w * localRotationY - quat2.x * localRotationZ + quat2.y * localRotationW + quat2.z * localRotationX;
    const k = quat2.w * localRotationZ + quat2.x * localRotationY - quat2.y * localRotationX + quat2.z * localRotationW;
    const timesW = quat2.w * localRotationW - quat2.x * localRotationX - quat2.y * localRotationY
      - quat2.z * localRotationZ;
    let moved = this._stale | this._posed;
    if ((moved & BoneSet.of(0 /* Bone.Hips */)) !== 0
        || !new Vec3(toWorldX, toWorldY, toWorldZ)._equals(this.worldPosition(0 /* Bone.Hips */))
        || !new Quat(i, j, k, timesW)._equals(this.worldRotation(0 /* Bone.Hips */))) {
      // this._place(Bone.Hips, hips.position, hips.rotation);
      const at2 = 7 * 0 /* Bone.Hips */;
      this.world[at2] = toWorldX + 0.0;
      this.world[at2 + 1] = toWorldY + 0.0;
      this.world[at2 + 2] = toWorldZ + 0.0;
      this.world[at2 + 3] = i + 0.0;
      this.world[at2 + 4] = j + 0.0;
      this.world[at2 + 5] = k + 0.0;
      this.world[at2 + 6] = timesW + 0.0;
      moved = 0x7FFFFFF /* BoneSet.ALL */;
    }
    let bit = 0;
    while ((moved >> bit) > 1) {
      bit++;
      if (((moved >> bit) & 1) === 0)
        continue;
      moved = moved | BoneSet.CHILDREN[bit];
      for (let index = BoneSet.first(bit); index < BoneSet.first(bit + 1); index++) {
        const bone = index;
        const parent = Skeleton.PARENTS[index];

        // const base = this.worldRotation(parent);
        const at2 = 7 * parent;
        const baseX = this.world[at2 + 3];
        const baseY = this.world[at2 + 4];
        const baseZ = this.world[at2 + 5];
        const baseW = this.world[at2 + 6];

        // this._place(bone, this.worldPosition(parent).plus(base.rotate(this.figure.offsets[index])),
        // base.times(this.localRotation(bone)));
        const at3 = 7 * parent;
        const worldPositionX = this.world[at3];
        const worldPositionY = this.world[at3 + 1];
        const worldPositionZ = this.world[at3 + 2];
        const v = this.figure.offsets[index];
        const a2 = 2.0 * (baseY * v.z - baseZ * v.y);
        const b2 = 2.0 * (baseZ * v.x - baseX * v.z);
        const c2 = 2.0 * (baseX * v.y - baseY * v.x);
        const rotateX2 = v.x + baseW * a2 + baseY * c2 - baseZ * b2;
        const rotateY2 = v.y + baseW * b2 + baseZ * a2 - baseX * c2;
        const rotateZ2 = v.z + baseW * c2 + baseX * b2 - baseY * a2;
        const plusX = worldPositionX + rotateX2;
        const plusY = worldPositionY + rotateY2;
        const plusZ = worldPositionZ + rotateZ2;
        const at4 = 4 * bone;
        const localRotationX2 = this.rotations[at4];
        const localRotationY2 = this.rotations[at4 + 1];
        const localRotationZ2 = this.rotations[at4 + 2];
        const localRotationW2 = this.rotations[at4 + 3];
        const i2 = baseW * localRotationX2 + baseX * localRotationW2
          + baseY * localRotationZ2 - baseZ * localRotationY2;
        const j2 = baseW * localRotationY2 - baseX * localRotationZ2 + baseY * localRotationW2
          + baseZ * localRotationX2;
        const k2 = baseW * localRotationZ2 + baseX * localRotationY2 - baseY * localRotationX2
          + baseZ * localRotationW2;
        const timesW2 = baseW * localRotationW2 - baseX * localRotationX2 - baseY * localRotationY2
          - baseZ * localRotationZ2;
        const at5 = 7 * bone;
        this.world[at5] = plusX + 0.0;
        this.world[at5 + 1] = plusY + 0.0;
        this.world[at5 + 2] = plusZ + 0.0;
        this.world[at5 + 3] = i2 + 0.0;
        this.world[at5 + 4] = j2 + 0.0;
        this.world[at5 + 5] = k2 + 0.0;
        this.world[at5 + 6] = timesW2 + 0.0;
      }
    }
    this._stale = 0;
  }

  /** Adding zero turns -0 into 0, the one difference that the languages are allowed. */
  _place(bone, position, rotation) {
    const at = 7 * bone;
    this.world[at] = position.x + 0.0;
    this.world[at + 1] = position.y + 0.0;
    this.world[at + 2] = position.z + 0.0;
    this.world[at + 3] = rotation.x + 0.0;
    this.world[at + 4] = rotation.y + 0.0;
    this.world[at + 5] = rotation.z + 0.0;
    this.world[at + 6] = rotation.w + 0.0;
  }
}
