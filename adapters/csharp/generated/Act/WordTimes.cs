// Generated from mien/act/WordTimes.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Gives a Script's words their times where no one has measured them, and their stresses.</summary>
    internal static class WordTimes
    {
        /// <summary>The seconds of a letter at an ordinary pace, and of what a word takes besides.</summary>
        private const double Letter = 0.055;
        private const double Word = 0.07;

        /// <summary>
        /// With no vowels to go by, the stress falls this far through a word, and no later than the second figure.
        /// </summary>
        private const double StressShare = 0.4;
        private const double LatestStress = 0.2;

        /// <summary>Each word's seconds, from its spelling. A digit or an ideograph counts as four letters.</summary>
        public static List<double> Guess(Script script, int first, int end)
        {
            var lengths = new List<double>();
            for (int i = first; i < end; i++)
            {
                double seconds = Word;
                foreach (int code in Writing.Letters(script.Words[i].Spoken))
                    seconds += code <= '9' || code >= 0x2E80 ? 4.0 * Letter : Letter;
                lengths.Add(seconds);
            }
            return lengths;
        }

        /// <summary>The seconds from the start of the first word to the end of the last, at their own pace.</summary>
        private static double NaturalSeconds(Script script, int first, List<double> lengths)
        {
            double seconds = 0.0;
            for (int i = 0; i < lengths.Count; i++)
                seconds += lengths[i] / script.Words[first + i].Rate + (i == 0 ? 0.0 : GapBefore(script, first + i));
            return seconds;
        }

        /// <summary>Lays words of those lengths, from <c>first</c> on, between two times.</summary>
        public static void Spread(Script script, int first, List<double> lengths, double from, double to)
        {
            double pauses = 0.0;
            for (int i = 1; i < lengths.Count; i++)
                pauses += script.Words[first + i].Pause;
            // A pause that was asked for keeps its length, unless the words would have almost no time.
            double natural = Support.Max(NaturalSeconds(script, first, lengths), 0.001);
            bool isTight = to - from < pauses + 0.3 * (natural - pauses) || natural - pauses < 0.001;
            double pace = isTight ? (to - from) / natural : (to - from - pauses) / (natural - pauses);
            double at = from;
            for (int i = 0; i < lengths.Count; i++)
            {
                double kept = isTight ? 0.0 : script.Words[first + i].Pause;
                at += i == 0 ? 0.0 : kept + pace * (GapBefore(script, first + i) - kept);
                script.Words[first + i].Start = Support.Min(at, to);
                at += pace * lengths[i] / script.Words[first + i].Rate;
                script.Words[first + i].End = Support.Min(at, to);
            }
        }

        /// <summary>
        /// Lays the words over the sounds of the line that was given last; at a natural pace, if more may come.
        /// </summary>
        public static void Estimate(Script script, SpeechController speech)
        {
            List<double> lengths = Guess(script, 0, script.Words.Count);
            bool isPlaying = speech.Current() == speech._lines;
            double start = speech._outline.Start;
            double end = speech._outline.End == 0.0 && isPlaying ? speech.Duration() : speech._outline.End;
            if (end == 0.0 || (isPlaying && speech._feed.IsOpen))
                end = Support.Max(end, start + NaturalSeconds(script, 0, lengths));
            Spread(script, 0, lengths, start, end);
        }

        /// <summary>
        /// Times the words by the spelling rules, over <c>seconds</c> or at a natural pace, and gives them as a line.
        /// </summary>
        public static Utterance Mouth(Script script, double seconds, string language)
        {
            var reading = new Reading();
            var said = new List<string>();
            foreach (ScriptWord word in script.Words)
                said.Add(word.Spoken);
            List<double> lengths = reading.Measure(said, language);
            double before = said.Count > 0 ? script.Words[0].Pause : 0.0;
            double whole = seconds > 0.0 ? seconds : before + NaturalSeconds(script, 0, lengths) + script.Pause;
            double kept = seconds > 0.0 && before + script.Pause > 0.0
                ? Support.Min(1.0, 0.8 * whole / (before + script.Pause)) : 1.0;
            Spread(script, 0, lengths, kept * before, Support.Max(kept * before, whole - kept * script.Pause));

            var utterance = new Utterance();
            utterance.Alphabet = Alphabet.Words;
            utterance.Language = reading.Utterance.Language;
            utterance.AudioSeconds = whole;
            foreach (ScriptWord word in script.Words)
                utterance.Add(word.Spoken, word.Start, word.End);
            return utterance;
        }

        /// <summary>The stress is the vowel that is marked so, or else the longest and fullest.</summary>
        public static void FindStresses(Script script, Outline outline)
        {
            int next = 0;
            foreach (ScriptWord word in script.Words)
            {
                word.Stress = ByRule(word);
                double best = 0.0;
                while (next < outline.Vowels.Count && outline.Vowels[next].Time < word.End)
                {
                    Vowel vowel = outline.Vowels[next];
                    // A last vowel is long without being stressed, so a later one must clearly outweigh an earlier.
                    if (vowel.Time >= word.Start && vowel.Weight > 1.3 * best)
                    {
                        best = vowel.Weight;
                        word.Stress = vowel.Time;
                    }
                    next++;
                }
            }
        }

        private static double ByRule(ScriptWord word)
            => word.Start + Support.Min(StressShare * (word.End - word.Start), LatestStress);

        /// <summary>A pause that is asked for takes the place of the punctuation's.</summary>
        private static double GapBefore(Script script, int index)
        {
            Ending ending = script.Words[index - 1].Ending;
            if (script.Words[index].Pause > 0.0)
                return script.Words[index].Pause;
            return ending == Ending.None ? 0.0 : ending == Ending.Comma ? 0.18 : 0.35;
        }
    }
}
