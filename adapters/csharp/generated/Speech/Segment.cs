// Generated from mien/speech/Segment.hx. Do not edit.

namespace Mien
{
    /// <summary>One sound, and when the mouth makes it.</summary>
    internal readonly struct Segment
    {
        public readonly Sound Sound;
        public readonly double Start;
        public readonly double End;

        /// <summary>When the lips are free to round for it: before <c>Start</c>, if tongue sounds come first.</summary>
        public readonly double LipsFree;

        public Segment(Sound sound, double start, double end, double lipsFree)
        {
            Sound = sound;
            Start = start;
            End = end;
            LipsFree = lipsFree;
        }
    }
}
