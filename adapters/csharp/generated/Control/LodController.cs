// Generated from mien/control/LodController.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
    ///
    /// Every controller goes on ticking, so events keep their times, and back at level 0 the pose is the same to the
    /// bit as if the level had never changed.
    /// </summary>
    public sealed class LodController : Controller
    {
        private const double SecondsPerLevel = 0.3;

        /// <summary>
        /// 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion
        /// too.
        /// </summary>
        public int Level
        {
            get => _level;
            set => _level = Checks.Within(value, 0, 3, nameof(Level));
        }
        internal int _level = 0;

        /// <summary>The level as it fades, at the two ends of the tick.</summary>
        internal double _reached = 0.0;
        internal double _reachedBefore = 0.0;

        private double Goal() => _enabled ? (double)_level : 0.0;

        protected override void Tick(Stage stage)
        {
            _reachedBefore = stage.Ticks == 1 ? Goal() : _reached;
            _reached = Scalar.Approach(_reachedBefore, Goal(), Stage.Tick / SecondsPerLevel);
        }

        protected internal override void Locate(Stage stage, Mixer mixer)
        {
            mixer._coarseness = stage.Ticks == 0 ? Goal() : Scalar.Lerp(_reachedBefore, _reached, stage.Blend);
        }

        protected override void Apply(Stage stage, Mixer mixer) { }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / Controller.FadeSeconds);
            }
            Tick(stage);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Mix(Stage stage, Mixer mixer)
        {
            double shown = _weight * Visibility(stage);
            if (shown > 0.0)
            {
                mixer.BeginLayer(shown, _mask);
                Apply(stage, mixer);
            }
        }
    }
}
