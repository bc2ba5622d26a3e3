// Generated from mien/markup/Script.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A line as markup gives it: words, how each is said, and what happens at them.</summary>
    public sealed class Script
    {
        public readonly List<ScriptWord> Words = new List<ScriptWord>();

        /// <summary>In the order of their words.</summary>
        public readonly List<Mark> Marks = new List<Mark>();

        /// <summary>Seconds of silence after the last word.</summary>
        public double Pause = 0.0;

        /// <summary>Whether it has its pronunciations, disfluencies and tone of voice already.</summary>
        public bool IsPrepared = false;

        /// <summary>
        /// The SSML that it passed over, such as "phoneme" or "prosody contour", each once; up to 32.
        /// </summary>
        public readonly List<string> Ignored = new List<string>();

        /// <summary>Why <c>Read</c> refused its text, or the first thing that a lenient one dropped; or "".</summary>
        public string Problem { get; internal set; } = "";

        /// <summary>Where the problem is, counted from 1.</summary>
        public int Line { get; internal set; } = 0;
        public int Column { get; internal set; } = 0;

        /// <summary>Markup for a text that is to be spoken just as it is.</summary>
        public static string Escape(string plain) => XmlTokens.Escape(plain);

        /// <summary>
        /// Reads plain text, markup or SSML, in place of what it held. A lenient reading drops bad tags.
        /// </summary>
        public Status Read(string text, bool isLenient = false)
        {
            Clear();
            if (Support.TextLength(text) > ScriptLimits.Longest)
                return Refuse(Status.WrongLength, "it has over 2,000,000 characters; split it into lines");
            var parser = new Parser(text);
            parser.Read(this, isLenient);
            if (IsTooLong())
                return Refuse(Status.WrongLength, "it has over 10,000 words or tags; split it into lines");
            Problem = parser.Tag.Problem.Cause;
            Line = parser.Tag.Problem.Line;
            Column = parser.Tag.Problem.Column;
            if (Problem != "" && !isLenient)
            {
                Clear();
                return Status.Malformed;
            }
            CountSentences();
            return Status.Ok;
        }

        /// <summary>Markup that reads back the same.</summary>
        public string Write() => ScriptText.Write(this);

        /// <summary>
        /// The words from <c>first</c> up to <c>end</c>, with their marks. An expression, a look or a context that
        /// spans into them begins again at the first; a gesture, a clip or a walk does not.
        /// </summary>
        public Script Part(int first, int end)
        {
            var run = new Script();
            run.IsPrepared = IsPrepared;
            run.Pause = end >= Words.Count ? Pause : 0.0;
            int from = 0;
            int to = 0;
            int end2 = end < Words.Count ? end : Words.Count;
            for (int i = 0; i < end2; i++)
            {
                to += Words[i].Written == "" ? 0 : 1;
                from = i < first ? to : from;
                if (i >= first)
                    run.Words.Add(Words[i].Copy());
            }
            int end3 = Marks.Count;
            for (int i = 0; i < end3; i++)
            {
                Mark mark = Marks[i].Copy();
                int until = mark.Word + mark.Words < to ? mark.Word + mark.Words : to;
                bool isWithin = mark.Word >= from && (mark.Word < to || end >= Words.Count);
                if (isWithin || (mark.Word < from && until > from && mark.IsState()))
                {
                    mark.Word = isWithin ? mark.Word - from : 0;
                    mark.Words = until - from - mark.Word;
                    mark.Early = isWithin ? mark.Early : 0.0;
                    run.Marks.Add(mark);
                }
            }
            run.CountSentences();
            return run;
        }

        internal void DropContexts()
        {
            var wanted = new List<bool>();
            foreach (Mark mark in Marks)
                wanted.Add(mark.Kind != MarkKind.Context);
            KeepMarks(wanted);
        }

        internal void KeepMarks(List<bool> wanted)
        {
            int kept = 0;
            int end = Marks.Count;
            for (int i = 0; i < end; i++)
            {
                if (wanted[i] && kept < i)
                    Marks[kept] = Marks[i].Copy();
                kept += wanted[i] ? 1 : 0;
            }
            while (Marks.Count > kept)
                Support.Pop(Marks);
        }

        internal bool IsTooLong() => Words.Count > ScriptLimits.MostWords || Marks.Count > ScriptLimits.MostWords;

        internal void Ignore(string name)
        {
            if (Ignored.Count < 32 && !Ignored.Contains(name))
                Ignored.Add(name);
        }

        internal void CountSentences()
        {
            int sentence = 0;
            foreach (ScriptWord word in Words)
            {
                word.Sentence = sentence;
                sentence += word.Ending == Ending.None || word.Ending == Ending.Comma ? 0 : 1;
            }
        }

        private Status Refuse(Status status, string cause)
        {
            Clear();
            Problem = cause;
            Line = 0;
            Column = 0;
            return status;
        }

        private void Clear()
        {
            Words.Clear();
            Marks.Clear();
            Ignored.Clear();
            Pause = 0.0;
            IsPrepared = false;
        }
    }
}
