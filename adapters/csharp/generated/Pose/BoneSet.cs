// Generated from mien/pose/BoneSet.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// A set of bones in one Int: a bit for each up to the wrists, and one for all the fingers of each hand.
    /// </summary>
    internal static class BoneSet
    {
        /// <summary>How many bones have a bit of their own.</summary>
        public const int Singles = 25;
        public const int All = 0x7FFFFFF;

        /// <summary>For each bit, the set of those that hang straight from it.</summary>
        public static readonly int[] Children = { 0x2202, 0x4, 0x8, 0x220010, 0x20, 0x1C0, 0, 0, 0, 0x400, 0x800,
            0x1000, 0, 0x4000, 0x8000, 0x10000, 0, 0x40000, 0x80000, 0x100000, 0x2000000, 0x400000, 0x800000, 0x1000000,
            0x4000000, 0, 0 };
        private const int FingersPerHand = 15;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Of(Bone bone)
        {
            if ((int)bone < (int)Bone.LeftThumbMetacarpal)
                return 1 << (int)bone;
            return 1 << ((int)bone < (int)Bone.RightThumbMetacarpal ? Singles : Singles + 1);
        }

        /// <summary>The first of the bones that a bit stands for. They run up to the first of the next bit's.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int First(int bit) => bit <= Singles ? bit : Singles + FingersPerHand * (bit - Singles);
    }
}
