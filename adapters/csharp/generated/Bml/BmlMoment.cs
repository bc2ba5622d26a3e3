// Generated from mien/bml/BmlMoment.hx. Do not edit.

namespace Mien
{
    /// <summary>A time that a constraint speaks of: a point of the network, and milliseconds after it.</summary>
    internal readonly struct BmlMoment
    {
        public static readonly BmlMoment Unknown = new BmlMoment(-1, 0.0);

        public readonly int Point;
        public readonly double Offset;

        public BmlMoment(int point, double offset)
        {
            Point = point;
            Offset = offset;
        }
    }
}
