// Generated from mien/text/Pacing.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Gives the phones of a Transcript their times.</summary>
    internal static class Pacing
    {
        /// <summary>
        /// However slow the speech, a consonant is stretched no more than this. Vowels and pauses take the rest.
        /// </summary>
        private const double MostStretch = 2.0;

        /// <summary>
        /// A space between timed characters that is shorter than this is no pause: the words on each side share it.
        /// </summary>
        private const double ShortestPause = 0.12;

        public static double NaturalSeconds(Transcript transcript)
        {
            double seconds = 0.0;
            for (int i = 0; i < SpokenCount(transcript); i++)
                seconds += transcript.Sounds[i].Seconds;
            return seconds;
        }

        /// <summary>Fills a span of time with all the phones; with one pause, if there are none.</summary>
        public static void Fill(Transcript transcript, double start, double end, List<Phone> phones)
        {
            int count = SpokenCount(transcript);
            if (count == 0)
                phones.Add(new Phone("", start, end));
            else
                Share(transcript.Sounds, 0, count, start, end, phones);
        }

        /// <summary>
        /// Times each phone by the characters that spell it. Its <c>Place</c> is an index into <c>rows</c>.
        /// </summary>
        public static void Follow(Transcript transcript, List<Phone> rows, List<Phone> phones)
        {
            List<Spoken> sounds = transcript.Sounds;
            int from = 0;
            double lead = 0.0;
            double reached = 0.0;
            while (from < sounds.Count)
            {
                int to = from + 1;
                while (to < sounds.Count && sounds[to].Place == sounds[from].Place)
                    to++;
                double start = Support.Max(reached, rows[sounds[from].Place].Start - lead);
                int next = to < sounds.Count ? sounds[to].Place : rows.Count;
                double end = next < rows.Count ? Support.Min(rows[next - 1].End, rows[next].Start) : rows[next - 1].End;
                lead = 0.0;
                if (to + 1 < sounds.Count && sounds[to].Symbol == "" && sounds[to].Seconds == 0.0)
                {
                    double space = rows[sounds[to + 1].Place].Start - end;
                    lead = space < ShortestPause ? 0.5 * space : 0.0;
                }
                if (to > from + 1 || sounds[from].Symbol != "")
                {
                    end = Support.Max(start, end + lead);
                    Share(sounds, from, to, start, end, phones);
                    reached = end;
                }
                from = lead > 0.0 ? to + 1 : to;
            }
            // The line lasts as long as its characters do.
            if (rows.Count > 0 && reached < rows[rows.Count - 1].End)
                phones.Add(new Phone("", reached, rows[rows.Count - 1].End));
        }

        /// <summary>A pause at the very end takes no time.</summary>
        private static int SpokenCount(Transcript transcript)
        {
            int count = transcript.Sounds.Count;
            return count > 0 && transcript.Sounds[count - 1].Symbol == "" ? count - 1 : count;
        }

        private static void Share(List<Spoken> sounds, int from, int to, double start, double end, List<Phone> phones)
        {
            double consonants = 0.0;
            double others = 0.0;
            for (int i = from; i < to; i++)
            {
                if (sounds[i].IsConsonant)
                    consonants += sounds[i].Seconds;
                else
                    others += sounds[i].Seconds;
            }
            double pace = (end - start) / Support.Max(consonants + others, 0.001);
            double firm = others > 0.0 ? Support.Min(pace, MostStretch) : pace;
            double loose = others > 0.0 ? Support.Max(0.0, end - start - firm * consonants) / others : 0.0;
            double at = start;
            for (int i = from; i < to; i++)
            {
                Spoken sound = sounds[i];
                double length = sound.Seconds * (sound.IsConsonant ? firm : loose);
                bool isLast = i == to - 1 || (i == to - 2 && sounds[i + 1].Seconds == 0.0);
                double until = isLast ? end : Support.Min(end, at + length);
                if (sound.Seconds > 0.0)
                    phones.Add(new Phone(sound.Symbol, at, until));
                at = until;
            }
        }
    }
}
