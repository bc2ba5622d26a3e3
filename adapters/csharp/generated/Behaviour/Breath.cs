// Generated from mien/behaviour/Breath.hx. Do not edit.

namespace Mien
{
    /// <summary>A speaker's breathing: quickly in at a pause, and slowly out through the words. Tuned by eye.</summary>
    internal sealed class Breath
    {
        /// <summary>
        /// The most seconds before speech that it starts to breathe in, and the fewest between two breaths.
        /// </summary>
        private const double Lead = 0.5;
        private const double Spacing = 1.4;

        internal readonly Spring _lungs = new Spring();
        internal double _air = 0.0;
        internal double _drawn = Stage.LongAgo;

        /// <summary><c>depth</c> is 0 unless it is speaking.</summary>
        public void Tick(Moment moment, double depth, double time)
        {
            bool isOpening = moment.IsFresh && moment.Position < 0.1 && !moment.IsPausing;
            bool isDue = isOpening || (moment.IsPausing && moment.PauseEnd - moment.Position <= Lead);
            if (depth > 0.0 && isDue && time >= _drawn + Spacing)
                _drawn = time;
            bool isDrawing = time < _drawn + 0.3;
            double flow = Support.Max(depth, 1.0) / (isDrawing ? 0.25 : 2.5);
            _air = Scalar.Approach(_air, isDrawing ? depth : 0.0, flow * Stage.Tick);
            _lungs.Chase(_air, 20.0, Stage.Tick);
        }

        /// <summary>The chest lifts and the shoulders rise. The neck gives most of it back, and the arms all.</summary>
        public void Apply(Mixer mixer, double blend)
        {
            double full = Trig.Degree * _lungs.At(blend);
            if (full == 0.0)
                return;
            mixer.Rotate(Bone.Chest, Quat.Slight(-2.2 * full, 0.0, 0.0));
            mixer.Rotate(Bone.Neck, Quat.Slight(1.6 * full, 0.0, 0.0));
            mixer.Rotate(Bone.LeftShoulder, Quat.Slight(0.0, 0.0, 3.5 * full));
            mixer.Rotate(Bone.RightShoulder, Quat.Slight(0.0, 0.0, -3.5 * full));
            mixer.Rotate(Bone.LeftUpperArm, Quat.Slight(0.0, 0.0, -3.0 * full));
            mixer.Rotate(Bone.RightUpperArm, Quat.Slight(0.0, 0.0, 3.0 * full));
        }
    }
}
