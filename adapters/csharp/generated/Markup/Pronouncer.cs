// Generated from mien/markup/Pronouncer.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Gives a Script's words the pronunciations of the contexts that they stand in.</summary>
    internal sealed class Pronouncer
    {
        /// <summary>A word that is longer is not looked up.</summary>
        private const int LongestWord = 220;

        /// <summary>Nor is a part with more signs in it than this, which bounds the work for each word.</summary>
        private const int MostSigns = 8;

        /// <summary>
        /// The contexts that hold, innermost last: each one's name, its day, and the word before which it ends.
        /// </summary>
        private readonly List<string> _names = new List<string>();
        private readonly List<int> _days = new List<int>();
        private readonly List<int> _ends = new List<int>();

        /// <summary>Whether the latest entry that was found took a full stop with it, as "Dr." does.</summary>
        private bool _tookStop = false;

        public Pronouncer(string context, int day)
        {
            _names.Add(context);
            _days.Add(day);
            _ends.Add(ScriptLimits.MostWords + 1);
        }

        /// <summary>A word that a tag has given a pronunciation keeps it.</summary>
        public void Apply(Lexicon lexicon, Script script)
        {
            int count = 0;
            int next = 0;
            for (int i = 0; i < script.Words.Count; i++)
            {
                if (script.Words[i].Written == "")
                    continue;
                while (_ends[_ends.Count - 1] <= count)
                {
                    Support.Pop(_names);
                    Support.Pop(_days);
                    Support.Pop(_ends);
                }
                while (next < script.Marks.Count && script.Marks[next].Word <= count)
                {
                    if (script.Marks[next].Kind == MarkKind.Context)
                        Enter(script.Marks[next]);
                    next++;
                }
                count++;
                if (script.Words[i].Spoken == script.Words[i].Written)
                    Pronounce(lexicon, script.Words[i], i == script.Words.Count - 1);
            }
            script.CountSentences();
        }

        private void Enter(Mark mark)
        {
            int outer = _ends.Count - 1;
            string name = mark.Name == "" ? _names[outer] : mark.Name;
            int day = mark.Date == "" ? _days[outer] : Writing.Day(mark.Date);
            int end = mark.Words > 0 && mark.Word + mark.Words < _ends[outer] ? mark.Word + mark.Words : _ends[outer];
            _names.Add(name);
            _days.Add(day);
            _ends.Add(end);
        }

        private void Pronounce(Lexicon lexicon, ScriptWord word, bool isLast)
        {
            List<int> codes = Support.CodePoints(word.Written);
            _tookStop = false;
            if (codes.Count <= LongestWord)
                word.Spoken = Replaced(lexicon, codes, 0);
            if (_tookStop)
            {
                word.Spoken += isLast && Writing.Ending(word.Spoken) == Ending.None ? "." : "";
                word.Ending = Writing.Ending(word.Spoken);
            }
        }

        /// <summary>
        /// The longest entry wins: "C++" before "C", and "RAAF" within "(RAAF-led)," or "RAAF's" but not in "RAAFA".
        /// </summary>
        private string Replaced(Lexicon lexicon, List<int> codes, int from)
        {
            int start = from;
            while (start < codes.Count && !Writing.IsLetter(codes[start]))
                start++;
            string lead = Writing.Part(codes, from, start);
            int end = start;
            int signs = 0;
            while (end < codes.Count && (Writing.IsLetter(codes[end]) || signs < MostSigns))
            {
                signs += Writing.IsLetter(codes[end]) ? 0 : 1;
                end++;
            }
            int shortest = end;
            while (end > start)
            {
                if (end == codes.Count || (!Writing.IsLetter(codes[end]) && !Joins(codes, end)))
                {
                    string said = lexicon.LookUp(Writing.Part(codes, start, end), _names[_names.Count - 1],
                        _days[_days.Count - 1]);
                    if (said != "")
                    {
                        _tookStop = codes[end - 1] == '.';
                        return lead + said + Rest(lexicon, codes, end);
                    }
                    shortest = end;
                }
                end--;
            }
            if (start == codes.Count)
                return lead;
            return lead + Writing.Part(codes, start, shortest) + Rest(lexicon, codes, shortest);
        }

        private string Rest(Lexicon lexicon, List<int> codes, int from)
        {
            if (from < codes.Count && IsApostrophe(codes[from]))
                return Writing.Part(codes, from, codes.Count);
            return Replaced(lexicon, codes, from);
        }

        /// <summary>
        /// The stop in "example.com" parts nothing, and nor does the apostrophe in "don't". That in "RAAF's" does.
        /// </summary>
        private static bool Joins(List<int> codes, int at)
        {
            if (at + 1 == codes.Count || !Writing.IsLetter(codes[at + 1]))
                return false;
            return codes[at] == '.' || (IsApostrophe(codes[at]) && codes[at + 1] != 's');
        }

        private static bool IsApostrophe(int code) => code == '\'' || code == 0x2019;
    }
}
