// Generated from mien/clips/ClipsController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Plays recorded clips and holds poses, on the whole body or on parts of it.
    ///
    /// Clips play in place, and never move the root. Each <c>Play</c> ends in one event, whose value counts them from
    /// 1.
    /// </summary>
    public sealed class ClipsController : Controller
    {
        /// <summary>A clip has reached its last frame.</summary>
        private const int End = 0;

        /// <summary>A clip or a pose was stopped, or another took its place.</summary>
        private const int Interruption = 1;
        public const int MostClips = 1024;

        /// <summary>A name is "" once its clip has been replaced while it played.</summary>
        internal readonly List<string> _labels = new List<string>();
        internal readonly List<Clip> _library = new List<Clip>();

        /// <summary>
        /// The latest clips that it was given, in which a snapshot's are looked for even if no name holds them now.
        /// </summary>
        internal readonly List<Clip> _given = new List<Clip>();
        internal readonly Deck _deck = new Deck();
        internal int _serial = 0;

        /// <summary>Seconds for which the ambient clip has waited, at the two ends of the tick.</summary>
        internal double _lag = 0.0;
        internal double _lagBefore = 0.0;

        /// <summary>Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end.</summary>
        public void Add(string name, Clip clip) => Checks.Require(TryAdd(name, clip), "clips.add");

        /// <summary>As <c>Add</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAdd(string name, Clip clip)
        {
            if (_isTaped)
                return Recorder.ClipsAdd(this, name, clip);
            if (clip.Problem != "")
                return Status.Malformed;
            int index = _labels.IndexOf(name);
            if (name == "" || (index < 0 && _labels.Count >= MostClips))
                return Status.WrongLength;
            Remember(clip);
            _deck.Open();
            MakeRoom();
            if (index < 0)
            {
                Shelve(name, clip);
            }
            else
            {
                Retire(index);
                _library[index] = clip;
            }
            return Status.Ok;
        }

        /// <summary>
        /// Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds
        /// its motion to the others, and takes over only from another additive one.
        /// </summary>
        public void Play(string name, ClipTrack track = ClipTrack.Body, bool loop = false, double speed = 1.0,
            double weight = 1.0, double fade = 0.3, bool additive = false)
            => Checks.Require(TryPlay(name, track, loop, speed, weight, fade, additive), "clips.play");

        /// <summary>As <c>Play</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPlay(string name, ClipTrack track = ClipTrack.Body, bool loop = false, double speed = 1.0,
            double weight = 1.0, double fade = 0.3, bool additive = false)
        {
            if (_isTaped)
                return Recorder.ClipsPlay(this, name, track, loop, speed, weight, fade, additive);
            if ((int)track < 0 || (int)track >= 6)
                return Status.OutOfRange;
            if (!(speed >= 0.0 && speed <= 10.0))
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(fade >= 0.0 && fade <= 10.0))
                return Status.OutOfRange;
            int index = IndexOf(name);
            if (index < 0)
                return Status.UnknownName;
            Start(index, track, loop, speed, weight, fade, additive);
            return Status.Ok;
        }

        /// <summary>Changes the speed and the weight of what a track is playing. A speed of 0 pauses it.</summary>
        public void Adjust(ClipTrack track = ClipTrack.Body, double speed = 1.0, double weight = 1.0, double fade = 0.3)
            => Checks.Require(TryAdjust(track, speed, weight, fade), "clips.adjust");

        /// <summary>As <c>Adjust</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAdjust(ClipTrack track = ClipTrack.Body, double speed = 1.0, double weight = 1.0,
            double fade = 0.3)
        {
            if (_isTaped)
                return Recorder.ClipsAdjust(this, track, speed, weight, fade);
            if ((int)track < 0 || (int)track >= 6)
                return Status.OutOfRange;
            if (!(speed >= 0.0 && speed <= 10.0))
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(fade >= 0.0 && fade <= 10.0))
                return Status.OutOfRange;
            ReportEnds(_time);
            for (int i = 0; i < _deck._count; i++)
            {
                Playing playing = _deck._plays[i];
                if (playing._index < 0 || !Lanes.IsOf(playing._lane, track))
                    continue;
                if (playing._isLive)
                {
                    playing.FadeTo(weight, _time, fade);
                    playing.Pace(_library[playing._index], speed, ClockOf(track));
                }
                else
                {
                    _deck.FadeOut(i, _time, fade);
                }
            }
            return Status.Ok;
        }

        /// <summary>Fades out every clip and pose but the ambient one.</summary>
        public void Stop(double fade = 0.3) => Checks.Require(TryStop(fade), "clips.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop(double fade = 0.3)
        {
            if (_isTaped)
                return Recorder.ClipsStop(this, fade);
            if (!(fade >= 0.0 && fade <= 10.0))
                return Status.OutOfRange;
            for (int lane = 0; lane < Lanes.Count; lane++)
            {
                if (!Lanes.IsOf(lane, ClipTrack.Ambient))
                    Clear(lane, fade);
            }
            return Status.Ok;
        }

        /// <summary>Fades out what one track is playing.</summary>
        public void StopTrack(ClipTrack track, double fade = 0.3)
            => Checks.Require(TryStopTrack(track, fade), "clips.stop_track");

        /// <summary>As <c>StopTrack</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStopTrack(ClipTrack track, double fade = 0.3)
        {
            if (_isTaped)
                return Recorder.ClipsStopTrack(this, track, fade);
            if ((int)track < 0 || (int)track >= 6)
                return Status.OutOfRange;
            if (!(fade >= 0.0 && fade <= 10.0))
                return Status.OutOfRange;
            for (int lane = 0; lane < Lanes.Count; lane++)
            {
                if (Lanes.IsOf(lane, track))
                    Clear(lane, fade);
            }
            return Status.Ok;
        }

        /// <summary>What can be played: the clips that were added, then the poses that are built in.</summary>
        public List<string> Names()
        {
            var found = new List<string>();
            foreach (string label in _labels)
            {
                if (label != "" && !(Array.IndexOf(Poses.Names, label) >= 0))
                    found.Add(label);
            }
            foreach (string label in Poses.Names)
                found.Add(label);
            return found;
        }

        /// <summary>Where a name is in the library, or -1. It may allocate, so call it in a command.</summary>
        internal int IndexOf(string name)
        {
            if (!_labels.Contains(name) && Array.IndexOf(Poses.Names, name) >= 0)
            {
                _deck.Open();
                MakeRoom();
                Shelve(name, Poses.Make(Array.IndexOf(Poses.Names, name)));
            }
            return name == "" ? -1 : _labels.IndexOf(name);
        }

        /// <summary>Seconds at its own speed. A pose has none.</summary>
        internal double LengthOf(int index) => _library[index].Duration;

        /// <summary><c>Play</c>, with no checks and no allocation.</summary>
        internal void Start(int index, ClipTrack track, bool loop, double speed, double weight, double fade,
            bool additive)
        {
            _serial++;
            for (int lane = 0; lane < Lanes.Count; lane++)
            {
                if (!Lanes.IsOf(lane, track) || (lane >= Lanes.Adding) != additive)
                    continue;
                Clear(lane, fade);
                int place = _deck.Vacancy(_time);
                Playing playing = _deck._plays[place];
                playing._index = index;
                playing._lane = lane;
                playing._serial = _serial;
                playing._isLive = true;
                playing._loops = (loop || track == ClipTrack.Ambient) && _library[index].FrameCount > 1;
                playing._origin = 0.0;
                playing._since = ClockOf(track);
                playing._release = fade;
                playing.FadeTo(weight, _time, fade);
                playing._source = 0.0;
                playing.Pace(_library[index], speed, ClockOf(track));
            }
        }

        /// <summary>Whether a clip is playing or a pose is held, on any track but the ambient one.</summary>
        public bool IsPlaying => PartsPlaying() != 0;

        /// <summary>The Part bits of every track, but the ambient one, on which a clip plays.</summary>
        internal int PartsPlaying()
        {
            int parts = 0;
            for (int i = 0; i < _deck._count; i++)
            {
                Playing playing = _deck._plays[i];
                if (playing._isLive && _time < playing._ends && !Lanes.IsOf(playing._lane, ClipTrack.Ambient))
                    parts = parts | Lanes.PartsOf(playing._lane);
            }
            return parts;
        }

        private double ClockOf(ClipTrack track) => track == ClipTrack.Ambient ? _time - _lag : _time;

        private void Shelve(string name, Clip clip)
        {
            _labels.Add(name);
            _library.Add(clip);
        }

        private void Remember(Clip clip)
        {
            foreach (Clip known in _given)
            {
                if (known.Hash == clip.Hash)
                    return;
            }
            _given.Add(clip);
            if (_given.Count > MostClips)
            {
                for (int i = 0; i < MostClips; i++)
                    _given[i] = _given[i + 1];
                Support.Pop(_given);
            }
        }

        /// <summary>Moves a clip that is playing to a place with no name.</summary>
        private void Retire(int index)
        {
            if (!_deck.Uses(index))
                return;
            int spare = 0;
            while (spare < _labels.Count && (_labels[spare] != "" || _deck.Uses(spare)))
                spare++;
            Clip clip = _library[index];
            if (spare == _labels.Count)
                Shelve("", clip);
            _library[spare] = clip;
            foreach (Playing playing in _deck._plays)
                playing._index = playing._index == index ? spare : playing._index;
        }

        private void Clear(int lane, double fade)
        {
            ReportEnds(_time);
            for (int i = 0; i < _deck._count; i++)
            {
                if (_deck._plays[i]._index < 0 || _deck._plays[i]._lane != lane)
                    continue;
                if (_deck._plays[i]._isLive)
                    Finish(i, Interruption, _time);
                _deck.FadeOut(i, _time, fade);
            }
        }

        internal void MakeRoom() => _events.Open();

        private void ReportEnds(double now)
        {
            for (int i = 0; i < _deck._count; i++)
            {
                if (_deck._plays[i]._isLive && _deck._plays[i]._ends <= now)
                    Finish(i, End, _deck._plays[i]._ends);
            }
        }

        /// <summary>A clip on both arms is reported once, when the second lets go of it.</summary>
        private void Finish(int place, int code, double at)
        {
            _deck._plays[place]._isLive = false;
            for (int i = 0; i < _deck._count; i++)
            {
                if (_deck._plays[i]._isLive && _deck._plays[i]._serial == _deck._plays[place]._serial)
                    return;
            }
            _events.Add(code, at, _deck._plays[place]._serial);
        }

        protected override void Tick(Stage stage)
        {
            _lagBefore = _lag;
            if (_deck._count == 0)
                return;
            ReportEnds(stage.TickStart);
            _deck.Sweep(stage.TickStart);
            _lag += Stage.Tick * _deck.Cover(_library, stage.TickStart);
        }

        protected internal override void Locate(Stage stage, Mixer mixer)
        {
            if (_deck._count == 0)
                return;
            mixer._legsInDemand = true;
            if ((_mask & Part.Torso) != 0)
                mixer._stillness = _weight * Presence(stage) * _deck.Cover(_library, _time);
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (_deck._count > 0)
                _deck.Mix(_library, mixer, _time, Scalar.Lerp(_lagBefore, _lag, stage.Blend),
                    _weight * Presence(stage));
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
