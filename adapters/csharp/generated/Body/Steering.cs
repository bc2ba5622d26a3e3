// Generated from mien/body/Steering.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Diverts a route round obstacles and neighbours. Among people it takes the direction in which it would get
    /// nearest to its aim before meeting anyone. It prefers its right, which breaks the tie when two meet head-on.
    /// Tuned by eye.
    /// </summary>
    internal sealed class Steering
    {
        /// <summary>
        /// How far ahead it looks for people, and the room that it likes beyond its body's. For the standard body.
        /// </summary>
        private const double Horizon = 4.0;
        private const double Comfort = 0.15;

        /// <summary>It tries this many directions to each side, <c>FanStep</c> apart.</summary>
        private const int Fan = 12;
        private const double FanStep = 10.0 * Trig.Degree;

        /// <summary>It gives up after this many seconds of getting no nearer.</summary>
        private const double Patience = 30.0;

        /// <summary>How many seconds it waits, having backed off.</summary>
        private const double YieldWait = 1.0;

        public readonly Pathfinder Pathfinder = new Pathfinder();
        public readonly Neighbours Neighbours = new Neighbours();

        /// <summary>How much of the way to the waypoint is left, in the world's metres.</summary>
        public double Remaining { get; internal set; } = 0.0;
        internal double _nearest = Obstacle.Far;
        internal double _stalled = 0.0;
        internal Vec3 _waypoint = Vec3.Zero;

        /// <summary>Radians to the left of its aim that it last chose.</summary>
        internal double _swerve = 0.0;

        /// <summary>For how many seconds people have kept it from getting nearer.</summary>
        internal double _jammed = 0.0;

        /// <summary>For how many more it gives way, and in what direction.</summary>
        internal double _yielding = 0.0;
        internal Vec3 _escape = Vec3.Zero;

        public bool IsNeeded() => Pathfinder.Obstacles.Count > 0 || Neighbours.Movers.Count > 0;

        public void Restart()
        {
            Pathfinder.Forget();
            _nearest = Obstacle.Far;
            _stalled = 0.0;
            _yielding = 0.0;
        }

        /// <summary>Whether it should give up the route's present waypoint.</summary>
        public bool IsThwarted(Route route)
            => Pathfinder.IsLost || _stalled > Patience || (route.IsOnLastLeg() && !Pathfinder.Admits(_waypoint));

        /// <summary>
        /// Finds the way to the route's waypoint, passing over any but the last that lie in an obstacle.
        /// </summary>
        public void Plan(Route route)
        {
            double size = Pathfinder.Size;
            Vec3 here = route.Position.Scaled(size).WithY(0.0);
            while (!route.IsOnLastLeg() && !Pathfinder.Admits(route.Waypoint().Scaled(size).WithY(0.0)))
                route.Skip();
            Vec3 target = route.Waypoint().Scaled(size).WithY(0.0);
            if (target.Minus(_waypoint).Length() > 0.0)
                _nearest = Obstacle.Far;
            _waypoint = target;
            Pathfinder.Update(here, _waypoint);
            Remaining = Pathfinder.Aim(_waypoint).Minus(here).Length() + Pathfinder.Beyond();
            _stalled += Stage.Tick;
            if (Remaining < _nearest - 0.1 * size)
            {
                _nearest = Remaining;
                _stalled = 0.0;
            }
        }

        /// <summary>
        /// Diverts the route for this tick, and returns the most speed for it. It means to stop <c>shortfall</c> early.
        /// </summary>
        public double Steer(Route route, double cruise, double shortfall, double time)
        {
            double size = Pathfinder.Size;
            Vec3 here = route.Position.Scaled(size).WithY(0.0);
            double pace = Support.Max(cruise, 0.3) * Math.Sqrt(size);
            double speed = cruise;
            double left = route.IsOnLastLeg() ? Remaining - shortfall : Obstacle.Far;

            // If someone has its place, it waits a little way off, and not for long.
            if (shortfall == 0.0 && left < Horizon * size && Neighbours.Occupy(_waypoint, Pathfinder.Body * size, time))
            {
                left = Support.Max(0.0, left - size);
                speed = Support.Min(speed, Math.Sqrt(Route.Braking * left / size));
                _stalled += 6.0 * Stage.Tick;
            }
            Vec3 line = Pathfinder.Aim(_waypoint).Minus(here);
            Vec3 way = line.UnitOr(Vec3.Zero);
            double horizon = Support.Min(Horizon * size, left);
            bool isBarred = RunAmongPeople(here, way, pace, time) < horizon;
            WeighYielding(here, isBarred, time);
            if (_yielding > 0.0)
            {
                speed = _yielding < YieldWait
                    ? 0.0 : Support.Min(0.7, SwerveFrom(route, _escape, pace, 1.5 * size, time));
            }
            else if (isBarred)
            {
                speed = Support.Min(speed, SwerveFrom(route, way, pace, horizon, time));
                if (!route.IsOnLastLeg() && Remaining < 1.2 * size)
                    route.Skip();
            }
            else
            {
                _swerve = 0.0;
                if (Pathfinder.Beyond() > 0.0)
                {
                    route.Divert(line.Scaled(1.0 / size));
                    speed = Route.SpeedBefore(line, Pathfinder.NextLeg(_waypoint), line.Length() / size, speed);
                }
            }
            foreach (Obstacle obstacle in Pathfinder.Obstacles)
                speed = Fend(route, obstacle.LineFrom(here), obstacle.Radius, 1.0, speed);
            for (int index = 0; index < Neighbours.Movers.Count; index++)
            {
                Mover mover = Neighbours.Movers[index];
                if (!mover.IsStale(time))
                    speed = Fend(route, mover.PositionAt(time).Minus(here), Neighbours.Radii[index], 0.5, speed);
            }
            return speed < 0.05 ? 0.0 : speed;
        }

        /// <summary>
        /// In a knot, as at a door, it backs off to one side from whoever has the right of way, and waits.
        /// </summary>
        private void WeighYielding(Vec3 here, bool isBarred, double time)
        {
            _yielding = Support.Max(0.0, _yielding - Stage.Tick);
            _jammed = isBarred && _yielding == 0.0 && _stalled > 0.0 ? _jammed + Stage.Tick : 0.0;
            if (_jammed > 1.0)
            {
                _escape = Quat.AboutY(0.6).Rotate(Neighbours.Retreat(here, 0.75 * Pathfinder.Size, time));
                _yielding = _escape.Length() > 0.0 ? YieldWait + 2.0 : 0.0;
            }
        }

        /// <summary>
        /// Diverts the route in the best direction near <c>way</c>, and returns a speed that suits the room there.
        /// </summary>
        private double SwerveFrom(Route route, Vec3 way, double pace, double horizon, double time)
        {
            double size = Pathfinder.Size;
            Vec3 here = route.Position.Scaled(size).WithY(0.0);
            double before = _swerve;
            double least = Obstacle.Far;
            double room = 0.0;
            for (int index = -Fan; index < Fan + 1; index++)
            {
                double angle = index * FanStep;
                Vec3 direction = Quat.AboutY(angle).Rotate(way);
                double free = Run(here, direction, pace, time);
                double share = Support.Min(1.0, free / horizon);
                double cramp = 0.7 * (1.0 - share) + 0.8 * (1.0 - Scalar.Ramp(free, 0.0, 0.5 * size));
                double habit = 0.15 * Math.Abs(angle - before) + (index > 0 ? 0.12 : 0.0);
                double cost = direction.Scaled(share).Minus(way).Length() + cramp + habit;
                if (cost < least)
                {
                    least = cost;
                    _swerve = angle;
                    room = free / size;
                }
            }
            route.Divert(Quat.AboutY(_swerve).Rotate(way).Scaled(Support.Min(room, horizon / size)));
            return room / 0.7;
        }

        private double RunAmongPeople(Vec3 here, Vec3 way, double pace, double time)
            => Neighbours.Run(here, way.Scaled(pace), (Pathfinder.Body + Comfort) * Pathfinder.Size, _waypoint, time);

        /// <summary>How far it can go in a direction before it meets someone or something.</summary>
        private double Run(Vec3 here, Vec3 way, double pace, double time)
        {
            double size = Pathfinder.Size;
            double free = RunAmongPeople(here, way, pace, time);
            foreach (Obstacle obstacle in Pathfinder.Obstacles)
                free = Support.Min(free, obstacle.Run(here, way, (Pathfinder.Body + 0.02) * size));
            return free;
        }

        /// <summary>
        /// Whatever was planned, it never closes on a thing faster than it can stop within its <c>share</c> of the gap.
        /// <c>line</c> leads to the thing's middle.
        /// </summary>
        private double Fend(Route route, Vec3 line, double radius, double share, double speed)
        {
            double gap = share * Support.Max(0.0, (line.Length() - radius) / Pathfinder.Size - Pathfinder.Body);
            if (gap > 2.0)
                return speed;
            Vec3 toward = line.UnitOr(Vec3.Zero);
            route.Restrain(toward, Support.Min(Math.Sqrt(6.0 * gap), 8.0 * gap));
            double closing = route.Ahead().UnitOr(Vec3.Zero).Dot(toward);
            return closing > 0.05 ? Support.Min(speed, Math.Sqrt(2.0 * Route.Braking * gap) / closing) : speed;
        }
    }
}
