// Generated from mien/gaze/Eyes.hx. Do not edit.
import { Angles } from "./Angles.js";
import { Quat } from "../math/Quat.js";
import { Vec3 } from "../math/Vec3.js";

/** The eyes converge on nothing closer than this many times the distance between them. */
const NEAR_POINT = 1.5;

/** Aims both eyes at one point, as bones and as channels. */
export class Eyes {
  /** One over the distance that the eyes converge to, for a point in the head's frame. */
  static nearness(figure, point) {
    const gap = figure.offsets[6 /* Bone.LeftEye */].minus(figure.offsets[7 /* Bone.RightEye */]).length();
    return 1.0 / Math.max(point.minus(figure.eyeCentre()).length(), NEAR_POINT * gap + 0.004);
  }

  /** Where the layers beneath have the eyes looking. */
  static current(mixer) {
    const left = mixer.pose.localRotation(6 /* Bone.LeftEye */);
    const right = mixer.pose.localRotation(7 /* Bone.RightEye */);
    if (left._equals(Quat.IDENTITY) && right._equals(Quat.IDENTITY))
      return Angles.AHEAD;
    return Angles.of(left.forward().plus(right.forward()));
  }

  /** `range` is the eye's reach, and `fullLook` the turn at which an eyeLook channel reads 1. */
  static aim(mixer, gaze, near, range, fullLook) {
    const direction = Vec3.fromAngles(gaze.yaw, gaze.pitch);
    const centre = mixer.pose.figure.eyeCentre();
    const left = Eyes._sight(mixer.pose.figure.offsets[6 /* Bone.LeftEye */].minus(centre), direction, near, range);
    const right = Eyes._sight(mixer.pose.figure.offsets[7 /* Bone.RightEye */].minus(centre), direction, near, range);
    mixer.setRotation(6 /* Bone.LeftEye */, Quat.fromAngles(left.yaw, left.pitch));
    mixer.setRotation(7 /* Bone.RightEye */, Quat.fromAngles(right.yaw, right.pitch));
    Eyes._split(mixer, 3 /* Channel.EyeLookOutLeft */, 2 /* Channel.EyeLookInLeft */, left.yaw / fullLook);
    Eyes._split(mixer, 4 /* Channel.EyeLookUpLeft */, 1 /* Channel.EyeLookDownLeft */, left.pitch / fullLook);
    Eyes._split(mixer, 9 /* Channel.EyeLookInRight */, 10 /* Channel.EyeLookOutRight */, right.yaw / fullLook);
    Eyes._split(mixer, 11 /* Channel.EyeLookUpRight */, 8 /* Channel.EyeLookDownRight */, right.pitch / fullLook);
  }

  /** For an eye that is `aside` from the point between the two. */
  static _sight(aside, direction, near, range) {
    return Angles.of(direction.minus(aside.scaled(near))).within(range);
  }

  static _split(mixer, positive, negative, value) {
    mixer.setChannel(positive, Math.min(Math.max(value, 0.0), 1.0));
    mixer.setChannel(negative, Math.min(Math.max(-value, 0.0), 1.0));
  }
}
