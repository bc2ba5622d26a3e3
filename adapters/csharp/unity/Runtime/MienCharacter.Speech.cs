using System;
using System.Collections.Generic;
using UnityEngine;

namespace Mien.Unity
{
    // Lines that have a sound. They wait here and not in the core, whose queue cannot hold a line that listens.
    public sealed partial class MienCharacter
    {
        private const int MostWaiting = 30;
        private const double LongestLoad = 30.0;

        /// <summary>With neither timings nor text, its sound is analysed.</summary>
        private sealed class Line
        {
            public AudioClip Sound;
            public Utterance Timings;
            public string Text, Language;
            public UtteranceFile Baked;
        }

        private readonly Queue<Line> _waiting = new Queue<Line>();
        private readonly Playback _playback = new Playback();
        private ClipFeed _feed;

        /// <summary>The line whose clip is loading, when to give up on it, and where in it to start.</summary>
        private Line _loading;
        private double _deadline, _startAt;

        /// <summary>Whether a new line would interrupt nothing, and overtake nothing.</summary>
        internal bool IsSilent => _waiting.Count == 0 && IsBetweenLines;

        private bool IsBetweenLines => !_character.Speech.IsSpeaking && !_playback.IsSounding
            && !(TryGetComponent(out MienMaryTts server) && server.IsBusy);

        /// <summary>Speaks a baked line, in place of any other.</summary>
        public void Say(MienUtterance line) => Give(Read(line), waits: false);

        /// <summary>Speaks a baked line when those before it have ended. Up to 30 may wait.</summary>
        public void Queue(MienUtterance line) => Give(Read(line), waits: true);

        /// <summary>Speaks a clip by analysing its sound. Its Load Type must be Decompress On Load.</summary>
        public void SayClip(AudioClip clip) => Give(Read(clip), waits: false);

        /// <summary>Speaks a clip of any Load Type, with its text spread over its length.</summary>
        public void SayClip(AudioClip clip, string text, string language = "")
            => Give(Read(clip, null, text, language), waits: false);

        /// <summary>Speaks a clip of any Load Type with timings, such as a voice service's.</summary>
        public void SayClip(AudioClip clip, Utterance timings) => Give(Read(clip, timings), waits: false);

        /// <summary>As <c>SayClip</c>, when the lines before it have ended.</summary>
        public void QueueClip(AudioClip clip) => Give(Read(clip), waits: true);

        /// <summary>As <c>SayClip</c>, when the lines before it have ended.</summary>
        public void QueueClip(AudioClip clip, string text, string language = "")
            => Give(Read(clip, null, text, language), waits: true);

        /// <summary>As <c>SayClip</c>, when the lines before it have ended.</summary>
        public void QueueClip(AudioClip clip, Utterance timings) => Give(Read(clip, timings), waits: true);

        /// <summary>Speaks the one of <c>lines</c> that has this name or text, or else asks MaryTTS.</summary>
        public void SayText(string text)
        {
            MienUtterance baked = Array.Find(lines, line => line != null && (line.name == text || line.text == text));
            if (string.IsNullOrWhiteSpace(text))
            {
                Complain("Say Text was given no text");
            }
            else if (baked != null)
            {
                Say(baked);
            }
            else if (TryGetComponent(out MienMaryTts server) && server.isActiveAndEnabled)
            {
                CatchUp();
                DropWaiting();
                server.Say(this, text);
            }
            else
            {
                Complain("that text is not among its Lines; bake it with `mien say`, or add Mien MaryTTS");
            }
        }

        /// <summary>For MaryTTS, whose next sentences and whose queue must outlive this one.</summary>
        internal void Speak(Utterance timings, AudioClip sound)
        {
            CatchUp();
            Begin(new Line { Sound = sound, Timings = timings });
        }

        private Line Read(MienUtterance line)
        {
            UtteranceFile file = line != null ? new UtteranceFile(line.timings) : null;
            if (file != null && file.Problem == "")
                return new Line { Sound = line.sound, Timings = file.Utterance, Baked = file };
            Complain(file == null ? "it was given no line to say" : line.name + ": " + file.Problem);
            return null;
        }

        private Line Read(AudioClip clip, Utterance timings = null, string text = null, string language = null)
        {
            Status status = timings?.Validate() ?? Status.Ok;
            if (clip != null && status == Status.Ok)
                return new Line { Sound = clip, Timings = timings, Text = text, Language = language ?? "" };
            Complain(clip == null ? "it was given no clip to say" : clip.name + ": " + Refusal("speech.say", status));
            return null;
        }

        private void Give(Line line, bool waits)
        {
            if (line == null)
                return;
            CatchUp();
            if (!waits || IsSilent)
            {
                Hush();
                Begin(line);
            }
            else if (_waiting.Count < MostWaiting)
            {
                Load(line.Sound);
                _waiting.Enqueue(line);
            }
            else
            {
                Complain("its queue is full: up to 30 lines may wait");
            }
        }

