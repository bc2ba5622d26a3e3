// Generated from mien/behaviour/Moment.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Where the character is in its line on this tick, whether that line is a script, timed phones or audio.
    /// </summary>
    internal sealed class Moment
    {
        private const double Unknown = 1000000000.0;

        /// <summary>A silence must be this long to be a pause, and not the closure of a consonant.</summary>
        private const double ShortestPause = 0.15;

        public bool IsSpeaking { get; internal set; } = false;
        public bool IsScripted { get; internal set; } = false;

        /// <summary>Whether the line has just begun, resumed or jumped.</summary>
        public bool IsFresh { get; internal set; } = false;

        /// <summary>Whether it is in a pause that speech will follow.</summary>
        public bool IsPausing { get; internal set; } = false;

        /// <summary>The line's number, as speech counts them.</summary>
        public int Line { get; internal set; } = 0;

        /// <summary>The script's word that is sounding or comes next; or else its last.</summary>
        public int Word { get; internal set; } = 0;

        /// <summary>Seconds into the line; and where the pause starts and ends.</summary>
        public double Position { get; internal set; } = 0.0;
        public double PauseStart { get; internal set; } = 0.0;
        public double PauseEnd { get; internal set; } = 0.0;

        public void Update(ActController act, SpeechController speech, double time)
        {
            if (!speech.IsSpeaking || speech.IsPaused)
            {
                IsSpeaking = false;
                IsScripted = false;
                IsPausing = false;
                return;
            }
            bool hasScript = act.IsPerforming && act.Script.Words.Count > 0;
            double at = hasScript ? act.Position : speech.HeardAt(time);
            IsFresh = !IsSpeaking || hasScript != IsScripted || Line != speech.Current()
                || Math.Abs(at - Position) > 0.25;
            IsSpeaking = true;
            IsScripted = hasScript;
            Line = speech.Current();
            Position = at;
            if (IsScripted)
                FindWord(act);
            else if (speech._feed.IsAudio)
                FindSilence(speech);
            else
                FindSound(speech);
        }

        /// <summary>Seconds until it stops speaking, which is far off while more may come.</summary>
        public double Remaining(SpeechController speech)
            => speech._feed.IsOpen || speech._waiting.Length > 0 ? Unknown : speech.Duration() - Position;

        /// <summary>Whether a filler sounds, or is about to.</summary>
        public bool IsFilling(ActController act)
            => IsScripted && act.Script.Words[Word].IsFiller && act.Script.Words[Word].Start < Position + 0.2;

        /// <summary>Whether it is in a silence that confidence put there.</summary>
        public bool IsHesitating(ActController act) => IsScripted && IsPausing && act.Script.Words[Word].IsHesitation;

        /// <summary>Whether it is in a long pause within a sentence, other than one that ends a filler.</summary>
        public bool IsInterrupted(ActController act)
        {
            if (!IsPausing || PauseStart < 0.05 || PauseEnd - PauseStart < 0.3)
                return false;
            if (!IsScripted)
                return true;
            return !act.Script.Words[Word - 1].IsFiller
                && act.Script.Words[Word - 1].Sentence == act.Script.Words[Word].Sentence;
        }

        /// <summary>
        /// The word that ends a question or an exclamation, if it sounds now or within <c>lead</c> seconds; or -1.
        /// </summary>
        public int Climax(ActController act, double lead)
        {
            int i = Word;
            while (IsScripted && i < act.Script.Words.Count && i < Word + 8
                && act.Script.Words[i].Start < Position + lead)
            {
                Ending ending = act.Script.Words[i].Ending;
                if ((ending == Ending.Question || ending == Ending.Exclamation) && Position < act.Script.Words[i].End)
                    return i;
                i++;
            }
            return -1;
        }

        private void FindWord(ActController act)
        {
            int last = act.Script.Words.Count - 1;
            if (IsFresh || Word > last)
                Word = 0;
            while (Word < last && act.Script.Words[Word].End <= Position)
                Word++;
            SetPause(Word > 0 ? act.Script.Words[Word - 1].End : 0.0, act.Script.Words[Word].Start);
        }

        private void FindSound(SpeechController speech)
        {
            int next = speech._track.FirstEndingAfter(Position);
            int before = next - 1;
            int count = speech._track._segments.Count;
            while (next < count && speech._track._segments[next].Sound.Viseme == Viseme.Sil)
                next++;
            while (before >= 0 && speech._track._segments[before].Sound.Viseme == Viseme.Sil)
                before--;
            double start = before >= 0 ? speech._track._segments[before].End : 0.0;
            SetPause(start, next < count ? speech._track._segments[next].Start : start);
        }

        /// <summary>Live audio does not say when a pause will end, so each is taken to last a little longer.</summary>
        private void FindSilence(SpeechController speech)
        {
            if (IsFresh || speech.IsVoiced)
                PauseStart = Position;
            PauseEnd = Position + 0.4;
            IsPausing = !speech.IsVoiced && Position < PauseStart + 1.0;
        }

        private void SetPause(double start, double end)
        {
            PauseStart = start;
            PauseEnd = end;
            IsPausing = Position < end && end - start >= ShortestPause;
        }
    }
}
