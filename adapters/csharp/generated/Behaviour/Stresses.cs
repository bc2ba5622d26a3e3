// Generated from mien/behaviour/Stresses.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// A timed line's stressed syllables, in order: its script's, or else those given for it, or else its long vowels.
    /// </summary>
    internal sealed class Stresses
    {
        /// <summary>The lines that were given stresses, and how many each has in <c>Given</c>.</summary>
        internal readonly List<int> _lines = new List<int>();
        internal readonly List<int> _counts = new List<int>();
        internal readonly List<Stress> _given = new List<Stress>();

        /// <summary>Keeps the marked phones for the latest line, and forgets those of lines that are over.</summary>
        public void Add(SpeechController speech, List<Phone> phones)
        {
            List<int> oldLines = Support.Copy(_lines);
            List<int> oldCounts = Support.Copy(_counts);
            List<Stress> old = Support.Copy(_given);
            _lines.Clear();
            _counts.Clear();
            _given.Clear();
            int first = 0;
            for (int i = 0; i < oldLines.Count; i++)
            {
                if (oldLines[i] >= speech.Current() && oldLines[i] != speech._lines)
                {
                    _lines.Add(oldLines[i]);
                    _counts.Add(oldCounts[i]);
                    for (int k = first; k < first + oldCounts[i]; k++)
                        _given.Add(old[k]);
                }
                first += oldCounts[i];
            }
            int before = _given.Count;
            foreach (Phone phone in phones)
            {
                double length = phone.End - phone.Start;
                if (IsMarked(phone.Symbol))
                    _given.Add(new Stress(Onset(phone.Start, phone.End), phone.End, 0.6 + 0.4 * Weigh(length)));
            }
            _lines.Add(speech._lines);
            _counts.Add(_given.Count - before);
        }

        /// <summary>Whether the playing line was given any, or none on purpose.</summary>
        public bool Covers(SpeechController speech)
            => _lines.Count > 0 && speech.IsSpeaking && _lines.Contains(speech.Current());

        /// <summary>Whether they are known ahead, as those of audio are not.</summary>
        public bool AreTimed(Moment moment, SpeechController speech)
            => moment.IsScripted || !speech._feed.IsAudio || GivenFor(moment.Line) > 0;

        public int Count(Moment moment, ActController act, SpeechController speech)
        {
            if (moment.IsScripted)
                return act.Script.Words.Count;
            return GivenFor(moment.Line) > 0 ? GivenFor(moment.Line) : speech._track._segments.Count;
        }

        public Stress At(int i, Moment moment, ActController act, SpeechController speech)
        {
            if (moment.IsScripted)
                return OfWord(act, i);
            if (GivenFor(moment.Line) == 0)
                return OfSound(speech, i);
            int first = 0;
            for (int k = 0; k < _lines.IndexOf(moment.Line); k++)
                first += _counts[k];
            return _given[first + i];
        }

        private int GivenFor(int line)
        {
            int index = _lines.IndexOf(line);
            return index < 0 ? 0 : _counts[index];
        }

        /// <summary>Of a phrase's new words, the last takes the main accent.</summary>
        private static Stress OfWord(ActController act, int i)
        {
            ScriptWord word = act.Script.Words[i];
            double usual = word.Novelty * (word.Ending == Ending.None ? 1.0 : Stress.Heaviest);
            double least = word.Ending == Ending.Exclamation ? 1.0 : 0.0;
            double weight = word.Emphasis > 0.0 ? Stress.Heaviest + word.Emphasis : Support.Max(usual, least);
            return new Stress(word.Stress, word.End, word.IsFiller ? 0.0 : weight);
        }

        /// <summary>A vowel counts with the one that it glides on to, and a weak one hardly at all.</summary>
        private static Stress OfSound(SpeechController speech, int i)
        {
            Segment own = speech._track._segments[i];
            Segment next = speech._track._segments[i + 1 < speech._track._segments.Count ? i + 1 : i];
            double end = next.Sound.IsVowel() && next.Start < own.End + 0.01 ? next.End : own.End;
            double weight = own.Sound.IsVowel() ? own.Sound.Strength * Weigh(end - own.Start) : 0.0;
            return new Stress(Onset(own.Start, own.End), end, weight);
        }

        /// <summary>An accent lands early in its vowel.</summary>
        private static double Onset(double start, double end) => start + Support.Min(0.5 * (end - start), 0.05);

        private static double Weigh(double seconds) => Scalar.Ramp(seconds, 0.05, 0.16);

        /// <summary>As IPA, SAMPA and ARPAbet mark a main stress.</summary>
        public static bool IsMarked(string symbol)
        {
            List<int> codes = Support.CodePoints(symbol);
            return (codes.Count > 0 && Letters.Has("ˈ'\"", codes[0]))
                || (codes.Count > 1 && codes[codes.Count - 1] == '1');
        }
    }
}
