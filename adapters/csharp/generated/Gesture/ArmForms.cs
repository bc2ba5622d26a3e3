// Generated from mien/gesture/ArmForms.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>The poses of the arm's gestures, as joint angles, so that they suit any build. Tuned by eye.</summary>
    internal static class ArmForms
    {
        /// <summary>A Glide of an arm holds how far it has been taken over, and then this many angles.</summary>
        public const int Angles = 8;
        private const int Wave = 0;
        private const int Shrug = 1;
        private const int HeldOut = 2;
        private const int HeldUp = 3;
        internal const int FirstBeat = 4;

        /// <summary>
        /// The hand's shape in each beat: a chop, an offer, a press, a flick, a throw outward, a fine point.
        /// </summary>
        internal static readonly HandShape[] BeatShapes = { HandShape.Flat, HandShape.Open, HandShape.Relaxed,
            HandShape.Relaxed, HandShape.Relaxed, HandShape.Pinch };

        /// <summary>
        /// Two rows of degrees for each form: its middle, and what its stroke adds. The columns are the collar bone's
        /// lift; the upper arm's swing forward, swing out and turn out; the elbow's bend; the palm's roll down; and the
        /// wrist's bend toward the palm and toward the thumb.
        /// </summary>
        private static readonly double[] Forms = { 6.0, 38.0, 38.0, 44.0, 113.0, 55.0, -12.0, -3.0, 0.0, 0.0, 1.0, 10.0,
            -9.0, 0.0, 0.0, -13.0, 0.0, 6.0, 12.0, 14.0, 76.0, -35.0, 0.0, 0.0, 21.0, 0.0, 0.0, 14.0, 16.0, -32.0,
            -20.0, 0.0, 2.0, 28.0, 13.0, 0.0, 92.0, 0.0, -14.0, -6.0, 0.0, 5.0, 0.0, 0.0, -9.0, 0.0, 0.0, -3.0, 4.0,
            36.0, 27.0, 30.0, 116.0, 60.0, -20.0, 0.0, 0.0, 3.0, 0.0, 0.0, -7.0, 0.0, -4.0, 0.0, 0.0, 16.0, 12.0, -8.0,
            98.0, -8.0, -10.0, 0.0, 0.0, 1.0, 0.0, 2.0, -11.0, 0.0, 0.0, -11.0, 0.0, 14.0, 10.0, 6.0, 97.0, -52.0, -4.0,
            -4.0, 0.0, 2.0, 0.0, 6.0, -9.0, -12.0, -12.0, 0.0, 0.0, 16.0, 13.0, -5.0, 92.0, 55.0, -16.0, 0.0, 0.0, 1.0,
            0.0, 0.0, -9.0, 0.0, 9.0, 0.0, 0.0, 14.0, 12.0, -18.0, 88.0, -18.0, -4.0, 0.0, 0.0, 0.0, 0.0, 3.0, -4.0,
            -10.0, -11.0, -5.0, 0.0, 15.0, 11.0, 0.0, 99.0, -30.0, -3.0, 0.0, 0.0, 0.0, 1.0, 13.0, -8.0, -18.0, -12.0,
            0.0, 1.0, 21.0, 13.0, -8.0, 106.0, 18.0, -20.0, 0.0, 0.0, 2.0, 0.0, 0.0, -10.0, 0.0, 4.0, -8.0 };

        /// <summary>
        /// What a beat of twice the ordinary size adds to its middle: larger beats are made higher and further out.
        /// </summary>
        private static readonly double[] LargeBeat = { 2.0, 8.0, 6.0, 8.0, 4.0, 0.0, 0.0, 0.0 };

        /// <summary>The form of a gesture. <c>chance</c>, from 0 up to 1, picks among the beats.</summary>
        public static int Choose(Move move, HandShape shape, double chance)
        {
            if (move == Move.Beat)
                return FirstBeat + Support.ToInt(chance * (BeatShapes.Length - 0.5));
            if (move == Move.Sign)
                return shape == HandShape.ThumbsUp || shape == HandShape.Cupped ? HeldOut : HeldUp;
            return move == Move.Wave ? Wave : Shrug;
        }

        /// <summary>The hand's shape in a form. <c>sign</c> is the one that was asked for, if any.</summary>
        public static HandShape ShapeOf(int form, HandShape sign)
            => form >= FirstBeat ? BeatShapes[form - FirstBeat] : form <= Shrug ? HandShape.Open : sign;

        public static void SetGoals(Glide glide, int form, double size, double extent)
        {
            // A collar bone rises only so far.
            double stroke = extent * (form == Shrug ? Support.Min(size, 0.7 + 0.3 * size) : size);
            double large = form >= FirstBeat ? size - 1.0 : 0.0;
            glide.SetGoal(0, 1.0);
            for (int angle = 0; angle < Angles; angle++)
            {
                int at = 2 * Angles * form + angle;
                glide.SetGoal(1 + angle, Forms[at] + stroke * Forms[at + Angles] + large * LargeBeat[angle]);
            }
        }

        /// <summary>
        /// The arm that a Glide's angles give, within human limits. The collar bone lifts from where it is.
        /// </summary>
        public static ArmPose Pose(Glide glide, double blend, Quat collar)
        {
            Quat lift = Quat.Slight(0.0, 0.0, glide.At(1, blend) * Trig.Degree);
            Quat forward = Quat.AboutX(-glide.At(2, blend) * Trig.Degree);
            Quat swing = Quat.AboutZ(glide.At(3, blend) * Trig.Degree).Times(forward);
            var hanging = new Quat(0.0, 0.0, -Math.Sqrt(0.5), Math.Sqrt(0.5));
            Quat upper = swing.Times(Quat.AboutY(glide.At(4, blend) * Trig.Degree)).Times(hanging);
            Quat elbow = Quat.AboutY(-Scalar.Clamp(glide.At(5, blend), 5.0, 140.0) * Trig.Degree);
            Quat roll = ArmPose.HalfRoll(Scalar.Clamp(glide.At(6, blend), -85.0, 85.0));
            Quat wrist = Quat.Slight(0.0, -Scalar.Clamp(glide.At(8, blend), -30.0, 20.0) * Trig.Degree,
                -Scalar.Clamp(glide.At(7, blend), -55.0, 55.0) * Trig.Degree);
            return new ArmPose(lift.Times(collar), upper, elbow, roll, roll.Times(wrist));
        }
    }
}
