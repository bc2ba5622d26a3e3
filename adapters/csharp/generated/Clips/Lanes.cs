// Generated from mien/clips/Lanes.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// The lanes in which clips cross-fade, in the order in which they combine: five that replace, then five that add.
    /// The Arms track is two lanes, so that either arm can be taken from it.
    /// </summary>
    internal static class Lanes
    {
        public const int Ambient = 0;
        public const int Body = 1;

        /// <summary>Added to a lane, it gives the additive one of the same parts.</summary>
        public const int Adding = 5;
        public const int Count = 2 * Adding;
        private static readonly int[] Parts = { Part.All, Part.All, Part.LeftArm, Part.RightArm,
            Part.Head + Part.Lids + Part.Eyes + Part.Mouth + Part.UpperFace };

        /// <summary>For each ClipTrack, a bit for each of its replacing lanes.</summary>
        private static readonly int[] OfTrack = { 2, 12, 4, 8, 16, 1 };

        public static int PartsOf(int lane) => Parts[lane % Adding];

        public static bool IsOf(int lane, ClipTrack track) => (OfTrack[(int)track] & (1 << (lane % Adding))) != 0;
    }
}
