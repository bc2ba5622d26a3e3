// Generated from mien/rig/Drive.hx. Do not edit.

namespace Mien
{
    /// <summary>A share of one shape's weight.</summary>
    internal readonly struct Drive
    {
        /// <summary>A Channel, or the key of an expression.</summary>
        public readonly int Source;
        public readonly int Shape;
        public readonly double Weight;

        /// <summary>Whether the shape could part the lips, and so gives way when they seal.</summary>
        public readonly bool YieldsToLips;

        /// <summary>Whether the shape could move the lids, and so gives way to a blink.</summary>
        public readonly bool YieldsToLids;

        public Drive(int source, int shape, double weight, bool yieldsToLips, bool yieldsToLids)
        {
            Source = source;
            Shape = shape;
            Weight = weight;
            YieldsToLips = yieldsToLips;
            YieldsToLids = yieldsToLids;
        }
    }
}
