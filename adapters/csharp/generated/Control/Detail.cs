// Generated from mien/control/Detail.hx. Do not edit.

namespace Mien
{
    /// <summary>The level of detail from which each thing is left out.</summary>
    internal static class Detail
    {
        public const int Eyes = 1;
        public const int Fingers = 1;
        public const int Face = 2;
        public const int Idle = 3;
        public const int Never = 4;

        /// <summary>For each Layer.</summary>
        public static readonly int[] Layers = { Never, Idle, Never, Never, Never, Never, Face, Face, Eyes };
    }
}
