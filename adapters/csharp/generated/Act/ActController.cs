// Generated from mien/act/ActController.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Performs markup: it follows the line that <c>Speech</c> plays, and fires each tag at its word.
    ///
    /// It keeps the places and the pronunciations that markup may name. When it refuses a command, <c>Problem</c> says
    /// why.
    /// </summary>
    public sealed class ActController : Controller
    {
        /// <summary>A word has begun. The value is its index in the script's words.</summary>
        private const int Word = 0;

        /// <summary>A mark tag has been reached. <c>MarkName</c> gives its name from the value.</summary>
        private const int Mark = 1;

        /// <summary>The seconds that a tag lasts when nothing says how long.</summary>
        private const double ExpressionSeconds = 2.0;
        private const double GazeSeconds = 1.2;
        private const double BrowsSeconds = 0.5;

        /// <summary>Whether bad tags are dropped instead of refused, as suits a language model's output.</summary>
        public bool Lenient
        {
            get => _lenient;
            set => _lenient = value;
        }
        internal bool _lenient = false;

        /// <summary>True while a line that has a script plays.</summary>
        public bool IsPerforming { get; internal set; } = false;

        /// <summary>Seconds into that line, as it is heard.</summary>
        public double Position { get; internal set; } = 0.0;

        /// <summary>The markup that <c>Prepare</c> left.</summary>
        public string Prepared { get; internal set; } = "";

        /// <summary>Counts the scripts that have begun to play.</summary>
        internal int _serial = 0;

        /// <summary>Those of lines that are over give their places to new ones.</summary>
        internal readonly List<Take> _takes = new List<Take>();
        internal int _playing = 0;

        /// <summary>
        /// The latest line that has a script; how many marks all scripts have had; and the latest to be reached.
        /// </summary>
        internal int _lastLine = 0;
        internal int _markCount = 0;
        internal int _reachedMark = -1;
        internal readonly Spots _spots = new Spots();
        internal readonly Lexicon _lexicon = new Lexicon();
        internal string _context = "";
        internal int _day = Lexicon.Latest;
        internal readonly Director _director = new Director();
        internal readonly Brows _brows = new Brows();
        private readonly Problem _refusal = new Problem();

        /// <summary>
        /// Makes markup ready for a voice, and leaves it in <c>Prepared</c>: with its pronunciations, its disfluencies
        /// and the tone of its emotion. Preparing that again changes nothing.
        /// </summary>
        internal Status Prepare(FaceController face, EmotionController emotion, ClipsController clips,
            ConfidenceController confidence, string text)
        {
            var given = new Script();
            Status status = Read(text, given, new Repertoire(face, emotion, clips));
            if (status == Status.Ok)
                status = Voice(given, emotion, confidence);
            if (status == Status.Ok)
                Prepared = given.Write();
            return status;
        }

        /// <summary>
        /// Gives the line just given to <c>speech</c> its markup. <c>words</c> are rows of a word, its start and its
        /// end, from any voice or aligner. With none, the times are estimated.
        /// </summary>
        internal Status Perform(SpeechController speech, FaceController face, EmotionController emotion,
            ClipsController clips, WalkController walk, BehaviourController behaviour, string text, List<Phone> words)
        {
            var take = new Take();
            Status status = Read(text, take.Script, new Repertoire(face, emotion, clips));
            if (status != Status.Ok)
                return status;
            if (words.Count > Utterance.MostPhones)
                return Refuse(Status.WrongLength, "there are over 200,000 timed words");
            foreach (Phone word in words)
            {
                if (!(word.Start >= 0.0 && word.End >= word.Start && word.End <= Utterance.LongestSeconds))
                    return Refuse(Status.Malformed,
                        Mien.Problem.Quote(word.Symbol) + " must start, then end, within 4 hours");
            }
            if (!speech.IsSpeaking)
                return Refuse(Status.NotOpen, "there is no line to perform; give speech one first");
            if (words.Count > 0)
            {
                var match = new WordMatch();
                match.Time(take.Script, words);
            }
            else
            {
                WordTimes.Estimate(take.Script, speech);
            }
            Begin(take, speech, face, emotion, clips, walk, behaviour);
            return Status.Ok;
        }

        /// <summary>
        /// Prepares, mouths and performs markup with no voice, over <c>seconds</c>, or at a natural pace if that is 0.
        /// <c>language</c> is a code such as "en".
        /// </summary>
        internal Status Say(SpeechController speech, FaceController face, EmotionController emotion,
            ClipsController clips, WalkController walk, BehaviourController behaviour, ConfidenceController confidence,
            string text, double seconds = 0.0, string language = "")
        {
            if (!(seconds >= 0.0 && seconds <= 14400.0))
                return Status.OutOfRange;
            var take = new Take();
            Status status = Read(text, take.Script, new Repertoire(face, emotion, clips));
            if (status == Status.Ok)
                status = Voice(take.Script, emotion, confidence);
            if (status != Status.Ok)
                return status;
            if (speech.TrySay(WordTimes.Mouth(take.Script, seconds, language)) != Status.Ok)
                return Refuse(Status.WrongLength, "it is too long for one line; split it");
            Begin(take, speech, face, emotion, clips, walk, behaviour);
            return Status.Ok;
        }

        /// <summary>
        /// Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience.
        /// </summary>
        public void Place(string name, Vec3 point) => Checks.Require(TryPlace(name, point), "act.place", this.Problem);

        /// <summary>As <c>Place</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPlace(string name, Vec3 point)
        {
            if (_isTaped)
                return Recorder.ActPlace(this, name, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            _refusal.Clear();
            return _spots.Put(name, point) ? Status.Ok : Refuse(Status.WrongLength, "it has 1,000 places already");
        }

        /// <summary>
        /// Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from
        /// the day <c>since</c> on, such as "2010-06-30". An empty <c>spoken</c> withdraws it from that day.
        /// </summary>
        public void Pronounce(string written, string spoken, string context = "", string since = "")
            => Checks.Require(TryPronounce(written, spoken, context, since), "act.pronounce", this.Problem);

        /// <summary>As <c>Pronounce</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPronounce(string written, string spoken, string context = "", string since = "")
        {
            if (_isTaped)
                return Recorder.ActPronounce(this, written, spoken, context, since);
            _refusal.Clear();
            var entry = new Pronunciation(written, Writing.Tidy(spoken), context, Writing.Day(since));
            if (Lexicon.Judge(entry) != "")
                return Refuse(Status.Malformed, Lexicon.Judge(entry));
            var one = new Lexicon();
            one.Add(entry);
            return Learn(one);
        }

        /// <summary>Adds the pronunciations of a lexicon file, given its contents.</summary>
        public void LoadLexicon(string text) => Checks.Require(TryLoadLexicon(text), "act.load_lexicon", this.Problem);

        /// <summary>As <c>LoadLexicon</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryLoadLexicon(string text)
        {
            if (_isTaped)
                return Recorder.ActLoadLexicon(this, text);
            _refusal.Clear();
            var file = new LexiconFile(text);
            if (file.Problem != "")
                return Refuse(file.IsNewer ? Status.NewerVersion : Status.Malformed, file.Problem);
            return Learn(file.Lexicon);
        }

        /// <summary>Forgets every pronunciation, and returns to the root context.</summary>
        public void ResetLexicon() => Checks.Require(TryResetLexicon(), "act.reset_lexicon", this.Problem);

        /// <summary>As <c>ResetLexicon</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryResetLexicon()
        {
            if (_isTaped)
                return Recorder.ActResetLexicon(this);
            _lexicon.Clear();
            return TryUseContext();
        }

        /// <summary>
        /// Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest
        /// revisions.
        /// </summary>
        public void UseContext(string name = "", string date = "")
            => Checks.Require(TryUseContext(name, date), "act.use_context", this.Problem);

        /// <summary>As <c>UseContext</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryUseContext(string name = "", string date = "")
        {
            if (_isTaped)
                return Recorder.ActUseContext(this, name, date);
            _refusal.Clear();
            if (!_lexicon.HasContext(name))
                return Refuse(Status.UnknownName, Mien.Problem.Unknown("context", name, _lexicon.Contexts));
            if (Writing.Day(date) < 0)
                return Refuse(Status.Malformed,
                    "date is " + Mien.Problem.Quote(date) + "; write a day such as 2010-06-30");
            _context = name;
            _day = date == "" ? Lexicon.Latest : Writing.Day(date);
            return Status.Ok;
        }

        /// <summary>
        /// The name of the mark tag that an event's value stands for; or "" once a later line has taken its place.
        /// </summary>
        public string MarkName(int value)
        {
            foreach (Take take in _takes)
            {
                if (value >= take.FirstMark && value - take.FirstMark < take.Script.Marks.Count)
                    return take.Script.Marks[value - take.FirstMark].Name;
            }
            return "";
        }

        /// <summary>The name of the latest mark tag that was reached.</summary>
        public string LatestMark => MarkName(_reachedMark);

        /// <summary>
        /// The place and cause of its latest command's refusal, or of the first tag that was dropped; or "".
        /// </summary>
        public string Problem => _refusal.Message();

        /// <summary>The line of the text that the problem is in, counted from 1; or 0.</summary>
        public int ProblemLine => _refusal.Line;

        /// <summary>Its column, in characters.</summary>
        public int ProblemColumn => _refusal.Column;

        /// <summary>The playing line's script. Read it only while <c>IsPerforming</c>.</summary>
        internal Script Script => _takes[_playing].Script;

        internal void MakeRoom() => _events.Open();

        private Status Refuse(Status status, string cause)
        {
            _refusal.Clear();
            _refusal.Add(0, 0, cause);
            return status;
        }

        private Status Learn(Lexicon more)
        {
            string excess = _lexicon.Merge(more);
            return excess == "" ? Status.Ok : Refuse(Status.WrongLength, excess);
        }

        /// <summary>Reads markup, checks its names, and applies the lexicon.</summary>
        private Status Read(string text, Script given, Repertoire repertoire)
        {
            _refusal.Clear();
            Status status = given.Read(text, _lenient);
            if (given.Problem != "")
                _refusal.Add(given.Line, given.Column, given.Problem);
            if (status != Status.Ok)
                return status;
            repertoire.Check(given, _spots, _lexicon, _refusal);
            if (_refusal.Count > 0 && !_lenient)
                return Status.UnknownName;
            if (!given.IsPrepared && _lexicon.Entries.Count > 0)
            {
                var pronouncer = new Pronouncer(_context, _day);
                pronouncer.Apply(_lexicon, given);
            }
            // Prepared markup must play where the lexicon is not loaded.
            given.DropContexts();
            return Status.Ok;
        }

        private Status Voice(Script given, EmotionController emotion, ConfidenceController confidence)
        {
            if (given.IsPrepared)
                return Status.Ok;
            confidence.Rewrite(given);
            var tone = new Tone();
            tone.Apply(given, emotion);
            given.IsPrepared = true;
            return given.IsTooLong() ? Refuse(Status.WrongLength, "with its fillers it has over 10,000 words")
                : Status.Ok;
        }

        /// <summary>Puts a take whose words are timed on the line that was given last.</summary>
        private void Begin(Take take, SpeechController speech, FaceController face, EmotionController emotion,
            ClipsController clips, WalkController walk, BehaviourController behaviour)
        {
            WordTimes.FindStresses(take.Script, speech._outline);
            behaviour.Study(take.Script);
            foreach (Mark mark in take.Script.Marks)
                take.Deeds.Add(_director.Bind(mark, _spots, face, emotion, clips, walk));
            take.Schedule();
            take.Line = speech._lines;
            take.FirstMark = _markCount;
            _markCount = (_markCount + take.Deeds.Count) % 1000000000;
            _lastLine = take.Line;

            int slot = TakeOf(take.Line);
            if (slot >= 0 && _takes[slot].HasBegun)
                take.Seek(_takes[slot].Reached + Stage.Tick);
            for (int i = 0; i < _takes.Count; i++)
                slot = slot < 0 && _takes[i].Line < speech.Current() ? i : slot;
            IsPerforming = IsPerforming && slot != _playing;
            if (slot < 0)
                _takes.Add(new Take());
            _takes[slot < 0 ? _takes.Count - 1 : slot] = take;
            LocateLine(speech);
        }

        private int TakeOf(int line)
        {
            for (int i = 0; i < _takes.Count; i++)
            {
                if (_takes[i].Line == line)
                    return i;
            }
            return -1;
        }

        private void LocateLine(SpeechController speech)
        {
            int index = _enabled && speech.IsSpeaking ? TakeOf(speech.Current()) : -1;
            _serial += index >= 0 && (index != _playing || !IsPerforming) ? 1 : 0;
            IsPerforming = index >= 0;
            _playing = IsPerforming ? index : _playing;
            Position = IsPerforming ? speech.Position - speech.Latency : 0.0;
        }

        internal void Direct(Stage stage, SpeechController speech, FaceController face, EmotionController emotion,
            ClipsController clips, WalkController walk, BehaviourController behaviour, GazeController gaze,
            GestureController gesture, PointController point)
        {
            _director.EndClips(_time, clips);
            if (!IsPerforming && (!speech.IsSpeaking || _lastLine < speech.Current()))
                return;
            LocateLine(speech);
            if (IsPerforming && speech._soughtLine == speech.Current())
            {
                _takes[_playing].Seek(speech._sought);
                speech._soughtLine = 0;
            }
            if (!_enabled || !speech.IsSpeaking || speech.IsPaused)
                return;

            // The next line is followed too, since a gesture on its first word must begin during this one.
            double heard = speech.HeardAt(_time);
            double left = speech._feed.IsOpen ? EventQueue.Never : Support.Max(speech.Duration() - heard, 0.0);
            for (int ahead = 0; ahead < (speech._feed.IsOpen ? 1 : 2); ahead++)
            {
                int index = TakeOf(speech.Current() + ahead);
                if (index < 0)
                    continue;
                double at = ahead == 0 ? heard : heard - speech.Duration() - speech.Latency;
                double limit = ahead == 0 ? left : EventQueue.Never;
                double horizon = limit < Stage.Tick ? EventQueue.Never : at + Stage.Tick;
                _takes[index].Follow(at);
                int word = _takes[index].TakeWord(horizon);
                int due = _takes[index].TakeDeed(horizon);
                while (word >= 0 || due >= 0)
                {
                    // Events leave in the order in which they came, so the earlier of the two goes first.
                    if (due < 0 || (word >= 0
                        && _takes[index].Script.Words[word].Start < _takes[index].Deeds[due].Time))
                    {
                        _events.Add(Word, Moment(_takes[index].Script.Words[word].Start - at, limit), word);
                        word = _takes[index].TakeWord(horizon);
                    }
                    else
                    {
                        Vec3 place = _spots.Locate(_takes[index].Deeds[due].Spot, stage, behaviour);
                        Fire(index, due, at, limit, place, face, emotion, clips, walk, gaze, gesture, point);
                        due = _takes[index].TakeDeed(horizon);
                    }
                }
            }
        }

        /// <summary>
        /// The character's time for what is that far ahead in a line which has <c>limit</c> seconds left.
        /// </summary>
        private double Moment(double ahead, double limit) => _time + Support.Min(Support.Max(ahead, 0.0), limit);

        private void Fire(int index, int due, double at, double limit, Vec3 place, FaceController face,
            EmotionController emotion, ClipsController clips, WalkController walk, GazeController gaze,
            GestureController gesture, PointController point)
        {
            Deed deed = _takes[index].Deeds[due];
            double stroke = Moment(deed.Time - at, limit);
            double seconds = deed.Seconds > 0.0
                ? Support.Max(deed.Seconds - Support.Max(at - deed.Time, 0.0), Stage.Tick) : 0.0;
            switch (deed.Kind)
            {
                case MarkKind.Signal:
                    _reachedMark = _takes[index].FirstMark + due;
                    _events.Add(Mark, stroke, _reachedMark);
                    break;
                case MarkKind.Expression:
                {
                    double sustain = Support.Max((seconds > 0.0 ? seconds : ExpressionSeconds) - 0.25, 0.0);
                    face.Show(deed.Handle, deed.Amount, 0.25, sustain, 0.5);
                    break;
                }
                case MarkKind.Emotion: emotion.Stir(deed.Handle, deed.Amount, seconds); break;
                case MarkKind.Gaze:
                    gaze.TryGlance(place, Support.Min(seconds > 0.0 ? seconds : GazeSeconds, Utterance.LongestSeconds));
                    break;
                case MarkKind.Gesture: Director.Gesture(deed, stroke, seconds, gesture); break;
                case MarkKind.Point: case MarkKind.Reach: Director.Aim(deed, place, stroke, seconds, point); break;
                case MarkKind.Shape:
                    gesture.TryShape((HandShape)deed.Detail, deed.Hand, seconds > 0.0 ? seconds : ExpressionSeconds);
                    break;
                case MarkKind.Clip: _director.Play(deed, _time, seconds, clips); break;
                case MarkKind.Brows: _brows.Move(_time, deed.Amount, seconds > 0.0 ? seconds : BrowsSeconds); break;
                case MarkKind.Walk: walk.TryTo(place); break;
                case MarkKind.Turn: walk.TryFace(place); break;
                default: break;
            }
        }

        protected override void Tick(Stage stage) { }

        protected override double Visibility(Stage stage) => _brows.IsMoving(_time) ? Presence(stage) : 0.0;

        protected override void Apply(Stage stage, Mixer mixer) => _brows.Apply(_time, mixer);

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
