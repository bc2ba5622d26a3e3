// Generated from mien/body/Obstacle.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// All within <c>Radius</c> of a line on the floor: a wall with round ends, or a pillar if the line is a point.
    /// </summary>
    internal readonly struct Obstacle
    {
        public const double Far = 1000000000.0;

        public readonly Vec3 Start;
        public readonly Vec3 End;
        public readonly double Radius;

        public Obstacle(Vec3 start, Vec3 end, double radius)
        {
            Start = start;
            End = end;
            Radius = radius;
        }

        /// <summary>From a point on the floor to the nearest point of its line.</summary>
        public Vec3 LineFrom(Vec3 point)
        {
            Vec3 span = End.Minus(Start);
            double share = point.Minus(Start).Dot(span) / Support.Max(span.Dot(span), 1e-12);
            return Start.Lerp(End, Scalar.Clamp(share, 0.0, 1.0)).Minus(point);
        }

        /// <summary>How far a point is from its surface.</summary>
        public double Gap(Vec3 point) => LineFrom(point).Length() - Radius;

        /// <summary>
        /// How far a point can go along the unit vector <c>way</c> before it is within <c>margin</c>, or <c>Far</c>.
        /// One that is already that near may come no nearer.
        /// </summary>
        public double Run(Vec3 point, Vec3 way, double margin)
        {
            double reach = Support.Max(0.0001, Support.Min(Radius + margin, LineFrom(point).Length() - 0.0001));
            double ends = Support.Min(Meeting(Start.Minus(point), way, reach), Meeting(End.Minus(point), way, reach));
            Vec3 span = End.Minus(Start);
            Vec3 normal = new Vec3(span.Z, 0.0, -span.X).UnitOr(Vec3.Zero);
            double aside = point.Minus(Start).Dot(normal);
            double closing = aside > 0.0 ? -way.Dot(normal) : way.Dot(normal);
            if (closing < 1e-9 || Math.Abs(aside) < reach)
                return ends;
            double distance = (Math.Abs(aside) - reach) / closing;
            double along = point.Plus(way.Scaled(distance)).Minus(Start).Dot(span);
            return along >= 0.0 && along <= span.Dot(span) ? distance : ends;
        }

        /// <summary>When a point that leaves the origin at <c>velocity</c> enters a circle, or <c>Far</c>.</summary>
        public static double Meeting(Vec3 centre, Vec3 velocity, double reach)
        {
            double closing = centre.Dot(velocity);
            double square = velocity.Dot(velocity);
            double room = closing * closing - square * (centre.Dot(centre) - reach * reach);
            return closing <= 1e-9 || room <= 0.0 ? Far : Support.Max(0.0, (closing - Math.Sqrt(room)) / square);
        }
    }
}
