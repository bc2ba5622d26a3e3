// Generated from mien/markup/Script.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A line as markup gives it: words, how each is said, and what happens at them.</summary>
    public sealed class Script
    {
        public readonly List<ScriptWord> Words = new List<ScriptWord>();
        public readonly List<Mark> Marks = new List<Mark>();

        /// <summary>Seconds of silence after the last word.</summary>
        public double Pause = 0.0;

        /// <summary>Why <c>Read</c> refused its text, or "".</summary>
        public string Problem { get; internal set; } = "";

        /// <summary>Where the problem is, counted from 1.</summary>
        public int Line { get; internal set; } = 0;
        public int Column { get; internal set; } = 0;

        /// <summary>Reads plain text, markup or SSML, in place of what it held.</summary>
        public Status Read(string text)
        {
            Words.Clear();
            var letters = new List<int>();
            int sentence = 0;
            foreach (int code in Support.CodePoints(text + " "))
            {
                if (code > ' ')
                {
                    letters.Add(code);
                }
                else if (letters.Count > 0)
                {
                    var word = new ScriptWord();
                    int sign = Support.CodePoints(",.?!").IndexOf(letters[letters.Count - 1]);
                    word.Written = Support.FromCodePoints(letters);
                    word.Spoken = word.Written;
                    word.Ending = (Ending)(sign + 1);
                    word.Sentence = sentence;
                    sentence += sign > 0 ? 1 : 0;
                    Words.Add(word);
                    letters.Clear();
                }
            }
            return Status.Ok;
        }

        /// <summary>Markup that reads back the same.</summary>
        public string Write()
        {
            string text = "";
            foreach (ScriptWord word in Words)
                text += (text == "" ? "" : " ") + word.Spoken;
            return text;
        }
    }
}
