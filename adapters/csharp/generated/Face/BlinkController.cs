// Generated from mien/face/BlinkController.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
    ///
    /// Switched off, it finishes the blink it is in and starts no more of its own; its commands still work.
    /// </summary>
    public sealed class BlinkController : Controller
    {
        /// <summary>Seconds to close, for a spontaneous blink and a deliberate one.</summary>
        private const double SpontaneousClosing = 0.066;
        private const double DeliberateClosing = 0.078;

        /// <summary>The standard deviation of the logarithm of an interval. Tuned by eye.</summary>
        private const double IntervalSpread = 0.7;

        /// <summary>The turn of the eye that would take a lid, following one to one, from open to shut.</summary>
        private const double LidTravel = 60.0 * Trig.Degree;

        /// <summary>The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself.</summary>
        public double BlinksPerMinute
        {
            get => _blinksPerMinute;
            set => _blinksPerMinute = Checks.Within(value, 0, 60, nameof(BlinksPerMinute));
        }
        internal double _blinksPerMinute = 17.0;

        /// <summary>
        /// How many times as often it blinks while speaking: 26 a minute against 17 (the same study).
        /// </summary>
        public double SpeakingFactor
        {
            get => _speakingFactor;
            set => _speakingFactor = Checks.Within(value, 0, 3, nameof(SpeakingFactor));
        }
        internal double _speakingFactor = 1.53;

        /// <summary>The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014).</summary>
        public double PartialShare
        {
            get => _partialShare;
            set => _partialShare = Checks.Within(value, 0, 1, nameof(PartialShare));
        }
        internal double _partialShare = 0.53;

        /// <summary>
        /// The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994).
        /// </summary>
        public double GazeShiftChance
        {
            get => _gazeShiftChance;
            set => _gazeShiftChance = Checks.Within(value, 0, 1, nameof(GazeShiftChance));
        }
        internal double _gazeShiftChance = 0.7;

        /// <summary>How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988).</summary>
        public double LidFollow
        {
            get => _lidFollow;
            set => _lidFollow = Checks.Within(value, 0, 1, nameof(LidFollow));
        }
        internal double _lidFollow = 1.0;
        internal Lid _left = Lid.Open;
        internal Lid _right = Lid.Open;

        /// <summary>
        /// True once a tick has found both lids at rest, which saves asking them again until the next blink.
        /// </summary>
        internal bool _isStill = false;

        /// <summary>
        /// What is left of the current interval, in units of the mean, so that a new rate counts at once.
        /// </summary>
        internal double _wait = 0.0;

        /// <summary>Blinks fully with both eyes.</summary>
        public void Now() => Checks.Require(TryNow(), "blink.now");

        /// <summary>As <c>Now</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryNow()
        {
            if (_isTaped)
                return Recorder.BlinkNow(this);
            Blink(_time, 1.0, DeliberateClosing);
            return Status.Ok;
        }

        /// <summary>Shuts one eye for a while.</summary>
        public void Wink(Side side = Side.Left, double seconds = 0.25)
            => Checks.Require(TryWink(side, seconds), "blink.wink");

        /// <summary>As <c>Wink</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryWink(Side side = Side.Left, double seconds = 0.25)
        {
            if (_isTaped)
                return Recorder.BlinkWink(this, side, seconds);
            if ((int)side < 0 || (int)side >= 2)
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 60.0))
                return Status.OutOfRange;
            double closure = side == Side.Left ? _left.Closure(_time) : _right.Closure(_time);
            var lid = new Lid(_time, closure, 1.0, 0.1, Support.Max(seconds, Stage.ShortestHold), 0.25);
            if (side == Side.Left)
                _left = lid;
            else
                _right = lid;
            _isStill = false;
            return Status.Ok;
        }

        /// <summary>Whether either lid is in a blink or a wink.</summary>
        public bool IsBlinking => IsBusy(_time);

        protected override void Tick(Stage stage)
        {
            // A character is met part-way through an interval, so it does not open with a stare, nor a crowd in step.
            if (stage.Ticks == 1)
                _wait = _random.Between(0.1, 1.0);
            _isStill = !IsBusy(stage.TickStart);
            if (!_enabled || _blinksPerMinute == 0.0)
                return;
            double rate = _blinksPerMinute * stage.Manner.BlinkRate;
            _wait -= rate * (stage.IsSpeaking ? _speakingFactor : 1.0) * (Stage.Tick / 60.0);
            if (!_isStill)
            {
                _wait = Support.Max(_wait, -0.5);
                return;
            }

            double chance = _gazeShiftChance * Scalar.Ramp(stage.GazeShift, 15.0 * Trig.Degree, 33.0 * Trig.Degree);
            if (chance > 0.0 && _random.Uniform() < chance)
            {
                Blink(stage.TickStart, 1.0, SpontaneousClosing, stage.Manner.BlinkLength);
                _wait = NextInterval();
            }
            else if (_wait <= 0.0)
            {
                double depth = _random.Uniform() < _partialShare ? _random.Between(0.65, 0.88) : 1.0;
                Blink(stage.TickStart, depth, SpontaneousClosing, stage.Manner.BlinkLength);

                // Carry the overshoot forward, or high rates would come out low.
                _wait += NextInterval();
            }
        }

        protected override double Visibility(Stage stage) => Presence(stage) > 0.0 || IsBusy(_time) ? 1.0 : 0.0;

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (!mixer.HoldLids())
                return;
            double follow = _lidFollow * Presence(stage) * (1.0 / LidTravel);
            double leftLift = follow * PitchOf(mixer, Bone.LeftEye);
            double rightLift = follow * PitchOf(mixer, Bone.RightEye);
            LiftLid(mixer, Channel.EyeBlinkLeft, Channel.EyeWideLeft, leftLift);
            LiftLid(mixer, Channel.EyeBlinkRight, Channel.EyeWideRight, rightLift);
            if (IsBusy(_time))
            {
                ShutLid(mixer, Channel.EyeBlinkLeft, Channel.EyeWideLeft, _left.Closure(_time));
                ShutLid(mixer, Channel.EyeBlinkRight, Channel.EyeWideRight, _right.Closure(_time));
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double PitchOf(Mixer mixer, Bone eye)
        {
            // return mixer.Pose.LocalRotation(eye).Forward().Pitch();
            int at = 4 * (int)eye;
            double localRotationX = mixer.Pose.Rotations[at];
            double localRotationY = mixer.Pose.Rotations[at + 1];
            double localRotationZ = mixer.Pose.Rotations[at + 2];
            double localRotationW = mixer.Pose.Rotations[at + 3];
            double forwardX = 2.0 * (localRotationX * localRotationZ + localRotationW * localRotationY);
            double forwardY = 2.0 * (localRotationY * localRotationZ - localRotationW * localRotationX);
            double forwardZ = 1.0 - 2.0 * (localRotationX * localRotationX + localRotationY * localRotationY);
            return Trig.Atan2(forwardY, Math.Sqrt(forwardX * forwardX + forwardZ * forwardZ));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void LiftLid(Mixer mixer, Channel shut, Channel wide, double lift)
            => mixer.SetHeld(lift > 0.0 ? wide : shut, 1.0, Support.Min(Math.Abs(lift), 1.0));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void ShutLid(Mixer mixer, Channel shut, Channel wide, double closure)
        {
            double amount = Scalar.Clamp(closure, 0.0, 1.0);
            mixer.SetHeld(shut, 1.0, amount);
            mixer.SetHeld(wide, 0.0, amount);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool IsBusy(double at) => !_isStill && (at < _left.End() || at < _right.End());

        /// <summary>Log-normal with a mean of 1: most intervals are short, and a few are long.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private double NextInterval() => Exponential.Exp(IntervalSpread * (_random.Normal() - 0.5 * IntervalSpread));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Blink(double start, double depth, double closing, double length = 1.0)
        {
            double holding = depth < 1.0 ? 0.008 : Stage.ShortestHold * Support.Max(length, 1.0);
            double opening = _random.Between(0.16, 0.22) * length;
            _left = new Lid(start, _left.Closure(start), depth, closing, holding, opening);
            _right = new Lid(start, _right.Closure(start), depth, closing, holding, opening);
            _isStill = false;
        }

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
