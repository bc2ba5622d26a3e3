// Generated from mien/stride/Cycle.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Two steps of a walk or of a turn, on the spot, whether or not their clip travels.
    ///
    /// Cycles keep time with each other by <c>Steps</c>, which is 0 when the left foot lifts, 1 when the right does,
    /// and so on.
    /// </summary>
    internal sealed class Cycle
    {
        internal const int Samples = 48;

        /// <summary>1 for a turn to the left, -1 for one to the right, and 0 for a walk.</summary>
        public double Turn { get; internal set; } = 0.0;

        /// <summary>Metres that it travels, or radians that it turns.</summary>
        public double Length { get; internal set; } = 0.0;
        public readonly Excerpt Excerpt = new Excerpt();

        /// <summary>The left foot, then the right.</summary>
        public readonly List<Tread> Treads = new List<Tread>();
        internal readonly List<Placement> _hips = new List<Placement>();

        /// <summary>Call it once. Until then, <c>Length</c> is 0.</summary>
        public void Measure(Clip clip, double way)
        {
            Turn = way;
            Excerpt.Find(clip, Turn != 0.0);
            double turned = HoldInPlace();
            foreach (Bone thigh in new List<Bone> { Bone.LeftUpperLeg, Bone.RightUpperLeg })
            {
                var tread = new Tread();
                tread.Measure(Excerpt, _hips, thigh, Turn);
                Treads.Add(tread);
            }

            // Feet pivot in a turn, so the hips tell its angle better, unless the clip keeps them facing front.
            Length = Turn != 0.0 && Math.Abs(turned) > 0.3
                ? Turn * turned : 0.5 * (Treads[0].Length + Treads[1].Length);
        }

        /// <summary>Whether each foot in turn lifts and goes the right way.</summary>
        public bool IsUsable()
        {
            for (int foot = 0; foot < 2; foot++)
            {
                Tread tread = Treads[foot];
                if (tread.Length < 0.1 || tread.Swing > 0.9 || Span(foot) < 0.15 || tread.Arc(0.5).Y < -0.01)
                    return false;
            }
            return Length > 0.2 && Excerpt.Seconds > 0.3 && Excerpt.Seconds < 6.0;
        }

        /// <summary>The share of the cycle from one foot's lifting to the other's.</summary>
        public double Span(int foot)
        {
            double gap = Treads[1 - foot].Lift - Treads[foot].Lift;
            return gap - Math.Floor(gap);
        }

        public double PhaseAt(double steps)
        {
            int foot = Support.ToInt(Math.Floor(steps)) & 1;
            double phase = Treads[foot].Lift + (steps - Math.Floor(steps)) * Span(foot);
            return phase - Math.Floor(phase);
        }

        /// <summary>
        /// Takes all but the legs <c>amount</c> of the way to the cycle. What a clip is playing on the arms stays.
        /// </summary>
        public void Pose(Mixer mixer, double steps, double amount)
        {
            double phase = PhaseAt(steps);
            int index = Support.ToInt(Support.Min(phase * Samples, Samples - 1.0));
            Vec3 place = _hips[index].Position.Lerp(_hips[index + 1].Position, phase * Samples - index);
            double floor = 0.5 * (Treads[0].Floor + Treads[1].Floor);
            Vec3 shift = place.WithY(place.Y
                - floor).Minus(Skeleton.Offsets[(int)Bone.Hips]).Scaled(mixer.Pose.Figure.Size);
            mixer.MoveHips(mixer.Pose.Figure.Offsets[(int)Bone.Hips].Plus(shift).Minus(mixer.Pose.HipsPosition).Scaled(
                amount));
            mixer.SetRotation(Bone.Hips,
                _hips[index].Rotation.Blend(_hips[index + 1].Rotation, phase * Samples - index), amount);
            foreach (Bone bone in Skeleton.Bones)
            {
                int part = Part.OfBone(bone);
                double claimed = part == Part.LeftArm ? mixer._leftArmClaimed : part == Part.RightArm
                    ? mixer._rightArmClaimed : 0.0;
                if (part >= Part.Head && part != Part.Legs && Excerpt.Drives(bone))
                    mixer.SetRotation(bone, Excerpt.Rotation(bone, phase), amount * (1.0 - claimed));
            }
        }

        /// <summary>
        /// Fills <c>Hips</c>, less the even part of their travel and turning. Returns how far they turned, to the left.
        /// </summary>
        private double HoldInPlace()
        {
            double heading = Excerpt.HeadingOf(Excerpt.Hips(0.0).Rotation);
            double first = heading;
            double sum = 0.0;
            for (int i = 1; i < Samples + 1; i++)
            {
                double before = heading;
                heading += Trig.Wrap(Excerpt.HeadingOf(Excerpt.Hips((double)i / Samples).Rotation) - heading);
                sum += 0.5 * (before + heading) / Samples;
            }
            double turned = heading - first;
            Vec3 origin = Excerpt.Hips(0.0).Position;
            Vec3 chord = Excerpt.Hips(1.0).Position.Minus(origin);
            var held = new List<Placement>();
            Vec3 centre = Vec3.Zero;
            for (int i = 0; i < Samples + 1; i++)
            {
                // A walk that veers follows an arc.
                double phase = (double)i / Samples;
                Vec3 path = origin.Plus(Quat.AboutY(0.5 * turned * (phase - 1.0)).Rotate(chord).Scaled(phase));
                Quat back = Quat.AboutY(-(sum + turned * (phase - 0.5)));
                Placement given = Excerpt.Hips(phase);
                held.Add(new Placement(back.Rotate(given.Position.Minus(path)), back.Times(given.Rotation)));
                centre = centre.Plus(held[i].Position.Scaled(i < Samples ? 1.0 / Samples : 0.0));
            }
            Quat gap = held[Samples].Rotation.Inverse().Times(held[0].Rotation);
            for (int i = 0; i < Samples + 1; i++)
            {
                Quat rotation = held[i].Rotation.Times(Quat.Identity.Blend(gap, (double)i / Samples));
                _hips.Add(new Placement(held[i].Position.Minus(centre.WithY(-origin.Y)), rotation));
            }
            return turned;
        }
    }
}
