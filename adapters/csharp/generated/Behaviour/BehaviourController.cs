// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
using System.Collections.Generic;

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
        /// <summary>Seconds for everything to come to rest, after which it costs nothing.</summary>
        private const double Settling = 8.0;

        /// <summary>It looks at its partner for this many seconds at the end of a turn.</summary>
        private const double Handover = 1.2;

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

        /// <summary>The share of a long turn that it looks at its partner: 41% in people (Argyle).</summary>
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
        internal double _thinkingGaze = 0.24;

        /// <summary>
        /// Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels.
        /// </summary>
        public bool FollowSound
        {
            get => _followSound;
            set => _followSound = value;
        }
        internal bool _followSound = false;

        /// <summary>Its part in the conversation. A line that gets no behaviour leaves it idle.</summary>
        public Role Role { get; internal set; } = Role.Idle;
        internal readonly History _history = new History();
        internal readonly Moment _moment = new Moment();
        internal readonly Accents _accents = new Accents();
        internal readonly Delivery _delivery = new Delivery();
        internal readonly Breath _breath = new Breath();
        internal readonly Attention _attention = new Attention();
        internal readonly Feedback _feedback = new Feedback();

        /// <summary>Its role whenever it is not speaking.</summary>
        internal Role _silentRole = Role.Idle;

        /// <summary>When it last spoke, and when it last had anything to do.</summary>
        internal double _spoke = Stage.LongAgo;
        internal double _busy = Stage.LongAgo;

        /// <summary>How far a speaker's breathing has taken over from that at rest.</summary>
        internal double _breathHeld = 0.0;

        /// <summary>
        /// Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move.
        /// </summary>
        public void Address(Vec3 point) => Checks.Require(TryAddress(point), "behaviour.address");

        /// <summary>As <c>Address</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAddress(Vec3 point)
        {
            if (_isTaped)
                return Recorder.BehaviourAddress(this, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            _attention.HasPartner = true;
            _attention.Partner = point;
            return Status.Ok;
        }

        /// <summary>Listens, whenever it is not speaking: it mostly looks at its partner, and nods.</summary>
        public void Listen() => Checks.Require(TryListen(), "behaviour.listen");

        /// <summary>As <c>Listen</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryListen()
        {
            if (_isTaped)
                return Recorder.BehaviourListen(this);
            _silentRole = Role.Listening;
            return Status.Ok;
        }

        /// <summary>Thinks, until it next starts to speak: it mostly looks away.</summary>
        public void Think() => Checks.Require(TryThink(), "behaviour.think");

        /// <summary>As <c>Think</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryThink()
        {
            if (_isTaped)
                return Recorder.BehaviourThink(this);
            _silentRole = Role.Thinking;
            return Status.Ok;
        }

        /// <summary>Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s.</summary>
        public void PartnerPause() => Checks.Require(TryPartnerPause(), "behaviour.partner_pause");

        /// <summary>As <c>PartnerPause</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPartnerPause()
        {
            if (_isTaped)
                return Recorder.BehaviourPartnerPause(this);
            _feedback.PausedAt = _time;
            _busy = _time;
            return Status.Ok;
        }

        /// <summary>Ends the conversation: it has no partner, is idle, and forgets what has been said.</summary>
        public void Dismiss() => Checks.Require(TryDismiss(), "behaviour.dismiss");

        /// <summary>As <c>Dismiss</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryDismiss()
        {
            if (_isTaped)
                return Recorder.BehaviourDismiss(this);
            _attention.HasPartner = false;
            _silentRole = Role.Idle;
            _history.Clear();
            return Status.Ok;
        }

        /// <summary>
        /// Adds or moves one of up to 32 points that it glances at while idle. A <c>weight</c> of 0 removes it.
        /// </summary>
        public void Notice(string name, Vec3 point, double weight = 1.0)
            => Checks.Require(TryNotice(name, point, weight), "behaviour.notice");

        /// <summary>As <c>Notice</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryNotice(string name, Vec3 point, double weight = 1.0)
        {
            if (_isTaped)
                return Recorder.BehaviourNotice(this, name, point, weight);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 100.0))
                return Status.OutOfRange;
            bool isFull = _attention.Interests.Names.Count == Interests.Most;
            if (isFull && weight > 0.0 && !_attention.Interests.Names.Contains(name))
                return Status.WrongLength;
            _attention.Interests.Put(name, point, weight);
            return Status.Ok;
        }

        /// <summary>
        /// Gives behaviour to the line just given to <c>speech</c>, which has no script. Its stresses are those of
        /// <c>phones</c> that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those
        /// heard in its audio.
        /// </summary>
        internal Status Accompany(SpeechController speech, List<Phone> phones)
        {
            var line = new Utterance();
            int index = 0;
            while (index < phones.Count)
            {
                Phone phone = phones[index];
                index++;
                line.Phones.Add(phone);
            }
            Status status = speech.IsSpeaking ? line.Validate() : Status.NotOpen;
            if (status == Status.Ok)
            {
                _accents.Stresses.Add(speech, phones);
                _accents.Rewind();
            }
            return status;
        }

        /// <summary>Sets each word's novelty, and remembers the words as said.</summary>
        internal void Study(Script script)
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

        internal void Direct(Stage stage, ActController act, SpeechController speech, ConfidenceController confidence,
            GazeController gaze, GestureController gesture, FaceController face)
        {
            bool isFollowing = _enabled
                && (act.IsPerforming || (_followSound && speech.IsSpeaking) || _accents.Stresses.Covers(speech));
            bool isAttending = _attention.HasPartner || _silentRole != Role.Idle
                || _attention.Interests.Names.Count > 0;
            if (isFollowing || (_enabled && isAttending))
                _busy = _time;
            if (_time > _busy + Settling)
                return;

            _moment.Update(act, speech, _time);
            bool isDelivering = isFollowing && _moment.IsSpeaking;
            if (_moment.IsSpeaking && (isFollowing || isAttending))
                _spoke = _time;
            if (!isDelivering || _moment.IsFresh)
            {
                _delivery.Expect(0.0, 0.0);
                _accents.Rewind();
            }
            if (isDelivering)
                Deliver(act, speech, confidence, gesture);
            _delivery.Tick(_time, _amount * _brows * FreedomOfBrows(act, face), isDelivering ? _amount * _nods : 0.0);

            double depth = isDelivering ? Support.Min(_amount * _breaths, 2.0) : 0.0;
            _breath.Tick(_moment, depth, _time);
            _breathHeld = Scalar.Approach(_breathHeld, Support.Min(depth, 1.0), Stage.Tick);
            stage.Manner.BreathDepth *= 1.0 - 0.7 * _weight * _breathHeld;

            if (_enabled)
                Converse(act, speech, confidence, gesture);
            else
                Role = Role.Idle;
            if (_enabled && _weight > 0.0 && (_mask & Part.Eyes) != 0)
                _attention.Steer(stage, gaze, Role, _amount * _glances > 0.0, _random);
            else
                gaze.Withdraw();
        }

        private void Deliver(ActController act, SpeechController speech, ConfidenceController confidence,
            GestureController gesture)
        {
            double gap = _accentGap * (1.0 - 0.3 * Support.Max(confidence._gravity, confidence._haste));
            if (!_delivery.IsWaiting() && _accents.Choose(_moment, act, speech, _time, gap))
                Plan(confidence, gesture);
            _delivery.Release(_accents.Chosen, _moment.Position, _time, gesture);

            int climax = _moment.Climax(act, 0.2);
            if (climax >= 0)
            {
                bool isQuestion = act.Script.Words[climax].Ending == Ending.Question;
                _delivery.Raise(isQuestion ? 0.7 : 0.8, _time, isQuestion ? 0.35 : 0.05);
            }
            if (_moment.IsFresh || (_moment.IsPausing && _moment.PauseEnd - _moment.Position <= 0.2))
                _delivery.Shift(_time, _random);
        }

        /// <summary>Every accent gets a nod. The brows and the hands join in on some, and on every emphasis.</summary>
        private void Plan(ConfidenceController confidence, GestureController gesture)
        {
            Stress stress = _accents.Chosen;
            bool isAsked = stress.Weight > Stress.Heaviest;
            double chance = isAsked ? 1.0 : 0.5 * stress.Weight + 0.3 * confidence._gravity;
            double size = isAsked ? 0.5 * stress.Weight : (0.3 + 0.2 * stress.Weight) * _random.Between(0.75, 1.15);
            double force = size * (1.0 + 0.4 * confidence._gravity) * (1.0 - confidence.NodShrink * confidence._doubt);
            double lift = _random.Uniform() < chance ? 0.85 * size : 0.0;
            _delivery.Expect(force * _nods * ShareOf(Part.Head), lift);

            double reach = _beats * ShareOf(Part.LeftArm | Part.RightArm);
            double wait = stress.Time - _moment.Position;
            if (_random.Uniform() < chance * (isAsked ? 1.0 : reach) && reach > 0.0 && wait > (isAsked ? 0.0 : 0.3))
                gesture.Suggest(Move.Beat, Hand.Auto, 1.3 * force * reach, _time + wait);
            else
                _delivery.Shift(_time, _random);
        }

        private void Converse(ActController act, SpeechController speech, ConfidenceController confidence,
            GestureController gesture)
        {
            // A turn lasts through the gaps between its lines.
            Role before = Role;
            bool isInTurn = _spoke == _time
                || (Role == Role.Speaking && _silentRole != Role.Thinking && _time < _spoke + 0.8);
            Role = isInTurn ? Role.Speaking : _silentRole;
            if (_silentRole == Role.Thinking && _moment.IsSpeaking && _moment.IsFresh)
                _silentRole = Role.Idle;

            double remaining = _moment.IsSpeaking ? _moment.Remaining(speech) : 0.0;
            double share = TimeAway(confidence);
            if (Role != before)
            {
                bool isBrief = Role == Role.Speaking && remaining < 2.0 * Handover;
                _attention.Aversion.Enter(Role, isBrief ? 0.0 : share, _time, _random);
                _feedback.Wait(_time, _random);
            }
            double size = _moment.IsSpeaking ? 0.0 : _listenerNods * ShareOf(Part.Head);
            bool hasAnswered = _feedback.Tick(Role == Role.Listening, size, _time, gesture, _random);
            bool isEmphatic = _moment.IsScripted && act.Script.Words[_moment.Word].Emphasis > 0.0;
            bool isEnding = Role == Role.Speaking && remaining < Handover + (_attention.Aversion.IsAway ? 0.0 : 0.6);
            if (share > 0.0 && (_moment.IsFilling(act) || _moment.IsHesitating(act)))
                _attention.Aversion.Search(_time, _random);
            else if (isEnding || isEmphatic || hasAnswered || _moment.Climax(act, 0.8) >= 0)
                _attention.Aversion.Attend(_time, _random);
            else
                _attention.Aversion.Wander(Role, share, _time, _random);
        }

        /// <summary>The share of its time that it should look away.</summary>
        private double TimeAway(ConfidenceController confidence)
        {
            double usual = Role == Role.Speaking ? _speakingGaze : Role == Role.Thinking
                ? _thinkingGaze : _listeningGaze;
            double contact = usual * (1.0 - confidence.GazeAvoidance * confidence._doubt);
            double away = _lookingAway * (1.0 - contact)
                * (1.0 - 0.6 * Support.Max(confidence._gravity, confidence._haste));
            bool isGlancing = Role == Role.Idle && _attention.Interests.Names.Count > 0 && _glances > 0.0;
            return Support.Min(_amount * (isGlancing ? 0.35 * _glances : away), 0.95);
        }

        /// <summary>
        /// What <c>Amount</c>, <c>Weight</c> and <c>Mask</c> leave of a part that another controller moves for it.
        /// </summary>
        private double ShareOf(int parts) => (_mask & parts) == parts ? _amount * _weight : 0.0;

        /// <summary>A tag for the brows, or a strong expression, keeps them to itself.</summary>
        private double FreedomOfBrows(ActController act, FaceController face)
        {
            double strongest = act._brows.IsMoving(_time) ? 1.0 : 0.0;
            foreach (Look look in face._looks)
                strongest = Support.Max(strongest, _time < look.End ? look.LevelAt(_time) : 0.0);
            return 1.0 - Scalar.Smoothstep(strongest, 0.4, 0.8);
        }

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (stage.TickStart > _busy + Settling)
                return;
            _breath.Apply(mixer, stage.Blend);
            _delivery.Apply(mixer, stage.Blend);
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
