// Generated from mien/clips/RetargetTravel.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Carries the path of a source's pelvis over to the standard body: upright, on the floor, and from the origin.
    /// </summary>
    internal sealed class RetargetTravel
    {
        /// <summary>
        /// On the standard body: the hips from the point between the thighs, and the sole's two ends from the ankle.
        /// </summary>
        private static readonly Vec3 Hips = new Vec3(0.0, 0.04, 0.0);
        private static readonly Vec3 Heel = new Vec3(0.0, -0.07, -0.05);
        private static readonly Vec3 Ball = new Vec3(0.0, -0.07, 0.135);

        /// <summary>
        /// An animation that starts further than this from its origin was not placed there on purpose.
        /// </summary>
        private const double Far = 0.5;

        /// <summary>The height of the source's ankle at rest.</summary>
        public double RestingAnkle = 0.0;
        private readonly List<Placement> _pelvises = new List<Placement>();

        /// <summary>Four for each frame: the heel and the ball of each of the standard body's feet.</summary>
        private readonly List<Vec3> _soles = new List<Vec3>();

        public int FrameCount() => _pelvises.Count;

        public bool RestsOnFloor() => RestingAnkle >= 0.0 && RestingAnkle < 0.6 * Figure.StandardLeg;

        /// <summary><c>turns</c> has each Bone's rotation in the same space as <c>pelvis</c>.</summary>
        public void Add(Placement pelvis, List<Quat> turns)
        {
            _pelvises.Add(pelvis);
            foreach (Bone thigh in new List<Bone> { Bone.LeftUpperLeg, Bone.RightUpperLeg })
            {
                Vec3 ankle = pelvis.ToWorld(Hips.Plus(Skeleton.Offsets[(int)thigh]));
                for (int link = 0; link < 2; link++)
                    ankle = ankle.Plus(turns[(int)thigh + link].Rotate(Skeleton.Offsets[(int)thigh + link + 1]));
                _soles.Add(ankle.Plus(turns[(int)thigh + 2].Rotate(Heel)));
                _soles.Add(ankle.Plus(turns[(int)thigh + 2].Rotate(Ball)));
            }
        }

        /// <summary><c>alignment</c> stood the skeleton up as it rests.</summary>
        public void Write(ClipDraft draft, bool isCaptured, Quat alignment)
        {
            if (_pelvises.Count == 0)
                return;
            Quat tilt = Uprighting(alignment);
            Vec3 start = tilt.Rotate(_pelvises[0].Position).WithY(0.0);
            bool isAstray = isCaptured || start.Length() > Far;
            Vec3 across = tilt.Times(_pelvises[0].Rotation).Rotate(Vec3.Left);
            Quat facing = Quat.AboutY(isAstray ? -across.Cross(new Vec3(0.0, 1.0, 0.0)).Yaw() : 0.0);
            Vec3 origin = start.Scaled(isAstray ? 1.0 : 0.0).WithY(Floor(tilt, isCaptured));
            foreach (Placement pelvis in _pelvises)
            {
                draft.AddHips(facing.Rotate(tilt.Rotate(pelvis.ToWorld(Hips)).Minus(origin)));
                draft.AddRotation(Bone.Hips, facing.Times(tilt).Times(pelvis.Rotation));
            }
        }

        /// <summary>Some skeletons rest along Z, and are stood up along Y by their animation.</summary>
        private Quat Uprighting(Quat alignment)
        {
            var up = new Vec3(0.0, 1.0, 0.0);
            Vec3 mean = Vec3.Zero;
            foreach (Placement pelvis in _pelvises)
                mean = mean.Plus(pelvis.Rotation.Rotate(up));
            return mean.Dot(alignment.Rotate(up)) > mean.Y ? Quat.Between(alignment.Rotate(up), up) : Quat.Identity;
        }

        /// <summary>
        /// The height at which the standard body's soles come down, unless the source's never reach its own floor.
        /// </summary>
        private double Floor(Quat tilt, bool isCaptured)
        {
            var lows = new List<double>();
            List<Placement> items = _pelvises;
            int index = 0;
            while (index < items.Count)
            {
                index++;
                lows.Add(Vec3.Reach);
            }
            double lowest = Vec3.Reach;
            for (int i = 0; i < _soles.Count; i++)
            {
                lows[i >> 2] = Support.Min(lows[i >> 2], tilt.Rotate(_soles[i]).Y);
                lowest = Support.Min(lowest, lows[i >> 2]);
            }
            double known = RestingAnkle + Heel.Y;
            if (!isCaptured && RestsOnFloor() && Math.Abs(lowest - known) > 0.1)
                return known;

            // The lowest frame may be a glitch. The floor is the centimetre near it in which the most frames lie.
            var counts = new List<int>();
            for (int item = 0; item < 6; item++)
                counts.Add(0);
            var sums = new List<double>();
            for (int item = 0; item < 6; item++)
                sums.Add(0.0);
            foreach (double low in lows)
            {
                int band = Support.ToInt(100.0 * (low - lowest));
                if (band < counts.Count)
                {
                    counts[band]++;
                    sums[band] += low;
                }
            }
            int fullest = 0;
            for (int band = 1; band < counts.Count; band++)
                fullest = counts[band] > counts[fullest] ? band : fullest;
            return sums[fullest] / counts[fullest];
        }
    }
}
