// Generated from mien/gaze/Eyes.hx. Do not edit.
import { Angles } from "./Angles.js";
import { Quat } from "../math/Quat.js";
import { Trig } from "../math/Trig.js";

/** The eyes converge on nothing closer than this many times the distance between them. */
const NEAR_POINT = 1.5;

/** Aims both eyes at one point, as bones and as channels. */
export class Eyes {
  /** One over the distance that the eyes converge to, for a line of sight from between them. */
  static nearness(mixer, sight) {
    return 1.0 / Math.max(sight.length(), NEAR_POINT * mixer._eyeGap + 0.004);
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
    if (!mixer._holdLooks())
      return;

    // const direction = Vec3.fromAngles(gaze.yaw, gaze.pitch);
    const yaw = gaze.yaw;
    const pitch = gaze.pitch;
    const level = Trig.cos(pitch);
    const directionX = level * Trig.sin(yaw);
    const directionY = Trig.sin(pitch);
    const directionZ = level * Trig.cos(yaw);

    // const inward = mixer._eyeLine.scaled(0.5 * near);
    const vec3 = mixer._eyeLine;
    const factor = 0.5 * near;
    const inwardX = vec3.x * factor;
    const inwardY = vec3.y * factor;
    const inwardZ = vec3.z * factor;

    // const left = Angles.of(direction.minus(inward)).within(range);
    const minusX = directionX - inwardX;
    const minusY = directionY - inwardY;
    const minusZ = directionZ - inwardZ;
    const ofYaw = Trig.atan2(minusX, minusZ);
    const ofPitch = Trig.atan2(minusY, Math.sqrt(minusX * minusX + minusZ * minusZ));
    const left = new Angles(ofYaw, ofPitch).within(range);

    // const right = Angles.of(direction.plus(inward)).within(range);
    const plusX = directionX + inwardX;
    const plusY = directionY + inwardY;
    const plusZ = directionZ + inwardZ;
    const ofYaw2 = Trig.atan2(plusX, plusZ);
    const ofPitch2 = Trig.atan2(plusY, Math.sqrt(plusX * plusX + plusZ * plusZ));
    const right = new Angles(ofYaw2, ofPitch2).within(range);

    // mixer.setRotation(Bone.LeftEye, Quat.fromAngles(left.yaw, left.pitch));
    const yaw2 = left.yaw;
    const pitch2 = left.pitch;
    const yawSine = Trig.sin(0.5 * yaw2);
    const yawCosine = Trig.cos(0.5 * yaw2);
    const dipSine = Trig.sin(-0.5 * pitch2);
    const dipCosine = Trig.cos(-0.5 * pitch2);
    const fromAnglesX = yawCosine * dipSine;
    const fromAnglesY = yawSine * dipCosine;
    const fromAnglesZ = -yawSine * dipSine;
    const fromAnglesW = yawCosine * dipCosine;
    mixer.setRotation(6 /* Bone.LeftEye */, new Quat(fromAnglesX, fromAnglesY, fromAnglesZ, fromAnglesW));

    // mixer.setRotation(Bone.RightEye, Quat.fromAngles(right.yaw, right.pitch));
    const yaw3 = right.yaw;
    const pitch3 = right.pitch;
    const yawSine2 = Trig.sin(0.5 * yaw3);
    const yawCosine2 = Trig.cos(0.5 * yaw3);
    const dipSine2 = Trig.sin(-0.5 * pitch3);
    const dipCosine2 = Trig.cos(-0.5 * pitch3);
    const fromAnglesX2 = yawCosine2 * dipSine2;
    const fromAnglesY2 = yawSine2 * dipCosine2;
    const fromAnglesZ2 = -yawSine2 * dipSine2;
    const fromAnglesW2 = yawCosine2 * dipCosine2;
    mixer.setRotation(7 /* Bone.RightEye */, new Quat(fromAnglesX2, fromAnglesY2, fromAnglesZ2, fromAnglesW2));
    const scale = 1.0 / fullLook;
    mixer._setOpposed(3 /* Channel.EyeLookOutLeft */, 2 /* Channel.EyeLookInLeft */, left.yaw * scale);
    mixer._setOpposed(4 /* Channel.EyeLookUpLeft */, 1 /* Channel.EyeLookDownLeft */, left.pitch * scale);
    mixer._setOpposed(9 /* Channel.EyeLookInRight */, 10 /* Channel.EyeLookOutRight */, right.yaw * scale);
    mixer._setOpposed(11 /* Channel.EyeLookUpRight */, 8 /* Channel.EyeLookDownRight */, right.pitch * scale);
  }
}
