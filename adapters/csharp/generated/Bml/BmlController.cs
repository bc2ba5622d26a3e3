// Generated from mien/bml/BmlController.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
    /// feedback.
    ///
    /// Bad BML is not refused, but answered with a warning, as planners expect. An event's value counts the blocks from
    /// 1, and <c>Collect</c> gives the XML of each. Switched off, it keeps time and begins nothing.
    /// </summary>
    public sealed class BmlController : Controller
    {
        /// <summary>A block has been scheduled.</summary>
        private const int Prediction = 0;

        /// <summary>A block has begun.</summary>
        private const int BlockStart = 1;

        /// <summary>A behaviour has reached a sync point.</summary>
        private const int SyncPoint = 2;

        /// <summary>A block is over, or has been replaced.</summary>
        private const int BlockEnd = 3;

        /// <summary>Something cannot be done as it was asked for: see <c>Problem</c>.</summary>
        private const int Warning = 4;

        /// <summary>
        /// A speech has begun: start its sound. The value counts the <c>Voice</c> commands from 1, and is 0 if it had
        /// none.
        /// </summary>
        private const int Speech = 5;
        private const int MostVoices = 1024;

        /// <summary>The text of each speech in the BML last given to <c>Read</c>.</summary>
        public List<string> Speeches { get; private set; } = new List<string>();

        /// <summary>The messages that <c>Collect</c> took, each as the standard's XML.</summary>
        public List<string> Feedback { get; private set; } = new List<string>();
        internal readonly BmlPlan _plan = new BmlPlan();
        internal readonly BmlPlayer _player = new BmlPlayer();
        internal readonly List<BmlVoice> _voices = new List<BmlVoice>();
        internal int _voiceCount = 0;

        /// <summary>
        /// Schedules the blocks in a text, to start with the next frame unless their composition says otherwise.
        /// </summary>
        internal Status Realize(Stage stage, ActController act, BehaviourController manners, SpeechController speech,
            FaceController face, GazeController gaze, GestureController gesture, PointController point,
            WalkController walk, ClipsController clips, string text)
        {
            var document = new BmlDocument();
            document.Read(text);
            _plan.Feedback.Problem = "";
            _player.Postures.Open();
            if (document.Problem != "")
            {
                BmlBlock unread = _plan.Open("", "");
                _plan.Feedback.Warn(unread, "", new BmlWarning(BmlWarning.Parsing, document.Problem));
            }
            List<int> spoken = BmlSpeech.All(document);
            foreach (int index in document.Blocks)
            {
                var outline = new BmlOutline();
                outline.Read(document, index);
                BmlElement element = document.Elements[index];
                BmlBlock block = _plan.Open(element.Value("id", "bml"), element.Value("characterId", ""));
                if (!_plan.Admit(block, outline, _time))
                    continue;
                if (outline.Replaces)
                    _player.Interrupt(_plan, _time, speech, gaze, gesture, point, walk, clips);
                block.Start = outline.Appends ? Support.Max(_plan.End, stage.TickEnd) : stage.TickEnd;
                for (int i = 0; i < outline.Behaviours.Count; i++)
                {
                    var behaviour = new BmlBehaviour();
                    behaviour.Id = outline.Ids[i];
                    behaviour.Element = outline.Behaviours[i];
                    behaviour.IsRequired = outline.Required.Contains(behaviour.Element);
                    BmlReader.Classify(behaviour, document, stage, act, manners);
                    if (behaviour.Kind == BmlKind.Locomotion)
                        _plan.PlaceWalk(behaviour, block, stage);
                    if (behaviour.Kind == BmlKind.Speech)
                        ReadSpeech(behaviour, document, spoken.IndexOf(behaviour.Element), speech);
                    else
                        BmlReader.Read(behaviour, document, stage, face, gesture, point, walk, clips);
                    block.Behaviours.Add(behaviour);
                }
                if (!_plan.Schedule(block, document, outline))
                    continue;
                foreach (BmlBehaviour behaviour in block.Behaviours)
                {
                    if (behaviour.Kind == BmlKind.Locomotion && !behaviour.HasFailed)
                        BmlWalks.FitPace(behaviour, stage, walk);
                }
                _plan.Add(block);
            }
            _voices.Clear();
            _plan.Feedback.Tell(_events, _time, BmlFeedback.AtOnce);
            return Status.Ok;
        }

        /// <summary>
        /// Leaves the text of each speech in <c>Speeches</c>, for a voice to speak; or else says why not, in
        /// <c>Problem</c>.
        /// </summary>
        public void Read(string text) => Checks.Require(TryRead(text), "bml.read");

        /// <summary>As <c>Read</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryRead(string text)
        {
            if (_isTaped)
                return Recorder.BmlRead(this, text);
            var document = new BmlDocument();
            document.Read(text);
            _plan.Feedback.Problem = document.Problem;
            var items = new List<string>();
            foreach (int index in BmlSpeech.All(document))
                items.Add(BmlSpeech.TextAt(document, index));
            Speeches = items;
            return Status.Ok;
        }

        /// <summary>
        /// Gives the next <c>Realize</c> a timed line for the speech at <c>index</c> of <c>Speeches</c>: its phones,
        /// its words, or both, as rows of a symbol, a start and an end. <c>seconds</c> is the length of its sound, if
        /// that is known.
        /// </summary>
        public void Voice(int index, List<Phone> phones, List<Phone> words, Alphabet alphabet = Alphabet.Auto,
            string language = "", double seconds = 0.0)
            => Checks.Require(TryVoice(index, phones, words, alphabet, language, seconds), "bml.voice");

        /// <summary>As <c>Voice</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryVoice(int index, List<Phone> phones, List<Phone> words, Alphabet alphabet = Alphabet.Auto,
            string language = "", double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.BmlVoice(this, index, phones, words, alphabet, language, seconds);
            if (!(index >= 0 && index <= 100000))
                return Status.OutOfRange;
            if ((int)alphabet < 0 || (int)alphabet >= 14)
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 14400.0))
                return Status.OutOfRange;
            var given = new BmlVoice();
            Status status = given.Take(phones, words, alphabet, language, seconds);
            if (status != Status.Ok)
                return status;
            if (_voices.Count == MostVoices)
                return Status.WrongLength;
            _voiceCount++;
            given.Index = index;
            given.Number = _voiceCount;
            _voices.Add(given);
            return Status.Ok;
        }

        /// <summary>
        /// Moves the feedback that has come since the last call to <c>Feedback</c>. It keeps the latest 4,096 or more.
        /// </summary>
        public void Collect() => Checks.Require(TryCollect(), "bml.collect");

        /// <summary>As <c>Collect</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryCollect()
        {
            if (_isTaped)
                return Recorder.BmlCollect(this);
            Feedback = _plan.Feedback.Collect();
            return Status.Ok;
        }

        internal void MakeRoom() => _events.Open();

        /// <summary>Whether a block is playing or waiting.</summary>
        public bool IsRealizing => _time < _plan.End;

        /// <summary>
        /// The first warning about the latest BML that it was given, with its line and column; or "".
        /// </summary>
        public string Problem => _plan.Feedback.Problem;

        private void ReadSpeech(BmlBehaviour behaviour, BmlDocument document, int index, SpeechController speech)
        {
            int latest = _voices.Count - 1;
            while (latest >= 0 && _voices[latest].Index != index)
                latest--;
            if (latest >= 0)
                BmlSpeech.Read(behaviour, document, _voices[latest], speech);
            else
                BmlSpeech.Read(behaviour, document, new BmlVoice(), speech);
        }

        internal void Direct(Stage stage, ActController act, BehaviourController manners, SpeechController speech,
            GazeController gaze, GestureController gesture, PointController point, WalkController walk,
            ClipsController clips)
        {
            if (_player.IsHeadTurned)
                _player.RestoreHead(stage);
            if (_time <= _plan.Gone + Stage.Tick)
                _player.Play(_plan, _enabled, _events, stage, act, manners, speech, gaze, gesture, point, walk, clips);
        }

        protected override void Tick(Stage stage)
        {
            if (_time <= _plan.Gone)
                _player.TurnHead(_plan, stage, _weight * _faded);
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (_time <= _plan.Gone)
                BmlPlayer.Show(_plan, _time, mixer);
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
