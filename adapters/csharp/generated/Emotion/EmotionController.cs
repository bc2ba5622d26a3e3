// Generated from mien/emotion/EmotionController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
    ///
    /// An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy, angry,
    /// annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and sleeping.
    /// </summary>
    public sealed class EmotionController : Controller
    {
        /// <summary>Its <c>Name</c> has changed. The value is the new name's place in <c>Emotions</c>.</summary>
        private const int Change = 0;

        /// <summary>
        /// Another emotion takes the name only when it is this many times as strong, so that the name cannot chatter.
        /// </summary>
        private const double NameMargin = 1.2;

        /// <summary>Seconds for the mood's face to give way to an explicit expression, and to come back.</summary>
        private const double Yielding = 0.3;

        /// <summary>An explicit expression has the face to itself from this level up.</summary>
        private const double WinningLevel = 0.1;

        /// <summary>The pleasure that it returns to: from miserable to delighted.</summary>
        public double MoodPleasure
        {
            get => _moodPleasure;
            set => _moodPleasure = Checks.Within(value, -1, 1, nameof(MoodPleasure));
        }
        internal double _moodPleasure = 0.0;

        /// <summary>The arousal that it returns to: from asleep to frantic.</summary>
        public double MoodArousal
        {
            get => _moodArousal;
            set => _moodArousal = Checks.Within(value, -1, 1, nameof(MoodArousal));
        }
        internal double _moodArousal = 0.0;

        /// <summary>The dominance that it returns to: from helpless to in command.</summary>
        public double MoodDominance
        {
            get => _moodDominance;
            set => _moodDominance = Checks.Within(value, -1, 1, nameof(MoodDominance));
        }
        internal double _moodDominance = 0.0;

        /// <summary>Scales each impulse.</summary>
        public double Sensitivity
        {
            get => _sensitivity;
            set => _sensitivity = Checks.Within(value, 0, 3, nameof(Sensitivity));
        }
        internal double _sensitivity = 1.0;

        /// <summary>An impulse no longer than this, once scaled, is shrugged off.</summary>
        public double Tolerance
        {
            get => _tolerance;
            set => _tolerance = Checks.Within(value, 0, 1, nameof(Tolerance));
        }
        internal double _tolerance = 0.0;

        /// <summary>An emotion weaker than this is felt, but neither shown nor named.</summary>
        public double Threshold
        {
            get => _threshold;
            set => _threshold = Checks.Within(value, 0, 0.9, nameof(Threshold));
        }
        internal double _threshold = 0.1;

        /// <summary>How long a change takes when arousal rises.</summary>
        public double FastTransition
        {
            get => _fastTransition;
            set => _fastTransition = Checks.Within(value, 0.1, 10, nameof(FastTransition));
        }
        internal double _fastTransition = 0.4;

        /// <summary>How long any other change takes.</summary>
        public double SlowTransition
        {
            get => _slowTransition;
            set => _slowTransition = Checks.Within(value, 0.1, 10, nameof(SlowTransition));
        }
        internal double _slowTransition = 1.2;

        /// <summary>How long an emotion is held once it has risen.</summary>
        public double Sustain
        {
            get => _sustain;
            set => _sustain = Checks.Within(value, 0, 120, nameof(Sustain));
        }
        internal double _sustain = 4.0;

        /// <summary>How long it then takes to return to the mood.</summary>
        public double Decay
        {
            get => _decay;
            set => _decay = Checks.Within(value, 0, 120, nameof(Decay));
        }
        internal double _decay = 6.0;

        /// <summary>How much it shows in the face.</summary>
        public double FaceAmount
        {
            get => _faceAmount;
            set => _faceAmount = Checks.Within(value, 0, 1, nameof(FaceAmount));
        }
        internal double _faceAmount = 1.0;

        /// <summary>How much it shows in the spine, the shoulders, the head and the eyes' direction.</summary>
        public double PostureAmount
        {
            get => _postureAmount;
            set => _postureAmount = Checks.Within(value, 0, 1.5, nameof(PostureAmount));
        }
        internal double _postureAmount = 1.0;

        /// <summary>How much it shows in the gait, the gestures, the blinks and the breath.</summary>
        public double MannerAmount
        {
            get => _mannerAmount;
            set => _mannerAmount = Checks.Within(value, 0, 1, nameof(MannerAmount));
        }
        internal double _mannerAmount = 1.0;

        /// <summary>How much it shows in the voice's factors.</summary>
        public double VoiceAmount
        {
            get => _voiceAmount;
            set => _voiceAmount = Checks.Within(value, 0, 2, nameof(VoiceAmount));
        }
        internal double _voiceAmount = 1.0;

        /// <summary>From -1 to 1.</summary>
        public double Pleasure { get; internal set; } = 0.0;

        /// <summary>From -1 to 1.</summary>
        public double Arousal { get; internal set; } = 0.0;

        /// <summary>From -1 to 1.</summary>
        public double Dominance { get; internal set; } = 0.0;

        /// <summary>The latest emotion, and when it begins and ends its return to the mood.</summary>
        internal Vec3 _stirred = Vec3.Zero;
        internal double _release = Stage.LongAgo;
        internal double _end = Stage.LongAgo;

        /// <summary>Whether arousal was rising when the present change began.</summary>
        internal bool _isQuick = false;

        /// <summary>A place in <c>Feelings.Names</c>, or -1.</summary>
        internal int _named = -1;

        /// <summary>How much of each of the twelve shows.</summary>
        internal readonly double[] _shares = new double[Feelings.Count];

        /// <summary>How far the mood's face has given way to explicit expressions.</summary>
        internal double _yielded = 0.0;
        internal bool _isAtRest = true;
        internal readonly Posture _posture = new Posture();
        private readonly double[] _bearing = new double[Bearing.VoiceRate];

        /// <summary>
        /// Feels one of <c>Emotions</c>, in place of what it felt. It is held for <c>seconds</c>, or with 0, for
        /// <c>Sustain</c>.
        /// </summary>
        public void Feel(string name, double strength = 1.0, double seconds = 0.0)
            => Checks.Require(TryFeel(name, strength, seconds), "emotion.feel");

        /// <summary>As <c>Feel</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryFeel(string name, double strength = 1.0, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.EmotionFeel(this, name, strength, seconds);
            if (!(strength >= 0.0 && strength <= 1.0))
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            int index = IndexOf(name);
            if (index < 0)
                return Status.UnknownName;
            Stir(index, strength, seconds);
            return Status.Ok;
        }

        /// <summary>
        /// Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis.
        /// </summary>
        public void Impulse(double pleasure = 0.0, double arousal = 0.0, double dominance = 0.0)
            => Checks.Require(TryImpulse(pleasure, arousal, dominance), "emotion.impulse");

        /// <summary>As <c>Impulse</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryImpulse(double pleasure = 0.0, double arousal = 0.0, double dominance = 0.0)
        {
            if (_isTaped)
                return Recorder.EmotionImpulse(this, pleasure, arousal, dominance);
            if (!(pleasure >= -2.0 && pleasure <= 2.0))
                return Status.OutOfRange;
            if (!(arousal >= -2.0 && arousal <= 2.0))
                return Status.OutOfRange;
            if (!(dominance >= -2.0 && dominance <= 2.0))
                return Status.OutOfRange;
            Vec3 push = new Vec3(pleasure, arousal, dominance).Scaled(_sensitivity);
            if (push.Length() > _tolerance)
            {
                Vec3 sum = Goal().Plus(push);
                Reach(new Vec3(OnAxis(sum.X), OnAxis(sum.Y), OnAxis(sum.Z)), _sustain);
            }
            return Status.Ok;
        }

        /// <summary>Returns to the mood now.</summary>
        public void Calm() => Checks.Require(TryCalm(), "emotion.calm");

        /// <summary>As <c>Calm</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryCalm()
        {
            if (_isTaped)
                return Recorder.EmotionCalm(this);
            _release = _time;
            _end = _time;
            return Status.Ok;
        }

        /// <summary>
        /// Every name that <c>Feel</c> takes: the twelve, then the face's seven basic ones, and "neutral".
        /// </summary>
        public List<string> Emotions()
        {
            var names = new List<string>();
            foreach (string each in Feelings.Names)
                names.Add(each);
            foreach (string each in Places.Others)
                names.Add(each);
            return names;
        }

        /// <summary>An index for <c>Stir</c>, or -1.</summary>
        internal int IndexOf(string emotion) => Places.IndexOf(emotion);

        /// <summary>As <c>Feel</c>, with the name looked up already.</summary>
        internal void Stir(int index, double strength, double seconds = 0.0)
            => Reach(Places.Points[index].Scaled(strength), seconds > 0.0 ? seconds : _sustain);

        private void Reach(Vec3 point, double seconds)
        {
            _stirred = point;
            _isQuick = point.Y > Arousal;
            _release = _time + Transition() + seconds;
            _end = _release + _decay;
        }

        private double Transition() => _isQuick ? _fastTransition : _slowTransition;

        /// <summary>Where the state is heading now.</summary>
        private Vec3 Goal()
        {
            var mood = new Vec3(_moodPleasure, _moodArousal, _moodDominance);
            return _time >= _end ? mood : _stirred.Lerp(mood, Scalar.Smoothstep(_time, _release, _end));
        }

        private static double OnAxis(double value) => Scalar.Clamp(value, -1.0, 1.0);

        /// <summary>The strongest of the twelve in what it feels, or "neutral".</summary>
        public string Name => _named < 0 ? "neutral" : Feelings.Names[_named];

        /// <summary>
        /// A factor for the voice's speed. Like the other two, it is that of the emotion being reached.
        /// </summary>
        public double VoiceRate => VoiceFactor(Bearing.VoiceRate);

        /// <summary>A factor for the voice's frequency.</summary>
        public double VoicePitch => VoiceFactor(Bearing.VoicePitch);

        /// <summary>A factor for the voice's amplitude.</summary>
        public double VoiceVolume => VoiceFactor(Bearing.VoiceVolume);

        /// <summary>A line is synthesized whole before it is spoken, so it cannot wait for the transition.</summary>
        private double VoiceFactor(int column)
        {
            Mixture mixture = _enabled ? Mixture.Of(Goal(), _threshold) : Mixture.Neutral;
            double change = 0.0;
            for (int i = 0; i < Feelings.Count; i++)
                change += mixture.Share(i) * Bearing.Of(i, column);
            return 1.0 + 0.01 * _weight * _voiceAmount * change;
        }

        internal void Direct(Stage stage, FaceController face, GazeController gaze)
        {
            bool hasMood = _moodPleasure != 0.0 || _moodArousal != 0.0 || _moodDominance != 0.0;
            if (_isAtRest && !(_enabled && (hasMood || _time < _end || _time < face._feelingsEnd)))
                return;
            bool isFeeling = Move();
            double cover = ExplicitLevel(face);
            _yielded = _isAtRest ? cover : Scalar.Approach(_yielded, cover, Stage.Tick / Yielding);
            double room = 1.0 - Scalar.Smoothstep(_yielded, 0.0, 1.0);
            face._mood.Step(_shares, _weight * _faceAmount * room, _mask);

            Gather(room);
            Colour(stage);
            AddAttitudes(face);
            _posture.Step(_bearing, stage, gaze);
            _isAtRest = !isFeeling && !face._mood.IsShowing && _posture.IsPlain;
        }

        /// <summary>Takes the state and the shares a tick further. Returns whether anything is felt.</summary>
        private bool Move()
        {
            Vec3 point = _enabled ? Goal() : Vec3.Zero;
            if (_time >= _release)
                _isQuick = point.Y > Arousal;
            double pace = Stage.Tick / (_enabled ? Transition() : Controller.FadeSeconds);
            Pleasure = Ease(Pleasure, point.X, pace);
            Arousal = Ease(Arousal, point.Y, pace);
            Dominance = Ease(Dominance, point.Z, pace);

            // The shares head straight for their goal: following the state would flash each expression on its way.
            Mixture mixture = Mixture.Of(point, _threshold);
            double total = Math.Abs(Pleasure) + Math.Abs(Arousal) + Math.Abs(Dominance);
            for (int i = 0; i < Feelings.Count; i++)
            {
                _shares[i] = Ease(_shares[i], mixture.Share(i), pace);
                total += _shares[i];
            }
            Rename(mixture);
            return total > 0.0;
        }

        /// <summary>Fast and then slow, closing a gap of 1 in 1 / <c>pace</c> ticks.</summary>
        private static double Ease(double value, double wanted, double pace)
            => Scalar.Approach(value, wanted, (4.0 * Math.Abs(wanted - value) + 0.075) * pace);

        private void Rename(Mixture mixture)
        {
            int next = mixture.Nearest;
            if (next == _named || (next >= 0 && _named >= 0
                && mixture.Share(next) < NameMargin * mixture.Share(_named)))
            {
                return;
            }
            _named = next;
            _events.Add(Change, _time, next < 0 ? Places.Points.Length - 1 : next);
        }

        private double ExplicitLevel(FaceController face)
        {
            double most = 0.0;
            foreach (Look look in face._looks)
            {
                if (_time < look.End)
                    most = Support.Max(most, look.LevelAt(_time));
            }
            return Support.Min(most / WinningLevel, 1.0);
        }

        /// <summary>
        /// Fills <c>Bearing</c> from the shares. The head and the eyes belong to the face, and have only its
        /// <c>room</c>.
        /// </summary>
        private void Gather(double room)
        {
            for (int column = 0; column < _bearing.Length; column++)
                _bearing[column] = 0.0;
            for (int i = 0; i < Feelings.Count; i++)
            {
                if (_shares[i] == 0.0)
                    continue;
                for (int column = 0; column < _bearing.Length; column++)
                {
                    double amount = column >= Posture.Count ? 0.01 * _weight * _mannerAmount : column >= Bearing.HeadYaw
                        ? _postureAmount * room : _postureAmount;
                    _bearing[column] += amount * _shares[i] * Bearing.Of(i, column);
                }
            }
        }

        private void Colour(Stage stage)
        {
            stage.Manner.BlinkRate *= Factor(Bearing.BlinkRate);
            stage.Manner.BlinkLength *= Factor(Bearing.BlinkLength);
            stage.Manner.BreathRate *= Factor(Bearing.BreathRate);
            stage.Manner.BreathDepth *= Factor(Bearing.BreathDepth);
            stage.Manner.WalkSpeed *= Factor(Bearing.WalkSpeed);
            stage.Manner.Energy *= Factor(Bearing.Energy);
        }

        private double Factor(int column) => Support.Max(0.0, 1.0 + _bearing[column]);

        /// <summary>
        /// The face comes after gaze, too late to turn the head, so explicit expressions' attitudes are taken here.
        /// </summary>
        private void AddAttitudes(FaceController face)
        {
            if (_time >= face._feelingsEnd || !face._enabled)
                return;
            double total = 0.0;
            foreach (Look look in face._looks)
                total += look.Feeling < 0 ? 0.0 : look.LevelAt(_time);
            double gain = face._weight * _postureAmount / Support.Max(total, 1.0);
            foreach (Look look in face._looks)
            {
                double level = look.Feeling < 0 ? 0.0 : gain * look.LevelAt(_time);
                for (int column = Bearing.HeadYaw; column < Posture.Count; column++)
                {
                    if (level > 0.0 && (face._mask & (column < Bearing.EyeYaw ? Part.Head : Part.Eyes)) != 0)
                        _bearing[column] += level * Bearing.Of(look.Feeling, column);
                }
            }
        }

        protected override void Tick(Stage stage) { }

        protected override double Visibility(Stage stage) => _posture.IsPlain ? 0.0 : Presence(stage);

        protected override void Apply(Stage stage, Mixer mixer) => _posture.Apply(stage.Blend, mixer);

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
