// Generated from mien/markup/ScriptWord.hx. Do not edit.

namespace Mien
{
    /// <summary>A word of a Script, and how it is to be said.</summary>
    public sealed class ScriptWord
    {
        /// <summary>As captions show it, with its punctuation; "" for an inserted filler.</summary>
        public string Written = "";

        /// <summary>What the voice is given, with its punctuation. It may be several words.</summary>
        public string Spoken = "";

        /// <summary>Which sentence it is in, counted from 0.</summary>
        public int Sentence = 0;
        public Ending Ending = Ending.None;

        /// <summary>0 is none, 0.5 moderate and 1 strong.</summary>
        public double Emphasis = 0.0;

        /// <summary>Seconds of silence before it.</summary>
        public double Pause = 0.0;

        /// <summary>Factors on the voice's own; 1 changes nothing.</summary>
        public double Rate = 1.0;
        public double Pitch = 1.0;
        public double Volume = 1.0;

        /// <summary>From 0 to 1, or -1 where no tag sets them.</summary>
        public double Confidence = -1.0;
        public double Importance = -1.0;
        public double Urgency = -1.0;

        /// <summary>Whether it was inserted, as "um" is.</summary>
        public bool IsFiller = false;

        /// <summary>Whether its pause is a silent hesitation.</summary>
        public bool IsHesitation = false;

        /// <summary>Seconds into the line, once it is timed.</summary>
        public double Start = 0.0;
        public double End = 0.0;

        /// <summary>When its stressed syllable sounds.</summary>
        public double Stress = 0.0;

        /// <summary>How new it is to the listener, from 0 to 1.</summary>
        public double Novelty = 0.0;

        public ScriptWord Copy()
        {
            var word = new ScriptWord();
            word.CopyFrom(this);
            return word;
        }

        public void CopyFrom(ScriptWord other)
        {
            Written = other.Written;
            Spoken = other.Spoken;
            Sentence = other.Sentence;
            Ending = other.Ending;
            Emphasis = other.Emphasis;
            Pause = other.Pause;
            Rate = other.Rate;
            Pitch = other.Pitch;
            Volume = other.Volume;
            Confidence = other.Confidence;
            Importance = other.Importance;
            Urgency = other.Urgency;
            IsFiller = other.IsFiller;
            IsHesitation = other.IsHesitation;
            Start = other.Start;
            End = other.End;
            Stress = other.Stress;
            Novelty = other.Novelty;
        }
    }
}
