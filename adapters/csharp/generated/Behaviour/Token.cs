// Generated from mien/behaviour/Token.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A written word, taken apart for the Tagger.</summary>
    internal sealed class Token
    {
        /// <summary>In lower case, without punctuation or a clitic.</summary>
        public string Base { get; private set; } = "";

        /// <summary>Such as 's, 'll or n't; or nothing.</summary>
        public string Clitic { get; private set; } = "";

        /// <summary>The base without -s, -ed, -ing or a last e, so that a word's forms compare equal.</summary>
        public string Stem { get; private set; } = "";

        /// <summary>How many letters and digits the base has.</summary>
        public int Length { get; private set; } = 0;
        public bool IsInflected { get; private set; } = false;
        public bool IsNumber { get; private set; } = false;
        public bool IsAscii { get; private set; } = true;

        /// <summary>Five letters or more; or two, in a script that writes whole syllables.</summary>
        public bool IsLong { get; private set; } = false;

        /// <summary>Whether it has a capital that opening a sentence does not explain.</summary>
        public bool IsName { get; private set; } = false;

        /// <summary>Whether punctuation parts it from the next word.</summary>
        public readonly bool IsLast;
        private readonly List<int> _letters = new List<int>();

        public Token(string text, bool opensSentence, bool isLast)
        {
            IsLast = isLast;
            var tail = new List<int>();
            foreach (int code in Support.CodePoints(text))
            {
                bool isCapital = code >= 'A' && code <= 'Z';
                int letter = isCapital || (code >= 0xC0 && code < 0xDF) ? code + 32 : code;
                bool isWritten = Passage.IsDigit(letter) || Passage.IsLetter(letter);
                if ((code == '\'' || code == 0x2019 /* ’ */) && TakesClitic() && tail.Count == 0)
                    tail.Add('\'');
                else if (isWritten && tail.Count > 0)
                    tail.Add(letter);
                else if (isWritten)
                    _letters.Add(letter);
                IsName = IsName || (isCapital && (_letters.Count > 1 || !opensSentence));
                IsAscii = IsAscii && (letter < 128 || !isWritten);
            }
            Split(tail);
            Base = Support.FromCodePoints(_letters);
            Length = _letters.Count;
            IsNumber = Length > 0 && Passage.IsDigit(_letters[0]);
            IsLong = Length > 4 || (Length > 1 && _letters[0] >= 0x2E80);
            Stem = Stemmed();
        }

        /// <summary>Whether the base has that ending, after two letters at least.</summary>
        public bool EndsWith(string ending)
        {
            List<int> codes = Support.CodePoints(ending);
            int start = _letters.Count - codes.Count;
            for (int i = 0; i < codes.Count; i++)
            {
                if (start < 2 || _letters[start + i] != codes[i])
                    return false;
            }
            return true;
        }

        /// <summary>Of single letters only "I" takes a clitic: not the O of O'Brien.</summary>
        private bool TakesClitic() => _letters.Count > 1 || (_letters.Count == 1 && _letters[0] == 'i');

        private void Split(List<int> tail)
        {
            Clitic = tail.Count > 1 ? Support.FromCodePoints(tail) : "";
            if (Clitic != "'t")
                return;
            // "Don't" is "do", but "can't" is "can", and "won't" and "ain't" are listed as "wont" and "aint".
            Clitic = "n't";
            string whole = Support.FromCodePoints(_letters);
            if (whole == "won" || whole == "ain")
                _letters.Add('t');
            else if (whole != "can")
                Support.Pop(_letters);
        }

        private string Stemmed()
        {
            List<int> kept = Support.Copy(_letters);
            int cut = EndsWith("ing") ? 3 : EndsWith("ed") && !EndsWith("eed") ? 2 : EndsWith("s") && !EndsWith("ss")
                ? 1 : 0;
            IsInflected = cut > 0 && Length > 3;
            for (int item = 0; item < (IsInflected ? cut : 0); item++)
                Support.Pop(kept);
            int last = kept.Count - 1;
            bool isDoubled = cut > 1 && last > 2 && kept[last] == kept[last - 1] && kept[last] != 'l'
                && kept[last] != 's';
            if (isDoubled || (last > 1 && kept[last] == 'e'))
                Support.Pop(kept);
            if (IsInflected && kept[kept.Count - 1] == 'i')
                kept[kept.Count - 1] = 'y';
            return Support.FromCodePoints(kept);
        }
    }
}
