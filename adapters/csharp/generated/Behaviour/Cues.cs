// Generated from mien/behaviour/Cues.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>How doubt, importance and urgency show in the head and the face. Tuned by eye.</summary>
    internal sealed class Cues
    {
        /// <summary>The most seconds that a puff of the cheeks is held, and the fewest from one to the next.</summary>
        private const double PuffSeconds = 0.5;
        private const double PuffSpacing = 5.0;

        public readonly Spring Haste = new Spring();
        internal readonly Spring _doubt = new Spring();
        internal readonly Spring _gravity = new Spring();
        internal readonly Spring _frown = new Spring();
        internal readonly Spring _tilt = new Spring();
        internal readonly Spring _cheeks = new Spring();
        internal double _side = 1.0;
        internal double _puffed = Stage.LongAgo;

        /// <summary>Moves toward the lasting cues.</summary>
        public void Hold(double doubtGoal, double gravityGoal, double hasteGoal)
        {
            _doubt.Chase(doubtGoal, 5.0, Stage.Tick);
            _gravity.Chase(gravityGoal, 4.0, Stage.Tick);
            Haste.Chase(hasteGoal, 7.0, Stage.Tick);
        }

        /// <summary>Moves toward a frown, and toward a tilt in degrees. Each new tilt may go to either side.</summary>
        public void Stumble(double frownGoal, double tiltGoal, RandomStream random)
        {
            if (tiltGoal == 0.0 && Math.Abs(_tilt.Value) < 1.0)
                _side = random.Uniform() < 0.5 ? -1.0 : 1.0;
            _frown.Chase(frownGoal, frownGoal > 0.0 ? 14.0 : 7.0, Stage.Tick);
            _tilt.Chase(_side * tiltGoal, tiltGoal > 0.0 ? 7.0 : 4.0, Stage.Tick);
        }

        /// <summary>Puffs if <c>silence</c> seconds leave time for it, and lets go before the lips must move.</summary>
        public void Puff(double silence, double size, double time)
        {
            if (silence > 0.28 && time >= _puffed + PuffSpacing)
                _puffed = time;
            _cheeks.Chase(silence > 0.14 && time < _puffed + PuffSeconds ? size : 0.0, 24.0, Stage.Tick);
        }

        public void Apply(Mixer mixer, double blend, double headDrop, double anxiety)
        {
            // With importance it leans in, and keeps its head level.
            double lean = 4.0 * Trig.Degree * _gravity.At(blend);
            double drop = headDrop * Trig.Degree * _doubt.At(blend) - lean;
            double roll = Trig.Degree * _tilt.At(blend);
            mixer.Rotate(Bone.Spine, Quat.Slight(lean, 0.0, 0.0));
            mixer.Rotate(Bone.Neck, Quat.Slight(0.4 * drop, 0.0, 0.4 * roll));
            mixer.Rotate(Bone.Head, Quat.Slight(0.6 * drop, 0.0, 0.6 * roll));

            // Anxiety has fear's lifted inner brows and stretched lips, and anger's lowered brows and pressed lips.
            double anxious = anxiety * _doubt.At(blend);
            double knit = _frown.At(blend);
            Show(mixer, Channel.BrowInnerUp, 1.1 * anxious);
            ShowPair(mixer, Channel.BrowDownLeft, Channel.BrowDownRight,
                0.45 * anxious + 0.75 * knit + 0.2 * _gravity.At(blend));
            ShowPair(mixer, Channel.EyeSquintLeft, Channel.EyeSquintRight, 0.15 * anxious + 0.45 * knit);
            ShowPair(mixer, Channel.EyeWideLeft, Channel.EyeWideRight, 0.2 * anxious + 0.5 * Haste.At(blend));
            ShowPair(mixer, Channel.MouthStretchLeft, Channel.MouthStretchRight, 0.3 * anxious);
            ShowPair(mixer, Channel.MouthFrownLeft, Channel.MouthFrownRight, 0.35 * anxious);
            ShowPair(mixer, Channel.MouthPressLeft, Channel.MouthPressRight, 0.2 * anxious + 0.4 * _cheeks.At(blend));
            Show(mixer, Channel.CheekPuff, _cheeks.At(blend));
        }

        private static void ShowPair(Mixer mixer, Channel left, Channel right, double level)
        {
            Show(mixer, left, level);
            Show(mixer, right, level);
        }

        private static void Show(Mixer mixer, Channel channel, double level)
        {
            if (level > 0.0)
                mixer.SetChannel(channel, 1.0, Support.Min(level, 1.0));
        }
    }
}
