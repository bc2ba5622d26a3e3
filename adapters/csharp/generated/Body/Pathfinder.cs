// Generated from mien/body/Pathfinder.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The shortest way round the obstacles, by A* among the corners of an octagon drawn round each. It works on the
    /// floor, in the world's metres.
    /// </summary>
    internal sealed class Pathfinder
    {
        /// <summary>
        /// The room that the standard body needs around its root, and the room that a way is planned with.
        /// </summary>
        public const double Body = 0.25;
        private const double Room = 0.3;
        private const double Cosine = 0.9238795325112867;
        private const double Sine = 0.3826834323650898;

        /// <summary>In place of a corner's index.</summary>
        internal const int Goal = -1;

        public readonly List<Obstacle> Obstacles = new List<Obstacle>();

        /// <summary>The figure's size.</summary>
        public double Size = 1.0;

        /// <summary>Whether the last plan found no way.</summary>
        public bool IsLost { get; internal set; } = false;
        internal readonly List<Vec3> _corners = new List<Vec3>();
        internal readonly List<double> _costs = new List<double>();
        internal readonly List<int> _onward = new List<int>();
        internal readonly List<bool> _isClosed = new List<bool>();
        internal bool _hasPlan = false;
        internal Vec3 _goal = Vec3.Zero;
        internal int _aimed = Goal;

        public void Add(Obstacle obstacle)
        {
            Obstacles.Add(obstacle);
            while (_corners.Count < 8 * Obstacles.Count)
            {
                _corners.Add(Vec3.Zero);
                _costs.Add(0.0);
                _onward.Add(Goal);
                _isClosed.Add(false);
            }
            Forget();
        }

        public void Clear()
        {
            Obstacles.Clear();
            Forget();
        }

        public void Forget()
        {
            _hasPlan = false;
            IsLost = false;
            _aimed = Goal;
        }

        /// <summary>Whether a body fits at a point.</summary>
        public bool Admits(Vec3 point) => IsRoomy(point, Body * Size);

        /// <summary>
        /// Keeps its plan true for a body <c>here</c>, planning afresh if the target has moved or the body has strayed.
        /// </summary>
        public void Update(Vec3 here, Vec3 target)
        {
            bool isStale = !_hasPlan || target.Minus(_goal).Length() > 0.4 * Size;
            if (isStale || (!IsLost && !IsClear(here, Place(_aimed, target), Body * Size)))
                Plan(here, target);
            while (_aimed != Goal && (here.Minus(_corners[_aimed]).Length() < 0.05 * Size
                || IsClear(here, Place(_onward[_aimed], target), Room * Size)))
            {
                _aimed = _onward[_aimed];
            }
        }

        /// <summary>The point to head for now.</summary>
        public Vec3 Aim(Vec3 target) => Place(_aimed, target);

        /// <summary>The leg that follows that point, or zero.</summary>
        public Vec3 NextLeg(Vec3 target)
            => _aimed == Goal ? Vec3.Zero : Place(_onward[_aimed], target).Minus(_corners[_aimed]);

        /// <summary>The length of the way beyond that point.</summary>
        public double Beyond() => _aimed == Goal ? 0.0 : _costs[_aimed];

        private Vec3 Place(int index, Vec3 target) => index == Goal ? target : _corners[index];

        /// <summary>It searches from the goal, so that each corner comes to know the next.</summary>
        private void Plan(Vec3 here, Vec3 target)
        {
            Forget();
            _hasPlan = true;
            _goal = target;
            if (IsClear(here, _goal, Room * Size))
                return;
            int count = 8 * Obstacles.Count;
            for (int index = 0; index < count; index++)
            {
                Obstacle obstacle = Obstacles[index >> 3];
                Vec3 centre = (index & 4) == 0 ? obstacle.End : obstacle.Start;
                _corners[index] = centre.Plus(Outward(index).Scaled((obstacle.Radius + 1.15 * Room * Size) / Cosine));
                _costs[index] = Obstacle.Far;
                _isClosed[index] = !IsRoomy(_corners[index], Room * Size);
            }
            int latest = Goal;
            while (latest == Goal || !IsClear(here, _corners[latest], Room * Size))
            {
                double least = Obstacle.Far;
                int best = Goal;
                for (int index = 0; index < count; index++)
                {
                    if (_isClosed[index])
                        continue;
                    Relax(latest, index);
                    double estimate = _costs[index] + _corners[index].Minus(here).Length();
                    if (estimate < least)
                    {
                        least = estimate;
                        best = index;
                    }
                }
                IsLost = best == Goal;
                if (IsLost)
                    return;
                _isClosed[best] = true;
                latest = best;
            }
            _aimed = latest;
        }

        private void Relax(int source, int index)
        {
            Vec3 start = Place(source, _goal);
            Vec3 line = _corners[index].Minus(start);
            double cost = (source == Goal ? 0.0 : _costs[source]) + line.Length();

            // A shortest way only grazes an octagon, which rules out most lines cheaply.
            if (cost >= _costs[index] || (source != Goal
                && Math.Abs(line.Dot(Outward(index))) > 1.01 * Sine * line.Length()))
            {
                return;
            }
            if (IsClear(start, _corners[index], Room * Size))
            {
                _costs[index] = cost;
                _onward[index] = source;
            }
        }

        /// <summary>The unit vector to a corner from the end of its obstacle.</summary>
        private Vec3 Outward(int index)
        {
            Obstacle obstacle = Obstacles[index >> 3];
            Vec3 axis = obstacle.End.Minus(obstacle.Start).UnitOr(Vec3.Forward).Scaled((index & 4) == 0 ? 1.0 : -1.0);
            Vec3 aside = new Vec3(axis.Z, 0.0, -axis.X).Scaled((index & 2) == 0 ? 1.0 : -1.0);
            return (index & 1) == 0 ? axis.Scaled(Cosine).Plus(aside.Scaled(Sine))
                : axis.Scaled(Sine).Plus(aside.Scaled(Cosine));
        }

        private bool IsRoomy(Vec3 point, double margin)
        {
            foreach (Obstacle obstacle in Obstacles)
            {
                if (obstacle.Gap(point) < margin)
                    return false;
            }
            return true;
        }

        /// <summary>
        /// Whether a line keeps <c>margin</c> from every obstacle, or at least as much as its own ends do.
        /// </summary>
        private bool IsClear(Vec3 start, Vec3 end, double margin)
        {
            Vec3 line = end.Minus(start);
            Vec3 way = line.UnitOr(Vec3.Zero);
            foreach (Obstacle obstacle in Obstacles)
            {
                if (obstacle.Run(start, way, Support.Min(margin, obstacle.Gap(end) - 0.0001)) < line.Length())
                    return false;
            }
            return true;
        }
    }
}
