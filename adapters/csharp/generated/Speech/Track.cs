// Generated from mien/speech/Track.hx. Do not edit.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// A line as sounds in time, and the mouth at any moment of it.
    ///
    /// The mouth is the mean of nearby shapes weighted by their dominance (after Cohen and Massaro 1993), on the timing
    /// of JALI (Edwards et al. 2016). A mean never reaches any one shape, so what must touch is reported apart.
    /// </summary>
    internal sealed class Track
    {
        /// <summary>A shape begins this many seconds before its sound, and fades for as long.</summary>
        public const double Onset = 0.12;

        /// <summary>Rounding begins at least this long before its vowel.</summary>
        private const double RoundingOnset = 0.15;

        /// <summary>Rounding reaches no further back than this through tongue sounds.</summary>
        private const double RoundingReach = 0.25;

        /// <summary>How strongly each viseme holds its own against its neighbours. Tuned by eye.</summary>
        private static readonly double[] Dominance = { 0.5, 0.5, 0.6, 0.9, 0.65, 0.6, 1.3, 1.1, 0.65, 0.8, 1.0, 1.0,
            1.0, 1.1, 1.2 };

        /// <summary>When the last phone ends.</summary>
        public double Duration { get; internal set; } = 0.0;
        internal readonly List<Segment> _segments = new List<Segment>();

        /// <summary>Where the last search ended. Starting there spares a crowd a cache miss for each halving.</summary>
        private int _latest = 0;

        public void Clear()
        {
            _segments.Clear();
            Duration = 0.0;
        }

        /// <summary>Makes room for that many sounds, so that laying them later allocates nothing.</summary>
        public void Reserve(int count)
        {
            int length = _segments.Count;
            while (_segments.Count < count)
                _segments.Add(new Segment(Sound.Pause, 0.0, 0.0, 0.0));
            while (_segments.Count > length)
                Support.Pop(_segments);
        }

        /// <summary>
        /// Appends some cues. A phone is cut short by the next, and its first sound takes half as long again as the
        /// others.
        /// </summary>
        public void Lay(List<Cue> cues, int first, int limit)
        {
            double at = 0.0;
            for (int i = first; i < limit; i++)
            {
                Cue cue = cues[i];
                int next = i + cue.Count - cue.Index;
                double end = next < limit ? Support.Min(cue.End, cues[next].Start) : cue.End;
                double until = next == i + 1
                    ? end : cue.Start + (end - cue.Start) * (cue.Index + 1.5) / (cue.Count + 0.5);
                if (cue.Sound.Viseme != Viseme.Sil || cue.Sound.Strength > 0.0 || cue.End > cue.Start)
                    Append(cue.Sound, cue.Index == 0 ? cue.Start : at, until);
                at = until;
                Duration = end;
            }
        }

        /// <summary>
        /// Becomes what laying all the cues would make it, given that those before <c>changed</c> were laid already.
        /// </summary>
        public void Relay(List<Cue> cues, int changed)
        {
            // The phone before may now be cut short, and a breath before that is part of its vowel.
            int first = changed;
            bool isClear = false;
            while (!isClear)
            {
                first = first > 0 ? first - 1 : 0;
                while (first > 0 && cues[first - 1].Start == cues[first].Start)
                    first--;
                while (_segments.Count > 0 && _segments[_segments.Count - 1].Start >= cues[first].Start)
                    Support.Pop(_segments);
                isClear = first == 0 || cues[first - 1].Sound.Strength > 0.0;
            }
            Lay(cues, first, cues.Count);
        }

        private void Append(Sound sound, double heard, double end)
        {
            // A vowel takes in the breaths before it.
            double start = heard;
            int last = _segments.Count - 1;
            while (last >= 0 && _segments[last].Sound.Strength == 0.0 && sound.IsVowel()
                && start - _segments[last].End < 0.02)
            {
                start = _segments[last].Start;
                Support.Pop(_segments);
                last--;
            }
            double lipsFree = start;
            while (last >= 0 && _segments[last].Sound.LeavesLipsFree() && lipsFree - _segments[last].End < 0.02)
            {
                lipsFree = Support.Max(_segments[last].Start, start - RoundingReach);
                last = lipsFree > start - RoundingReach && _segments.Count - last < 8 ? last - 1 : -1;
            }
            _segments.Add(new Segment(sound, start, end, lipsFree));
        }

        /// <summary>
        /// Sets <c>mouth</c> to its state at <c>time</c>, at a cost that does not grow with the line.
        /// </summary>
        public void Sample(double time, Mouth mouth)
        {
            mouth.Clear();
            double total = 0.0;
            double covered = 0.0;
            for (int index = FirstEndingAfter(time - 2.0 * Onset); index < _segments.Count; index++)
            {
                Segment segment = _segments[index];
                if (segment.Start >= time + RoundingReach + Onset)
                    break;
                // Only rounding reaches further than the onset.
                bool isFar = time <= segment.Start - Onset || time >= segment.End + Onset;
                if (isFar && segment.Sound.Viseme != Viseme.O && segment.Sound.Viseme != Viseme.U)
                    continue;
                Sound sound = segment.Sound.Strength > 0.0 ? segment.Sound : Sound.Neutral;
                double release = Support.Max(Scalar.Lerp(segment.Start, segment.End, 0.75), segment.End - 0.04);
                double presence = Window(time, segment.Start, release, Onset, Onset);
                double dominance = presence * presence * Dominance[(int)sound.Viseme];
                mouth.Shapes[(int)sound.Viseme] += dominance * sound.Strength;
                total += dominance;
                covered += presence * presence;

                switch (sound.Viseme)
                {
                    case Viseme.PP: mouth.Seal = Support.Max(mouth.Seal, sound.Strength * Contact(index, time)); break;
                    case Viseme.FF: mouth.Tuck = Support.Max(mouth.Tuck, sound.Strength * Contact(index, time)); break;
                    case Viseme.CH: case Viseme.SS:
                        mouth.Clench = Support.Max(mouth.Clench, sound.Strength * Contact(index, time));
                        break;
                    case Viseme.O: case Viseme.U:
                    {
                        double full = Support.Min(segment.LipsFree + 0.03, segment.Start);
                        double lead = Support.Max(0.1, RoundingOnset - (segment.Start - full));
                        double rounding = sound.Strength * Window(time, full, release, lead, Onset);
                        mouth.Rounding = Support.Max(mouth.Rounding,
                            sound.Viseme == Viseme.U ? rounding : 0.6 * rounding);
                        break;
                    }
                    default: break;
                }
            }

            // Whatever no sound covers is rest.
            double scale = 1.0 / (total + Support.Max(0.0, 1.0 - covered));
            for (int viseme = 0; viseme < Mouth.VisemeCount; viseme++)
                mouth.Shapes[viseme] *= scale;
        }

        /// <summary>
        /// 1 through the whole of a sound, and for the shortest hold at least. It leaves each neighbour half its time.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private double Contact(int index, double time)
        {
            Segment segment = _segments[index];
            double spare = 0.5 * Support.Max(0.0, Stage.ShortestHold - (segment.End - segment.Start));
            double before = index > 0 ? segment.Start - _segments[index - 1].Start : 1.0;
            double after = index < _segments.Count - 1 ? _segments[index + 1].End - segment.End : 1.0;
            double end = Support.Max(segment.End + spare, Mouth.SealAttack + Stage.ShortestHold);
            return Window(time, segment.Start - spare, end, Scalar.Clamp(0.5 * before, 0.01, 0.07),
                Scalar.Clamp(0.5 * after, 0.01, 0.06));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Window(double time, double start, double end, double rise, double fall)
            => time < start ? Scalar.Smoothstep(time, start - rise, start)
            : 1.0 - Scalar.Smoothstep(time, end, end + fall);

        internal int FirstEndingAfter(double time)
        {
            int end = _latest + 2;
            for (int index = _latest; index < end; index++)
            {
                bool isFirst = index < _segments.Count && (index == 0 || _segments[index - 1].End <= time);
                if (isFirst && _segments[index].End > time)
                {
                    _latest = index;
                    return index;
                }
            }
            int low = 0;
            int high = _segments.Count;
            while (low < high)
            {
                int middle = (low + high) >> 1;
                if (_segments[middle].End > time)
                    high = middle;
                else
                    low = middle + 1;
            }
            _latest = low;
            return low;
        }
    }
}
