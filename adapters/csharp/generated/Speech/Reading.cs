// Generated from mien/speech/Reading.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Turns writing into timed phones. Each Reading reads one line.</summary>
    internal sealed class Reading
    {
        /// <summary>In characters: ten for each phone that a line may hold.</summary>
        private const int LongestText = 2000000;

        /// <summary>
        /// The phones, in order and within an Utterance's limits, with the alphabet and the language set.
        /// </summary>
        public readonly Utterance Utterance = new Utterance();

        /// <summary>Whether some of it was in a script or a language that has no rules here.</summary>
        public bool IsGuess { get; private set; } = false;

        public Reading()
        {
            Utterance.Alphabet = Alphabet.Ipa;
        }

        /// <summary><c>given</c> is valid, and its alphabet is Words or Characters.</summary>
        public Status ReadTimed(Utterance given)
        {
            List<Phone> rows = given.Phones;
            bool areWords = given.Alphabet == Alphabet.Words;
            var whole = new Passage();
            for (int i = 0; i < rows.Count; i++)
            {
                if (!areWords || whole.Letters.Count < Languages.Enough)
                    whole.Append(areWords ? rows[i].Symbol + " " : rows[i].Symbol, i);
            }
            var reader = new Reader(Choose(given.Language, whole));
            if (areWords)
            {
                int end = rows.Count;
                for (int i = 0; i < end; i++)
                {
                    var transcript = new Transcript();
                    reader.ReadText(rows[i].Symbol, 0, transcript);
                    double end2 = i + 1 < rows.Count ? Support.Min(rows[i].End, rows[i + 1].Start) : rows[i].End;
                    Pacing.Fill(transcript, rows[i].Start, end2, Utterance.Phones);
                    if (Utterance.Phones.Count > Utterance.MostPhones)
                        break;
                }
            }
            else
            {
                var transcript = new Transcript();
                reader.Read(whole, transcript);
                Pacing.Follow(transcript, rows, Utterance.Phones);
            }
            IsGuess = reader.IsGuess;
            return Utterance.Validate();
        }

        /// <summary>Spreads a text over some seconds, or takes a natural pace if they are 0.</summary>
        public Status ReadText(string text, double seconds, string language)
        {
            if (Support.TextLength(text) > LongestText)
                return Status.WrongLength;
            var passage = new Passage();
            passage.Append(text, 0);
            var reader = new Reader(Choose(language, passage));
            var transcript = new Transcript();
            reader.Read(passage, transcript);
            transcript.Gap(0.0, 0);
            Pacing.Fill(transcript, 0.0, seconds > 0.0 ? seconds : Pacing.NaturalSeconds(transcript), Utterance.Phones);
            IsGuess = reader.IsGuess;
            return Utterance.Validate();
        }

        /// <summary>
        /// How many seconds each word of a text takes at a natural pace. It settles the utterance's language too.
        /// </summary>
        public List<double> Measure(List<string> words, string language)
        {
            var whole = new Passage();
            foreach (string word in words)
            {
                if (whole.Letters.Count < Languages.Enough)
                    whole.Append(word + " ", 0);
            }
            var reader = new Reader(Choose(language, whole));
            var lengths = new List<double>();
            int index = 0;
            while (index < words.Count)
            {
                string word = words[index];
                index++;
                var transcript = new Transcript();
                reader.ReadText(word, 0, transcript);
                lengths.Add(Pacing.NaturalSeconds(transcript));
            }
            return lengths;
        }

        private string Choose(string language, Passage passage)
        {
            Utterance.Language = language == "" ? Languages.Detect(passage) : language;
            return Utterance.Language;
        }
    }
}
