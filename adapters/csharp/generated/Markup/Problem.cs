// Generated from mien/markup/Problem.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The first thing found wrong with a text, and where.</summary>
    internal sealed class Problem
    {
        private const int LongestQuote = 60;

        public string Cause { get; private set; } = "";
        public int Line { get; private set; } = 0;
        public int Column { get; private set; } = 0;

        /// <summary>How many have been found.</summary>
        public int Count { get; private set; } = 0;

        /// <summary>A user's text for a message: short, and on one line.</summary>
        public static string Quote(string text)
        {
            List<int> codes = Support.CodePoints(text);
            var kept = new List<int>();
            for (int i = 0; i < (codes.Count < LongestQuote ? codes.Count : LongestQuote); i++)
                kept.Add(codes[i]);
            return Json.Quoted(Support.FromCodePoints(kept) + (codes.Count > LongestQuote ? "..." : ""));
        }

        /// <summary>Says that a name is not known, with the nearest that is, or else the first few.</summary>
        public static string Unknown(string what, string name, List<string> known)
        {
            string hint = Nearest.Hint(name, known);
            if (hint == "")
            {
                for (int i = 0; i < (known.Count < 16 ? known.Count : 16); i++)
                    hint += (i == 0 ? "; use one of " : ", ") + known[i];
            }
            return "unknown " + what + " " + Quote(name) + (hint == "" ? "; there are none" : hint);
        }

        public void Add(int atLine, int atColumn, string why)
        {
            if (Count == 0)
            {
                Cause = why;
                Line = atLine;
                Column = atColumn;
            }
            Count++;
        }

        /// <summary>A suggestion is costly to find, so only the first problem gets one.</summary>
        public void AddUnknown(int atLine, int atColumn, string what, string name, List<string> known)
            => Add(atLine, atColumn, Count == 0 ? Unknown(what, name, known) : "");

        public void Clear()
        {
            Cause = "";
            Line = 0;
            Column = 0;
            Count = 0;
        }

        /// <summary>The cause, after its place if it has one.</summary>
        public string Message()
        {
            if (Line == 0)
                return Cause;
            return "line " + NumberText.Format(Line + 0.0) + ", column " + NumberText.Format(Column + 0.0) + ": "
                + Cause;
        }
    }
}
