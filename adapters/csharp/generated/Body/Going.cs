// Generated from mien/body/Going.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>Reads the ground ahead for how fast it can be walked. Its rates are tuned by eye.</summary>
    internal static class Going
    {
        /// <summary>
        /// Metres between the heights that it reads, of which <c>Behind</c> lie behind the root and <c>Ahead</c> before
        /// it.
        /// </summary>
        private const double Spacing = 0.1;
        private const int Behind = 3;
        private const int Ahead = 16;

        /// <summary>The steepest slope that it takes: 42°.</summary>
        private const double Steepest = 0.9;

        /// <summary>The root stops this far short of a wall or a drop.</summary>
        private const double Brink = 0.35;

        /// <summary>
        /// It has slowed by this far from a slope or a step, as a foot sets out for its place about as early.
        /// </summary>
        private const double Notice = 1.0;

        /// <summary>
        /// The most speed for now, up to <c>cruise</c>; 0 at a wall or a drop. On stairs it is one tread for each step,
        /// and <c>surge</c>, the metres by which the last foot landed beyond its due, keeps the body in time with the
        /// treads.
        /// </summary>
        public static double Speed(Ground ground, Vec3 root, Vec3 line, double cruise, double surge)
        {
            Vec3 way = line.UnitOr(Vec3.Zero);
            double limit = cruise;
            double lastEdge = -9.0;
            double before = ground.Under(root.Minus(way.Scaled(Spacing * Behind)));
            for (int index = 1 - Behind; index < Ahead + 1; index++)
            {
                double far = Spacing * index;
                double height = ground.Under(root.Plus(way.Scaled(far)));
                double rise = Math.Abs(height - before);
                double edge = rise > 0.04 ? FindEdge(ground, root, way, far, before, height) : far;
                bool isStep = edge < far;
                if (rise > (isStep ? Height.TallestStep : Steepest * Spacing) || height == Height.Nowhere)
                {
                    if (edge > 0.0)
                        return Support.Min(limit, Slowing(edge > line.Length() + 0.1 ? 0.4 : 0.0, edge - Brink));
                }
                else if (isStep)
                {
                    double tread = Scalar.Clamp(edge - lastEdge, 0.2, 0.5) * (1.0 + 1.5 * surge);
                    limit = Support.Min(limit, Slowing(tread * Gait.SlowestCadence, edge - Notice));
                    lastEdge = edge;
                }
                else if (rise > 0.008)
                {
                    double pace = Scalar.Lerp(1.5, 0.5, Scalar.Ramp(rise / Spacing, 0.08, 0.6));
                    limit = Support.Min(limit, Slowing(pace, far - Notice));
                }
                before = height;
            }
            return limit;
        }

        /// <summary>
        /// Where a step lies in the stretch that ends at <c>far</c>; or <c>far</c> itself, if the stretch is a slope.
        /// </summary>
        private static double FindEdge(Ground ground, Vec3 root, Vec3 way, double far, double first, double last)
        {
            double start = far - Spacing;
            double length = Spacing;
            for (int index = 0; index < 4; index++)
            {
                length *= 0.5;
                double share = (ground.Under(root.Plus(way.Scaled(start + length))) - first) / (last - first);
                if (index == 0 && Math.Abs(share - 0.5) < 0.25)
                    return far;
                if (share < 0.5)
                    start += length;
            }
            return start + 0.5 * length;
        }

        private static double Slowing(double speed, double distance)
            => Math.Sqrt(speed * speed + 2.0 * Route.Braking * Support.Max(0.0, distance));
    }
}
