// Generated from mien/markup/MarkTags.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Reads and writes the tags that become Marks.</summary>
    internal static class MarkTags
    {
        /// <summary>In the order of MarkKind.</summary>
        public static readonly string[] Names = { "mark", "expression", "emotion", "gaze", "gesture", "point", "reach",
            "hand", "clip", "brows", "walk", "turn", "context" };

        /// <summary>In the order of Move. Each is a tag too.</summary>
        public const string Moves = "wave shrug beat nod shake tilt";

        /// <summary>In the order of Hand.</summary>
        public const string Hands = "auto left right both";

        /// <summary>
        /// For each tag, the attributes that give its name, its amount, its part, its seconds and its date.
        /// </summary>
        private static readonly string[] Keys = { "name - - - -", "name strength - seconds -", "name strength - - -",
            "at - - seconds -", "name amount hand seconds -", "at - hand seconds -", "at - hand seconds -",
            "shape - side seconds -", "name speed track seconds -", "- amount - seconds -", "to - - - -", "to - - - -",
            "name - - - date" };
        private const double LongestSeconds = 3600.0;

        public static bool Has(string name) => Array.IndexOf(Names, name) >= 0 || Words.Split(Moves).Contains(name);

        public static Mark Read(Tag tag)
        {
            var mark = new Mark();
            bool isMove = !(Array.IndexOf(Names, tag.Name) >= 0);
            mark.Kind = isMove ? MarkKind.Gesture : (MarkKind)Array.IndexOf(Names, tag.Name);
            List<string> keys = Words.Split(Keys[(int)mark.Kind]);
            string allowed = "";
            for (int i = isMove ? 1 : 0; i < keys.Count; i++)
                allowed += keys[i] == "-" ? "" : keys[i] + " ";
            tag.Allow(allowed + "words early");

            bool isOptional = keys[0] == "-" || mark.Kind == MarkKind.Context;
            mark.Name = isMove ? tag.Name : isOptional ? tag.Text(keys[0]) : tag.Required(keys[0]);
            mark.Line = tag.Place(keys[0]).Line;
            mark.Column = tag.Place(keys[0]).Column;
            bool isClip = mark.Kind == MarkKind.Clip;
            double lowest = mark.Kind == MarkKind.Brows ? -1.0 : isClip ? 0.1 : 0.0;
            mark.Amount = tag.Number(keys[1], lowest, mark.Kind == MarkKind.Gesture ? 2.0 : isClip ? 10.0 : 1.0, 1.0);
            if (!isClip)
                tag.Choice(keys[2], Hands, 0);
            mark.Part = tag.Text(keys[2]);
            mark.Seconds = tag.Seconds(keys[3], LongestSeconds, 0.0);
            mark.Date = tag.Text(keys[4]);
            if (Writing.Day(mark.Date) < 0)
                tag.Refuse(keys[4], "a day such as 2010-06-30");
            mark.Words = Support.ToInt(tag.Number("words", 0.0, (double)ScriptLimits.MostWords, 0.0));
            mark.Early = tag.Seconds("early", ScriptLimits.LongestPause, -1.0);
            return mark;
        }

        /// <summary>As an empty tag. <c>pause</c> is the silence that will be written after it.</summary>
        public static string Write(Mark mark, double pause)
        {
            List<string> keys = Words.Split(Keys[(int)mark.Kind]);
            return "<" + Names[(int)mark.Kind] + Attribute(keys[0], mark.Name, "") + Number(keys[1], mark.Amount, 1.0)
                + Attribute(keys[2], mark.Part, "") + Number(keys[3], mark.Seconds, 0.0)
                + Attribute(keys[4], mark.Date, "") + Number("words", (double)mark.Words, 0.0)
                + Number("early", mark.Early, pause) + "/>";
        }

        /// <summary>Nothing, if the value is the usual one.</summary>
        public static string Attribute(string key, string value, string usual)
            => value == usual || key == "-" ? "" : " " + key + "=\"" + XmlTokens.Escape(value) + "\"";

        public static string Number(string key, double value, double usual)
            => value == usual ? "" : Attribute(key, NumberText.Format(value), "");
    }
}
