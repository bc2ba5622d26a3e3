// Generated from mien/body/Legs.hx. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Two-bone inverse kinematics: bends the legs so that the feet land where they are told.</summary>
    internal static class Legs
    {
        /// <summary>A knee that locks straight snaps, so a leg reaches only this share of its length.</summary>
        private const double Straightest = 0.999;

        /// <summary>How far the standard body's leg reaches.</summary>
        public const double Reach = Straightest * Figure.StandardLeg;

        /// <summary>
        /// Puts both ankles at their places in the world, sinking the hips as far as that takes. With more <c>give</c>,
        /// from 0 to 1, they begin to sink sooner, and so more gently.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Stand(Mixer mixer, Placement left, Placement right, double amount, double give = 0.0)
        {
            Sink(mixer, left.Position, right.Position, amount, give);
            Placement hips = mixer.Placement(Bone.Hips);
            Bend(mixer, hips, Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.LeftFoot, left, amount);
            Bend(mixer, hips, Bone.RightUpperLeg, Bone.RightLowerLeg, Bone.RightFoot, right, amount);
        }

        /// <summary>The first half of <c>Stand</c>: it moves the hips, and leaves the legs.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Sink(Mixer mixer, Vec3 left, Vec3 right, double amount, double give)
        {
            Placement hips = mixer.Placement(Bone.Hips);
            double leftExcess = ExcessHeight(mixer, hips, Bone.LeftUpperLeg, left);
            double rightExcess = ExcessHeight(mixer, hips, Bone.RightUpperLeg, right);
            double softness = (0.008 + 0.035 * give) * mixer.Pose.Figure.Size;
            double depth = Scalar.SoftMaximum(0.0, Scalar.SoftMaximum(leftExcess, rightExcess, softness), softness);
            mixer.MoveHips(new Vec3(0.0, -amount * depth, 0.0));
        }

        /// <summary>How much too high the hip is for the ankle to be reached.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double ExcessHeight(Mixer mixer, Placement hips, Bone thigh, Vec3 ankle)
        {
            List<Vec3> offsets = mixer.Pose.Figure.Offsets;
            double reach = -Straightest * (offsets[(int)thigh + 1].Y + offsets[(int)thigh + 2].Y);
            Vec3 leg = mixer.Pose.Root.Rotation.Inverse().Rotate(hips.ToWorld(offsets[(int)thigh]).Minus(ankle));
            return Support.Min(0.35 * reach,
                leg.Y - Math.Sqrt(Support.Max(0.0, reach * reach - leg.X * leg.X - leg.Z * leg.Z)));
        }

        private static void Bend(Mixer mixer, Placement hips, Bone thigh, Bone shin, Bone foot, Placement goal,
            double amount)
        {
            List<Vec3> offsets = mixer.Pose.Figure.Offsets;
            double top = -offsets[(int)shin].Y;
            double bottom = -offsets[(int)foot].Y;
            Vec3 leg = hips.ToLocal(goal.Position).Minus(offsets[(int)thigh]);
            Quat footTurn = hips.Rotation.Inverse().Times(goal.Rotation);
            double distance = Scalar.Clamp(leg.Length(), Math.Abs(top - bottom) + 0.01 * top,
                Straightest * (top + bottom));
            double along = (top * top - bottom * bottom + distance * distance) / (2.0 * distance);
            double @out = Math.Sqrt(Support.Max(0.0, top * top - along * along));
            double hipAngle = Trig.Atan2(@out, along);
            Quat knee = Quat.AboutX(hipAngle + Trig.Atan2(@out, distance - along));

            // The knee's hinge lies midway between the hips' and the foot's, so that it points over the toes.
            Vec3 up = leg.UnitOr(new Vec3(0.0, -1.0, 0.0)).Scaled(-1.0);
            Vec3 ahead = footTurn.Rotate(Vec3.Left).Plus(Vec3.Left).Cross(up).UnitOr(Vec3.Forward);
            Quat upper = Quat.FromAxes(up.Cross(ahead), up, ahead).Times(Quat.AboutX(-hipAngle));
            mixer.SetRotation(thigh, upper, amount);
            mixer.SetRotation(shin, knee, amount);
            mixer.SetRotation(foot, upper.Times(knee).Inverse().Times(footTurn), amount);
        }
    }
}
