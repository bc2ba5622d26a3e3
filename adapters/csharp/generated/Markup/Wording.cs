// Generated from mien/markup/Wording.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Gathers text into a Script's words, each in the style that holds at its first letter.</summary>
    internal sealed class Wording
    {
        /// <summary>No more loose punctuation than this joins one word.</summary>
        private const int MostTrailers = 8;

        public readonly ScriptWord Style = new ScriptWord();

        /// <summary>How many written words are complete.</summary>
        public int Count { get; private set; } = 0;

        /// <summary>The emphasis of the next word alone, or -1.</summary>
        public double Accent = -1.0;
        private readonly ScriptWord _word = new ScriptWord();
        private readonly List<int> _written = new List<int>();
        private readonly List<int> _spoken = new List<int>();
        private bool _hasLetters = false;
        private bool _isSpaced = false;
        private int _trailers = 0;
        private double _pause = 0.0;

        /// <summary>The first mark that has no word yet.</summary>
        private int _firstMark = 0;

        public void AddText(string text, Script script)
        {
            foreach (int code in Support.CodePoints(text))
            {
                if (script.IsTooLong())
                    return;
                if (Writing.IsSpace(code))
                {
                    EndWord(script);
                    _isSpaced = true;
                    continue;
                }
                if (Writing.IsLetter(code))
                {
                    if (_hasLetters && _written.Count > 0 && Writing.SplitsAfter(_written[_written.Count - 1]))
                        EndWord(script);
                    TakeStyle();
                }
                _written.Add(code);
                _spoken.Add(code);
            }
        }

        /// <summary>
        /// Adds what is written one way and spoken another, as one word. Punctuation that touches it joins it.
        /// </summary>
        public void AddWhole(string shown, string said)
        {
            TakeStyle();
            Writing.Append(_written, shown);
            Writing.Append(_spoken, said);
        }

        /// <summary>
        /// The silence goes before the next word. Marks that are waiting for that word happen before it.
        /// </summary>
        public void AddPause(double seconds, Script script)
        {
            Interrupt(script);
            _pause = Support.Min(_pause + seconds, ScriptLimits.LongestPause);
        }

        /// <summary>Adds a mark at this place.</summary>
        public void AddMark(Mark mark, Script script)
        {
            Interrupt(script);
            mark.Word = Count;
            // Until its word comes, it keeps the pause so far, to learn how much follows.
            mark.Time = _pause;
            script.Marks.Add(mark);
        }

        /// <summary>Ends a word that has begun, but leaves an opening quote for the next.</summary>
        public void Interrupt(Script script)
        {
            if (_hasLetters || (!_isSpaced && Count > 0))
                EndWord(script);
        }

        public void EndSentence(Script script)
        {
            EndWord(script);
            int last = script.Words.Count - 1;
            if (last >= 0 && (script.Words[last].Ending == Ending.None || script.Words[last].Ending == Ending.Comma))
                script.Words[last].Ending = Ending.Stop;
        }

        public void Finish(Script script)
        {
            EndWord(script);
            script.Pause = _pause;
            SettleMarks(script);
        }

        public void EndWord(Script script)
        {
            if (_written.Count == 0 && _spoken.Count == 0)
            {
                _hasLetters = false;
                return;
            }
            int last = script.Words.Count - 1;
            if (!_hasLetters && last >= 0 && _trailers < MostTrailers && Writing.Trails(_written))
            {
                string text = (_isSpaced ? " " : "") + Support.FromCodePoints(_written);
                script.Words[last].Written += script.Words[last].Written == "" ? "" : text;
                script.Words[last].Spoken += text;
                if (Writing.Ending(text) != Ending.None)
                    script.Words[last].Ending = Writing.Ending(text);
                _trailers++;
            }
            else
            {
                if (!_hasLetters)
                    TakeStyle();
                _word.Written = Support.FromCodePoints(_written);
                _word.Spoken = Support.FromCodePoints(_spoken);
                _word.Ending = Writing.Ending(_word.Spoken);
                _word.Pause = _pause;
                script.Words.Add(_word.Copy());
                if (_written.Count > 0)
                {
                    SettleMarks(script);
                    Count++;
                }
                _pause = 0.0;
                _trailers = 0;
            }
            _written.Clear();
            _spoken.Clear();
            _hasLetters = false;
            _isSpaced = false;
        }

        private void TakeStyle()
        {
            if (!_hasLetters)
            {
                _word.CopyFrom(Style);
                _word.Emphasis = Accent < 0.0 ? _word.Emphasis : Accent;
                Accent = -1.0;
            }
            _word.Emphasis = Support.Max(_word.Emphasis, Style.Emphasis);
            _hasLetters = true;
        }

        private void SettleMarks(Script script)
        {
            for (int i = _firstMark; i < script.Marks.Count; i++)
            {
                if (script.Marks[i].Early < 0.0)
                    script.Marks[i].Early = Support.Max(0.0, _pause - script.Marks[i].Time);
                script.Marks[i].Time = 0.0;
            }
            _firstMark = script.Marks.Count;
        }
    }
}
