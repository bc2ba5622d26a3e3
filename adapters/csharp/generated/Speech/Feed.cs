// Generated from mien/speech/Feed.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>What has arrived of a line that comes piecemeal: timed sounds, or audio.</summary>
    internal sealed class Feed
    {
        /// <summary>
        /// With no new audio, the mouth holds for this many seconds, and is at rest by the second figure.
        /// </summary>
        private const double Hold = 0.06;
        private const double Starved = 0.2;

        /// <summary>Whether more may come.</summary>
        public bool IsOpen { get; internal set; } = false;

        /// <summary>Whether it was stopped while open, so that what is still on its way is to be dropped.</summary>
        public bool IsCut { get; internal set; } = false;
        public bool IsAudio { get; internal set; } = false;
        public bool IsMicrophone { get; internal set; } = false;
        public readonly Hearing Hearing = new Hearing();
        internal readonly List<Cue> _cues = new List<Cue>();

        public void Open()
        {
            _cues.Clear();
            IsOpen = true;
            IsCut = false;
        }

        public void OpenAudio(int sampleRate, bool microphone)
        {
            Open();
            IsAudio = true;
            IsMicrophone = microphone;
            Hearing.Start(sampleRate, !microphone);
        }

        public void Close()
        {
            if (IsOpen && IsAudio)
                Hearing.Finish();
            _cues.Clear();
            IsOpen = false;
        }

        /// <summary>The line is over, or gives way to another.</summary>
        public void Drop()
        {
            IsCut = IsCut || IsOpen;
            _cues.Clear();
            IsOpen = false;
            IsAudio = false;
            IsMicrophone = false;
        }

        /// <summary>
        /// Whether a piece of that kind may come now. One for a line that was stopped may, though it goes nowhere.
        /// </summary>
        public Status Admit(bool audio) => (IsOpen ? IsAudio == audio : IsCut) ? Status.Ok : Status.NotOpen;

        public bool HasRoomFor(List<Cue> piece) => _cues.Count + piece.Count <= 2 * Utterance.MostPhones;

        /// <summary>Sorts a piece in by its times, and lays the track anew from there.</summary>
        public void Merge(List<Cue> piece, Track track)
        {
            if (piece.Count == 0)
                return;
            var later = new List<Cue>();
            while (_cues.Count > 0 && _cues[_cues.Count - 1].Start > piece[0].Start)
                later.Add(Support.Pop(_cues));
            int first = _cues.Count;
            int index = 0;
            while (index < piece.Count)
            {
                Cue cue = piece[index];
                index++;
                while (later.Count > 0 && later[later.Count - 1].Start <= cue.Start)
                    _cues.Add(Support.Pop(later));
                _cues.Add(cue);
            }
            while (later.Count > 0)
                _cues.Add(Support.Pop(later));
            track.Relay(_cues, first);
        }

        /// <summary>The mouth at a time of the audio. Past what has been heard, it comes to rest.</summary>
        public void Sample(double at, Mouth mouth)
        {
            Hearing.Sample(Support.Min(at, Hearing.Duration), mouth);
            mouth.Scale(1.0 - Scalar.Smoothstep(at - Hearing.Duration, Hold, Starved));
        }

        public bool IsVoiced(double at)
            => IsAudio && at < Hearing.Duration + Starved && Hearing.IsVoiced(Support.Min(at, Hearing.Duration));
    }
}
