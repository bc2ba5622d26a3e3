// Generated from mien/speech/UtteranceFile.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads a line that a game is given as text: a baked <c>.Utterance</c>, or MaryTTS's REALISED_DURATIONS.
    /// </summary>
    public sealed class UtteranceFile
    {
        /// <summary>
        /// Version 2 added <c>Markup</c> and <c>Spoken</c>. A file without them is still written as version 1.
        /// </summary>
        public const int Version = 2;

        /// <summary>The most characters that it reads.</summary>
        public const int Longest = 16000000;
        private static readonly string[] Lists = { "phones", "words", "spoken" };

        /// <summary>Why it cannot be spoken, or "".</summary>
        public string Problem { get; private set; } = "";

        /// <summary>Empty if there is a problem.</summary>
        public readonly Utterance Utterance = new Utterance();

        /// <summary>What it says, if the file tells.</summary>
        public string Text { get; private set; } = "";

        /// <summary>Each word as it is written, with its start and end, if the file tells.</summary>
        public readonly List<Phone> Words = new List<Phone>();

        /// <summary>
        /// The line's script and its words' times, for the character's <c>Perform</c>; or "" and none.
        /// </summary>
        public string Markup { get; private set; } = "";
        public readonly List<Phone> Spoken = new List<Phone>();

        public UtteranceFile(string contents)
        {
            string fault = Support.TextLength(contents) > Longest
                ? "it has over 16,000,000 characters" : Read(contents);
            Problem = fault;
            if (Problem != "")
            {
                Utterance.Phones.Clear();
                Words.Clear();
                Spoken.Clear();
                Markup = "";
            }
        }

        private string Read(string contents)
        {
            List<int> codes = Support.CodePoints(contents);
            int first = 0;
            while (first < codes.Count && (codes[first] <= ' ' || codes[first] == 0xFEFF))
                first++;
            return first < codes.Count && codes[first] == '{' ? ReadBaked(contents) : ReadDurations(codes, first);
        }

        private string ReadBaked(string contents)
        {
            var json = new Json();
            int line = json.Read(contents);
            if (line > 0)
                return Json.At(line) + "this is not a JSON object";
            bool hasPhones = false;
            foreach (JsonLeaf leaf in json.Leaves)
            {
                if (leaf.Section == "version" && leaf.IsNumber && leaf.Number > Version)
                    return "it has version " + NumberText.Format(leaf.Number)
                        + ", which is newer than this Mien; upgrade Mien";
                hasPhones = hasPhones || leaf.Section == "phones";
            }
            if (!hasPhones)
                return "this is not an utterance: it has no \"phones\"";
            int index = 0;
            while (index < json.Leaves.Count)
            {
                JsonLeaf leaf = json.Leaves[index];
                bool isRow = leaf.ListDepth > 0 && Array.IndexOf(Lists, leaf.Section) >= 0;
                string fault = isRow ? TakeRow(json.Leaves, index) : Take(leaf);
                if (fault != "")
                    return Json.At(leaf.Line) + Json.Quoted(leaf.Section) + ": " + fault;
                index += isRow ? 4 : 1;
            }
            return "";
        }

        private string Take(JsonLeaf leaf)
        {
            bool isText = leaf.Depth == 1 && leaf.IsText;
            switch (leaf.Section)
            {
                case "alphabet":
                    if (!(isText && Array.IndexOf(Names.Alphabet, leaf.Text) >= 0))
                        return "expected the name of an alphabet, such as \"ipa\"";
                    Utterance.Alphabet = (Alphabet)Array.IndexOf(Names.Alphabet, leaf.Text);
                    break;
                case "language": Utterance.Language = leaf.Text; break;
                case "markup": Markup = leaf.Text; break;
                case "text": Text = leaf.Text; break;
                case "version":
                {
                    bool isKnown = leaf.Number == 1.0 || leaf.Number == Version;
                    return leaf.Depth == 1 && isKnown ? "" : "expected a whole number from 1";
                }
                case "phones": case "spoken": case "words":
                    return leaf.Depth == 1 && leaf.Mark == '[' ? "" : "expected a list";
                default:
                    return "unknown key; an utterance has version, alphabet, language, text, phones, words, "
                        + "markup and spoken";
            }
            return isText ? "" : "expected text";
        }

        /// <summary>The leaf at <c>index</c> opens a row.</summary>
        private string TakeRow(List<JsonLeaf> leaves, int index)
        {
            int length = 0;
            while (index + length + 1 < leaves.Count && leaves[index + length + 1].ListDepth > 1)
                length++;
            if (length != 3 || leaves[index].Mark != '[' || leaves[index + 1].Depth != 1
                || !(leaves[index + 1].IsText && leaves[index + 2].IsNumber && leaves[index + 3].IsNumber))
            {
                return "expected [text, start, end]";
            }
            var row = new Phone(leaves[index + 1].Text, leaves[index + 2].Number, leaves[index + 3].Number);
            if (leaves[index].Section == "spoken")
                return Append(Spoken, row);
            return leaves[index].Section == "words" ? Append(Words, row) : Append(Utterance.Phones, row);
        }

        /// <summary>Each row after a <c>#</c> is an end time, a colour and a phone.</summary>
        private string ReadDurations(List<int> codes, int first)
        {
            if (first == codes.Count || codes[first] != '#')
                return "this is neither a baked utterance nor MaryTTS's durations";
            Utterance.Alphabet = Alphabet.Sampa;
            var field = new List<int>();
            var fields = new List<string>();
            int line = 1;
            double start = 0.0;
            for (int index = 0; index < codes.Count + 1; index++)
            {
                int code = index < codes.Count ? codes[index] : 0xA;
                if (code > ' ' && index > first)
                {
                    field.Add(code);
                }
                else if (field.Count > 0)
                {
                    fields.Add(Support.FromCodePoints(field));
                    field.Clear();
                }
                if ((code == 0xA || code == 0xD) && fields.Count > 0)
                {
                    double end = NumberText.ParseDecimal(fields[0], -1.0);
                    string fault = fields.Count != 3 || end < 0.0
                        ? "expected an end time, a number and a phone"
                        : Append(Utterance.Phones, new Phone(fields[2], start, end));
                    if (fault != "")
                        return Json.At(line) + fault;
                    start = end;
                    fields.Clear();
                }
                line += code == 0xA ? 1 : 0;
            }
            return "";
        }

        private static string Append(List<Phone> rows, Phone row)
        {
            if (rows.Count == Utterance.MostPhones)
                return "there are over 200,000";
            Status status = Utterance.Judge(row, rows.Count > 0 ? rows[rows.Count - 1].Start : 0.0);
            if (status != Status.Ok)
                return Json.Quoted(row.Symbol)
                    + (status == Status.OutOfOrder ? " is out of order" : " is not within 0 to 14400 s");
            rows.Add(row);
            return "";
        }
    }
}
