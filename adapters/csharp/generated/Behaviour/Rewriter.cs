// Generated from mien/behaviour/Rewriter.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// What confidence, importance and urgency do to a script before a voice speaks it.
    ///
    /// Each word has a level of doubt at which it stumbles, drawn from the text and the seed alone. So less confidence
    /// only ever adds stumbles to those that more would have.
    /// </summary>
    internal sealed class Rewriter
    {
        private const double Never = 1000000000.0;
        private static readonly string[] Fillers = { "um,", "uh,", "um,", "er," };

        private readonly RandomStream _draws = new RandomStream();
        private readonly List<double> _thresholds = new List<double>();

        public void Rewrite(Script script, ConfidenceController settings, int seed)
        {
            var parse = new Parse(script);
            _draws.Restart(seed, "");
            foreach (Token token2 in parse.Tokens)
                _draws.Restart(Support.ToInt(_draws.Uniform() * 2000000000.0), token2.Base);
            var said = new History();
            for (int i = 0; i < parse.Tokens.Count; i++)
            {
                int sentence = script.Words[parse.Places[i]].Sentence;
                bool opens = i == 0 || sentence != script.Words[parse.Places[i - 1]].Sentence;
                bool isNewTerm = parse.IsTerm(i) && said.Add(parse.Tokens[i].Stem);
                double chance = opens ? settings.AtStart : isNewTerm
                    ? settings.BeforeNewWords : ChanceOf(parse, i, settings);
                double draw = _draws.Uniform();
                _thresholds.Add(chance > 0.0 ? draw / chance : Never);
            }

            var given = new List<ScriptWord>();
            foreach (ScriptWord word in script.Words)
                given.Add(word.Copy());
            script.Words.Clear();
            int token = 0;
            foreach (ScriptWord word in given)
            {
                Colour(word, settings);
                if (!word.IsFiller)
                {
                    Stumble(script, word, token, parse.IsEnglish, settings);
                    token++;
                }
                script.Words.Add(word.Copy());
            }
        }

        private static double ChanceOf(Parse parse, int i, ConfidenceController settings)
        {
            WordClass subject = parse.ClassOf(i);
            switch (subject)
            {
                case WordClass.Noun: return settings.BeforeNouns;
                case WordClass.Verb: return settings.BeforeVerbs;
                case WordClass.Preposition: return settings.BeforePrepositions;
                default: return 0.0;
            }
        }

        private static void Colour(ScriptWord word, ConfidenceController settings)
        {
            double gravity = settings.ImportanceOf(word);
            double haste = settings.UrgencyOf(word);
            word.Rate *= (1.0 - settings.Slowing * settings.DoubtOf(word)) * (1.0 - 0.12 * gravity)
                * (1.0 + 0.25 * haste);
            word.Pitch *= 1.0 - 0.04 * gravity + 0.08 * haste;
            word.Volume *= 1.0 + 0.15 * Support.Max(gravity, haste);
        }

        /// <summary>
        /// Puts a filler or a silence before <c>word</c>, which comes next in the script, if its doubt is great enough.
        /// </summary>
        private void Stumble(Script script, ScriptWord word, int token, bool mayFill, ConfidenceController settings)
        {
            double kind = _draws.Uniform();
            double size = _draws.Between(0.75, 1.25);
            double doubt = settings.DoubtOf(word);
            double patience = 1.0 - 0.5 * settings.UrgencyOf(word);
            int count = script.Words.Count;
            bool hasStumbled = word.IsHesitation || (count > 0 && script.Words[count - 1].IsFiller);
            if (hasStumbled || _thresholds[token] >= doubt * patience || !IsFirstOfNeighbours(token))
                return;

            double slower = 1.0 - settings.StumbleSlowing * doubt;
            word.Rate *= slower;
            if (count > 0 && script.Words[count - 1].Sentence == word.Sentence)
                script.Words[count - 1].Rate *= slower;
            if (!mayFill || kind >= settings.FillerShare)
            {
                word.IsHesitation = true;
                word.Pause = Support.Max(word.Pause, settings.Hesitation * size * patience * (0.6 + 0.4 * doubt));
                return;
            }
            script.Words.Add(FillerFor(word, Fillers[Support.ToInt(3.999 * kind / settings.FillerShare)]));
            word.Pause = 0.0;
        }

        /// <summary>Of two words in a row, only the one that needs less doubt may stumble.</summary>
        private bool IsFirstOfNeighbours(int token)
            => (token == 0 || _thresholds[token] < _thresholds[token - 1])
            && (token + 1 == _thresholds.Count || _thresholds[token] <= _thresholds[token + 1]);

        /// <summary>It takes over the word's pause, and its way of speaking.</summary>
        private static ScriptWord FillerFor(ScriptWord word, string sound)
        {
            ScriptWord filler = word.Copy();
            filler.Written = "";
            filler.Spoken = sound;
            filler.Ending = Ending.Comma;
            filler.Emphasis = 0.0;
            filler.IsFiller = true;
            return filler;
        }
    }
}