        /// <returns>Whether the clip is still on its way.</returns>
        private static bool Load(AudioClip clip)
        {
            if (clip != null && clip.loadState == AudioDataLoadState.Unloaded)
                clip.LoadAudioData();
            return IsLoading(clip);
        }

        private static bool IsLoading(AudioClip clip) => clip != null && (clip.loadState == AudioDataLoadState.Loading
            || (clip.loadState == AudioDataLoadState.Unloaded && clip.loadType != AudioClipLoadType.Streaming));

        private void Begin(Line line)
        {
            _playback.Stop();
            if (!Load(line.Sound))
            {
                Open(line, isContinued: false);
                return;
            }

            // An empty line stands in, so that it can be stopped, paused, sought and queued behind.
            _character.Speech.Begin();
            TakeEvents(isOurs: true);
            _loading = line;
            _deadline = _character.Time + LongestLoad;
            _startAt = 0.0;
        }

        private void Open(Line line, bool isContinued)
        {
            AudioClip sound = line.Sound;
            if (sound != null && (IsLoading(sound) || sound.loadState == AudioDataLoadState.Failed))
            {
                Complain(sound.name + " did not load; check its file and its format");
                sound = null;
            }
            ClipFeed feed = MoveMouth(line, sound);
            TakeEvents(isOurs: true, isContinued: isContinued);
            _feed = feed;
            feed?.Feed(_character.Speech);
            if (sound == null)
                return;
            if (voice == null)
            {
                voice = gameObject.AddComponent<AudioSource>();
                voice.playOnAwake = false;
            }
            _playback.Play(voice, sound);
        }

        /// <summary>Starts the core's line. If all else fails it is a mouth at rest, so that its events come.</summary>
        private ClipFeed MoveMouth(Line line, AudioClip sound)
        {
            SpeechController speech = _character.Speech;
            double seconds = sound != null ? Math.Min(sound.length, Utterance.LongestSeconds) : 0.0;
            ClipFeed feed = null;
            string problem = null;
            if (line.Timings != null)
            {
                double given = line.Timings.AudioSeconds;
                line.Timings.AudioSeconds = sound != null ? seconds : given;
                problem = Refusal("speech.say", speech.TrySay(line.Timings));
                line.Timings.AudioSeconds = given;
                if (problem == null && line.Baked != null && line.Baked.Markup != ""
                    && _character.TryPerform(line.Baked.Markup, line.Baked.Spoken) != Status.Ok)
                    Complain("a line is spoken without its markup: " + _character.Act.Problem);
            }
            else if (!string.IsNullOrWhiteSpace(line.Text))
            {
                problem = Refusal("speech.say_text", speech.TrySayText(line.Text, seconds, line.Language));
            }
            else if (sound != null)
            {
                problem = (feed = new ClipFeed()).Open(sound, speech);
            }
            else
            {
                speech.Say(new Utterance());
            }
            if (problem == null)
                return feed;
            Complain("the mouth rests for " + (sound != null ? sound.name : "a line") + ": " + problem);
            speech.Say(new Utterance { AudioSeconds = seconds });
            return null;
        }

        /// <summary>Has the sound follow what was done to the core's line, by whatever route.</summary>
        private void CatchUp()
        {
            SpeechController speech = (_character ?? Character).Speech;
            TakeEvents(isOurs: false);
            _playback.Match(speech);
            if (_loading != null)
                _startAt = speech.Position;
        }

        /// <summary>Once a frame, when time has moved.</summary>
        private void FollowSound()
        {
            SpeechController speech = _character.Speech;
            if (_loading != null)
            {
                bool isPaused = speech.IsPaused;
                if (!IsLoading(_loading.Sound) || _character.Time > _deadline)
                    Open(_loading, isContinued: true);
                speech.TrySeek(_startAt);
                if (isPaused)
                    speech.Pause();
                _playback.Match(speech);
            }
            else if (_waiting.Count > 0 && IsBetweenLines)
            {
                Begin(_waiting.Dequeue());
            }
            _feed?.Feed(speech);
            _playback.Report(speech);
        }

        /// <summary>The line is no longer the one that was given a sound.</summary>
        private void LetGo()
        {
            _playback.Release();
            _feed = null;
            _loading = null;
        }

        private void Hush()
        {
            _playback.Stop();
            DropWaiting();
            if (TryGetComponent(out MienMaryTts server))
                server.Cancel();
        }

        private void DropWaiting()
        {
            for (; _waiting.Count > 0; _waiting.Dequeue())
                Keep(EventKind.SpeechEnd);
        }
    }
}
