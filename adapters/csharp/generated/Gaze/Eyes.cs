// Generated from mien/gaze/Eyes.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Aims both eyes at one point, as bones and as channels.</summary>
    internal static class Eyes
    {
        /// <summary>The eyes converge on nothing closer than this many times the distance between them.</summary>
        private const double NearPoint = 1.5;

        /// <summary>One over the distance that the eyes converge to, for a line of sight from between them.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Nearness(Mixer mixer, Vec3 sight)
            => 1.0 / Support.Max(sight.Length(), NearPoint * mixer._eyeGap + 0.004);

        /// <summary>Where the layers beneath have the eyes looking.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Angles Current(Mixer mixer)
        {
            Quat left = mixer.Pose.LocalRotation(Bone.LeftEye);
            Quat right = mixer.Pose.LocalRotation(Bone.RightEye);
            if (left.EqualsValue(Quat.Identity) && right.EqualsValue(Quat.Identity))
                return Angles.Ahead;
            return Angles.Of(left.Forward().Plus(right.Forward()));
        }

        /// <summary>
        /// <c>range</c> is the eye's reach, and <c>fullLook</c> the turn at which an eyeLook channel reads 1.
        /// </summary>
        public static void Aim(Mixer mixer, Angles gaze, double near, double range, double fullLook)
        {
            if (!mixer.HoldLooks())
                return;

            // Vec3 direction = Vec3.FromAngles(gaze.Yaw, gaze.Pitch);
            double yaw = gaze.Yaw;
            double pitch = gaze.Pitch;
            double level = Trig.Cos(pitch);
            double directionX = level * Trig.Sin(yaw);
            double directionY = Trig.Sin(pitch);
            double directionZ = level * Trig.Cos(yaw);

            // Vec3 inward = mixer._eyeLine.Scaled(0.5 * near);
            Vec3 vec3 = mixer._eyeLine;
            double factor = 0.5 * near;
            double inwardX = vec3.X * factor;
            double inwardY = vec3.Y * factor;
            double inwardZ = vec3.Z * factor;

            // Angles left = Angles.Of(direction.Minus(inward)).Within(range);
            double minusX = directionX - inwardX;
            double minusY = directionY - inwardY;
            double minusZ = directionZ - inwardZ;
            double ofYaw = Trig.Atan2(minusX, minusZ);
            double ofPitch = Trig.Atan2(minusY, Math.Sqrt(minusX * minusX + minusZ * minusZ));
            Angles left = new Angles(ofYaw, ofPitch).Within(range);

            // Angles right = Angles.Of(direction.Plus(inward)).Within(range);
            double plusX = directionX + inwardX;
            double plusY = directionY + inwardY;
            double plusZ = directionZ + inwardZ;
            double ofYaw2 = Trig.Atan2(plusX, plusZ);
            double ofPitch2 = Trig.Atan2(plusY, Math.Sqrt(plusX * plusX + plusZ * plusZ));
            Angles right = new Angles(ofYaw2, ofPitch2).Within(range);

            // mixer.SetRotation(Bone.LeftEye, Quat.FromAngles(left.Yaw, left.Pitch));
            double yaw2 = left.Yaw;
            double pitch2 = left.Pitch;
            double yawSine = Trig.Sin(0.5 * yaw2);
            double yawCosine = Trig.Cos(0.5 * yaw2);
            double dipSine = Trig.Sin(-0.5 * pitch2);
            double dipCosine = Trig.Cos(-0.5 * pitch2);
            double fromAnglesX = yawCosine * dipSine;
            double fromAnglesY = yawSine * dipCosine;
            double fromAnglesZ = -yawSine * dipSine;
            double fromAnglesW = yawCosine * dipCosine;
            mixer.SetRotation(Bone.LeftEye, new Quat(fromAnglesX, fromAnglesY, fromAnglesZ, fromAnglesW));

            // mixer.SetRotation(Bone.RightEye, Quat.FromAngles(right.Yaw, right.Pitch));
            double yaw3 = right.Yaw;
            double pitch3 = right.Pitch;
            double yawSine2 = Trig.Sin(0.5 * yaw3);
            double yawCosine2 = Trig.Cos(0.5 * yaw3);
            double dipSine2 = Trig.Sin(-0.5 * pitch3);
            double dipCosine2 = Trig.Cos(-0.5 * pitch3);
            double fromAnglesX2 = yawCosine2 * dipSine2;
            double fromAnglesY2 = yawSine2 * dipCosine2;
            double fromAnglesZ2 = -yawSine2 * dipSine2;
            double fromAnglesW2 = yawCosine2 * dipCosine2;
            mixer.SetRotation(Bone.RightEye, new Quat(fromAnglesX2, fromAnglesY2, fromAnglesZ2, fromAnglesW2));
            double scale = 1.0 / fullLook;
            mixer.SetOpposed(Channel.EyeLookOutLeft, Channel.EyeLookInLeft, left.Yaw * scale);
            mixer.SetOpposed(Channel.EyeLookUpLeft, Channel.EyeLookDownLeft, left.Pitch * scale);
            mixer.SetOpposed(Channel.EyeLookInRight, Channel.EyeLookOutRight, right.Yaw * scale);
            mixer.SetOpposed(Channel.EyeLookUpRight, Channel.EyeLookDownRight, right.Pitch * scale);
        }
    }
}
