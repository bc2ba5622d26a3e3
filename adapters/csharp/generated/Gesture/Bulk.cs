// Generated from mien/gesture/Bulk.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>A rounded column of flesh, oval in section, that stands along the Y axis of its frame.</summary>
    internal readonly struct Bulk
    {
        public readonly Placement Frame;

        /// <summary>Half of the length of its straight part.</summary>
        public readonly double Height;

        /// <summary>Its radii across, and from front to back.</summary>
        public readonly double Width;
        public readonly double Depth;

        public Bulk(Placement frame, double height, double width, double depth)
        {
            Frame = frame;
            Height = height;
            Width = width;
            Depth = depth;
        }

        /// <summary>About the shortest move that takes a ball out of it.</summary>
        public Vec3 Push(Vec3 centre, double radius)
        {
            Vec3 p = Frame.ToLocal(centre);
            double across = Width + radius;
            double through = Depth + radius;
            double x = p.X / across;
            double y = (p.Y - Scalar.Clamp(p.Y, -Height, Height)) / through;
            double z = p.Z / through;
            double square = x * x + y * y + z * z;
            if (square >= 1.0)
                return Vec3.Zero;

            // The way out flips at the very middle, so the push fades to nothing there.
            double @out = Math.Sqrt(square);
            var slope = new Vec3(x / across, y / through, z / through);
            return Frame.Rotation.Rotate(slope.Scaled(@out
                * (1.0 - @out) / (slope.Dot(slope) + 0.03 / (through * through))));
        }
    }
}
