// Generated from mien/act/Spot.hx. Do not edit.

namespace Mien
{
    /// <summary>A place as a tag gives it.</summary>
    internal readonly struct Spot
    {
        public const int Unnamed = -1;
        public const int Viewer = -2;
        public static readonly Spot Nowhere = new Spot(-3, Vec3.Zero, false);

        /// <summary>Which of the host's places it is, or one of the above.</summary>
        public readonly int Index;
        public readonly Vec3 Point;

        /// <summary>Whether <c>Point</c> is a direction from the character's head.</summary>
        public readonly bool IsDirection;

        public Spot(int index, Vec3 point, bool isDirection)
        {
            Index = index;
            Point = point;
            IsDirection = isDirection;
        }

        public bool IsKnown() => Index >= Viewer;
    }
}
