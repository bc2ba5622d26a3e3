// Generated from mien/gesture/Fingers.hx. Do not edit.
import { Detail } from "../control/Detail.js";
import { ArmPose } from "./ArmPose.js";
import { Glide } from "./Glide.js";
import { HandShape } from "./HandShape.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { Skeleton } from "../pose/Skeleton.js";

/**
 * A row of degrees for each HandShape, tuned by eye: the thumb's turn under the palm, its swing toward the fingers
 * and its curl; the curl of the index, the middle and the little finger; and their spread.
 */
const SHAPES = [25.0, 8.0, 10.0, 10.0, 16.0, 24.0, 2.0, 8.0, -8.0, 0.0, 2.0, 3.0, 5.0, 8.0, 10.0, 18.0, 6.0, 3.0, 4.0,
  6.0, -1.0, 50.0, 0.0, 42.0, 82.0, 85.0, 88.0, -1.0, 50.0, 2.0, 36.0, 0.0, 76.0, 85.0, 0.0, 0.0, -30.0, -10.0, 82.0,
  85.0, 88.0, -1.0, 62.0, 0.0, 42.0, 0.0, 0.0, 85.0, 12.0, 64.0, -2.0, 16.0, 46.0, 22.0, 10.0, 4.0, 48.0, -10.0, 12.0,
  17.0, 20.0, 24.0, 6.0];
const COLUMNS = 7;

/** Moves one hand's fingers from shape to shape, and back to what the layers beneath have them do. */
export class Fingers {
  /** How far the fingers have been taken over, and then the columns, in radians. */
  _glide = new Glide(COLUMNS + 1);
  _shape = HandShape.Relaxed;
  _isShaped = false;

  /** Whether they show, or are about to. */
  isBusy() {
    return this._isShaped || this._glide.at(0, 0.5) !== 0.0;
  }

  take(next, arrival) {
    if (this._isShaped && next === this._shape)
      return;
    for (let column = 0; column < COLUMNS; column++)
      this._glide.setGoal(1 + column, SHAPES[COLUMNS * next + column] * Trig.DEGREE);
    if (!this.isBusy())
      this._glide.skip(1);
    this._glide.setGoal(0, 1.0);
    this._glide.arrival = arrival;
    this._shape = next;
    this._isShaped = true;
  }

  release(arrival) {
    if (!this._isShaped)
      return;
    this._glide.setGoal(0, 0.0);
    this._glide.arrival = arrival;
    this._isShaped = false;
  }

  tick(stage) {
    if (this.isBusy())
      this._glide.tick(stage);
  }

  apply(mixer, side, blend) {
    const amount = Scalar.clamp(this._glide.at(0, blend), 0.0, 1.0) * mixer._shareBelow(Detail.FINGERS);
    if (amount === 0.0)
      return;
    const thumb = Quat.aboutX(this._glide.at(1, blend)).times(Quat.aboutY(this._glide.at(2, blend)));
    const curl = Quat.slight(0.0, this._glide.at(3, blend), 0.0);
    ArmPose.write(mixer, Bone.LeftThumbMetacarpal, side,
      thumb.times(Fingers._aligned(mixer, Bone.LeftThumbProximal, side)), amount);
    ArmPose.write(mixer, Bone.LeftThumbProximal, side, curl, amount);
    ArmPose.write(mixer, Bone.LeftThumbDistal, side, curl, amount);

    const spread = this._glide.at(7, blend);
    const middle = this._glide.at(5, blend);
    const little = this._glide.at(6, blend);
    const fan = spread * (1.0 - 0.6 * little);
    Fingers._bend(mixer, Bone.LeftIndexProximal, side, this._glide.at(4, blend), -spread, amount);
    Fingers._bend(mixer, Bone.LeftMiddleProximal, side, middle, 0.1 * spread + spread * spread * 3.0, amount);
    Fingers._bend(mixer, Bone.LeftRingProximal, side, Scalar.lerp(middle, little, 0.85), fan, amount);
    Fingers._bend(mixer, Bone.LeftLittleProximal, side, little, 2.0 * fan, amount);
  }

  static _bend(mixer, first, side, curl, spread, amount) {
    // With this, a "slight" turn is within 3% of the angle up to a right angle.
    const turn = curl * (1.0 + 0.11 * curl * curl);
    const second = Skeleton.BONES[first + 1];
    const third = Skeleton.BONES[first + 2];
    const knuckle = Quat.slight(0.0, spread, 0.0).times(Quat.slight(0.0, 0.0, -turn));
    const straight = Fingers._aligned(mixer, second, side);
    const middle = straight.inverse().times(Quat.slight(0.0, 0.0, -1.2 * turn)).times(Fingers._aligned(mixer, third,
      side));
    ArmPose.write(mixer, first, side, knuckle.times(straight), amount);
    ArmPose.write(mixer, second, side, middle, amount);
    ArmPose.write(mixer, third, side, Quat.slight(0.0, 0.0, -0.65 * turn), amount);
  }

  /** Avatars' fingers rest at all angles. This turns the link that ends at `bone` to lie as the standard one does. */
  static _aligned(mixer, bone, side) {
    const standard = Skeleton.OFFSETS[bone].unitOr(Vec3.LEFT);
    return Quat.between(ArmPose.offset(mixer.pose.figure, bone, side).unitOr(standard), standard);
  }
}
