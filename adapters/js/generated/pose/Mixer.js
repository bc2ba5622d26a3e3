// Generated from mien/pose/Mixer.hx. Do not edit.
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "./Bone.js";
import { BoneSet } from "./BoneSet.js";
import { Channel } from "./Channel.js";
import { Part } from "./Part.js";
import { Pose } from "./Pose.js";
import { Skeleton } from "./Skeleton.js";

/**
 * The one place where layers combine. Each controller in turn writes on top of those before it, and the mixer
 * applies that controller's weight and mask.
 */
export class Mixer {
  /** The pose so far. Its `world` is not filled until every layer is done: use `placement`. */
  pose = new Pose();

  /** Whether the host, and not walking, placed the root of this pose. */
  hostPlacedRoot = false;

  /** Whether the host's own animation has posed the hips or legs. */
  hostPosedLegs = false;

  /** How far a clip has paused the idle motion, from 0 to 1. */
  _stillness = 0.0;

  /** How far walking has lent its limbs to the stride controller. Walking sets it for every pose. */
  _walkLent = 0.0;

  /** How the floor has moved under those limbs since the last tick, at the standard body's size. */
  _walkCarried = Placement.ORIGIN;
  _legsClaimed = 0.0;
  _leftArmClaimed = 0.0;
  _rightArmClaimed = 0.0;

  /** Whether walking is sure to bend both legs afresh, so that no layer beneath it need. */
  _walkHasLegs = false;

  /** Whether a clip or a host's own controller may read or claim the legs. */
  _legsInDemand = false;

  /** The level of detail, which lies between two whole levels as it changes. */
  _coarseness = 0.0;
  _eyeLine = Vec3.ZERO;
  _eyeGap = 0.0;

  /** The share of this layer that shows at that level. */
  _fineness = 1.0;
  _weight = 1.0;
  _mask = Part.ALL;

  constructor() {
    this._measureEyes();
  }

  _fit(figure) {
    this.pose.figure.copyFrom(figure);
    this.pose._stale = BoneSet.ALL;
    this._measureEyes();
  }

  /** As `_fit`, without the expressions, so it allocates nothing. */
  _takeBuild(figure) {
    this.pose.figure._copyBuild(figure);
    this.pose._stale = BoneSet.ALL;
    this._measureEyes();
  }

  _measureEyes() {
    this._eyeLine = this.pose.figure.offsets[Bone.LeftEye].minus(this.pose.figure.offsets[Bone.RightEye]);
    this._eyeGap = this._eyeLine.length();
  }

  /** Starts a new pose, at rest. */
  begin(time) {
    this.pose.time = time;
    this.pose.root = Placement.ORIGIN;
    this.pose.hipsPosition = this.pose.figure.offsets[0 /* Bone.Hips */];
    this.pose._clear();
    this.hostPlacedRoot = false;
    this.hostPosedLegs = false;
    this._stillness = 0.0;
    this._legsClaimed = 0.0;
    this._leftArmClaimed = 0.0;
    this._rightArmClaimed = 0.0;
    this._legsInDemand = false;
  }

  beginLayer(layerWeight, layerMask) {
    this._weight = layerWeight * this._fineness;
    this._mask = layerMask;
  }

  /** Fades what follows, if it is left out from that level of detail on. Returns whether any of it shows. */
  _showsBelow(level) {
    this._fineness = this._shareBelow(level);
    return this._fineness > 0.0;
  }

  /** The same for a part of a layer, which applies the share itself. */
  _shareBelow(level) {
    return this._coarseness === 0.0 ? 1.0 : 1.0 - Scalar.smoothstep(this._coarseness, level - 1.0, level);
  }

  finish() {
    this._finishFace();
    this.pose._solve();
  }

  _finishFace() {
    // A squint closes the eye too, so it gives way to the lid: together they never pass 1.
    this.pose.face[Channel.EyeSquintLeft] *= 1.0 - this.pose.face[Channel.EyeBlinkLeft];
    this.pose.face[Channel.EyeSquintRight] *= 1.0 - this.pose.face[Channel.EyeBlinkRight];
  }

  /** Puts the whole character somewhere. Weights and masks do not apply. */
  placeRoot(root) {
    this.pose.root = root;
  }

  /** Takes a channel `amount` of the way to `value`. */
  setChannel(channel, value, amount = 1.0) {
    if (this._mask !== 511 /* Part.ALL */ && (this._mask & Part.ofChannel(channel)) === 0)
      return;
    this._blendChannel(channel, value, amount * this._weight);
    this.pose._driveChannel(channel);
  }

  /** The arithmetic of `setChannel` alone, for a caller that has seen to the weight, the mask and the marking. */
  _blendChannel(channel, value, share) {
    const mixed = share === 1.0 ? value : this.pose.face[channel] * (1.0 - share) + value * share;
    this.pose.face[channel] = Math.min(Math.max(mixed, 0.0), 1.0) + 0.0;
  }

