// Generated from mien/act/Repertoire.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Checks the names in a Script against what a character has. It changes nothing in the character.
    /// </summary>
    internal sealed class Repertoire
    {
        private readonly List<string> _expressions;
        private readonly List<string> _emotions;
        private readonly List<string> _clipNames;

        public Repertoire(FaceController face, EmotionController emotion, ClipsController clips)
        {
            _expressions = face.Expressions();
            _emotions = emotion.Emotions();
            _clipNames = clips.Names();
        }

        /// <summary>The moves in the order of Move, and then the shapes that a raised hand shows.</summary>
        public static List<string> Gestures()
        {
            List<string> names = Words.Split(MarkTags.Moves);
            foreach (string shape in Shapes())
                names.Add(shape);
            return names;
        }

        public static List<string> Shapes()
        {
            var items = new List<string>();
            foreach (string name in Names.HandShape)
                items.Add(name);
            return items;
        }

        public static List<string> Tracks()
        {
            var items = new List<string>();
            foreach (string name in Names.ClipTrack)
                items.Add(name);
            return items;
        }

        /// <summary>The place of a built-in name in any spelling, or -1.</summary>
        public static int IndexIn(List<string> names, string name)
        {
            var folded = new List<string>();
            foreach (string each in names)
                folded.Add(Writing.Folded(each));
            return folded.IndexOf(Writing.Folded(name));
        }

        /// <summary>Notes each mark with an unknown name, and takes it out.</summary>
        public void Check(Script script, Spots spots, Lexicon lexicon, Problem problem)
        {
            var areKnown = new List<bool>();
            foreach (Mark mark in script.Marks)
            {
                int before = problem.Count;
                Judge(mark, spots, lexicon, problem);
                areKnown.Add(problem.Count == before);
            }
            script.KeepMarks(areKnown);
        }

        private void Judge(Mark mark, Spots spots, Lexicon lexicon, Problem problem)
        {
            switch (mark.Kind)
            {
                case MarkKind.Expression: Expect(mark, "expression", _expressions, problem); break;
                case MarkKind.Emotion: Expect(mark, "emotion", _emotions, problem); break;
                case MarkKind.Gesture:
                    if (IndexIn(Gestures(), mark.Name) < 0)
                        Expect(mark, "gesture", Gestures(), problem);
                    break;
                case MarkKind.Shape:
                    if (IndexIn(Shapes(), mark.Name) < 0)
                        Expect(mark, "shape", Shapes(), problem);
                    break;
                case MarkKind.Clip:
                    Expect(mark, "clip", _clipNames, problem);
                    if (mark.Part != "" && IndexIn(Tracks(), mark.Part) < 0)
                        problem.AddUnknown(mark.Line, mark.Column, "track", mark.Part, Tracks());
                    break;
                case MarkKind.Signal: case MarkKind.Brows: break;
                case MarkKind.Context:
                    if (mark.Name != "")
                        Expect(mark, "context", lexicon.Contexts, problem);
                    break;
                default:
                    if (!spots.Find(mark).IsKnown())
                        spots.Explain(mark, problem);
                    break;
            }
        }

        private static void Expect(Mark mark, string what, List<string> known, Problem problem)
        {
            if (!known.Contains(mark.Name))
                problem.AddUnknown(mark.Line, mark.Column, what, mark.Name, known);
        }
    }
}
