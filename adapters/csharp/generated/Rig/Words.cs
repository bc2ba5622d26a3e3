// Generated from mien/rig/Words.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A bone's or a shape's name, taken apart so that its many spellings compare equal.</summary>
    internal sealed class Words
    {
        /// <summary>
        /// What comes before a last colon, bar or dot, such as <c>mixamorig</c> or <c>blendShape1</c>.
        /// </summary>
        public string Scope { get; private set; } = "";
        public string Unscoped { get; private set; } = "";

        /// <summary>
        /// The rest, in lower case, parted wherever the case changes, digits begin or end, or punctuation stands.
        /// </summary>
        public readonly List<string> All = new List<string>();

        public Words(string name)
        {
            List<int> codes = Support.CodePoints(name);
            int start = 0;
            for (int i = 0; i < codes.Count; i++)
            {
                if (codes[i] == ':' || codes[i] == '|' || (codes[i] == '.' && IsNameAfter(codes, i + 1)))
                    start = i + 1;
            }
            var head = new List<int>();
            for (int i = 0; i < start; i++)
                head.Add(codes[i]);
            var tail = new List<int>();
            for (int i = start; i < codes.Count; i++)
                tail.Add(codes[i]);
            Scope = Support.FromCodePoints(head);
            Unscoped = Support.FromCodePoints(tail);
            var word = new List<int>();
            for (int i = start; i < codes.Count; i++)
            {
                if (word.Count > 0 && StartsWord(codes, i))
                {
                    All.Add(Support.FromCodePoints(word));
                    word.Clear();
                }
                if (KindOf(codes[i]) != 0)
                    word.Add(KindOf(codes[i]) == 2 ? codes[i] + 32 : codes[i]);
            }
            if (word.Count > 0)
                All.Add(Support.FromCodePoints(word));
        }

        /// <summary>The words of a list that spaces or another character part.</summary>
        public static List<string> Split(string text, int separator = ' ')
        {
            var parts = new List<string>();
            var part = new List<int>();
            foreach (int code in Support.CodePoints(text))
            {
                if (code == separator)
                {
                    parts.Add(Support.FromCodePoints(part));
                    part.Clear();
                }
                else
                {
                    part.Add(code);
                }
            }
            parts.Add(Support.FromCodePoints(part));
            return parts;
        }

        /// <summary>"l", "r" or "".</summary>
        public string Side()
        {
            if (All.Contains("l") || All.Contains("left"))
                return "l";
            return All.Contains("r") || All.Contains("right") ? "r" : "";
        }

        /// <summary>
        /// Its words from <c>first</c> on, run together, without those in <c>dropped</c>. A "#" there drops numbers.
        /// </summary>
        public string Joined(List<string> dropped, int first = 0)
        {
            string text = "";
            for (int i = first; i < All.Count; i++)
            {
                if (!dropped.Contains(All[i]) && !(IsNumber(All[i]) && dropped.Contains("#")))
                    text += All[i];
            }
            return text;
        }

        /// <summary>Its first or its last number, or -1.</summary>
        public int Number(bool isLast)
        {
            int found = -1;
            foreach (string word in All)
            {
                if (IsNumber(word) && (isLast || found < 0))
                    found = Support.ToInt(Support.Min(NumberText.Parse(word, 999.0), 999.0));
            }
            return found;
        }

        private static bool IsNumber(string word) => KindOf(Support.CodePoints(word)[0]) == 3;

        /// <summary>
        /// After a dot, <c>JawOpen</c> and <c>aa</c> are names of their own; <c>L</c>, <c>001</c> and <c>L.001</c> are
        /// not.
        /// </summary>
        private static bool IsNameAfter(List<int> codes, int start)
        {
            if (start >= codes.Count || KindOf(codes[start]) == 0 || KindOf(codes[start]) == 3)
                return false;
            var rest = new List<int>();
            for (int i = start; i < codes.Count; i++)
                rest.Add(codes[i] | 32);
            string word = Split(Support.FromCodePoints(rest), '.')[0];
            bool isEnding = word == "l" || word == "r" || word == "left" || word == "right";
            return !isEnding && word != "tip" && word != "end";
        }

        private static bool StartsWord(List<int> codes, int at)
        {
            int kind = KindOf(codes[at]);
            int before = KindOf(codes[at - 1]);
            if (kind == 2 && before == 2)
                return at + 1 < codes.Count && KindOf(codes[at + 1]) == 1;
            return kind != before && !(kind == 1 && before == 2);
        }

        /// <summary>
        /// 1 for a small letter or any letter past ASCII, 2 for a capital, 3 for a digit, and 0 for the rest.
        /// </summary>
        private static int KindOf(int code)
        {
            if ((code >= 'a' && code <= 'z') || code > 127)
                return 1;
            return code >= 'A' && code <= 'Z' ? 2 : code >= '0' && code <= '9' ? 3 : 0;
        }
    }
}
