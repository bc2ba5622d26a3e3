// Generated from mien/speech/Vowel.hx. Do not edit.

namespace Mien
{
    /// <summary>The middle of a syllable, and how likely it is to be the stressed one of its word.</summary>
    internal readonly struct Vowel
    {
        /// <summary>The weight of one that is marked as stressed, which no length reaches.</summary>
        public const double Marked = 100000.0;

        public readonly double Time;
        public readonly double Weight;

        public Vowel(double time, double weight)
        {
            Time = time;
            Weight = weight;
        }

        /// <summary>Whether a phone carries its alphabet's mark of primary stress.</summary>
        public static bool IsMarked(string symbol, Alphabet alphabet)
        {
            if (alphabet == Alphabet.Arpabet)
                return Letters.Has(symbol, '1');
            return Letters.Has(symbol, 0x2C8) || Letters.Has(symbol, alphabet == Alphabet.Sampa ? '"' : '\'');
        }

        /// <summary>
        /// What each second of a phone counts for: less if it is a weak vowel, and nothing if it is none.
        /// </summary>
        public static double WeightOf(string symbol, Sound first, Alphabet alphabet)
        {
            string name = Letters.Folded(symbol, "012ˈˌː'\"");
            if (name == "w" || name == "j" || (name == "y" && alphabet == Alphabet.Arpabet))
                return 0.0;
            return first.IsVowel() ? first.Strength : name == "er" || name == "ɝ" ? 0.65 : name == "ɚ" ? 0.45 : 0.0;
        }
    }
}
