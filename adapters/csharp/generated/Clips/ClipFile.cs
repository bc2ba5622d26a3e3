// Generated from mien/clips/ClipFile.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The text of a <c>.Clip</c> file: <c>mien.clip 1</c>, perhaps <c>Rate</c> and a number, then each curve's name
    /// and its numbers. Spaces, commas and line ends only separate, and <c>#</c> starts a comment.
    /// </summary>
    internal sealed class ClipFile
    {
        public const int Version = 1;

        /// <summary>
        /// The most characters that it reads: enough for the most numbers, as <c>Write</c> gives them.
        /// </summary>
        private const int Longest = 32000000;
        private const double NoNumber = 1e300;
        private const string NotAClip = "this is not a clip: it must start with \"mien.clip 1\"";
        private const int ForNothing = -1;
        private const int ForVersion = -2;
        private const int ForRate = -3;

        private readonly List<string> _names = new List<string>();
        private int _target = ForNothing;
        private bool _hasVersion = false;
        private int _line = 1;

        public ClipFile()
        {
            for (int curve = 0; curve < ClipDraft.CurveCount; curve++)
                _names.Add(Folded(ClipCheck.NameOf(curve)));
        }

        public static ClipDraft Read(string text)
        {
            var draft = new ClipDraft();
            if (Support.TextLength(text) > Longest)
            {
                draft._problem = "it has over 32,000,000 characters";
                return draft;
            }
            var file = new ClipFile();
            string fault = file.ReadWords(Support.CodePoints(text), draft);
            draft._problem = fault == "" ? "" : Json.At(file._line) + fault;
            return draft;
        }

        public static string Write(ClipDraft draft)
        {
            string head = "mien.clip " + NumberText.Format((double)Version) + "\nrate " + NumberText.Format(draft.Rate);
            List<int> codes = Support.CodePoints(head);
            for (int curve = 0; curve < ClipDraft.CurveCount; curve++)
            {
                for (int i = 0; i < draft._curves[curve].Count; i++)
                {
                    string gap = i == 0 ? "\n" + ClipCheck.NameOf(curve) + " " : i % 12 == 0 ? "\n " : " ";
                    foreach (int code in Support.CodePoints(gap + NumberText.Format(draft._curves[curve][i])))
                        codes.Add(code);
                }
            }
            codes.Add(0xA);
            return Support.FromCodePoints(codes);
        }

        private string ReadWords(List<int> codes, ClipDraft draft)
        {
            int start = 0;
            bool isComment = false;
            int end = codes.Count + 1;
            for (int at = 0; at < end; at++)
            {
                int code = at < codes.Count ? codes[at] : ' ';
                if (!isComment && code > ' ' && code != ',' && code != '#' && code != 0xFEFF)
                    continue;
                if (at > start)
                {
                    string fault = ReadWord(codes, start, at, draft);
                    if (fault != "")
                        return fault;
                }
                start = at + 1;
                bool isBeforeFeed = start < codes.Count && codes[start] == 0xA;
                bool endsLine = code == 0xA || (code == 0xD && !isBeforeFeed);
                isComment = (isComment || code == '#') && !endsLine;
                _line += endsLine && start < codes.Count ? 1 : 0;
            }
            return !_hasVersion ? NotAClip : _target == ForRate ? "rate needs a number" : "";
        }

        private string ReadWord(List<int> codes, int start, int end, ClipDraft draft)
        {
            if (end - start > 64)
                return _hasVersion ? "a word has over 64 characters" : NotAClip;
            double number = codes[start] <= '9' ? NumberIn(codes, start, end) : NoNumber;
            if (number == NoNumber)
                return ReadName(TextIn(codes, start, end), draft);
            if (_target >= 0)
            {
                draft._curves[_target].Add(number);
                return "";
            }
            int wanted = _target;
            _target = ForNothing;
            if (wanted == ForRate)
            {
                draft.Rate = number;
                return ClipCheck.IsRate(number) ? "" : "the rate must be from 1 to 240";
            }
            if (wanted == ForNothing)
                return _hasVersion ? "expected the name of a curve before this number" : NotAClip;
            _hasVersion = number == Version;
            if (number > Version)
                return "it has version " + NumberText.Format(number) + ", which is newer than this Mien; upgrade Mien";
            return _hasVersion ? "" : NotAClip;
        }

        private string ReadName(string name, ClipDraft draft)
        {
            if (!_hasVersion)
            {
                bool isFirst = _target == ForNothing;
                _target = ForVersion;
                return isFirst && Folded(name) == "mien.clip" ? "" : NotAClip;
            }
            if (_target == ForRate)
                return "rate needs a number";
            _target = Folded(name) == "rate" ? ForRate : _names.IndexOf(Folded(name));
            if (_target == ForRate)
                return "";
            if (_target < 0)
                return Json.Quoted(name) + " is not a number, a bone, a face channel, \"position\" or \"rate\"";
            bool isRepeated = draft._lines[_target] > 0;
            draft._lines[_target] = _line;
            return isRepeated ? name + " is given twice" : "";
        }

        /// <summary>Names match in any case, with or without underscores.</summary>
        private static string Folded(string name)
        {
            var letters = new List<int>();
            foreach (int code in Support.CodePoints(name))
            {
                if (code != '_')
                    letters.Add(code >= 'A' && code <= 'Z' ? code + 32 : code);
            }
            return Support.FromCodePoints(letters);
        }

        private static string TextIn(List<int> codes, int start, int end)
        {
            var word = new List<int>();
            for (int i = start; i < end; i++)
                word.Add(codes[i]);
            return Support.FromCodePoints(word);
        }

        /// <summary>A short decimal is read in place, since a file is little else.</summary>
        private static double NumberIn(List<int> codes, int start, int end)
        {
            int first = codes[start] == '-' ? start + 1 : start;
            double digits = 0.0;
            double scale = 0.0;
            for (int at = first; at < end; at++)
            {
                int digit = codes[at] - '0';
                if (digit >= 0 && digit <= 9 && at - first < 15)
                {
                    digits = 10.0 * digits + digit;
                    scale *= 10.0;
                }
                else if (codes[at] == '.' && scale == 0.0 && end - first > 1)
                {
                    scale = 1.0;
                }
                else
                {
                    return NumberText.ParseDecimal(TextIn(codes, start, end), NoNumber);
                }
            }
            return first == end ? NoNumber : (first > start ? -digits : digits) / Support.Max(scale, 1.0);
        }
    }
}
