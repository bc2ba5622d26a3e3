// Generated from mien/generated/Character.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// A virtual human. Give its controllers commands, advance its time, and read its pose.
    ///
    /// The pose depends on the seed, the commands and when each was given, and the time: never on the frame rate.
    /// </summary>
    public sealed class Character
    {
        /// <summary>
        /// Performs markup: it follows the line that <c>Speech</c> plays, and fires each tag at its word.
        /// </summary>
        public readonly ActController Act = new ActController();

        /// <summary>The pose from the host's own animation and navigation, which every other layer builds on.</summary>
        public readonly HostController Host = new HostController();

        /// <summary>Leaves out of the pose what cannot be seen from afar, which makes it cheaper.</summary>
        public readonly LodController Lod = new LodController();

        /// <summary>
        /// Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
        /// </summary>
        public readonly BehaviourController Behaviour = new BehaviourController();

        /// <summary>
        /// Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
        /// </summary>
        public readonly ConfidenceController Confidence = new ConfidenceController();

        /// <summary>
        /// Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
        /// eye.
        /// </summary>
        public readonly IdleController Idle = new IdleController();

        /// <summary>Plays recorded clips and holds poses, on the whole body or on parts of it.</summary>
        public readonly ClipsController Clips = new ClipsController();

        /// <summary>
        /// Gives <c>Walk</c> the limbs of your own walk and turn clips. Its commands, route, speed and events stay the
        /// same.
        /// </summary>
        public readonly StrideController Stride = new StrideController();

        /// <summary>
        /// Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is
        /// ignored.
        /// </summary>
        public readonly WalkController Walk = new WalkController();

        /// <summary>
        /// Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
        /// feedback.
        /// </summary>
        public readonly BmlController Bml = new BmlController();

        /// <summary>
        /// Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
        /// </summary>
        public readonly EmotionController Emotion = new EmotionController();

        /// <summary>Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.</summary>
        public readonly GestureController Gesture = new GestureController();

        /// <summary>Looks at a point in the world: the eyes jump first, the head follows, and then the torso.</summary>
        public readonly GazeController Gaze = new GazeController();

        /// <summary>
        /// Points at or reaches for a place in the world. The eyes get there first, and then go back.
        /// </summary>
        public readonly PointController Point = new PointController();

        /// <summary>
        /// Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes
        /// it.
        /// </summary>
        public readonly FaceController Face = new FaceController();

        /// <summary>
        /// Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
        /// audio with the line, and report its clock to <c>Sync</c>.
        /// </summary>
        public readonly SpeechController Speech = new SpeechController();

        /// <summary>Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.</summary>
        public readonly BlinkController Blink = new BlinkController();

        /// <summary>
        /// True from <c>StartRecording</c> until <c>StopRecording</c>, or until the recording is full.
        /// </summary>
        public bool IsRecording { get; private set; } = false;

        /// <summary>The key at fault, if the latest <c>Restore</c> was refused for one; or "".</summary>
        public string RefusedKey { get; private set; } = "";
        internal readonly Stage _stage = new Stage();
        private int _seed;
        private readonly Mixer _mixer = new Mixer();

        /// <summary>That of its figure, once it has been fitted or restored.</summary>
        internal double _fingerprint = 0.0;
        private readonly Guests _guests = new Guests();
        internal readonly List<Tape> _tapes = new List<Tape>();

        /// <summary>The same seed gives the same blinks and sway in every language.</summary>
        public Character(int seed = 0)
        {
            _seed = seed;
            Act._random.Restart(seed, "act");
            Act._enabled = true;
            Host._random.Restart(seed, "host");
            Host._enabled = true;
            Lod._random.Restart(seed, "lod");
            Lod._enabled = true;
            Behaviour._random.Restart(seed, "behaviour");
            Behaviour._enabled = true;
            Confidence._random.Restart(seed, "confidence");
            Confidence._enabled = true;
            Idle._random.Restart(seed, "idle");
            Idle._enabled = true;
            Clips._random.Restart(seed, "clips");
            Clips._enabled = true;
            Stride._random.Restart(seed, "stride");
            Stride._enabled = true;
            Walk._random.Restart(seed, "walk");
            Walk._enabled = true;
            Walk._events.Open();
            Bml._random.Restart(seed, "bml");
            Bml._enabled = true;
            Emotion._random.Restart(seed, "emotion");
            Emotion._enabled = true;
            Emotion._events.Open();
            Gesture._random.Restart(seed, "gesture");
            Gesture._enabled = true;
            Gesture._events.Open();
            Gaze._random.Restart(seed, "gaze");
            Gaze._enabled = true;
            Point._random.Restart(seed, "point");
            Point._enabled = true;
            Face._random.Restart(seed, "face");
            Face._enabled = true;
            Speech._random.Restart(seed, "speech");
            Speech._enabled = true;
            Speech._events.Open();
            Blink._random.Restart(seed, "blink");
            Blink._enabled = true;
        }

        /// <summary>
        /// Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit.
        /// </summary>
        public Pose AdvanceTo(double seconds)
        {
            Checks.Require(TryAdvanceTo(seconds), "advance_to");
            return Pose();
        }

        /// <summary>As <c>AdvanceTo</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAdvanceTo(double seconds)
        {
            if (IsRecording)
                return Recorder.AdvanceTo(this, seconds);
            Status status = _stage.Admit(seconds);
            if (status != Status.Ok)
                return status;
            bool hasGuests = _guests.Any();
            while (_stage.TickToward(seconds))
            {
                SetClocks(_stage.TickStart);
                Act.Direct(_stage, Speech, Face, Emotion, Clips, Walk, Behaviour, Gaze, Gesture, Point);
                Behaviour.Direct(_stage, Act, Speech, Confidence, Gaze, Gesture, Face);
                Confidence.Direct(_stage, Act, Speech);
                Stride.Direct(_stage, Walk);
                Bml.Direct(_stage, Act, Behaviour, Speech, Gaze, Gesture, Point, Walk, Clips);
                Emotion.Direct(_stage, Face, Gaze);
                Gesture.Direct(_stage, Gaze, Clips);
                Point.Direct(_stage, Gaze, Gesture);
                Act.Step(_stage);
                Host.Step(_stage);
                Lod.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Host);
                Behaviour.Step(_stage);
                Confidence.Step(_stage);
                Idle.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Idle);
                Clips.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Clips);
                Stride.Step(_stage);
                Walk.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Gait);
                Bml.Step(_stage);
                Emotion.Step(_stage);
                Gesture.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Gesture);
                Gaze.Step(_stage);
                Point.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Gaze);
                Face.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Expression);
                Speech.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Speech);
                Blink.Step(_stage);
                if (hasGuests)
                    _guests.Step(_stage, Layer.Blink);
            }
            SetClocks(_stage.Now);
            return Status.Ok;
        }

        /// <summary>
        /// Moves on by some seconds. Sums of steps round, so use <c>AdvanceTo</c> where the bits must match.
        /// </summary>
        public Pose Advance(double seconds)
        {
            Checks.Require(TryAdvance(seconds), "advance");
            return Pose();
        }

        /// <summary>As <c>Advance</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAdvance(double seconds) => TryAdvanceTo(_stage.Now + seconds);

        /// <summary>
        /// Takes on an avatar's proportions, eye range and expressions. Any walk ends. A rig with a problem is refused.
        /// </summary>
        public void Fit(Rig rig) => Checks.Require(TryFit(rig), "fit");

        /// <summary>As <c>Fit</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryFit(Rig rig)
        {
            if (rig.Problem != "")
                return Status.Malformed;
            _stage.Figure.CopyFrom(rig.Figure);
            RefitMixer();
            Host.Refit(_stage);
            Walk.Refit(_stage);
            Gaze.Refit(_stage);
            Face.Refit(_stage);
            _guests.Refit(_stage);
            if (IsRecording)
                StartRecording();
            return Status.Ok;
        }

        /// <summary>
        /// Takes in a controller written in the host's language, and switches it on. It acts last in its layer, and
        /// <c>name</c> seeds its random stream. Snapshots leave it out, and copies of a C++ character share it.
        /// </summary>
        public void Add(string name, Layer layer, Controller controller)
            => Checks.Require(TryAdd(name, layer, controller), "add");

        /// <summary>As <c>Add</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAdd(string name, Layer layer, Controller controller)
        {
            int code = (int)layer;
            if (code < 0 || code >= 9)
                return Status.OutOfRange;
            _guests.Add(name, layer, controller, _seed, _stage);
            return Status.Ok;
        }

        /// <summary>
        /// Makes markup ready for a voice, and leaves it in <c>Prepared</c>: with its pronunciations, its disfluencies
        /// and the tone of its emotion. Preparing that again changes nothing.
        /// </summary>
        public void Prepare(string text) => Checks.Require(TryPrepare(text), "prepare", this.Act.Problem);

        /// <summary>As <c>Prepare</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPrepare(string text)
        {
            if (IsRecording)
                return Recorder.ActPrepare(this, text);
            Act.MakeRoom();
            Clips.MakeRoom();
            Point.MakeRoom();
            return Act.Prepare(Face, Emotion, Clips, Confidence, text);
        }

        /// <summary>
        /// Gives the line just given to <c>Speech</c> its markup. <c>words</c> are rows of a word, its start and its
        /// end, from any voice or aligner. With none, the times are estimated.
        /// </summary>
        public void Perform(string text, List<Phone> words)
            => Checks.Require(TryPerform(text, words), "perform", this.Act.Problem);

        /// <summary>As <c>Perform</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPerform(string text, List<Phone> words)
        {
            if (IsRecording)
                return Recorder.ActPerform(this, text, words);
            Act.MakeRoom();
            Clips.MakeRoom();
            Point.MakeRoom();
            return Act.Perform(Speech, Face, Emotion, Clips, Walk, Behaviour, text, words);
        }

        /// <summary>
        /// Prepares, mouths and performs markup with no voice, over <c>seconds</c>, or at a natural pace if that is 0.
        /// <c>language</c> is a code such as "en".
        /// </summary>
        public void Say(string text, double seconds = 0.0, string language = "")
            => Checks.Require(TrySay(text, seconds, language), "say", this.Act.Problem);

        /// <summary>As <c>Say</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySay(string text, double seconds = 0.0, string language = "")
        {
            if (IsRecording)
                return Recorder.ActSay(this, text, seconds, language);
            Act.MakeRoom();
            Clips.MakeRoom();
            Point.MakeRoom();
            return Act.Say(Speech, Face, Emotion, Clips, Walk, Behaviour, Confidence, text, seconds, language);
        }

        /// <summary>
        /// Gives behaviour to the line just given to <c>Speech</c>, which has no script. Its stresses are those of
        /// <c>phones</c> that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those
        /// heard in its audio.
        /// </summary>
        public void Accompany(List<Phone> phones) => Checks.Require(TryAccompany(phones), "accompany");

        /// <summary>As <c>Accompany</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAccompany(List<Phone> phones)
        {
            if (IsRecording)
                return Recorder.BehaviourAccompany(this, phones);
            Act.MakeRoom();
            return Behaviour.Accompany(Speech, phones);
        }

        /// <summary>
        /// Walks with clips that <c>Clips.Add</c> has named, each of two steps or more, travelling or on the spot. With
        /// no turn clips it turns in plain steps. With no names at all, it walks without clips again.
        /// </summary>
        public void WalkWith(string walk = "", string left = "", string right = "")
            => Checks.Require(TryWalkWith(walk, left, right), "walk_with");

        /// <summary>As <c>WalkWith</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryWalkWith(string walk = "", string left = "", string right = "")
        {
            if (IsRecording)
                return Recorder.StrideWalkWith(this, walk, left, right);
            Stride.MakeRoom();
            return Stride.WalkWith(_stage, Clips, walk, left, right);
        }

        /// <summary>
        /// Schedules the blocks in a text, to start with the next frame unless their composition says otherwise.
        /// </summary>
        public void Realize(string text) => Checks.Require(TryRealize(text), "realize");

        /// <summary>As <c>Realize</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryRealize(string text)
        {
            if (IsRecording)
                return Recorder.BmlRealize(this, text);
            Act.MakeRoom();
            Clips.MakeRoom();
            Bml.MakeRoom();
            Point.MakeRoom();
            return Bml.Realize(_stage, Act, Behaviour, Speech, Face, Gaze, Gesture, Point, Walk, Clips, text);
        }

        /// <summary>
        /// Computes the pose now, with every command so far. The same object is filled and returned each time.
        /// </summary>
        public Pose Pose()
        {
            MixLayers(_mixer);
            _mixer.Pose.Solve();
            return _mixer.Pose;
        }

        private void RefitMixer()
        {
            _mixer.Fit(_stage.Figure);
            _fingerprint = _stage.Figure.Fingerprint();
        }

        internal void MixLayers(Mixer into)
        {
            into.Begin(_stage.Now);
            Host.Locate(_stage, into);
            Lod.Locate(_stage, into);
            Clips.Locate(_stage, into);
            Walk.Locate(_stage, into);
            bool hasGuests = _guests.Any();
            if (hasGuests)
                _guests.Locate(_stage, into);
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Host]))
            {
                Act.Mix(_stage, into);
                Host.Mix(_stage, into);
                Lod.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Host);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Idle]))
            {
                Behaviour.Mix(_stage, into);
                Confidence.Mix(_stage, into);
                Idle.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Idle);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Clips]))
            {
                Clips.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Clips);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Gait]))
            {
                Stride.Mix(_stage, into);
                Walk.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Gait);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Gesture]))
            {
                Bml.Mix(_stage, into);
                Emotion.Mix(_stage, into);
                Gesture.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Gesture);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Gaze]))
            {
                Gaze.Mix(_stage, into);
                Point.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Gaze);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Expression]))
            {
                Face.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Expression);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Speech]))
            {
                Speech.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Speech);
            }
            if (into.ShowsBelow(Detail.Layers[(int)Layer.Blink]))
            {
                Blink.Mix(_stage, into);
                if (hasGuests)
                    _guests.Mix(_stage, into, Layer.Blink);
            }
            into.FinishFace();
        }

        /// <summary>
        /// Takes the oldest event not yet taken, or one of the kind Nothing. Each controller keeps its latest 32.
        /// </summary>
        public MotionEvent NextEvent()
        {
            double earliest = EventQueue.Never;
            earliest = Support.Min(earliest, Act._events.NextTime);
            earliest = Support.Min(earliest, Clips._events.NextTime);
            earliest = Support.Min(earliest, Walk._events.NextTime);
            earliest = Support.Min(earliest, Bml._events.NextTime);
            earliest = Support.Min(earliest, Emotion._events.NextTime);
            earliest = Support.Min(earliest, Gesture._events.NextTime);
            earliest = Support.Min(earliest, Point._events.NextTime);
            earliest = Support.Min(earliest, Speech._events.NextTime);
            if (earliest < EventQueue.Never && earliest == Act._events.NextTime)
                return MotionEvent.Of(Act._events.Take(), EventKind.ActWord);
            if (earliest < EventQueue.Never && earliest == Clips._events.NextTime)
                return MotionEvent.Of(Clips._events.Take(), EventKind.ClipsEnd);
            if (earliest < EventQueue.Never && earliest == Walk._events.NextTime)
                return MotionEvent.Of(Walk._events.Take(), EventKind.WalkArrival);
            if (earliest < EventQueue.Never && earliest == Bml._events.NextTime)
                return MotionEvent.Of(Bml._events.Take(), EventKind.BmlPrediction);
            if (earliest < EventQueue.Never && earliest == Emotion._events.NextTime)
                return MotionEvent.Of(Emotion._events.Take(), EventKind.EmotionChange);
            if (earliest < EventQueue.Never && earliest == Gesture._events.NextTime)
                return MotionEvent.Of(Gesture._events.Take(), EventKind.GestureStroke);
            if (earliest < EventQueue.Never && earliest == Point._events.NextTime)
                return MotionEvent.Of(Point._events.Take(), EventKind.PointStroke);
            if (earliest < EventQueue.Never && earliest == Speech._events.NextTime)
                return MotionEvent.Of(Speech._events.Take(), EventKind.SpeechStart);
            return new MotionEvent(EventKind.Nothing, _stage.Now, 0);
        }

        /// <summary>Its whole state as text, which <c>Restore</c> continues from in any language.</summary>
        public string Snapshot()
        {
            var record = new Record();
            Archive(record);
            return RecordText.Seal(record);
        }

        /// <summary>
        /// Becomes the character in a snapshot, time and seed included. It must have been given the snapshot's clips.
        /// </summary>
        public void Restore(string text) => Checks.Require(TryRestore(text), "restore");

        /// <summary>As <c>Restore</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryRestore(string text)
        {
            RefusedKey = "";
            var saved = new Record();
            Status readable = RecordText.Unseal(text, saved);
            if (readable != Status.Ok)
                return readable;

            var held = new Record();
            Archive(held);
            List<Clip> items = held._clips;
            int index = 0;
            while (index < items.Count)
            {
                Clip clip = items[index];
                index++;
                saved._clips.Add(clip);
            }
            foreach (Clip clip in Clips._given)
                saved._clips.Add(clip);

            // A new character takes it first: a refusal then changes nothing, and what an older snapshot lacks is as
            // new.
            saved.BeginReading();
            var trial = new Character(saved.Open("seed") ? saved.Integer(0) : 0);
            saved.BeginJudging();
            trial.Archive(saved);
            Status fitting = saved.Finish();
            RefusedKey = saved._culprit;
            if (fitting != Status.Ok)
                return fitting;
            var whole = new Record();
            trial.Archive(whole);
            whole.BeginReading();
            Archive(whole);
            RefitMixer();
            SetClocks(_stage.Now);
            if (IsRecording)
                StartRecording();
            return Status.Ok;
        }

        /// <summary>
        /// Notes its state now, and from here on each command, host sample and change of a setting, for up to four
        /// hours or 30 million characters. <c>Fit</c> and <c>Restore</c> start the recording afresh.
        /// </summary>
        public void StartRecording() => Recorder.Start(this);

        /// <summary>
        /// Ends the recording, and returns it as the text of a scenario, which <c>mien run</c> plays. With none, it is
        /// "".
        /// </summary>
        public string StopRecording() => _tapes.Count == 0 ? "" : Recorder.Stop(this);

        /// <summary>Gathers what the controllers have noted, and turns their tapes on or off.</summary>
        internal void WindTapes(bool isOn)
        {
            IsRecording = isOn;
            Recorder.WindAct(Act, _tapes[0], isOn);
            Recorder.WindHost(Host, _tapes[0], isOn);
            Recorder.WindLod(Lod, _tapes[0], isOn);
            Recorder.WindBehaviour(Behaviour, _tapes[0], isOn);
            Recorder.WindConfidence(Confidence, _tapes[0], isOn);
            Recorder.WindIdle(Idle, _tapes[0], isOn);
            Recorder.WindClips(Clips, _tapes[0], isOn);
            Recorder.WindStride(Stride, _tapes[0], isOn);
            Recorder.WindWalk(Walk, _tapes[0], isOn);
            Recorder.WindBml(Bml, _tapes[0], isOn);
            Recorder.WindEmotion(Emotion, _tapes[0], isOn);
            Recorder.WindGesture(Gesture, _tapes[0], isOn);
            Recorder.WindGaze(Gaze, _tapes[0], isOn);
            Recorder.WindPoint(Point, _tapes[0], isOn);
            Recorder.WindFace(Face, _tapes[0], isOn);
            Recorder.WindSpeech(Speech, _tapes[0], isOn);
            Recorder.WindBlink(Blink, _tapes[0], isOn);
        }

        /// <summary>Seconds since it was made. Commands take effect at this time.</summary>
        public double Time => _stage.Now;

        private void SetClocks(double seconds)
        {
            Act._time = seconds;
            Host._time = seconds;
            Lod._time = seconds;
            Behaviour._time = seconds;
            Confidence._time = seconds;
            Idle._time = seconds;
            Clips._time = seconds;
            Stride._time = seconds;
            Walk._time = seconds;
            Bml._time = seconds;
            Emotion._time = seconds;
            Gesture._time = seconds;
            Gaze._time = seconds;
            Point._time = seconds;
            Face._time = seconds;
            Speech._time = seconds;
            Blink._time = seconds;
            _guests.SetClocks(seconds);
        }

        internal void Archive(Record record)
        {
            // A snapshot does not tell which room has been made, and what is restored from one may need any.
            Act.MakeRoom();
            Clips.MakeRoom();
            Stride.MakeRoom();
            Bml.MakeRoom();
            Point.MakeRoom();
            if (record.Open("seed"))
                _seed = record.Integer(_seed);
            Mien.Snapshot.OfStage(record, "stage", _stage);
            Mien.Snapshot.OfActController(record, "act", Act);
            Mien.Snapshot.OfHostController(record, "host", Host);
            Mien.Snapshot.OfLodController(record, "lod", Lod);
            Mien.Snapshot.OfBehaviourController(record, "behaviour", Behaviour);
            Mien.Snapshot.OfConfidenceController(record, "confidence", Confidence);
            Mien.Snapshot.OfIdleController(record, "idle", Idle);
            Mien.Snapshot.OfClipsController(record, "clips", Clips);
            Mien.Snapshot.OfStrideController(record, "stride", Stride);
            Mien.Snapshot.OfWalkController(record, "walk", Walk);
            Mien.Snapshot.OfBmlController(record, "bml", Bml);
            Mien.Snapshot.OfEmotionController(record, "emotion", Emotion);
            Mien.Snapshot.OfGestureController(record, "gesture", Gesture);
            Mien.Snapshot.OfGazeController(record, "gaze", Gaze);
            Mien.Snapshot.OfPointController(record, "point", Point);
            Mien.Snapshot.OfFaceController(record, "face", Face);
            Mien.Snapshot.OfSpeechController(record, "speech", Speech);
            Mien.Snapshot.OfBlinkController(record, "blink", Blink);
            if (record._isJudging)
                record.Blame("act", ActInvariants.Act(Act, Face, Clips));
            if (record._isJudging)
                record.Blame("stride", StrideInvariants.Stride(Stride, Walk));
            if (record._isJudging)
                record.Blame("walk", BodyInvariants.Walk(Walk, _stage));
            if (record._isJudging)
                record.Blame("bml", BmlInvariants.Bml(Bml, Act, Clips));
        }
    }
}
