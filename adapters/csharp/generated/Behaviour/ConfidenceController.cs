// Generated from mien/behaviour/ConfidenceController.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
    ///
    /// Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned by
    /// eye.
    /// </summary>
    public sealed class ConfidenceController : Controller
    {
        /// <summary>Seconds for every cue to fade, after which it costs nothing.</summary>
        private const double Settling = 8.0;

        /// <summary>How sure it is, where no tag says. At 1 nothing shows.</summary>
        public double Level
        {
            get => _level;
            set => _level = Checks.Within(value, 0, 1, nameof(Level));
        }
        internal double _level = 1.0;

        /// <summary>
        /// How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact.
        /// </summary>
        public double Importance
        {
            get => _importance;
            set => _importance = Checks.Within(value, 0, 1, nameof(Importance));
        }
        internal double _importance = 0.0;

        /// <summary>
        /// How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures.
        /// </summary>
        public double Urgency
        {
            get => _urgency;
            set => _urgency = Checks.Within(value, 0, 1, nameof(Urgency));
        }
        internal double _urgency = 0.0;

        /// <summary>
        /// The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence.
        /// </summary>
        public double AtStart
        {
            get => _atStart;
            set => _atStart = Checks.Within(value, 0, 1, nameof(AtStart));
        }
        internal double _atStart = 0.9;

        /// <summary>The chance of a stumble before a preposition.</summary>
        public double BeforePrepositions
        {
            get => _beforePrepositions;
            set => _beforePrepositions = Checks.Within(value, 0, 1, nameof(BeforePrepositions));
        }
        internal double _beforePrepositions = 0.3;

        /// <summary>The chance of a stumble before a verb.</summary>
        public double BeforeVerbs
        {
            get => _beforeVerbs;
            set => _beforeVerbs = Checks.Within(value, 0, 1, nameof(BeforeVerbs));
        }
        internal double _beforeVerbs = 0.25;

        /// <summary>The chance of a stumble before a noun.</summary>
        public double BeforeNouns
        {
            get => _beforeNouns;
            set => _beforeNouns = Checks.Within(value, 0, 1, nameof(BeforeNouns));
        }
        internal double _beforeNouns = 0.2;

        /// <summary>The chance of a stumble before a name or a long noun, the first time that a text has it.</summary>
        public double BeforeNewWords
        {
            get => _beforeNewWords;
            set => _beforeNewWords = Checks.Within(value, 0, 1, nameof(BeforeNewWords));
        }
        internal double _beforeNewWords = 0.6;

        /// <summary>The share of stumbles that are fillers, such as "um". The rest are silent.</summary>
        public double FillerShare
        {
            get => _fillerShare;
            set => _fillerShare = Checks.Within(value, 0, 1, nameof(FillerShare));
        }
        internal double _fillerShare = 0.55;

        /// <summary>The mean length of a silent hesitation.</summary>
        public double Hesitation
        {
            get => _hesitation;
            set => _hesitation = Checks.Within(value, 0, 3, nameof(Hesitation));
        }
        internal double _hesitation = 0.8;

        /// <summary>The share of its speed that all speech loses.</summary>
        public double Slowing
        {
            get => _slowing;
            set => _slowing = Checks.Within(value, 0, 0.5, nameof(Slowing));
        }
        internal double _slowing = 0.15;

        /// <summary>The share that the words on either side of a stumble lose as well.</summary>
        public double StumbleSlowing
        {
            get => _stumbleSlowing;
            set => _stumbleSlowing = Checks.Within(value, 0, 0.5, nameof(StumbleSlowing));
        }
        internal double _stumbleSlowing = 0.15;

        /// <summary>How far the head drops.</summary>
        public double HeadDrop
        {
            get => _headDrop;
            set => _headDrop = Checks.Within(value, 0, 25, nameof(HeadDrop));
        }
        internal double _headDrop = 10.0;

        /// <summary>How far the head tilts in a silent hesitation.</summary>
        public double HeadTilt
        {
            get => _headTilt;
            set => _headTilt = Checks.Within(value, 0, 20, nameof(HeadTilt));
        }
        internal double _headTilt = 9.0;

        /// <summary>The share of their size that automatic nods and beats lose.</summary>
        public double NodShrink
        {
            get => _nodShrink;
            set => _nodShrink = Checks.Within(value, 0, 1, nameof(NodShrink));
        }
        internal double _nodShrink = 0.6;

        /// <summary>
        /// How many times as often it blinks in a silent hesitation. At other times the change is half as great.
        /// </summary>
        public double BlinkRate
        {
            get => _blinkRate;
            set => _blinkRate = Checks.Within(value, 0.25, 5, nameof(BlinkRate));
        }
        internal double _blinkRate = 2.6;

        /// <summary>How many times as long those blinks last.</summary>
        public double BlinkLength
        {
            get => _blinkLength;
            set => _blinkLength = Checks.Within(value, 0.5, 3, nameof(BlinkLength));
        }
        internal double _blinkLength = 1.8;

        /// <summary>How deeply it frowns during a filler.</summary>
        public double Frown
        {
            get => _frown;
            set => _frown = Checks.Within(value, 0, 1, nameof(Frown));
        }
        internal double _frown = 0.7;

        /// <summary>How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s.</summary>
        public double CheekPuff
        {
            get => _cheekPuff;
            set => _cheekPuff = Checks.Within(value, 0, 1, nameof(CheekPuff));
        }
        internal double _cheekPuff = 0.7;

        /// <summary>The strength of its anxious look, a blend of fear and anger.</summary>
        public double Anxiety
        {
            get => _anxiety;
            set => _anxiety = Checks.Within(value, 0, 1, nameof(Anxiety));
        }
        internal double _anxiety = 0.6;

        /// <summary>How much of its time in eye contact it loses, as a share.</summary>
        public double GazeAvoidance
        {
            get => _gazeAvoidance;
            set => _gazeAvoidance = Checks.Within(value, 0, 1, nameof(GazeAvoidance));
        }
        internal double _gazeAvoidance = 0.4;

        /// <summary>
        /// One less the confidence; the importance; and the urgency: those of the word that it is at, or the settings'.
        /// </summary>
        internal double _doubt = 0.0;
        internal double _gravity = 0.0;
        internal double _haste = 0.0;
        internal readonly Moment _moment = new Moment();
        internal readonly Cues _cues = new Cues();

        /// <summary>When it last had anything to show.</summary>
        internal double _busy = Stage.LongAgo;

        /// <summary>
        /// Gives a script its stumbles and its ways of speaking: the same for the same text, seed and settings.
        /// </summary>
        internal void Rewrite(Script script)
        {
            bool isColoured = false;
            foreach (ScriptWord word in script.Words)
                isColoured = isColoured || DoubtOf(word) + ImportanceOf(word) + UrgencyOf(word) > 0.0;
            if (isColoured)
            {
                // Wandering draws nothing, so it tells the seed and leaves the stream as it is.
                var rewriter = new Rewriter();
                rewriter.Rewrite(script, this, Support.ToInt(1000000000.0 * _random.Wander(0, 0.0)));
            }
        }

        internal double DoubtOf(ScriptWord word)
            => !_enabled ? 0.0 : 1.0 - (word.Confidence < 0.0 ? _level : word.Confidence);

        internal double ImportanceOf(ScriptWord word)
            => !_enabled ? 0.0 : word.Importance < 0.0 ? _importance : word.Importance;

        internal double UrgencyOf(ScriptWord word) => !_enabled ? 0.0 : word.Urgency < 0.0 ? _urgency : word.Urgency;

        internal void Direct(Stage stage, ActController act, SpeechController speech)
        {
            if (_level == 1.0 && _importance + _urgency == 0.0 && !act.IsPerforming && _time > _busy + Settling)
                return;
            _moment.Update(act, speech, _time);
            if (_moment.IsScripted)
            {
                _doubt = DoubtOf(act.Script.Words[_moment.Word]);
                _gravity = ImportanceOf(act.Script.Words[_moment.Word]);
                _haste = UrgencyOf(act.Script.Words[_moment.Word]);
            }
            else
            {
                _doubt = _enabled ? 1.0 - _level : 0.0;
                _gravity = _enabled ? _importance : 0.0;
                _haste = _enabled ? _urgency : 0.0;
            }
            if (_doubt + _gravity + _haste > 0.0)
                _busy = _time;
            if (_time > _busy + Settling)
                return;

            // A recording cannot be given stumbles, so the pauses within it stand for both kinds.
            bool isOwnPause = _moment.IsInterrupted(act);
            bool isPlanned = _moment.IsHesitating(act);
            bool isSilent = isPlanned || isOwnPause;
            double knit = _moment.IsFilling(act) ? 1.0 : isOwnPause && !isPlanned ? 0.6 : 0.0;
            _cues.Hold(_doubt, _gravity, _haste);
            _cues.Stumble(knit * _frown * _doubt, isSilent ? _headTilt * _doubt : 0.0, _random);
            _cues.Puff(isSilent ? _moment.PauseEnd - _moment.Position : 0.0, _cheekPuff * _doubt, _time);

            double unease = _weight * _doubt * (isSilent ? 1.0 : 0.5);
            stage.Manner.BlinkRate *= Scalar.Lerp(1.0, _blinkRate, unease) * (1.0 - 0.3 * _weight * _gravity);
            stage.Manner.BlinkLength *= Scalar.Lerp(1.0, _blinkLength, unease);
            stage.Manner.BreathRate *= 1.0 + 0.5 * _weight * _haste;
            stage.Manner.Energy *= 1.0 + 0.3 * _weight * _cues.Haste.Value;
        }

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (stage.TickStart <= _busy + Settling)
                _cues.Apply(mixer, stage.Blend, _headDrop, _anxiety);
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
