// Generated from mien/body/Neighbours.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The nearest of the other characters that the host reports.</summary>
    internal sealed class Neighbours
    {
        internal const int Most = 12;
        private static readonly Vec3 Precedence = new Vec3(0.53, 0.0, 0.85);

        public readonly List<Mover> Movers = new List<Mover>();
        public readonly List<double> Radii = new List<double>();
        internal readonly List<int> _ids = new List<int>();

        /// <summary>
        /// Takes a sample. A newcomer replaces one no longer reported, or else the furthest, if it is nearer.
        /// </summary>
        public void Notice(int id, Vec3 point, double radius, double time, Vec3 here)
        {
            while (_ids.Count < Most)
            {
                _ids.Add(-1);
                Movers.Add(Mover.Unseen);
                Radii.Add(0.0);
            }
            int slot = _ids.IndexOf(id);
            if (slot < 0)
            {
                double furthest = point.Minus(here).WithY(0.0).Length();
                for (int index = 0; index < Most; index++)
                {
                    Mover mover = Movers[index];
                    double distance = mover.IsStale(time)
                        ? Obstacle.Far : mover.Position.Minus(here).WithY(0.0).Length();
                    if (distance > furthest)
                    {
                        furthest = distance;
                        slot = index;
                    }
                }
                if (slot < 0)
                    return;
                _ids[slot] = id;
                Movers[slot] = Mover.Unseen;
            }
            Movers[slot] = Movers[slot].SeenAt(point, time);
            Radii[slot] = radius;
        }

        /// <summary>
        /// How far a point <c>here</c> can go at <c>velocity</c> before it is within <c>margin</c> of someone, or about
        /// <c>Far</c>. It keeps no further from anyone than its <c>goal</c> is.
        /// </summary>
        public double Run(Vec3 here, Vec3 velocity, double margin, Vec3 goal, double time)
        {
            double seconds = Obstacle.Far;
            for (int index = 0; index < Movers.Count; index++)
            {
                Mover mover = Movers[index];
                if (mover.IsStale(time))
                    continue;

                // Whoever is behind must look out for themselves.
                Vec3 line = mover.PositionAt(time).Minus(here);
                if (line.Dot(velocity) > -0.3 * line.Length() * velocity.Length())
                {
                    double room = Scalar.Clamp(mover.Position.Minus(goal).Length() - Radii[index], 0.65 * margin,
                        margin);
                    double reach = 0.98 * Support.Min(Radii[index] + room, line.Length());
                    seconds = Support.Min(seconds, Obstacle.Meeting(line, velocity.Minus(mover.Velocity), reach));
                }
            }
            return seconds * velocity.Length();
        }

        /// <summary>Whether someone stands within <c>margin</c> of a point.</summary>
        public bool Occupy(Vec3 point, double margin, double time)
        {
            for (int index = 0; index < Movers.Count; index++)
            {
                Mover mover = Movers[index];
                bool isStanding = !mover.IsStale(time) && mover.Velocity.Length() < 0.5;
                if (isStanding && mover.Position.Minus(point).Length() < Radii[index] + margin)
                    return true;
            }
            return false;
        }

        /// <summary>
        /// The way away from all within <c>margin</c> who have the right of way, or zero. That goes by place along one
        /// odd direction, so that any two agree on it without a word, and one of any knot never has to yield.
        /// </summary>
        public Vec3 Retreat(Vec3 here, double margin, double time)
        {
            Vec3 away = Vec3.Zero;
            for (int index = 0; index < Movers.Count; index++)
            {
                Vec3 line = Movers[index].Position.Minus(here);
                if (!Movers[index].IsStale(time) && line.Length() < Radii[index] + margin && line.Dot(Precedence) > 0.0)
                    away = away.Minus(line.UnitOr(Vec3.Zero));
            }
            return away.UnitOr(Vec3.Zero);
        }
    }
}
