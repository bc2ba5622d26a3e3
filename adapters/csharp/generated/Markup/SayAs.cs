// Generated from mien/markup/SayAs.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Rewrites the text of SSML's say-as so that any voice reads it as asked.</summary>
    internal static class SayAs
    {
        private const string ByLetter = "characters spellout verbatim letters digits numberdigit telephone";
        private const string Months = "January February March April May June July August September October November December";

        /// <summary>
        /// "" if the voice must be left to it. Ordinals, cardinals and dates are known in English only.
        /// </summary>
        public static string Spoken(string text, string interpretation, string format, bool isEnglish)
        {
            string kind = Writing.Folded(interpretation);
            if (Words.Split(ByLetter).Contains(kind))
                return Spelt(text, kind == "telephone");
            if (!isEnglish)
                return "";
            List<int> numbers = NumbersIn(text);
            if (kind == "date")
                return Date(numbers, format == "" && numbers.Count == 3 && numbers[0] > 31 ? "ymd" : format);
            if (numbers.Count != 1 || NumberText.Format((double)numbers[0]) != text)
                return "";
            return kind == "ordinal" ? Ordinal(numbers[0]) : kind == "cardinal" || kind == "number"
                ? Grouped(text) : "";
        }

        /// <summary>A telephone number rests between its groups.</summary>
        private static string Spelt(string text, bool hasGroups)
        {
            var said = new List<int>();
            bool isParted = false;
            foreach (int code in Support.CodePoints(text))
            {
                if (Writing.IsLetter(code))
                {
                    if (said.Count > 0)
                        Writing.Append(said, isParted && hasGroups ? ", " : " ");
                    said.Add(code >= 'a' && code <= 'z' ? code - 32 : code);
                }
                isParted = !Writing.IsLetter(code);
            }
            return Support.FromCodePoints(said);
        }

        /// <summary>None, if it has letters or a number of over nine digits.</summary>
        private static List<int> NumbersIn(string text)
        {
            var numbers = new List<int>();
            var digits = new List<int>();
            foreach (int code in Support.CodePoints(text + " "))
            {
                if (NumberText.DigitOf(code) < 10 && digits.Count < 9)
                {
                    digits.Add(code);
                }
                else if (Writing.IsLetter(code))
                {
                    return new List<int>();
                }
                else if (digits.Count > 0)
                {
                    numbers.Add(Support.ToInt(NumberText.Parse(Support.FromCodePoints(digits), 0.0)));
                    digits.Clear();
                }
            }
            return numbers;
        }

        private static string Ordinal(int value)
        {
            int last = Support.ToInt(value / 10.0) % 10 == 1 ? 0 : value % 10;
            return NumberText.Format((double)value) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
        }

        /// <summary>With a comma, 1,984 is no year.</summary>
        private static string Grouped(string text)
        {
            List<int> digits = Support.CodePoints(text);
            string said = "";
            for (int i = 0; i < digits.Count; i++)
                said += (i > 0 && (digits.Count - i) % 3 == 0 ? "," : "") + Writing.Part(digits, i, i + 1);
            return said;
        }

        private static string Date(List<int> numbers, string format)
        {
            List<int> order = Writing.Letters(format);
            int monthAt = order.IndexOf('m');
            int dayAt = order.IndexOf('d');
            int yearAt = order.IndexOf('y');
            if (order.Count != numbers.Count || monthAt < 0 || numbers[monthAt] < 1 || numbers[monthAt] > 12)
                return "";
            return Words.Split(Months)[numbers[monthAt] - 1] + (dayAt < 0 ? "" : " " + Ordinal(numbers[dayAt]))
                + (yearAt < 0 ? "" : " " + NumberText.Format((double)numbers[yearAt]));
        }
    }
}
