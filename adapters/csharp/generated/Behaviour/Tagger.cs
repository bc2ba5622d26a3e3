// Generated from mien/behaviour/Tagger.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Gives English words their classes: from short lists, then from their endings, then from their neighbours.
    /// </summary>
    internal sealed class Tagger
    {
        public readonly List<WordClass> Classes = new List<WordClass>();

        /// <summary>Whether each word is in none of the lists.</summary>
        public readonly List<bool> IsRare = new List<bool>();
        private readonly List<string> _known = new List<string>();
        private readonly List<WordClass> _knownClasses = new List<WordClass>();
        private readonly List<string> _verbs = Words.Split(WordLists.Verbs);
        private readonly List<string> _either = Words.Split(WordLists.Either);
        private readonly List<string> _subjects = Words.Split(WordLists.Subjects);
        private readonly List<string> _possessives = Words.Split(WordLists.Possessives);
        private readonly List<string> _copulas = Words.Split("am is are was were be been being 'm 're 's");
        private readonly List<string> _perfects = Words.Split("have has had having 've");
        private readonly List<string> _adjectiveEndings = Words.Split(
            "ful ous ive able ible less ical ial ual nal ral tal ic ish iest");

        public Tagger()
        {
            Learn(WordLists.Prepositions, WordClass.Preposition);
            Learn(WordLists.Auxiliaries, WordClass.Auxiliary);
            Learn(WordLists.Determiners, WordClass.Determiner);
            Learn(WordLists.Subjects + " " + WordLists.Possessives + " " + WordLists.Pronouns, WordClass.Pronoun);
            Learn(WordLists.Conjunctions, WordClass.Conjunction);
            Learn("not", WordClass.Particle);
            Learn(WordLists.Interjections, WordClass.Interjection);
            Learn(WordLists.Numerals, WordClass.Numeral);
            Learn(WordLists.Adverbs, WordClass.Adverb);
            Learn(WordLists.Adjectives, WordClass.Adjective);
            Learn(WordLists.Nouns, WordClass.Noun);
        }

        /// <summary>Fills <c>Classes</c> and <c>IsRare</c>, with one entry for each token.</summary>
        public void Tag(List<Token> tokens)
        {
            foreach (Token token in tokens)
            {
                bool isListed = _known.Contains(token.Base) || IsFormOf(token, _verbs) || IsFormOf(token, _either);
                IsRare.Add(!isListed);
                Classes.Add(Alone(token));
            }
            for (int i = 0; i < tokens.Count; i++)
            {
                WordClass settled = Among(tokens, i);
                Classes[i] = settled;
            }
        }

        /// <summary>
        /// Whether enough of the tokens that it has tagged are English. A few words that tell nothing are.
        /// </summary>
        public bool IsEnglish(List<Token> tokens)
        {
            List<string> foreign = Words.Split(WordLists.Foreign);
            double score = 0.8;
            for (int i = 0; i < tokens.Count; i++)
            {
                if (!tokens[i].IsAscii || foreign.Contains(tokens[i].Base))
                    score -= 1.0;
                else if (!IsRare[i] && tokens[i].Length > 1)
                    score += tokens[i].Length > 2 ? 1.0 : 0.5;
                else if (Classes[i] != WordClass.Numeral)
                    score -= 0.15;
            }
            return score >= 0.0;
        }

        private void Learn(string words, WordClass wordClass)
        {
            foreach (string word in Words.Split(words))
            {
                _known.Add(word);
                _knownClasses.Add(wordClass);
            }
        }

        private static bool IsFormOf(Token token, List<string> words)
            => words.Contains(token.Base)
            || (token.IsInflected && (words.Contains(token.Stem) || words.Contains(token.Stem + "e")));

        /// <summary>The likeliest class of a word by itself.</summary>
        private WordClass Alone(Token token)
        {
            int index = _known.IndexOf(token.Base);
            if (index >= 0)
                return _knownClasses[index];
            if (token.IsNumber)
                return WordClass.Numeral;
            if (IsFormOf(token, _verbs))
                return WordClass.Verb;
            if (token.IsName)
                return WordClass.Noun;
            if (token.EndsWith("ly"))
                return WordClass.Adverb;
            if (token.EndsWith("ed") || token.EndsWith("ing") || token.EndsWith("ize") || token.EndsWith("ify"))
                return WordClass.Verb;
            foreach (string ending in _adjectiveEndings)
            {
                if (token.EndsWith(ending) && !_either.Contains(token.Base))
                    return WordClass.Adjective;
            }
            return WordClass.Noun;
        }

        /// <summary>The class of a word, given those settled before it and the likeliest of those after.</summary>
        private WordClass Among(List<Token> tokens, int i)
        {
            Token token = tokens[i];
            WordClass own = Classes[i];
            WordClass next = token.IsLast || i + 1 == tokens.Count ? WordClass.Conjunction : Classes[i + 1];
            bool isBeforeNominal = next == WordClass.Noun || next == WordClass.Adjective || next == WordClass.Numeral;
            bool isBeforeSubject = next == WordClass.Pronoun && _subjects.Contains(tokens[i + 1].Base);
            bool isBeforeObject = next == WordClass.Determiner || next == WordClass.Pronoun;

            // Adverbs and "not" are looked past: "will not really matter".
            int at = i - 1;
            while (at >= 0 && i - at < 4 && !tokens[at].IsLast
                && (Classes[at] == WordClass.Adverb || tokens[at].Base == "not"))
            {
                at--;
            }
            bool isFirst = at < 0 || tokens[at].IsLast;
            WordClass before = isFirst ? WordClass.Conjunction : Classes[at];
            string previous = isFirst ? "" : tokens[at].Clitic == "" ? tokens[at].Base : tokens[at].Clitic;
            bool isInPhrase = at == i - 1
                && (before == WordClass.Determiner || before == WordClass.Adjective || _possessives.Contains(previous)
                || (before == WordClass.Noun && previous == "'s"));
            bool isModal = before == WordClass.Auxiliary && !_copulas.Contains(previous)
                && !_perfects.Contains(previous);
            bool wantsVerb = isModal || before == WordClass.Particle || previous == "'ll" || previous == "'d"
                || previous == "please" || (_subjects.Contains(previous) && !IsObject(tokens, at));

            if (token.Base == "to")
                return OpensInfinitive(tokens, i, next) ? WordClass.Particle : own;
            switch (own)
            {
                case WordClass.Noun:
                {
                    if (isInPhrase || token.IsName || before == WordClass.Preposition || _known.Contains(token.Base))
                        return own;
                    bool isEither = !IsRare[i];
                    bool mayOpen = before == WordClass.Conjunction || before == WordClass.Noun
                        || before == WordClass.Pronoun;
                    bool takesObject = isBeforeObject && !isBeforeSubject && (isEither || before != WordClass.Noun);
                    bool isLikely = isEither && (before == WordClass.Pronoun || (isFirst && !token.IsLast));
                    return wantsVerb || isLikely || (mayOpen && takesObject) ? WordClass.Verb : own;
                }
                case WordClass.Verb:
                    if (!isInPhrase || (!IsRare[i] && !token.IsInflected && IsFormOf(token, _verbs))
                        || previous == "that")
                    {
                        return own;
                    }
                    return token.EndsWith("ed") ? (next == WordClass.Noun ? WordClass.Adjective : own) : WordClass.Noun;
                case WordClass.Adjective: return wantsVerb && isBeforeObject ? WordClass.Verb : own;
                case WordClass.Preposition:
                {
                    if (token.Base == "like" && wantsVerb)
                        return WordClass.Verb;
                    bool isClause = isBeforeSubject && tokens[i + 1].Base != "you" && tokens[i + 1].Base != "it";
                    return isClause ? WordClass.Conjunction : own;
                }
                case WordClass.Auxiliary:
                {
                    if (_perfects.Contains(token.Base))
                        return next == WordClass.Verb || next == WordClass.Auxiliary || next == WordClass.Adverb
                            || next == WordClass.Particle || isBeforeSubject || token.Clitic != ""
                            ? own : WordClass.Verb;
                    bool isDo = token.Base == "do" || token.Base == "does" || token.Base == "did";
                    bool helps = token.Clitic != "" || next == WordClass.Particle || isBeforeSubject;
                    return isDo && !helps ? WordClass.Verb : own;
                }
                case WordClass.Determiner:
                {
                    if (token.Base == "that" && (isBeforeObject || (before == WordClass.Verb && isBeforeNominal)))
                        return WordClass.Conjunction;
                    bool canStandAlone = token.Base == "that" || token.Base == "this" || token.Base == "these"
                        || token.Base == "those";
                    return canStandAlone && (!isBeforeNominal || token.Clitic != "") ? WordClass.Pronoun : own;
                }
                default: return own;
            }
        }

        /// <summary>Whether the "you" or "it" there follows a verb or a preposition.</summary>
        private bool IsObject(List<Token> tokens, int i)
            => i > 0 && !tokens[i - 1].IsLast && (tokens[i].Base == "you" || tokens[i].Base == "it")
            && (Classes[i - 1] == WordClass.Verb || Classes[i - 1] == WordClass.Preposition);

        /// <summary>Whether the "to" there belongs to a verb.</summary>
        private bool OpensInfinitive(List<Token> tokens, int i, WordClass next)
        {
            if (next != WordClass.Noun)
                return next == WordClass.Auxiliary || next == WordClass.Adverb
                    || (next == WordClass.Verb && !tokens[i + 1].EndsWith("ing"));
            return !tokens[i + 1].IsName && !tokens[i + 1].IsInflected && !_known.Contains(tokens[i + 1].Base);
        }
    }
}
