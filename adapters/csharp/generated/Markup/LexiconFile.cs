// Generated from mien/markup/LexiconFile.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads a lexicon's JSON: under "contexts", each context's words, each with a text or with rows of [day, text].
    /// </summary>
    internal sealed class LexiconFile
    {
        public const int Version = 1;
        private const int Longest = 4000000;
        private const string Expected = "expected a text, or a list of revisions such as [[\"2010-06-30\", \"text\"]]";

        /// <summary>Why it cannot be used, or "".</summary>
        public string Problem { get; private set; } = "";
        public bool IsNewer { get; private set; } = false;
        public readonly Lexicon Lexicon = new Lexicon();

        public LexiconFile(string contents)
        {
            bool isTooLong = Support.TextLength(contents) > Longest;
            string fault = isTooLong ? "it has over 4,000,000 characters" : Read(contents);
            Problem = fault;
        }

        private string Read(string contents)
        {
            var json = new Json();
            int line = json.Read(contents);
            if (line > 0)
                return Json.At(line) + "this is not a JSON object";
            foreach (JsonLeaf leaf in json.Leaves)
            {
                IsNewer = leaf.Section == "version" && leaf.IsNumber && leaf.Number > Version;
                if (IsNewer)
                    return "it has version " + NumberText.Format(leaf.Number)
                        + ", which is newer than this Mien; upgrade Mien";
            }
            bool hasContexts = false;
            foreach (JsonLeaf hollow in json.Hollows)
            {
                string fault = hollow.Section == "contexts" && hollow.Depth <= 2
                    ? TakeContext(hollow.Key) : hollow.Depth == 0 ? "" : Misplaced(hollow);
                if (fault != "")
                    return Json.At(hollow.Line) + fault;
                hasContexts = hasContexts || hollow.Depth > 0;
            }
            int index = 0;
            while (index < json.Leaves.Count)
            {
                JsonLeaf leaf = json.Leaves[index];
                bool isRow = leaf.Mark == '[' && leaf.ListDepth == 1;
                string fault = Take(json.Leaves, index, isRow);
                if (fault != "")
                    return Json.At(leaf.Line) + fault;
                hasContexts = hasContexts || leaf.Section == "contexts";
                index += isRow ? 3 : 1;
            }
            return hasContexts ? "" : "this is not a lexicon: it has no \"contexts\"";
        }

        private string Take(List<JsonLeaf> leaves, int index, bool isRow)
        {
            JsonLeaf leaf = leaves[index];
            if (leaf.Section == "version" && leaf.Depth == 1 && leaf.IsNumber && leaf.Number == Version)
                return "";
            if (leaf.Section != "contexts" || leaf.Depth != 3)
                return Misplaced(leaf);
            if (leaf.ListDepth == 0 && (leaf.IsText || leaf.Mark == '['))
                return leaf.IsText ? Add(leaf, leaf.Text, "") : "";
            if (!(isRow && IsField(leaves, index + 1) && IsField(leaves, index + 2))
                || (index + 3 < leaves.Count && leaves[index + 3].ListDepth > 1))
            {
                return Misplaced(leaf);
            }
            return Add(leaf, leaves[index + 2].Text, leaves[index + 1].Text);
        }

        private static bool IsField(List<JsonLeaf> leaves, int index)
            => index < leaves.Count && leaves[index].IsText && leaves[index].ListDepth == 2 && leaves[index].Depth == 3;

        private static string Misplaced(JsonLeaf leaf)
        {
            if (leaf.Section == "version")
                return "\"version\": expected a whole number from 1";
            if (leaf.Section != "contexts")
                return Mien.Problem.Unknown("key", leaf.Section, new List<string> { "version", "contexts" });
            if (leaf.Depth >= 3)
                return Mien.Problem.Quote(leaf.Subkey) + ": " + Expected;
            return "expected words within contexts, as in \"contexts\": {\"navy\": {\"RAN\": \"R A N\"}}";
        }

        private string Add(JsonLeaf leaf, string spoken, string since)
        {
            var entry = new Pronunciation(leaf.Subkey, Writing.Tidy(spoken), leaf.Key, Writing.Day(since));
            string fault = Lexicon.Judge(entry);
            if (fault != "")
                return fault;
            if (Lexicon.Add(entry))
                return Mien.Problem.Quote(entry.Written) + " is given twice for one context and day";
            return Lexicon.Excess();
        }

        private string TakeContext(string context)
        {
            string fault = Lexicon.JudgeContext(context);
            if (fault != "")
                return fault;
            Lexicon.AddContext(context);
            return Lexicon.Excess();
        }
    }
}
