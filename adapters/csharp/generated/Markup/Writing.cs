// Generated from mien/markup/Writing.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>What the characters of a word tell.</summary>
    internal static class Writing
    {
        private const string Commas = ",;:—–、､，；：،؛፣";
        private const string Stops = ".…。｡．۔।॥։።။។";
        private const string Questions = "?？؟";
        private const string Exclamations = "!！";
        private const string Closers = "\"')]}»”’」』）*_-";

        /// <summary>Their full stop ends no sentence.</summary>
        private const string Titles = "mr mrs ms dr prof st mt lt capt col gen sgt rev fig vs cf eg ie";

        /// <summary>A letter or a digit, in any script.</summary>
        public static bool IsLetter(int code)
        {
            if (code < 0xC0)
                return (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z');
            bool isSign = (code >= 0x2000 && code < 0x2C00) || (code >= 0x3000 && code < 0x3005)
                || (code >= 0x3008 && code < 0x3020) || (code >= 0xFE00 && code < 0xFF10)
                || (code >= 0x1F000 && code < 0x20000) || code == 0xD7 || code == 0xF7;
            return !isSign && (code < 0x580 || EndingOf(code) == Mien.Ending.None);
        }

        public static bool IsSpace(int code)
            => code <= ' ' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 || code == 0x2029
            || code == 0x202F || code == 0x3000;

        public static Ending EndingOf(int code)
        {
            if (Support.CodePoints(Commas).Contains(code))
                return Mien.Ending.Comma;
            if (Support.CodePoints(Stops).Contains(code))
                return Mien.Ending.Stop;
            if (Support.CodePoints(Questions).Contains(code))
                return Mien.Ending.Question;
            return Support.CodePoints(Exclamations).Contains(code) ? Mien.Ending.Exclamation : Mien.Ending.None;
        }

        /// <summary>
        /// Whether the next letter begins a word though no space comes first, as in Chinese or after a dash.
        /// </summary>
        public static bool SplitsAfter(int code) => code > 0x2013 && EndingOf(code) != Mien.Ending.None;

        /// <summary>Whether it is only punctuation that belongs to the word before.</summary>
        public static bool Trails(List<int> codes)
        {
            foreach (int code in codes)
            {
                if (EndingOf(code) == Mien.Ending.None && !Support.CodePoints(Closers).Contains(code))
                    return false;
            }
            return true;
        }

        public static Ending Ending(string word)
        {
            List<int> codes = Support.CodePoints(word);
            int end = codes.Count;
            Ending found = Mien.Ending.None;
            while (end > 0 && !IsLetter(codes[end - 1]))
            {
                Ending own = EndingOf(codes[end - 1]);
                // The full stop of "etc.," is not the sentence's.
                if (found == Mien.Ending.None || own == Mien.Ending.Question)
                    found = own;
                end--;
            }
            if (found != Mien.Ending.Stop || end != codes.Count - 1 || codes[end] != '.' || end > 5)
                return found;
            bool isInitial = end == 1 && codes[0] >= 'A' && codes[0] <= 'Z' && codes[0] != 'I';
            return isInitial || Words.Split(Titles).Contains(Folded(word)) ? Mien.Ending.None : found;
        }

        /// <summary>With Latin, Greek and Cyrillic capitals made small.</summary>
        public static string Small(string text)
        {
            var codes = new List<int>();
            foreach (int code in Support.CodePoints(text))
                codes.Add(SmallOf(code));
            return Support.FromCodePoints(codes);
        }

        /// <summary>Its letters and digits alone, made small.</summary>
        public static List<int> Letters(string text)
        {
            var kept = new List<int>();
            foreach (int code in Support.CodePoints(text))
            {
                if (IsLetter(code))
                    kept.Add(SmallOf(code));
            }
            return kept;
        }

        private static int SmallOf(int code)
        {
            bool isCapital = (code >= 'A' && code <= 'Z') || (code >= 0xC0 && code < 0xDF)
                || (code >= 0x391 && code < 0x3AC) || (code >= 0x410 && code < 0x430);
            return isCapital ? code + 32 : code;
        }

        /// <summary>So that "thumbs-up", "Thumbs up" and "thumbsUp" are one name.</summary>
        public static string Folded(string text) => Support.FromCodePoints(Letters(text));

        public static string Part(List<int> codes, int from, int to)
        {
            var kept = new List<int>();
            for (int i = from; i < to; i++)
                kept.Add(codes[i]);
            return Support.FromCodePoints(kept);
        }

        /// <summary>With no space at either end, and single spaces within.</summary>
        public static string Tidy(string text)
        {
            var kept = new List<int>();
            bool isParted = false;
            foreach (int code in Support.CodePoints(text))
            {
                if (isParted && !IsSpace(code) && kept.Count > 0)
                    kept.Add(' ');
                isParted = IsSpace(code);
                if (!isParted)
                    kept.Add(code);
            }
            return Support.FromCodePoints(kept);
        }

        public static void Append(List<int> codes, string text)
        {
            foreach (int code in Support.CodePoints(text))
                codes.Add(code);
        }

        /// <summary>A day written as 2010-06-30, as the number 20100630; 0 for "", and -1 for anything else.</summary>
        public static int Day(string text)
        {
            if (text == "")
                return 0;
            List<int> codes = Support.CodePoints(text);
            if (codes.Count != 10 || codes[4] != '-' || codes[7] != '-')
                return -1;
            for (int i = 0; i < 10; i++)
            {
                if (i != 4 && i != 7 && NumberText.DigitOf(codes[i]) > 9)
                    return -1;
            }
            int whole = Support.ToInt(NumberText.Parse(Folded(text), 0.0));
            int year = Support.ToInt(whole / 10000.0);
            int month = Support.ToInt(whole / 100.0) % 100;
            bool isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            int days = month == 2 ? (isLeap ? 29 : 28) : 30 + (month + (month >> 3)) % 2;
            return month >= 1 && month <= 12 && whole % 100 >= 1 && whole % 100 <= days ? whole : -1;
        }
    }
}
