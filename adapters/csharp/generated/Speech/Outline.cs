// Generated from mien/speech/Outline.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>What a script needs to know of its line's sounds.</summary>
    internal sealed class Outline
    {
        /// <summary>In order of time.</summary>
        public readonly List<Vowel> Vowels = new List<Vowel>();

        /// <summary>When the first sound starts and the last one ends; both 0 if there are none.</summary>
        public double Start { get; internal set; } = 0.0;
        public double End { get; internal set; } = 0.0;

        public void Clear()
        {
            Vowels.Clear();
            Start = 0.0;
            End = 0.0;
        }

        /// <summary>A piece that comes out of its turn adds no vowels.</summary>
        public void Add(Piece piece)
        {
            foreach (Vowel vowel in piece.Vowels)
            {
                if (Vowels.Count == 0 || vowel.Time >= Vowels[Vowels.Count - 1].Time)
                    Vowels.Add(vowel);
            }
            foreach (Cue cue in piece.Cues)
            {
                if (cue.Sound.Viseme != Viseme.Sil && (End == 0.0 || cue.Start < Start))
                    Start = cue.Start;
                if (cue.Sound.Viseme != Viseme.Sil && cue.End > End)
                    End = cue.End;
            }
        }
    }
}
