// Generated from mien/body/HostController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Channel } from "../pose/Channel.js";
import { Part } from "../pose/Part.js";
import { Pose } from "../pose/Pose.js";
import { Skeleton } from "../pose/Skeleton.js";

const SPINE = [Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck, Bone.Head];
const NOT_GIVEN = -1.0;

/**
 * The pose from the host's own animation and navigation, which every other layer builds on.
 *
 * A sample stands until the next. For the best timing, advance the character, give the samples, then read the pose.
 */
export class HostController extends Controller {
  _rotations = [];
  _isGiven = [];
  _face = new Float64Array(Pose.CHANNEL_COUNT);
  _root = Placement.ORIGIN;
  _hips = Vec3.ZERO;
  _hasRoot = false;
  _hasFace = false;
  _hasBones = false;
  _hasLegs = false;
  _hasHips = false;
  _isRootNew = false;
  _isSpineNew = false;

  constructor() {
    super();
    for (let item = 0; item < Skeleton.BONE_COUNT; item++) {
      this._rotations.push(Quat.IDENTITY);
      this._isGiven.push(false);
    }
    this._clear();
  }

  /** Puts the character there, ending any walk. A later `walk` command starts from this place. */
  setRoot(position, rotation) {
    checks.requireOk(this.trySetRoot(checks.value(position, Vec3, "x", "y", "z"),
      checks.value(rotation, Quat, "x", "y", "z", "w")), "host.set_root");
  }

  trySetRoot(position, rotation) {
    if (this._isTaped)
      return parts.loaded.Recorder.hostSetRoot(this, position, rotation);
    if (!position.isPlace())
      return Status.OutOfRange;
    if (!rotation.isRotation())
      return Status.OutOfRange;
    this._root = new Placement(position, rotation.normalized());
    this._hasRoot = true;
    this._isRootNew = true;
    return Status.Ok;
  }

  /** Gives a bone's rotation relative to its parent, where the identity is the T-pose. */
  setBone(bone, rotation) {
    checks.requireOk(this.trySetBone(checks.member(bone, Bone), checks.value(rotation, Quat, "x", "y", "z", "w")),
      "host.set_bone");
  }

  trySetBone(bone, rotation) {
    if (this._isTaped)
      return parts.loaded.Recorder.hostSetBone(this, bone, rotation);
    if (bone < 0 || bone >= 55)
      return Status.OutOfRange;
    if (!rotation.isRotation())
      return Status.OutOfRange;
    this._rotations[bone] = rotation.normalized();
    this._isGiven[bone] = true;
    this._hasBones = true;
    this._hasLegs = this._hasLegs || Part.ofBone(bone) === Part.LEGS;
    this._isSpineNew = true;
    return Status.Ok;
  }

  /** Gives the position of the hips relative to the root. The standard body's rest at (0, 0.96, 0). */
  setHips(position) {
    checks.requireOk(this.trySetHips(checks.value(position, Vec3, "x", "y", "z")), "host.set_hips");
  }

  trySetHips(position) {
    if (this._isTaped)
      return parts.loaded.Recorder.hostSetHips(this, position);
    if (!position.isPlace())
      return Status.OutOfRange;
    this._hips = position;
    this._hasHips = true;
    this._hasLegs = true;
    this._isSpineNew = true;
    return Status.Ok;
  }

  /** Gives the weight of a face channel. */
  setChannel(channel, value) {
    checks.requireOk(this.trySetChannel(checks.member(channel, Channel), checks.number(value)), "host.set_channel");
  }

  trySetChannel(channel, value) {
    if (this._isTaped)
      return parts.loaded.Recorder.hostSetChannel(this, channel, value);
    if (channel < 0 || channel >= 67)
      return Status.OutOfRange;
    if (!(value >= 0.0 && value <= 1.0))
      return Status.OutOfRange;
    this._face[channel] = value;
    this._hasFace = true;
    return Status.Ok;
  }

  /** Forgets every sample. The character stays where it is, and stands upright. */
  release() {
    checks.requireOk(this.tryRelease(), "host.release");
  }

  tryRelease() {
    if (this._isTaped)
      return parts.loaded.Recorder.hostRelease(this);
    this._clear();
    return Status.Ok;
  }

  _clear() {
    for (let bone = 0; bone < Skeleton.BONE_COUNT; bone++) {
      this._rotations[bone] = Quat.IDENTITY;
      this._isGiven[bone] = false;
    }
    for (let channel = 0; channel < Pose.CHANNEL_COUNT; channel++)
      this._face[channel] = NOT_GIVEN;
    this._hasHips = false;
    this._hasRoot = false;
    this._hasFace = false;
    this._hasBones = false;
    this._hasLegs = false;
    this._isSpineNew = true;
  }

  _refit(stage) {
    this._isSpineNew = true;
  }

  _tick(stage) {
    stage.hostMovedRoot = this._isRootNew && this._enabled;
    stage.hostOwnsRoot = this._hasRoot && this._enabled && (this._isRootNew || stage.hostOwnsRoot);
    if (stage.hostMovedRoot)
      stage.root = this._root;
    if (this._isSpineNew || this._hasBones || this._hasLegs) {
      const shown = this._weight * this._faded;
      const moved = this._hasHips && (this._mask & Part.LEGS) !== 0 ? shown : 0.0;
      let link = new Placement(stage.figure.offsets[Bone.Hips].lerp(this._hips, moved), this._given(Bone.Hips, shown));
      for (const bone of SPINE)
        link = link.child(stage.figure.offsets[bone], this._given(bone, shown));
      stage.head = link;
      stage.headTurn = this._given(Bone.Neck, shown).times(this._given(Bone.Head, shown));
    }
    this._isRootNew = false;
    this._isSpineNew = false;
  }

  _given(bone, shown) {
    return (this._mask & Part.ofBone(bone)) === 0 ? Quat.IDENTITY : Quat.IDENTITY.blend(this._rotations[bone], shown);
  }

  _locate(stage, mixer) {
    mixer.hostPlacedRoot = this._enabled && (this._isRootNew || stage.hostOwnsRoot);
    if (mixer.hostPlacedRoot)
      mixer.placeRoot(this._root);
  }

  _apply(stage, mixer) {
    mixer.hostPosedLegs = this._hasLegs && mixer.allows(Bone.Hips);
    if (this._hasHips)
      mixer.moveHips(this._hips.minus(mixer.pose.hipsPosition));
    if (this._hasBones) {
      for (const bone of Skeleton.BONES) {
        if (this._isGiven[bone])
          mixer.setRotation(bone, this._rotations[bone]);
      }
    }
    if (this._hasFace) {
      for (let channel = 0; channel < Pose.CHANNEL_COUNT; channel++) {
        if (this._face[channel] !== NOT_GIVEN)
          mixer.setChannel(channel, this._face[channel]);
      }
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
  _visibility(stage) {
    return this._presence(stage);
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
