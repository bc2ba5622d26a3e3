// Generated from mien/stride/Excerpt.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Finds two steps in a clip, and plays them as a seamless loop. <c>Phase</c> goes from 0 to 1 over them.
    /// </summary>
    internal sealed class Excerpt
    {
        /// <summary>A long take is searched this far, at this many samples a second.</summary>
        private const double Longest = 30.0;
        private const double Rate = 30.0;
        private static readonly Bone[] Legs = { Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.RightUpperLeg,
            Bone.RightLowerLeg };

        public double Start { get; internal set; } = 0.0;
        public double Seconds { get; internal set; } = 0.0;
        internal Clip _clip = Clip.Read("");

        /// <summary>
        /// <c>isTurn</c> says that the feet part in heading, and not in distance. A clip of just two steps is taken
        /// whole.
        /// </summary>
        public void Find(Clip source, bool isTurn)
        {
            _clip = source;
            Start = 0.0;
            Seconds = _clip.Duration;
            List<double> passes = FindPasses(isTurn);
            double least = Vec3.Reach;
            for (int i = 1; i < passes.Count; i++)
            {
                double cost = Mismatch(passes[i - 1], passes[i], isTurn);
                if (cost < least)
                {
                    least = cost;
                    Start = passes[i - 1];
                    Seconds = passes[i] - Start;
                }
            }
        }

        public bool Drives(Bone bone) => _clip.Drives(bone);

        /// <summary>Whatever differs between the two ends is made up little by little over the whole loop.</summary>
        public Quat Rotation(Bone bone, double phase)
        {
            Quat gap = _clip.Rotation(bone, Start + Seconds).Inverse().Times(_clip.Rotation(bone, Start));
            return _clip.Rotation(bone, Start + phase * Seconds).Times(Quat.Identity.Blend(gap, phase));
        }

        /// <summary>As the clip has them, with their travel.</summary>
        public Placement Hips(double phase)
            => new Placement(_clip.Hips(Start + phase * Seconds), _clip.Rotation(Bone.Hips, Start + phase * Seconds));

        /// <summary>
        /// Radians to the left that something faces. Its sideways axis tells that even when it points at the floor.
        /// </summary>
        public static double HeadingOf(Quat rotation)
            => rotation.Rotate(Vec3.Left).Cross(new Vec3(0.0, 1.0, 0.0)).Yaw();

        /// <summary>The times at which the left foot overtakes the right.</summary>
        private List<double> FindPasses(bool isTurn)
        {
            var leads = new List<double>();
            for (int i = 0; i < Support.ToInt(Support.Min(_clip.Duration, Longest) * Rate) + 1; i++)
                leads.Add(Lead(i / Rate, isTurn));
            double low = leads[0];
            double high = leads[0];
            foreach (double value in leads)
            {
                low = Support.Min(low, value);
                high = Support.Max(high, value);
            }
            double middle = 0.5 * (low + high);
            var passes = new List<double>();
            bool wasBehind = false;
            for (int i = 1; i < leads.Count; i++)
            {
                wasBehind = wasBehind || leads[i - 1] < middle - 0.2 * (high - low);
                if (wasBehind && leads[i] > middle)
                {
                    passes.Add((i - 1 + Scalar.Ramp(middle, leads[i - 1], leads[i])) / Rate);
                    wasBehind = false;
                }
            }
            return passes;
        }

        private double Lead(double time, bool isTurn)
        {
            Placement left = Ankle(Bone.LeftUpperLeg, time);
            Placement right = Ankle(Bone.RightUpperLeg, time);
            return isTurn ? Trig.Wrap(HeadingOf(left.Rotation) - HeadingOf(right.Rotation))
                : left.Position.Z - right.Position.Z;
        }

        /// <summary>From the hips.</summary>
        private Placement Ankle(Bone thigh, double time)
        {
            Placement joint = Placement.Origin;
            for (int link = 0; link < 3; link++)
                joint = joint.Child(Skeleton.Offsets[(int)thigh + link],
                    _clip.Rotation((Bone)((int)thigh + link), time));
            return joint;
        }

        /// <summary>
        /// In radians: how unlike the legs are at the two times, and how far a walk has veered between them.
        /// </summary>
        private double Mismatch(double early, double late, bool isTurn)
        {
            double veer = HeadingOf(_clip.Rotation(Bone.Hips, late)) - HeadingOf(_clip.Rotation(Bone.Hips, early));
            double sum = isTurn ? 0.0 : Math.Abs(Trig.Wrap(veer));
            foreach (Bone bone in Legs)
                sum += 2.0 * Trig.Acos(Support.Min(1.0,
                    Math.Abs(_clip.Rotation(bone, early).Dot(_clip.Rotation(bone, late)))));

            // Two steps that take this long have a stand between them.
            return sum + Support.Max(0.0, late - early - 2.0);
        }
    }
}
