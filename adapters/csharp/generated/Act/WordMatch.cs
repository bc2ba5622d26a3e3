// Generated from mien/act/WordMatch.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Times a Script's words by a voice's or an aligner's rows, which may split, join, respell, add or drop words.
    ///
    /// It compares letters alone. Words that it finds take their letters' times, and the rest share the time between.
    /// </summary>
    internal sealed class WordMatch
    {
        /// <summary>How far it looks to get back in step, which keeps the work linear.</summary>
        private const int MostWordsSkipped = 8;
        private const int MostPiecesSkipped = 24;

        /// <summary>A word this short is found by chance too easily, so the next must follow it.</summary>
        private const int Short = 3;

        /// <summary>
        /// The rows' letters, with their times, and whether each begins a piece: a row, or a word within one.
        /// </summary>
        private readonly List<int> _letters = new List<int>();
        private readonly List<double> _starts = new List<double>();
        private readonly List<double> _ends = new List<double>();
        private readonly List<bool> _begins = new List<bool>();

        /// <summary>Each word's letters, as spoken and then as written.</summary>
        private readonly List<List<int>> _spellings = new List<List<int>>();

        /// <summary>The first word that has no time yet, and the first letter that no word has.</summary>
        private int _waiting = 0;
        private int _unclaimed = 0;

        /// <summary><c>rows</c> are not empty, and their times are finite.</summary>
        public void Time(Script script, List<Phone> rows)
        {
            if (IsOneEach(script, rows))
                return;
            foreach (ScriptWord word2 in script.Words)
            {
                _spellings.Add(Writing.Letters(word2.Spoken));
                _spellings.Add(Writing.Letters(word2.Written));
            }
            foreach (Phone row in rows)
                AddRow(row);
            if (_letters.Count == 0)
            {
                double end = Support.Max(rows[0].Start, rows[rows.Count - 1].End);
                WordTimes.Spread(script, 0, WordTimes.Guess(script, 0, script.Words.Count), rows[0].Start, end);
                return;
            }
            int word = 0;
            int letter = 0;
            while (word < script.Words.Count && letter < _letters.Count)
            {
                bool isFound = ClaimNear(script, word, letter);
                word = isFound ? _waiting : word + 1;
                letter = isFound ? _unclaimed : NextPiece(letter);
            }
            Share(script, script.Words.Count, _letters.Count);
        }

        /// <summary>Takes the rows outright if each is its word's, or has no text.</summary>
        private static bool IsOneEach(Script script, List<Phone> rows)
        {
            if (rows.Count != script.Words.Count)
                return false;
            double reached = 0.0;
            for (int i = 0; i < rows.Count; i++)
            {
                string text = rows[i].Symbol;
                if (text != "" && text != script.Words[i].Spoken && text != script.Words[i].Written)
                    return false;
                reached = Support.Max(reached, rows[i].Start);
                script.Words[i].Start = reached;
                script.Words[i].End = Support.Max(reached, rows[i].End);
            }
            return true;
        }

        private void AddRow(Phone row)
        {
            int first = _letters.Count;
            foreach (string piece in Words.Split(row.Symbol))
            {
                int opening = _letters.Count;
                foreach (int letter in Writing.Letters(piece))
                {
                    _begins.Add(_letters.Count == opening || letter >= 0x2E80);
                    _letters.Add(letter);
                }
            }
            int count = _letters.Count - first;
            double start = first == 0 ? row.Start : Support.Max(row.Start, _starts[first - 1]);
            for (int i = 0; i < count; i++)
            {
                _starts.Add(Scalar.Lerp(start, Support.Max(start, row.End), (double)i / count));
                _ends.Add(Scalar.Lerp(start, Support.Max(start, row.End), (double)(i + 1) / count));
            }
        }

        /// <summary>Claims the match that skips the fewest words and pieces, if there is one.</summary>
        private bool ClaimNear(Script script, int word, int letter)
        {
            var places = new List<int> { letter };
            for (int distance = 0; distance < MostWordsSkipped + MostPiecesSkipped; distance++)
            {
                for (int skipped = 0; skipped < MostWordsSkipped + 1; skipped++)
                {
                    if (skipped > distance || distance - skipped >= places.Count
                        || word + skipped >= script.Words.Count)
                    {
                        continue;
                    }
                    int from = places[distance - skipped];
                    int to = MatchEnd(word + skipped, from);
                    bool isInStep = word + skipped == _waiting && from == _unclaimed;
                    if (to > from && (isInStep || to - from > Short || IsFollowed(word + skipped, to)))
                    {
                        Share(script, word + skipped, from);
                        script.Words[_waiting].Start = _starts[from];
                        script.Words[_waiting].End = _ends[to - 1];
                        _waiting++;
                        _unclaimed = to;
                        return true;
                    }
                }
                if (places.Count <= MostPiecesSkipped)
                    places.Add(NextPiece(places[places.Count - 1]));
            }
            return false;
        }

        private bool IsFollowed(int word, int letter)
            => 2 * word + 2 == _spellings.Count ? letter == _letters.Count : MatchEnd(word + 1, letter) > letter;

        /// <summary>Where a word ends if it stands at <c>from</c>, in either spelling; or else <c>from</c>.</summary>
        private int MatchEnd(int word, int from)
        {
            for (int form = 2 * word; form < 2 * word + 2; form++)
            {
                List<int> spelling = _spellings[form];
                int to = from;
                while (to - from < spelling.Count && to < _letters.Count && _letters[to] == spelling[to - from])
                    to++;
                if (to > from && to - from == spelling.Count && (to == _letters.Count || _begins[to]))
                    return to;
            }
            return from;
        }

        private int NextPiece(int letter)
        {
            int next = letter < _letters.Count ? letter + 1 : letter;
            while (next < _letters.Count && !_begins[next])
                next++;
            return next;
        }

        /// <summary>
        /// The words before <c>word</c> get the pieces before <c>letter</c>: one each if they are as many, or else a
        /// share.
        /// </summary>
        private void Share(Script script, int word, int letter)
        {
            int pieces = 0;
            for (int i = _unclaimed; i < letter; i++)
                pieces += _begins[i] ? 1 : 0;
            if (pieces == word - _waiting)
            {
                for (int i = _waiting; i < word; i++)
                {
                    script.Words[i].Start = _starts[_unclaimed];
                    _unclaimed = NextPiece(_unclaimed);
                    script.Words[i].End = _ends[_unclaimed - 1];
                }
            }
            else if (word > _waiting)
            {
                double after = pieces > 0 ? _ends[letter - 1] : letter < _letters.Count
                    ? _starts[letter] : _ends[letter - 1];
                double before = pieces > 0 ? _starts[_unclaimed] : letter > 0
                    ? Support.Min(_ends[letter - 1], after) : after;
                WordTimes.Spread(script, _waiting, WordTimes.Guess(script, _waiting, word), before,
                    Support.Max(before, after));
            }
            _waiting = word;
        }
    }
}
