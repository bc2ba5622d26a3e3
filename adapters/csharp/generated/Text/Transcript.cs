// Generated from mien/text/Transcript.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Phones in order, each with the length that it would have at an ordinary pace.</summary>
    internal sealed class Transcript
    {
        /// <summary>Kinds of phone, vowels first. What is in none, such as m or t, is a last kind.</summary>
        private static readonly string[] Kinds = { "əɐᵻɘɪʊɨʏɯ", "iuyeɛɚʌ", "aɑæɒɔoøœɜɝɤʉɵàáâãèéêìíòóôùú", "sʃfzʒ",
            "pkθŋljx", "bdðvɾβ" };

        /// <summary>Each kind's length, fitted to an aligned English voice. docs/words.md gives the method.</summary>
        private static readonly double[] Seconds = { 0.062, 0.09, 0.105, 0.1, 0.085, 0.052, 0.078 };
        private const int VowelKinds = 3;
        private const double Diphthong = 0.115;
        private const double EndsAWord = 1.2;

        /// <summary>These two are guesses.</summary>
        private const double Stressed = 1.1;
        private const double LongConsonant = 1.7;

        /// <summary>Diphthongs and affricates, which are one phone each.</summary>
        private static readonly string[] Pairs = { "aɪ", "aʊ", "eɪ", "oʊ", "əʊ", "ɔɪ", "ɔʏ", "ɔø", "tʃ", "dʒ", "tɕ" };

        public readonly List<Spoken> Sounds = new List<Spoken>();

        /// <summary>
        /// Where the current word began if it has made no sound yet, else -1. Silent letters lend it their time.
        /// </summary>
        private int _silentFrom = -1;

        public void AddLetter(int letter, int place) => Add(Support.FromCodePoints(new List<int> { letter }), place);

        /// <summary>
        /// Adds a run of IPA, with or without marks of stress and length. What is not IPA is passed over.
        /// </summary>
        public void Add(string ipa, int place)
        {
            if (_silentFrom < 0 && IsBetweenWords())
                _silentFrom = place;
            bool isStressed = false;
            string first = "";
            foreach (int code in Support.CodePoints(ipa))
            {
                string letter = Support.FromCodePoints(new List<int> { code });
                int last = Sounds.Count - 1;
                if (Array.IndexOf(Pairs, first + letter) >= 0 && last >= 0)
                {
                    Sounds[last].Symbol = first + letter;
                    Sounds[last].Seconds = Sounds[last].IsConsonant ? Seconds[VowelKinds] : Diphthong;
                }
                else if (letter == "ˈ")
                {
                    isStressed = true;
                }
                else if (letter == "ː")
                {
                    if (last >= 0 && Sounds[last].IsConsonant)
                        Sounds[last].Seconds *= LongConsonant;
                }
                else if (Ipa.Sounds(letter).Count > 0)
                {
                    int kind = 0;
                    while (kind < Kinds.Length && !Letters.Has(Kinds[kind], code))
                        kind++;
                    bool isConsonant = kind >= VowelKinds;
                    // A doubled consonant is said once.
                    if (!isConsonant || last < 0 || Sounds[last].Symbol != letter)
                    {
                        double seconds = Seconds[kind] * (isStressed && !isConsonant ? Stressed : 1.0);
                        Sounds.Add(new Spoken(letter, seconds, isConsonant, _silentFrom < 0 ? place : _silentFrom));
                    }
                    isStressed = isStressed && isConsonant;
                    _silentFrom = -1;
                }
                first = letter;
            }
        }

        /// <summary>
        /// Ends a word, with a pause if <c>seconds</c> is above 0. Of gaps that meet, the longest is kept.
        /// </summary>
        public void Gap(double seconds, int place)
        {
            int last = Sounds.Count - 1;
            if (!IsBetweenWords())
            {
                Sounds[last].Seconds *= EndsAWord;
                Sounds.Add(new Spoken("", seconds, false, place));
            }
            else if (last >= 0)
            {
                Sounds[last].Seconds = Support.Max(Sounds[last].Seconds, seconds);
                // A number ends in a gap that no character spells, until this one does.
                if (Sounds[last].Place == Sounds[last - 1].Place)
                    Sounds[last].Place = place;
            }
            _silentFrom = -1;
        }

        /// <summary>Whether it holds more than any line may, even without its gaps.</summary>
        public bool IsFull() => Sounds.Count > 2 * Utterance.MostPhones + 1;

        private bool IsBetweenWords() => Sounds.Count == 0 || Sounds[Sounds.Count - 1].Symbol == "";
    }
}
