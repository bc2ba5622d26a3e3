// Generated from mien/behaviour/BehaviourController.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
    ///
    /// It does nothing until a line has a script, or it is given someone or something to attend to. Commands to
    /// <c>Gaze</c> and <c>Gesture</c> win over it.
    /// </summary>
    public sealed class BehaviourController : Controller
    {
        /// <summary>Scales all of it. At 0 it only looks at its partner.</summary>
        public double Amount
        {
            get => _amount;
            set => _amount = Checks.Within(value, 0, 2, nameof(Amount));
        }
        internal double _amount = 1.0;

        /// <summary>The size of its nods on new information, and of the head's shifts between phrases.</summary>
        public double Nods
        {
            get => _nods;
            set => _nods = Checks.Within(value, 0, 2, nameof(Nods));
        }
        internal double _nods = 1.0;

        /// <summary>How far the brows rise on new information, questions and exclamations.</summary>
        public double Brows
        {
            get => _brows;
            set => _brows = Checks.Within(value, 0, 2, nameof(Brows));
        }
        internal double _brows = 1.0;

        /// <summary>How large the beats of its hands are; under 1, they are rarer too.</summary>
        public double Beats
        {
            get => _beats;
            set => _beats = Checks.Within(value, 0, 2, nameof(Beats));
        }
        internal double _beats = 1.0;

        /// <summary>How deeply it breathes in at pauses.</summary>
        public double Breaths
        {
            get => _breaths;
            set => _breaths = Checks.Within(value, 0, 2, nameof(Breaths));
        }
        internal double _breaths = 1.0;

        /// <summary>Scales the share of time that it looks away from its partner.</summary>
        public double LookingAway
        {
            get => _lookingAway;
            set => _lookingAway = Checks.Within(value, 0, 2, nameof(LookingAway));
        }
        internal double _lookingAway = 1.0;

        /// <summary>The size of its nods while it listens.</summary>
        public double ListenerNods
        {
            get => _listenerNods;
            set => _listenerNods = Checks.Within(value, 0, 2, nameof(ListenerNods));
        }
        internal double _listenerNods = 1.0;

        /// <summary>How often it glances at points of interest while idle.</summary>
        public double Glances
        {
            get => _glances;
            set => _glances = Checks.Within(value, 0, 2, nameof(Glances));
        }
        internal double _glances = 1.0;

        /// <summary>
        /// The least time between two accents, which are the words that get a nod, the brows or a beat.
        /// </summary>
        public double AccentGap
        {
            get => _accentGap;
            set => _accentGap = Checks.Within(value, 0.4, 10, nameof(AccentGap));
        }
        internal double _accentGap = 0.9;

        /// <summary>
        /// The share of a long turn that it looks at its partner: 41% in people (Argyle). Presenters look more.
        /// </summary>
        public double SpeakingGaze
        {
            get => _speakingGaze;
            set => _speakingGaze = Checks.Within(value, 0, 1, nameof(SpeakingGaze));
        }
        internal double _speakingGaze = 0.41;

        /// <summary>The share of time that it looks at its partner while listening: 75% in people (Argyle).</summary>
        public double ListeningGaze
        {
            get => _listeningGaze;
            set => _listeningGaze = Checks.Within(value, 0, 1, nameof(ListeningGaze));
        }
        internal double _listeningGaze = 0.75;

        /// <summary>The share of time that it looks at its partner while thinking. Tuned by eye.</summary>
        public double ThinkingGaze
        {
            get => _thinkingGaze;
            set => _thinkingGaze = Checks.Within(value, 0, 1, nameof(ThinkingGaze));
        }
        internal double _thinkingGaze = 0.15;

        /// <summary>
        /// Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels.
        /// </summary>
        public bool FollowSound
        {
            get => _followSound;
            set => _followSound = value;
        }
        internal bool _followSound = false;
        internal readonly History _history = new History();

        /// <summary>
        /// Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move.
        /// </summary>
        public void Address(Vec3 point) => Checks.Require(TryAddress(point), "behaviour.address");

        /// <summary>As <c>Address</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAddress(Vec3 point)
        {
            if (!point.IsPlace())
                return Status.OutOfRange;
            return Status.Ok;
        }

        /// <summary>Sets each word's novelty, and remembers the words as said.</summary>
        private void Study(Script script)
        {
            var parse = new Parse(script);
            for (int i = 0; i < parse.Tokens.Count; i++)
            {
                double content = parse.Content(i);
                bool isNew = content > 0.0 && _history.Add(parse.Tokens[i].Stem);
                script.Words[parse.Places[i]].Novelty = content * (parse.IsRheme(i) ? 1.0 : 0.45)
                    * (isNew ? 1.0 : 0.25);
            }
        }

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer) { }
    }
}