  /** Marks both eyes' blink and wide channels as driven, and returns true, if the mask allows. */
  _holdLids() {
    if ((this._mask & 1 /* Part.LIDS */) === 0)
      return false;
    this.pose._drivenFirst = this.pose._drivenFirst | (
      (1 << 0 /* Channel.EyeBlinkLeft */) | (1 << 6 /* Channel.EyeWideLeft */) | (
      1 << 7 /* Channel.EyeBlinkRight */) | (1 << 13 /* Channel.EyeWideRight */));
    return true;
  }

  /** The same for the four eyeLook channels of each eye. */
  _holdLooks() {
    if ((this._mask & 2 /* Part.EYES */) === 0)
      return false;
    this.pose._drivenFirst = this.pose._drivenFirst | (
      (15 << 1 /* Channel.EyeLookDownLeft */) | (15 << 8 /* Channel.EyeLookDownRight */));
    return true;
  }

  /** As `setChannel`, for a channel that this layer holds, and a `value` and an `amount` from 0 to 1. */
  _setHeld(channel, value, amount) {
    const share = amount * this._weight;
    const face = this.pose.face;
    face[channel] = face[channel] * (1.0 - share) + value * share;
  }

  /** Sets two held channels that pull opposite ways: the one on the side of `value` to its size, the other to 0. */
  _setOpposed(positive, negative, value) {
    const face = this.pose.face;
    face[positive] *= 1.0 - this._weight;
    face[negative] *= 1.0 - this._weight;
    if (value > 0.0)
      face[positive] += value < 1.0 ? value * this._weight : this._weight;
    else
      face[negative] += value > -1.0 ? -value * this._weight : this._weight;
  }

  addToChannel(channel, value) {
    this.setChannel(channel, this.pose.face[channel] + value);
  }

  /** Notes that an expression shows, for avatars that have a shape of their own for it. Repeats add up. */
  showExpression(key, level) {
    if ((this._mask & (4 /* Part.MOUTH */ | 8 /* Part.UPPER_FACE */)) === 0)
      return;
    for (let i = 0; i < this.pose._expressionCount; i++) {
      if (this.pose._expressionKeys[i] === key) {
        this.pose._expressionWeights[i] = Scalar.lerp(this.pose._expressionWeights[i], 1.0, level * this._weight);
        return;
      }
    }
    if (this.pose._expressionCount === 16 /* Pose.MOST_EXPRESSIONS */)
      return;
    this.pose._expressionKeys[this.pose._expressionCount] = key;
    this.pose._expressionWeights[this.pose._expressionCount] = level * this._weight;
    this.pose._expressionCount++;
  }

  /** Remembers the mouth before speech is written over it. */
  beginSpeech() {
    this.pose._hasSpeech = true;
    for (let channel = 14 /* Channel.JawForward */; channel < 67 /* Pose.CHANNEL_COUNT */; channel++)
      this.pose._silentFace[channel] = this.pose.face[channel];
  }

  /** Marks channels as driven, in the three words in which a Pose keeps that. */
  _holdChannels(first, second, third) {
    this.pose._drivenFirst = this.pose._drivenFirst | first;
    this.pose._drivenSecond = this.pose._drivenSecond | second;
    this.pose._drivenThird = this.pose._drivenThird | third;
  }

  /** Takes a channel of that remembered mouth `amount` of the way to zero. */
  hush(channel, amount) {
    this.pose._silentFace[channel] *= 1.0 - amount * this._weight;
  }

  /** Takes a bone `amount` of the way to `rotation`, which is relative to its parent. */
  setRotation(bone, rotation, amount = 1.0) {
    if (!this.allows(bone))
      return;
    const share = amount * this._weight;
    if (share >= 1.0)
      this.pose._turn(bone, rotation);
    else
      this._turnPartly(bone, rotation, share);
  }

  _turnPartly(bone, rotation, share) {
    this.pose._turn(bone, this.pose.localRotation(bone).blend(rotation, share));
  }

  /** Turns a bone further, about its parent's axes. */
  rotate(bone, turn) {
    if (!this.allows(bone))
      return;
    if (this._weight >= 1.0)
      this.pose._turnFurther(bone, turn);
    else
      this._turnPartly(bone, turn.times(this.pose.localRotation(bone)), this._weight);
  }

  /** Marks a bone as driven where it stands. */
  hold(bone) {
    if (this.allows(bone))
      this.pose._driveBone(bone);
  }

  /** As `hold`, for every bone of both arms and hands. */
  _holdArms() {
    if ((this._mask & 64 /* Part.LEFT_ARM */) !== 0) {
      this.pose._drivenBody = this.pose._drivenBody | (15 << 17 /* Bone.LeftShoulder */);
      this.pose._drivenFingers = this.pose._drivenFingers | 0x7FFF;
    }
    if ((this._mask & 128 /* Part.RIGHT_ARM */) !== 0) {
      this.pose._drivenBody = this.pose._drivenBody | (15 << 21 /* Bone.RightShoulder */);
      this.pose._drivenFingers = this.pose._drivenFingers | (0x7FFF << 15);
    }
  }

