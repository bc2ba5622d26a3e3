// Generated from mien/body/Flight.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// A ramp, a platform or a flight of stairs: a rectangle of ground that rises from one end to the other.
    /// </summary>
    internal readonly struct Flight
    {
        /// <summary>The middle of its lower end.</summary>
        public readonly Vec3 Foot;

        /// <summary>From there to the middle of its upper end.</summary>
        public readonly Vec3 Span;
        public readonly double Width;

        /// <summary>How many risers it has, or 0 if it is smooth.</summary>
        public readonly int Steps;

        public Flight(Vec3 foot, Vec3 span, double width, int steps)
        {
            Foot = foot;
            Span = span;
            Width = width;
            Steps = steps;
        }

        /// <summary><c>Height.Nowhere</c> beyond its sides and ends.</summary>
        public double HeightAt(Vec3 point)
        {
            double x = point.X - Foot.X;
            double z = point.Z - Foot.Z;
            double square = Span.X * Span.X + Span.Z * Span.Z;
            double along = (x * Span.X + z * Span.Z) / square;
            double across = x * Span.Z - z * Span.X;

            // The ends reach a hair further, so that rounding leaves no crack between two that meet.
            if (Math.Abs(along - 0.5) > 0.500001 || 4.0 * across * across > Width * Width * square)
                return Height.Nowhere;
            return Foot.Y + Span.Y * (Steps == 0 ? along : Support.Min(1.0, (Math.Floor(along * Steps) + 1.0) / Steps));
        }
    }
}
