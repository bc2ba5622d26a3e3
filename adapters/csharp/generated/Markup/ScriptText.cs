// Generated from mien/markup/ScriptText.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Writes a Script as markup. Every mark is an empty tag, and a word that is not plain has a tag of its own.
    /// </summary>
    internal static class ScriptText
    {
        public static string Write(Script script)
        {
            var text = new List<int>();
            int count = 0;
            int next = 0;
            foreach (ScriptWord word in script.Words)
            {
                Writing.Append(text, text.Count > 0 ? " " : "");
                while (word.Written != "" && next < script.Marks.Count && script.Marks[next].Word <= count)
                {
                    Writing.Append(text, MarkTags.Write(script.Marks[next], word.Pause));
                    next++;
                }
                Writing.Append(text, WordText(word));
                count += word.Written == "" ? 0 : 1;
            }
            for (int i = next; i < script.Marks.Count; i++)
                Writing.Append(text, MarkTags.Write(script.Marks[i], script.Pause));
            if (script.Pause > 0.0)
                Writing.Append(text, "<pause" + MarkTags.Number("seconds", script.Pause, 0.0) + "/>");
            string whole = Support.FromCodePoints(text);
            return script.IsPrepared ? "<speak prepared=\"true\">" + whole + "</speak>" : whole;
        }

        private static string WordText(ScriptWord word)
        {
            int ending = (int)word.Ending;
            string attributes = MarkTags.Attribute("say", word.Spoken, word.Written)
                + (word.Ending == Writing.Ending(word.Spoken)
                ? "" : MarkTags.Attribute("ending", Words.Split(StyleTags.Endings)[ending], ""))
                + MarkTags.Number("emphasis", word.Emphasis, 0.0) + MarkTags.Number("pause", word.Pause, 0.0)
                + MarkTags.Number("rate", word.Rate, 1.0) + MarkTags.Number("pitch", word.Pitch, 1.0)
                + MarkTags.Number("volume", word.Volume, 1.0) + MarkTags.Number("confidence", word.Confidence, -1.0)
                + MarkTags.Number("importance", word.Importance, -1.0) + MarkTags.Number("urgency", word.Urgency, -1.0)
                + (word.IsFiller ? " filler=\"true\"" : "") + (word.IsHesitation ? " hesitation=\"true\"" : "");
            string text = XmlTokens.Escape(word.Written);
            return attributes == "" && IsOneWord(word.Written) ? text : "<word" + attributes + ">" + text + "</word>";
        }

        private static bool IsOneWord(string text)
        {
            bool hasLetters = false;
            foreach (int code in Support.CodePoints(text))
            {
                if (Writing.IsSpace(code) || Writing.SplitsAfter(code))
                    return false;
                hasLetters = hasLetters || Writing.IsLetter(code);
            }
            return hasLetters;
        }
    }
}