  /**
   * As `setRotation`, but it favours the way round that passes the T-pose, as a joint does. The shorter way from a
   * hanging arm to a raised one flips as they pass half a turn apart.
   */
  _bend(bone, rotation, amount) {
    const share = amount * this._weight;
    if (share >= 1.0 || !this.allows(bone)) {
      this.setRotation(bone, rotation, amount);
      return;
    }
    const was = this.pose.localRotation(bone);
    const own = 1.0 - share;
    const its = Scalar.signed(share, was.dot(rotation) + 2.0 * was.w * rotation.w);
    this.pose._turn(bone, new Quat(was.x * own + rotation.x * its, was.y * own + rotation.y * its,
      was.z * own + rotation.z * its, was.w * own + rotation.w * its).normalized());
  }

  /** Notes that a clip has taken `amount` of the limb that a bone belongs to. */
  _claim(bone, amount) {
    const part = this._mask & Part.ofBone(bone);
    if (part === Part.LEGS)
      this._legsClaimed = Scalar.lerp(this._legsClaimed, 1.0, amount * this._weight);
    else if (part === Part.LEFT_ARM)
      this._leftArmClaimed = Scalar.lerp(this._leftArmClaimed, 1.0, amount * this._weight);
    else if (part === Part.RIGHT_ARM)
      this._rightArmClaimed = Scalar.lerp(this._rightArmClaimed, 1.0, amount * this._weight);
  }

  /** Moves the hips further, along the root's axes. */
  moveHips(offset) {
    if (this.allows(0 /* Bone.Hips */))
      this.pose.hipsPosition = this.pose.hipsPosition.plus(offset.scaled(this._weight));
    this.hold(0 /* Bone.Hips */);
  }

  /** Where the layers so far have put a bone, in the world. */
  placement(bone) {
    if (bone >= 25 /* Bone.LeftThumbMetacarpal */)
      return this.placement(Skeleton.PARENTS[bone]).child(this.pose.figure.offsets[bone],
        this.pose.localRotation(bone));
    let chain = BoneSet.of(0 /* Bone.Hips */);
    let link = bone;
    while (link !== 0 /* Bone.Hips */) {
      chain = chain | (1 << link);
      link = Skeleton.PARENTS[link];
    }
    return this._along(chain, bone);
  }

  /** The same, by way of a BoneSet in which each bone up to `last` hangs from the one before. */
  _along(chain, last) {
    const link = this.pose.root;
    const linkPosition = link.position;
    const linkRotation = link.rotation;
    let linkPositionX = linkPosition.x;
    let linkPositionY = linkPosition.y;
    let linkPositionZ = linkPosition.z;
    let linkRotationX = linkRotation.x;
    let linkRotationY = linkRotation.y;
    let linkRotationZ = linkRotation.z;
    let linkRotationW = linkRotation.w;
    for (let index = 0; index < last + 1; index++) {
      if (((chain >> index) & 1) !== 0) {
        const offset = index === 0 ? this.pose.hipsPosition : this.pose.figure.offsets[index];

        // link = link.child(offset, this.pose.localRotation(index));
        const bone = index;
        const at = 4 * bone;
        const localRotationX = this.pose.rotations[at];
        const localRotationY = this.pose.rotations[at + 1];
        const localRotationZ = this.pose.rotations[at + 2];
        const localRotationW = this.pose.rotations[at + 3];
        const a = 2.0 * (linkRotationY * offset.z - linkRotationZ * offset.y);
        const b = 2.0 * (linkRotationZ * offset.x - linkRotationX * offset.z);
        const c = 2.0 * (linkRotationX * offset.y - linkRotationY * offset.x);
        const rotateX = offset.x + linkRotationW * a + linkRotationY * c - linkRotationZ * b;
        const rotateY = offset.y + linkRotationW * b + linkRotationZ * a - linkRotationX * c;
        const rotateZ = offset.z + linkRotationW * c + linkRotationX * b - linkRotationY * a;
        const toWorldX = linkPositionX + rotateX;
        const toWorldY = linkPositionY + rotateY;
        const toWorldZ = linkPositionZ + rotateZ;
        const i = linkRotationW * localRotationX + linkRotationX * localRotationW
          + linkRotationY * localRotationZ - linkRotationZ * localRotationY;
        const j = linkRotationW * localRotationY - linkRotationX * localRotationZ + linkRotationY * localRotationW
          + linkRotationZ * localRotationX;
        const k = linkRotationW * localRotationZ + linkRotationX * localRotationY - linkRotationY * localRotationX
          + linkRotationZ * localRotationW;
        const timesW = linkRotationW * localRotationW - linkRotationX * localRotationX - linkRotationY * localRotationY
          - linkRotationZ * localRotationZ;
        linkPositionX = toWorldX;
        linkPositionY = toWorldY;
        linkPositionZ = toWorldZ;
        linkRotationX = i;
        linkRotationY = j;
        linkRotationZ = k;
        linkRotationW = timesW;
      }
    }
    return new Placement(new Vec3(linkPositionX, linkPositionY, linkPositionZ),
      new Quat(linkRotationX, linkRotationY, linkRotationZ, linkRotationW));
  }

  allows(bone) {
    return this._mask === 511 /* Part.ALL */ || (this._mask & Part.ofBone(bone)) !== 0;
  }
}
