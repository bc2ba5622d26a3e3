// Generated from mien/behaviour/Parse.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The grammar of a script's words, fillers apart: their classes, and each clause's theme and rheme.
    /// </summary>
    internal sealed class Parse
    {
        public readonly List<Token> Tokens = new List<Token>();

        /// <summary>Each token's index in the script's words.</summary>
        public readonly List<int> Places = new List<int>();
        public bool IsEnglish { get; private set; } = true;
        private readonly Tagger _tagger = new Tagger();
        private readonly List<bool> _rhemes = new List<bool>();

        public Parse(Script script)
        {
            int sentence = -1;
            for (int i = 0; i < script.Words.Count; i++)
            {
                ScriptWord word = script.Words[i];
                if (!word.IsFiller)
                {
                    Tokens.Add(new Token(word.Written, word.Sentence != sentence, word.Ending != Ending.None));
                    Places.Add(i);
                    sentence = word.Sentence;
                }
            }
            _tagger.Tag(Tokens);
            IsEnglish = _tagger.IsEnglish(Tokens);
            int first = 0;
            for (int i = 0; i < Tokens.Count; i++)
            {
                if (Tokens[i].IsLast || i + 1 == Tokens.Count)
                {
                    int start = IsEnglish ? RhemeStart(first, i + 1) : first + Support.ToInt((i + 1 - first) / 3.0);
                    for (int k = first; k < i + 1; k++)
                        _rhemes.Add(k >= start);
                    first = i + 1;
                }
            }
        }

        /// <summary>In any other language, long words count as nouns and short ones as particles.</summary>
        public WordClass ClassOf(int i)
        {
            if (IsEnglish)
                return _tagger.Classes[i];
            return Tokens[i].IsLong || Tokens[i].IsNumber || Tokens[i].IsLast ? WordClass.Noun : WordClass.Particle;
        }

        /// <summary>Whether it is in the part of its clause that says something of the topic.</summary>
        public bool IsRheme(int i) => _rhemes[i];

        /// <summary>
        /// Whether it may be a term of the subject at hand: a name, or a long noun that is not an everyday one.
        /// </summary>
        public bool IsTerm(int i) => ClassOf(i) == WordClass.Noun && _tagger.IsRare[i]
            && (Tokens[i].IsName || Tokens[i].Length > 6);

        /// <summary>How much a word of its class can tell, from 0 to 1.</summary>
        public double Content(int i)
        {
            WordClass subject = ClassOf(i);
            switch (subject)
            {
                case WordClass.Verb: case WordClass.Adjective: return 0.8;
                case WordClass.Adverb: case WordClass.Interjection: return Tokens[i].IsLast ? 0.7 : 0.0;
                case WordClass.Noun: case WordClass.Numeral: return Tokens[i].Length > 0 ? 1.0 : 0.0;
                default: return 0.0;
            }
        }

        /// <summary>
        /// The theme ends with the clause's head verb (ENGAGE), unless that would leave the rheme nothing.
        /// </summary>
        private int RhemeStart(int first, int limit)
        {
            int head = first - 1;
            for (int i = first; i < limit; i++)
            {
                WordClass wordClass = _tagger.Classes[i];
                bool isCopula = wordClass == WordClass.Pronoun && Tokens[i].Clitic != "";
                if (wordClass == WordClass.Verb || wordClass == WordClass.Auxiliary || isCopula)
                    head = i;
                if (wordClass == WordClass.Verb || (head >= first && Content(i) > 0.0))
                    break;
            }
            for (int i = head + 1; i < limit; i++)
            {
                if (Content(i) > 0.0)
                    return head + 1;
            }
            return head;
        }
    }
}
