// Generated from mien/act/Take.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A script on its line, and how far it has been played.</summary>
    internal sealed class Take
    {
        /// <summary>No deed begins longer than this before its time.</summary>
        private const double LongestLead = 1.5;

        /// <summary>What the audio's clock has jumped past by more than this is left out.</summary>
        private const double TooLate = 0.5;

        /// <summary>A clock that steps back by less than this is only being corrected, and repeats nothing.</summary>
        private const double Correction = 0.25;

        public readonly Script Script = new Script();

        /// <summary>One for each of the script's marks.</summary>
        public readonly List<Deed> Deeds = new List<Deed>();

        /// <summary>The number of its line in <c>Speech</c>.</summary>
        public int Line = 0;

        /// <summary>The event value of its first mark.</summary>
        public int FirstMark = 0;
        public bool HasBegun { get; internal set; } = false;

        /// <summary>
        /// The furthest that it has played since it last went back. It is under 0 while the line before plays.
        /// </summary>
        public double Reached { get; internal set; } = 0.0;
        internal int _firstWord = 0;
        internal int _firstDeed = 0;

        /// <summary>Times the marks and their deeds by the words.</summary>
        public void Schedule()
        {
            var written = new List<int>();
            for (int i = 0; i < Script.Words.Count; i++)
            {
                if (Script.Words[i].Written != "")
                    written.Add(i);
            }
            int count = Script.Words.Count;
            for (int i = 0; i < Deeds.Count; i++)
            {
                Mark mark = Script.Marks[i];
                Deed deed = Deeds[i];
                int index = mark.Word < written.Count ? written[mark.Word] : count;
                double earliest = index > 0 ? Script.Words[index - 1].End : 0.0;
                double start = index < count ? Script.Words[index].Start : earliest + Script.Pause;
                mark.Time = Support.Min(start, Support.Max(earliest, start - mark.Early));
                bool isAccent = deed.Kind == MarkKind.Gesture
                    && (deed.Handle == (int)Move.Beat || deed.Handle == (int)Move.Nod);
                deed.Time = isAccent && index < count && mark.Early == 0.0 ? Script.Words[index].Stress : mark.Time;
                int last = mark.Word + mark.Words < written.Count ? mark.Word + mark.Words : written.Count;
                double spanned = last > mark.Word
                    ? Support.Max(0.01, Script.Words[written[last - 1]].End - deed.Time) : 0.0;
                deed.Seconds = mark.Seconds > 0.0 ? mark.Seconds : spanned;
            }
        }

        /// <summary>
        /// Counts all before that place as done and all after it as not; but for a look or the like that spans it.
        /// </summary>
        public void Seek(double position)
        {
            HasBegun = true;
            Reached = position;
            _firstWord = 0;
            while (_firstWord < Script.Words.Count && Script.Words[_firstWord].Start < position)
                _firstWord++;
            _firstDeed = 0;
            foreach (Deed deed in Deeds)
                deed.IsDone = deed.Time < position && !(deed.IsState && deed.Time + deed.Seconds > position);
        }

        /// <summary>Follows a clock that may have jumped either way.</summary>
        public void Follow(double position)
        {
            Reached = HasBegun ? Reached : Support.Min(position, 0.0);
            HasBegun = true;
            if (position < Reached - Correction)
                Seek(position);
            else if (position > Reached + TooLate)
                Seek(position - TooLate);
            Reached = Support.Max(Reached, position);
        }

        /// <summary>The next word that begins before the horizon, or -1.</summary>
        public int TakeWord(double horizon)
        {
            if (_firstWord == Script.Words.Count || Script.Words[_firstWord].Start >= horizon)
                return -1;
            _firstWord++;
            return _firstWord - 1;
        }

        /// <summary>The next deed that must begin before the horizon, or -1.</summary>
        public int TakeDeed(double horizon)
        {
            while (_firstDeed < Deeds.Count && Deeds[_firstDeed].IsDone)
                _firstDeed++;
            int index = _firstDeed;
            while (index < Deeds.Count && Script.Marks[index].Time < horizon + LongestLead)
            {
                if (!Deeds[index].IsDone && Deeds[index].Time - Deeds[index].Lead < horizon)
                {
                    Deeds[index].IsDone = true;
                    return index;
                }
                index++;
            }
            return -1;
        }
    }
}
