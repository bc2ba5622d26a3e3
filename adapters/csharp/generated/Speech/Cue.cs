// Generated from mien/speech/Cue.hx. Do not edit.

namespace Mien
{
    /// <summary>One of a phone's sounds, with the times that were given for the whole phone.</summary>
    internal readonly struct Cue
    {
        public readonly Sound Sound;
        public readonly double Start;
        public readonly double End;

        /// <summary>Which of the phone's sounds it is, and how many there are.</summary>
        public readonly int Index;
        public readonly int Count;

        public Cue(Sound sound, double start, double end, int index, int count)
        {
            Sound = sound;
            Start = start;
            End = end;
            Index = index;
            Count = count;
        }
    }
}
