// Generated from mien/speech/SpeechController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
    /// audio with the line, and report its clock to <c>Sync</c>.
    ///
    /// Every line has one end event, and one start event unless it is dropped from the queue. An event's value counts
    /// the lines from 1, in the order in which they were given.
    /// </summary>
    public sealed class SpeechController : Controller
    {
        /// <summary>A line has begun.</summary>
        private const int Start = 0;

        /// <summary>A line has finished, been stopped, or given way to another.</summary>
        private const int End = 1;

        /// <summary>
        /// What was just given has phones that the map lacks. They show as a slack mouth: see <c>UnknownPhones</c>.
        /// </summary>
        private const int UnknownPhone = 2;

        /// <summary>
        /// What was just given is in a script or a language with no spelling rules here, so its mouth is a guess.
        /// </summary>
        private const int Guess = 3;

        /// <summary>Someone has begun to speak in the audio that it listens to.</summary>
        private const int VoiceStart = 4;

        /// <summary>They have fallen silent.</summary>
        private const int VoiceEnd = 5;

        /// <summary>A stressed syllable sounds in the audio that it listens to.</summary>
        private const int Stress = 6;

        /// <summary>What was just given has phones that outlast its <c>AudioSeconds</c>, and they were cut.</summary>
        private const int Overrun = 7;

        /// <summary>
        /// What was just given has phones that are not in order of their starts, and they were sorted.
        /// </summary>
        private const int Unordered = 8;

        /// <summary>Seconds to change over to a new line or a new place in it, and to come to rest.</summary>
        private const double ChangeSeconds = 0.07;
        private const double StopSeconds = 0.18;

        /// <summary>The playhead may jump by about a frame, and the mouth by this much, with no cross-fade.</summary>
        private const double UnnoticedJump = 0.05;

        /// <summary>
        /// A playhead this many seconds past the audio so far has run dry, and goes back when more comes.
        /// </summary>
        private const double Underrun = 0.1;

        /// <summary>The most audio that a line keeps, in seconds. A microphone keeps none, and has no limit.</summary>
        private const double LongestAudio = 3600.0;

        /// <summary>How widely the mouth moves. The lips still meet for p, b and m at any value.</summary>
        public double Articulation
        {
            get => _articulation;
            set => _articulation = Checks.Within(value, 0, 1.5, nameof(Articulation));
        }
        internal double _articulation = 1.0;

        /// <summary>
        /// How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long.
        /// </summary>
        public double Latency
        {
            get => _latency;
            set => _latency = Checks.Within(value, -0.25, 1, nameof(Latency));
        }
        internal double _latency = 0.0;

        /// <summary>True from a line's start event until its end event.</summary>
        public bool IsSpeaking { get; internal set; } = false;

        /// <summary>Whether the line is held by <c>Pause</c>.</summary>
        public bool IsPaused { get; internal set; } = false;

        /// <summary>Whether someone is speaking in the audio that it listens to.</summary>
        public bool IsVoiced { get; internal set; } = false;

        /// <summary>The symbols of the latest line or piece that the map lacks, each once.</summary>
        public List<string> UnknownPhones { get; private set; } = new List<string>();

        /// <summary>The alphabet that the latest line or piece was read in.</summary>
        public Alphabet Alphabet { get; internal set; } = Alphabet.Ipa;

        /// <summary>What the mouth shapes of the latest line or piece came from.</summary>
        public SpeechSource Source { get; internal set; } = SpeechSource.Phones;
        internal readonly PhoneMap _map = new PhoneMap();
        internal readonly Track _track = new Track();
        internal readonly Feed _feed = new Feed();
        internal readonly LineQueue _waiting = new LineQueue();
        internal readonly Playhead _playhead = new Playhead();
        internal int _lines = 0;
        internal double _lastCommandTime = 0.0;
        internal double _pausedAt = 0.0;

        /// <summary>Of the line that was given last, for its script.</summary>
        internal readonly Outline _outline = new Outline();

        /// <summary>The latest <c>Seek</c>'s line, until its script has followed, and its place.</summary>
        internal int _soughtLine = 0;
        internal double _sought = 0.0;

        /// <summary>
        /// When audio last came; how much had been heard before that moment; and how far it has been told in events.
        /// </summary>
        internal double _hearingTime = Stage.LongAgo;
        internal double _heardBefore = 0.0;
        internal double _told = 0.0;

        /// <summary>The mouth as it was when the line last changed, which the new one fades from.</summary>
        internal readonly Mouth _held = new Mouth();
        internal double _heldTime = Stage.LongAgo;
        internal double _fadeSeconds = ChangeSeconds;
        private readonly Mouth _mouth = new Mouth();

        /// <summary>
        /// Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones.
        /// </summary>
        public void Say(Utterance utterance) => Checks.Require(TrySay(utterance), "speech.say");

        /// <summary>As <c>Say</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySay(Utterance utterance)
        {
            if (_isTaped)
                return Recorder.SpeechSay(this, utterance);
            var piece = new Piece();
            Status status = piece.Read(utterance, _map);
            if (status == Status.Ok)
                Play(piece);
            return status;
        }

        /// <summary>
        /// As <c>Say</c>, for a text with no timings: it is spread over <c>seconds</c>, or at a natural pace if that is
        /// 0. <c>language</c> is a code such as "en".
        /// </summary>
        public void SayText(string text, double seconds = 0.0, string language = "")
            => Checks.Require(TrySayText(text, seconds, language), "speech.say_text");

        /// <summary>As <c>SayText</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySayText(string text, double seconds = 0.0, string language = "")
        {
            if (_isTaped)
                return Recorder.SpeechSayText(this, text, seconds, language);
            if (!(seconds >= 0.0 && seconds <= 14400.0))
                return Status.OutOfRange;
            var piece = new Piece();
            Status status = piece.ReadText(text, seconds, language, _map);
            if (status == Status.Ok)
                Play(piece);
            return status;
        }

        /// <summary>
        /// Starts a line when those before it have ended, or now if there are none. Up to 30 may wait.
        /// </summary>
        public void Queue(Utterance utterance) => Checks.Require(TryQueue(utterance), "speech.queue");

        /// <summary>As <c>Queue</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryQueue(Utterance utterance)
        {
            if (_isTaped)
                return Recorder.SpeechQueue(this, utterance);
            if (!IsSpeaking)
                return TrySay(utterance);
            if (_waiting.Length == LineQueue.MostLines)
                return Status.WrongLength;
            var piece = new Piece();
            Status status = piece.Read(utterance, _map);
            if (status == Status.Ok)
            {
                _waiting.Add(piece.Cues, _track);
                _lines++;
                _outline.Clear();
                Announce(piece, _lines);
            }
            return status;
        }

        /// <summary>
        /// Starts a line now whose timings are still to come, through <c>Append</c>. It lasts until <c>Finish</c> at
        /// the least.
        /// </summary>
        public void Begin() => Checks.Require(TryBegin(), "speech.begin");

        /// <summary>As <c>Begin</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryBegin()
        {
            if (_isTaped)
                return Recorder.SpeechBegin(this);
            BeginLine();
            _feed.Open();
            return Status.Ok;
        }

        /// <summary>
        /// Adds to the line from <c>Begin</c>, with times that count from the start of that line. Pieces may come in
        /// any order, and one that is late delays nothing. Once the line has been stopped, they are dropped.
        /// </summary>
        public void Append(Utterance utterance) => Checks.Require(TryAppend(utterance), "speech.append");

        /// <summary>As <c>Append</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAppend(Utterance utterance)
        {
            if (_isTaped)
                return Recorder.SpeechAppend(this, utterance);
            var piece = new Piece();
            Status status = _feed.Admit(false) == Status.Ok ? piece.Read(utterance, _map) : Status.NotOpen;
            if (status != Status.Ok || !_feed.IsOpen)
                return status;
            if (!_feed.HasRoomFor(piece.Cues))
                return Status.WrongLength;
            var before = new Mouth();
            Shape(_time);
            before.CopyFrom(_mouth);
            _feed.Merge(piece.Cues, _track);
            Shape(_time);
            if (_mouth.DistanceTo(before) > UnnoticedJump)
                Hold(before, _time, ChangeSeconds);
            Announce(piece, Current());
            return Status.Ok;
        }

        /// <summary>
        /// Starts a line now whose audio comes through <c>Hear</c>. It plays from the first audio on, and waits if it
        /// runs dry. A <c>microphone</c>'s line always shows the newest audio instead. It lasts until <c>Finish</c> at
        /// the least.
        /// </summary>
        public void Listen(int sampleRate, bool microphone = false)
            => Checks.Require(TryListen(sampleRate, microphone), "speech.listen");

        /// <summary>As <c>Listen</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryListen(int sampleRate, bool microphone = false)
        {
            if (_isTaped)
                return Recorder.SpeechListen(this, sampleRate, microphone);
            if (!(sampleRate >= 8000 && sampleRate <= 48000))
                return Status.OutOfRange;
            BeginLine();
            _feed.OpenAudio(sampleRate, microphone);
            Source = SpeechSource.Audio;
            UnknownPhones.Clear();
            _hearingTime = Stage.LongAgo;
            _told = 0.0;
            return Status.Ok;
        }

        /// <summary>
        /// Adds mono audio to the line from <c>Listen</c>, in pieces of any size; an hour of it at most, unless it is a
        /// microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate
        /// nothing.
        /// </summary>
        public void Hear(List<double> samples) => Checks.Require(TryHear(samples), "speech.hear");

        /// <summary>As <c>Hear</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryHear(List<double> samples)
        {
            if (_isTaped)
                return Recorder.SpeechHear(this, samples);
            foreach (double item in samples)
            {
                if (!(Math.Abs(item) <= 4.0))
                    return Status.OutOfRange;
            }
            if (!_feed.IsOpen || !_feed.IsAudio || samples.Count == 0)
                return _feed.Admit(true);
            if (!_feed.IsMicrophone && _feed.Hearing.Duration > LongestAudio)
                return Status.WrongLength;
            bool isFirst = _hearingTime == Stage.LongAgo;
            if (_hearingTime != _time)
                _heardBefore = _feed.Hearing.Duration;
            if (!_feed.IsMicrophone && _hearingTime != _time && (isFirst || HeardAt(_time) > _heardBefore + Underrun))
                Jump(isFirst ? 0.0 : _heardBefore);
            _hearingTime = _time;
            _feed.Hearing.Push(samples);

            // Skipping to a microphone's newest audio must not skip a whole seal, so a long piece is played through.
            bool isLong = _feed.Hearing.Duration - _heardBefore > Stage.ShortestHold;
            if (_feed.IsMicrophone)
                _playhead.Restart(isLong ? _heardBefore : _feed.Hearing.Duration, _time);
            return Status.Ok;
        }

        /// <summary>
        /// Says that no more will come of the line from <c>Begin</c> or <c>Listen</c>. It ends once what it has is
        /// played.
        /// </summary>
        public void Finish() => Checks.Require(TryFinish(), "speech.finish");

        /// <summary>As <c>Finish</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryFinish()
        {
            if (_isTaped)
                return Recorder.SpeechFinish(this);
            if (_feed.IsOpen)
                _lastCommandTime = _time;
            _feed.Close();
            return Status.Ok;
        }

        /// <summary>Ends the line now, and those in the queue. The mouth is at rest within 0.2 s.</summary>
        public void Stop() => Checks.Require(TryStop(), "speech.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop()
        {
            if (_isTaped)
                return Recorder.SpeechStop(this);
            if (IsSpeaking)
                EndLines(StopSeconds);
            return Status.Ok;
        }

        /// <summary>Holds the line where it is, with the mouth at rest, until <c>Resume</c>.</summary>
        public void Pause() => Checks.Require(TryPause(), "speech.pause");

        /// <summary>As <c>Pause</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPause()
        {
            if (_isTaped)
                return Recorder.SpeechPause(this);
            if (IsSpeaking && !IsPaused)
            {
                HoldMouth(_time, StopSeconds);
                _pausedAt = _playhead.At(_time);
                IsPaused = true;
            }
            return Status.Ok;
        }

        /// <summary>Goes on from where <c>Pause</c> held the line.</summary>
        public void Resume() => Checks.Require(TryResume(), "speech.resume");

        /// <summary>As <c>Resume</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryResume()
        {
            if (_isTaped)
                return Recorder.SpeechResume(this);
            if (IsPaused)
            {
                Jump(_pausedAt);
                IsPaused = false;
            }
            return Status.Ok;
        }

        /// <summary>Moves to a place in the line. Past its end, the line ends.</summary>
        public void Seek(double seconds) => Checks.Require(TrySeek(seconds), "speech.seek");

        /// <summary>As <c>Seek</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySeek(double seconds)
        {
            if (_isTaped)
                return Recorder.SpeechSeek(this, seconds);
            if (!(seconds >= 0.0 && seconds <= 14400.0))
                return Status.OutOfRange;
            if (IsSpeaking)
            {
                Jump(seconds);
                _soughtLine = Current();
                _sought = seconds;
            }
            return Status.Ok;
        }

        /// <summary>
        /// Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands
        /// still, and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
        /// </summary>
        public void Sync(double seconds) => Checks.Require(TrySync(seconds), "speech.sync");

        /// <summary>As <c>Sync</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySync(double seconds)
        {
            if (_isTaped)
                return Recorder.SpeechSync(this, seconds);
            if (!(seconds >= 0.0 && seconds <= 14400.0))
                return Status.OutOfRange;
            if (!IsSpeaking || IsPaused)
                return Status.Ok;
            double before = HeardAt(_time);
            _playhead.Report(seconds, _time);
            if (Math.Abs(HeardAt(_time) - before) > UnnoticedJump)
            {
                ShapeAt(before, _time);
                Hold(_mouth, _time, ChangeSeconds);
            }
            _lastCommandTime = _time;
            return Status.Ok;
        }

        /// <summary>
        /// Gives a phone a look of its own in later lines of one language, or of all if <c>language</c> is empty. A
        /// <c>glide</c> other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
        /// </summary>
        public void MapPhone(string phone, Viseme viseme, string language = "", double strength = 1.0,
            Viseme glide = Viseme.Sil) => Checks.Require(TryMapPhone(phone, viseme, language, strength, glide),
            "speech.map_phone");

        /// <summary>As <c>MapPhone</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryMapPhone(string phone, Viseme viseme, string language = "", double strength = 1.0,
            Viseme glide = Viseme.Sil)
        {
            if (_isTaped)
                return Recorder.SpeechMapPhone(this, phone, viseme, language, strength, glide);
            if ((int)viseme < 0 || (int)viseme >= 15)
                return Status.OutOfRange;
            if (!(strength >= 0.0 && strength <= 1.0))
                return Status.OutOfRange;
            if ((int)glide < 0 || (int)glide >= 15)
                return Status.OutOfRange;
            return _map.Put(new MapEntry(language, phone, new Sound(viseme, strength), glide))
                ? Status.Ok : Status.WrongLength;
        }

        /// <summary>Forgets every <c>MapPhone</c>.</summary>
        public void ResetMap() => Checks.Require(TryResetMap(), "speech.reset_map");

        /// <summary>As <c>ResetMap</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryResetMap()
        {
            if (_isTaped)
                return Recorder.SpeechResetMap(this);
            _map.Clear();
            return Status.Ok;
        }

        /// <summary>Seconds into the current line, or 0 when there is none.</summary>
        public double Position => !IsSpeaking ? 0.0 : IsPaused ? _pausedAt : _playhead.At(_time);

        /// <summary>The number of the line that is playing.</summary>
        internal int Current() => _lines - _waiting.Length;

        /// <summary>The place in the line that is heard at <c>now</c>.</summary>
        internal double HeardAt(double now)
            => _playhead.At(now) - (_feed.IsMicrophone ? Support.Max(_latency, 0.0) : _latency);

        internal double Duration() => _feed.IsAudio ? _feed.Hearing.Duration : _track.Duration;

        private void Play(Piece piece)
        {
            BeginLine();
            _track.Lay(piece.Cues, 0, piece.Cues.Count);
            Announce(piece, _lines);
        }

        private void Announce(Piece piece, int line)
        {
            if (line == _lines)
                _outline.Add(piece);
            Alphabet = piece.Alphabet;
            Source = piece.Source;
            UnknownPhones = Support.Copy(piece.Unknown);
            if (UnknownPhones.Count > 0)
                _events.Add(UnknownPhone, _time, line);
            if (Source == SpeechSource.Guess)
                _events.Add(Guess, _time, line);
            if (piece.IsOverrun)
                _events.Add(Overrun, _time, line);
            if (piece.WasUnordered)
                _events.Add(Unordered, _time, line);
        }

        internal void BeginLine()
        {
            EndLines(ChangeSeconds);
            _playhead.Restart(0.0, _time);
            _lines++;
            _outline.Clear();
            IsSpeaking = true;
            _events.Add(Start, _time, _lines);
        }

        private void EndLines(double seconds)
        {
            HoldMouth(_time, seconds);
            _track.Clear();
            _feed.Drop();
            TellVoice(false, _time);
            if (IsSpeaking)
            {
                for (int line = Current(); line < _lines + 1; line++)
                    _events.Add(End, _time, line);
            }
            _waiting.Clear();
            IsSpeaking = false;
            IsPaused = false;
            _lastCommandTime = _time;
        }

        private void Jump(double seconds)
        {
            HoldMouth(_time, IsPaused && _time < _heldTime + _fadeSeconds ? _fadeSeconds : ChangeSeconds);
            _playhead.Restart(seconds, _time);
            _pausedAt = seconds;
            _told = HeardAt(_time);
            _lastCommandTime = _time;
        }

        /// <summary>Keeps the mouth as it looks at <c>now</c>, to fade from.</summary>
        private void HoldMouth(double now, double seconds)
        {
            Shape(now);
            Hold(_mouth, now, seconds);
        }

        private void Hold(Mouth shown, double now, double seconds)
        {
            _held.CopyFrom(shown);
            _heldTime = now;
            _fadeSeconds = seconds;
        }

        private void Shape(double now) => ShapeAt(HeardAt(now), now);

        private void ShapeAt(double at, double now)
        {
            if (IsPaused)
                _mouth.Clear();
            else if (_feed.IsAudio)
                _feed.Sample(at, _mouth);
            else
                _track.Sample(at, _mouth);
            double elapsed = now - _heldTime;
            if (elapsed < _fadeSeconds)
                _mouth.FadeFrom(_held, Scalar.Smoothstep(elapsed, 0.0, _fadeSeconds),
                    Scalar.Ramp(elapsed, 0.0, Mouth.SealAttack));
        }

        private void TellVoice(bool voiced, double now)
        {
            if (voiced != IsVoiced)
                _events.Add(voiced ? VoiceStart : VoiceEnd, now, Current());
            IsVoiced = voiced;
        }

        protected override void Tick(Stage stage)
        {
            double now = stage.TickStart;
            double reached = HeardAt(now);
            if (IsSpeaking && _feed.IsAudio)
            {
                double known = Support.Min(reached, Duration());
                TellVoice(!IsPaused && _feed.IsVoiced(reached), now);
                if (!IsPaused && known > _told && known - _told < 0.25 && _feed.Hearing.HasStress(_told, known))
                    _events.Add(Stress, now, Current());
                _told = known;
            }
            if (IsSpeaking && !IsPaused && !_feed.IsOpen && reached >= Duration())
                RunOut(now, Support.Max(now - (reached - Duration()), Support.Max(_lastCommandTime, now - Stage.Tick)));
            stage.IsSpeaking = IsSpeaking && !IsPaused && _enabled;
        }

        /// <summary>
        /// The line reached its end at <c>passed</c>, just before the tick. The next takes over from that very moment.
        /// </summary>
        private void RunOut(double now, double passed)
        {
            TellVoice(false, passed);
            _events.Add(End, passed, Current());
            if (_waiting.Length == 0)
            {
                IsSpeaking = false;
                _playhead.Restart(_playhead.At(now), now);
                return;
            }
            HoldMouth(now, ChangeSeconds);
            _track.Clear();
            _feed.Drop();
            _waiting.MoveFirstTo(_track);
            _playhead.Restart(0.0, passed);
            _lastCommandTime = passed;
            _events.Add(Start, passed, Current());
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            bool isSounding = !IsPaused && HeardAt(_time) < Duration() + 2.0 * Track.Onset;
            if (_lines > 0 && (isSounding || _time < _heldTime + _fadeSeconds))
            {
                Shape(_time);
                _mouth.Resolve(_articulation);
                Lips.Write(_mouth, _articulation, mixer);
            }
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
