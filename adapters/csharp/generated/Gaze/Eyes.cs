// Generated from mien/gaze/Eyes.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Aims both eyes at one point, as bones and as channels.</summary>
    internal static class Eyes
    {
        /// <summary>The eyes converge on nothing closer than this many times the distance between them.</summary>
        private const double NearPoint = 1.5;

        /// <summary>One over the distance that the eyes converge to, for a point in the head's frame.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Nearness(Figure figure, Vec3 point)
        {
            double gap = figure.Offsets[(int)Bone.LeftEye].Minus(figure.Offsets[(int)Bone.RightEye]).Length();
            return 1.0 / Support.Max(point.Minus(figure.EyeCentre()).Length(), NearPoint * gap + 0.004);
        }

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
            Vec3 direction = Vec3.FromAngles(gaze.Yaw, gaze.Pitch);
            Vec3 centre = mixer.Pose.Figure.EyeCentre();
            Angles left = Sight(mixer.Pose.Figure.Offsets[(int)Bone.LeftEye].Minus(centre), direction, near, range);
            Angles right = Sight(mixer.Pose.Figure.Offsets[(int)Bone.RightEye].Minus(centre), direction, near, range);
            mixer.SetRotation(Bone.LeftEye, Quat.FromAngles(left.Yaw, left.Pitch));
            mixer.SetRotation(Bone.RightEye, Quat.FromAngles(right.Yaw, right.Pitch));
            Split(mixer, Channel.EyeLookOutLeft, Channel.EyeLookInLeft, left.Yaw / fullLook);
            Split(mixer, Channel.EyeLookUpLeft, Channel.EyeLookDownLeft, left.Pitch / fullLook);
            Split(mixer, Channel.EyeLookInRight, Channel.EyeLookOutRight, right.Yaw / fullLook);
            Split(mixer, Channel.EyeLookUpRight, Channel.EyeLookDownRight, right.Pitch / fullLook);
        }

        /// <summary>For an eye that is <c>aside</c> from the point between the two.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static Angles Sight(Vec3 aside, Vec3 direction, double near, double range)
            => Angles.Of(direction.Minus(aside.Scaled(near))).Within(range);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Split(Mixer mixer, Channel positive, Channel negative, double value)
        {
            mixer.SetChannel(positive, Support.Min(Support.Max(value, 0.0), 1.0));
            mixer.SetChannel(negative, Support.Min(Support.Max(-value, 0.0), 1.0));
        }
    }
}
