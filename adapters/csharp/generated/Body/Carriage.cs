// Generated from mien/body/Carriage.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>What the body above the legs does in a walk. Its angles are tuned by eye.</summary>
    internal readonly struct Carriage
    {
        public static readonly Carriage Still = new Carriage(0.0, 0.0, 0.0, 0.0);

        /// <summary>From -1, over the right foot, to 1, over the left.</summary>
        public readonly double Shift;

        /// <summary>Metres that the standard body's hips have sunk.</summary>
        public readonly double Dip;

        /// <summary>1 when the left leg leads in a comfortable walk, and -1 when the right does.</summary>
        public readonly double Swing;

        /// <summary>Forward speed, as a share of a comfortable walk's.</summary>
        public readonly double Pace;

        public Carriage(double shift, double dip, double swing, double pace)
        {
            Shift = shift;
            Dip = dip;
            Swing = swing;
            Pace = pace;
        }

        public Carriage Lerp(Carriage other, double amount)
            => new Carriage(Scalar.Lerp(Shift, other.Shift, amount), Scalar.Lerp(Dip, other.Dip, amount),
            Scalar.Lerp(Swing, other.Swing, amount), Scalar.Lerp(Pace, other.Pace, amount));

        public bool IsStill() => Math.Abs(Shift) + Math.Abs(Dip) + Math.Abs(Swing) + Math.Abs(Pace) < 1e-5;

        /// <summary>
        /// <c>energy</c> scales the swing of the arms, and <c>stoop</c> leans the trunk by so many radians more.
        /// </summary>
        public void Apply(Mixer mixer, double energy, double stoop)
        {
            double twist = Swing * Trig.Degree;
            double roll = Shift * Trig.Degree;
            double lean = Pace * Trig.Degree;

            // The hips turn with the leading leg, the shoulders against it, and the head not at all.
            mixer.MoveHips(new Vec3(0.022 * Shift, -Dip, 0.0).Scaled(mixer.Pose.Figure.Size));
            mixer.Rotate(Bone.Hips, Quat.Slight(lean + 0.5 * stoop, -5.0 * twist, 2.5 * roll));
            mixer.Rotate(Bone.Spine, Quat.Slight(2.0 * lean + 0.5 * stoop, 4.0 * twist, -2.0 * roll));
            mixer.Rotate(Bone.Chest, Quat.Slight(0.0, 4.5 * twist, -roll));
            mixer.Rotate(Bone.Neck, Quat.Slight(-2.0 * lean - 0.7 * stoop, -3.5 * twist, 0.5 * roll));

            // Each arm swings against its leg, and its elbow bends as it comes forward.
            double arms = energy * twist;
            double left = 1.0 - mixer._leftArmClaimed;
            double right = 1.0 - mixer._rightArmClaimed;
            mixer.Rotate(Bone.LeftUpperArm, Quat.Slight(left * (17.0 * arms + 2.0 * lean), 0.0, 0.0));
            mixer.Rotate(Bone.RightUpperArm, Quat.Slight(right * (-17.0 * arms + 2.0 * lean), 0.0, 0.0));
            mixer.Rotate(Bone.LeftLowerArm, Quat.Slight(0.0, -left * Support.Max(0.0, 12.0 * lean - 10.0 * arms), 0.0));
            mixer.Rotate(Bone.RightLowerArm,
                Quat.Slight(0.0, right * Support.Max(0.0, 12.0 * lean + 10.0 * arms), 0.0));
        }
    }
}
