// Generated from mien/stride/Tread.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// What one foot does in a cycle, on the standard body, as seen from a root that travels and turns evenly.
    /// </summary>
    internal sealed class Tread
    {
        /// <summary>From the ball of a foot back to its heel, and down to its sole.</summary>
        private const double Heel = 0.19;
        private const double Sole = 0.015;

        /// <summary>The phase at which it lifts, and the share of the cycle that it is in the air.</summary>
        public double Lift { get; internal set; } = 0.0;
        public double Swing { get; internal set; } = 0.0;

        /// <summary>
        /// Metres that the body travels in a cycle, or radians that it turns, if the planted foot is to stay still.
        /// </summary>
        public double Length { get; internal set; } = 0.0;

        /// <summary>In mid-stance: the height of the sole, and how far the toes point to the left.</summary>
        public double Floor { get; internal set; } = 0.0;
        public double Splay { get; internal set; } = 0.0;

        /// <summary>
        /// Where the ball would be if the foot were laid flat, with the height of the sole's lowest point.
        /// </summary>
        internal readonly List<Vec3> _prints = new List<Vec3>();
        internal readonly List<double> _pitches = new List<double>();

        /// <summary>How far ahead it is: in metres for a walk, and in radians for a turn.</summary>
        internal readonly List<double> _leads = new List<double>();
        internal double _pitchBias = 0.0;

        /// <summary>
        /// <c>hips</c> are at even steps of phase, with both ends. <c>turn</c> is 1 to the left, -1 to the right, or 0.
        /// </summary>
        public void Measure(Excerpt excerpt, List<Placement> hips, Bone thigh, double turn)
        {
            var headings = new List<double>();
            double samples = hips.Count - 1.0;
            for (int i = 0; i < hips.Count; i++)
            {
                Placement ankle = hips[i];
                for (int link = 0; link < 3; link++)
                    ankle = ankle.Child(Skeleton.Offsets[(int)thigh + link],
                        excerpt.Rotation((Bone)((int)thigh + link), i / samples));
                double heading = Excerpt.HeadingOf(ankle.Rotation);
                Vec3 toes = Vec3.FromAngles(heading, 0.0);
                double pitch = Trig.Atan2(-ankle.Rotation.Forward().Y, ankle.Rotation.Forward().Dot(toes));
                Vec3 ball = ankle.ToWorld(Skeleton.Offsets[(int)thigh + 3]).Minus(Rocking(heading, pitch));
                _prints.Add(ball.WithY(ball.Y - Sole));
                _pitches.Add(pitch);
                headings.Add(heading);
                _leads.Add(turn == 0.0 ? ball.Z : turn * heading);
            }
            FindSwing();
            double planted = Lift + Swing + 0.35 * (1.0 - Swing);
            Floor = Print(planted).Y;
            Splay = Scalar.Clamp(Sample(headings, planted), -0.5, 0.5);

            // Skeletons differ by some degrees in what they call a flat foot.
            _pitchBias = Scalar.Clamp(Sample(_pitches, planted), -0.2, 0.2);
        }

        /// <summary>
        /// How far the ball leaves its print when the toes are raised, as the foot rocks on its heel.
        /// </summary>
        public static Vec3 Rocking(double heading, double pitch)
        {
            if (pitch >= 0.0)
                return Vec3.Zero;
            return Vec3.FromAngles(heading, -pitch).Minus(Vec3.FromAngles(heading, 0.0)).Scaled(Heel);
        }

        public Vec3 Print(double phase)
        {
            double place = (phase - Math.Floor(phase)) * (_prints.Count - 1);
            int index = Support.ToInt(Support.Min(place, _prints.Count - 2.0));
            return _prints[index].Lerp(_prints[index + 1], place - index);
        }

        /// <summary>Radians that the heel is raised.</summary>
        public double Pitch(double phase) => Sample(_pitches, phase) - _pitchBias;

        /// <summary>The share of its way that it has come, <c>t</c> of the way through its swing.</summary>
        public double Travel(double t)
        {
            double gained = Sample(_leads, Lift + t * Swing) - Sample(_leads, Lift) + Length * t * Swing;
            return Scalar.Clamp(gained / Length, 0.0, 1.0);
        }

        /// <summary>How far it is from the straight line between its two prints.</summary>
        public Vec3 Arc(double t) => Print(Lift + t * Swing).Minus(Print(Lift).Lerp(Print(Lift + Swing), t));

        /// <summary>
        /// A planted foot falls behind at a steady rate. So stance lies between its greatest lead and its least, but
        /// for the ends, where it is still slowing or has begun to move.
        /// </summary>
        private void FindSwing()
        {
            int samples = _leads.Count - 1;
            int first = 0;
            int last = 0;
            for (int i = 0; i < samples; i++)
            {
                first = _leads[i] > _leads[first] ? i : first;
                last = _leads[i] < _leads[last] ? i : last;
            }
            last += last <= first ? samples : 0;
            double steady = 0.75 * (_leads[first] - _leads[last % samples]) / (last - first);
            while (_leads[first % samples] - _leads[(first + 1) % samples] < steady)
                first++;
            while (_leads[(last - 1) % samples] - _leads[last % samples] < steady)
                last--;
            Lift = (double)(last % samples) / samples;
            Swing = 1.0 - (double)(last - first) / samples;
            double margin = 0.2 * (1.0 - Swing);
            Length = (Sample(_leads, Lift + Swing + margin) - Sample(_leads, Lift - margin)) / (3.0 * margin);
        }

        private static double Sample(List<double> values, double phase)
        {
            double place = (phase - Math.Floor(phase)) * (values.Count - 1);
            int index = Support.ToInt(Support.Min(place, values.Count - 2.0));
            return Scalar.Lerp(values[index], values[index + 1], place - index);
        }
    }
}
