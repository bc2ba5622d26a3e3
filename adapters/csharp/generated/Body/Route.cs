// Generated from mien/body/Route.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Steers the root along its waypoints, as seen from above. Its rates are tuned by eye.</summary>
    internal sealed class Route
    {
        /// <summary>Metres a second, each second.</summary>
        private const double Acceleration = 1.8;

        /// <summary>Less than <c>Acceleration</c>, which leaves some for steering.</summary>
        public const double Braking = 1.3;
        private const double FastestTurning = 130.0 * Trig.Degree;
        private const double TurnAcceleration = 600.0 * Trig.Degree;

        /// <summary>Nearer to the goal than this, it shuffles there without turning to face it.</summary>
        private const double ShuffleRange = 0.35;
        private const double ShuffleSpeed = 0.3;

        public Vec3 Position { get; internal set; } = Vec3.Zero;
        public Vec3 Velocity { get; internal set; } = Vec3.Zero;

        /// <summary>Radians to the left of +Z. It is not wrapped, so that it never jumps.</summary>
        public double Heading { get; internal set; } = 0.0;

        /// <summary>Radians a second, to the left.</summary>
        public double TurnRate { get; internal set; } = 0.0;

        /// <summary>How far it has walked in all, as seen from above.</summary>
        public double Travelled { get; internal set; } = 0.0;

        /// <summary>The seconds that one tick counts for. A small body lives faster, so for it they are more.</summary>
        public double Interval = Stage.Tick;
        internal readonly List<Vec3> _waypoints = new List<Vec3>();
        internal int _next = 0;
        internal Vec3 _wantedVelocity = Vec3.Zero;
        internal double _wantedHeading = 0.0;

        /// <summary>Where to go on this tick in place of straight to the waypoint, or zero.</summary>
        internal Vec3 _diversion = Vec3.Zero;

        /// <summary>Whether it has a waypoint, but was allowed no speed.</summary>
        internal bool _isHeld = false;

        public Route()
        {
            // Room for `HeadFor`, which may not allocate.
            _waypoints.Add(Vec3.Zero);
            _waypoints.Clear();
        }

        /// <summary>Stands there at once. Any waypoints remain.</summary>
        public void Place(Vec3 point, double facing)
        {
            Position = point;
            Velocity = Vec3.Zero;
            _wantedVelocity = Vec3.Zero;
            Heading = facing;
            _wantedHeading = facing;
            TurnRate = 0.0;
        }

        public void Clear()
        {
            DropWaypoints();
            _wantedHeading = Heading + TurnRate * Math.Abs(TurnRate) / (2.0 * TurnAcceleration);
        }

        public void Add(Vec3 point) => _waypoints.Add(point);

        public void DropWaypoints()
        {
            _waypoints.Clear();
            _next = 0;
        }

        /// <summary>Makes a point its only waypoint.</summary>
        public void HeadFor(Vec3 point)
        {
            DropWaypoints();
            Add(point);
        }

        public bool HasWaypoint() => _next < _waypoints.Count;

        public bool IsOnLastLeg() => _next >= _waypoints.Count - 1;

        public Vec3 Waypoint() => _waypoints[_next];

        public void Skip()
        {
            _next++;
        }

        /// <summary>The line that it means to walk along now, or zero.</summary>
        public Vec3 Ahead() => _diversion.Length() > 0.0 || !HasWaypoint() ? _diversion : ToWaypoint(_next);

        /// <summary>Sends it along another line for the coming tick.</summary>
        public void Divert(Vec3 line)
        {
            _diversion = line;
        }

        /// <summary>Takes away any speed along the unit vector <c>toward</c> beyond <c>most</c>.</summary>
        public void Restrain(Vec3 toward, double most)
        {
            Velocity = Velocity.Minus(toward.Scaled(Support.Max(0.0, Velocity.Dot(toward) - most)));
        }

        public void LiftTo(double height)
        {
            Position = Position.WithY(height);
        }

        /// <summary>Goes with a floor that has moved, and has turned by <c>angle</c>.</summary>
        public void Carry(Placement move, double angle)
        {
            Position = move.ToWorld(Position);
            Velocity = move.Rotation.Rotate(Velocity);
            Heading += angle;
            _wantedHeading += angle;
            int end = _waypoints.Count;
            for (int index = _next; index < end; index++)
                _waypoints[index] = move.ToWorld(_waypoints[index]);
        }

        public void TurnBy(double angle)
        {
            _wantedHeading = Heading + angle;
        }

        /// <summary>Turns to a point, once it has no waypoints left to face.</summary>
        public void Face(Vec3 point)
        {
            Vec3 line = point.Minus(Position).WithY(0.0);
            if (line.Length() > 0.01 && (_next >= _waypoints.Count || ToWaypoint(_next).Length() <= ShuffleRange))
                _wantedHeading = Heading + Trig.Wrap(line.Yaw() - Heading);
        }

        public bool IsAtRest() => _next >= _waypoints.Count && Velocity.Length() == 0.0 && Heading == _wantedHeading;

        /// <summary>At rest, or waiting for its way to clear.</summary>
        public bool IsStill() => (_isHeld || !HasWaypoint()) && Velocity.Length() == 0.0 && Heading == _wantedHeading;

        /// <summary>
        /// <c>fastest</c>, <c>leftmost</c> and <c>rightmost</c> are the speed and the headings that the planted feet
        /// allow.
        /// </summary>
        public void Tick(double speed, double fastest, double leftmost, double rightmost)
        {
            while (_next < _waypoints.Count - 1 && ToWaypoint(_next).Length() < 0.06 + 0.1 * Velocity.Length())
                _next++;
            _wantedVelocity = _next < _waypoints.Count ? Steer(speed) : Vec3.Zero;
            _diversion = Vec3.Zero;
            _isHeld = speed == 0.0;
            Velocity = Velocity.Plus(_wantedVelocity.Limited(fastest).Minus(Velocity).Limited(Acceleration * Interval));
            Position = Position.Plus(Velocity.Scaled(Interval));
            Travelled += Velocity.Length() * Interval;
            if (_next == _waypoints.Count - 1 && ToWaypoint(_next).Length() < 0.001 && Velocity.Length() < 0.08)
            {
                Position = _waypoints[_next].WithY(Position.Y);
                Velocity = Vec3.Zero;
                _next++;
            }

            double error = Scalar.Clamp(_wantedHeading, Support.Min(rightmost, Heading), Support.Max(leftmost, Heading))
                - Heading;
            double rate = Support.Min(Support.Min(FastestTurn(), Math.Sqrt(TurnAcceleration * Math.Abs(error))),
                Math.Abs(error) / Interval);
            TurnRate = Scalar.Approach(TurnRate, Scalar.Signed(rate, error), TurnAcceleration * Interval);
            Heading += TurnRate * Interval;
            if (Math.Abs(_wantedHeading - Heading) < 0.003 && Math.Abs(TurnRate) < 0.3)
            {
                Heading = _wantedHeading;
                TurnRate = 0.0;
            }
        }

        /// <summary>The velocity that it expects to have in some seconds.</summary>
        public Vec3 VelocityIn(double seconds)
            => Velocity.Plus(_wantedVelocity.Minus(Velocity).Limited(Acceleration * seconds));

        /// <summary>
        /// Where it expects to be in <c>seconds</c>, and <c>lead</c> more at the speed it has by then. Never past its
        /// goal.
        /// </summary>
        public Vec3 PositionIn(double seconds, double lead)
        {
            Vec3 later = VelocityIn(seconds);
            double changing = later.Minus(Velocity).Length() / Acceleration;
            Vec3 travel = later.Scaled(seconds + lead).Plus(Velocity.Minus(later).Scaled(0.5 * changing));
            if (_next != _waypoints.Count - 1)
                return Position.Plus(travel);
            Vec3 remaining = ToWaypoint(_next);
            bool passes = travel.Dot(remaining) >= remaining.Dot(remaining)
                && Velocity.Length() <= BrakingSpeed(remaining) + 0.2;
            return Position.Plus(passes ? remaining : travel);
        }

        public double HeadingIn(double seconds) => Scalar.Approach(Heading, _wantedHeading, FastestTurn() * seconds);

        private Vec3 ToWaypoint(int index) => _waypoints[index].Minus(Position).WithY(0.0);

        /// <summary>A fast walker turns wide, or the body would face one way and travel another.</summary>
        private double FastestTurn() => Support.Min(FastestTurning, Acceleration / Support.Max(Velocity.Length(), 0.1));

        private static double BrakingSpeed(Vec3 line) => Math.Sqrt(2.0 * Braking * line.Length());

        private Vec3 Steer(double speed)
        {
            Vec3 line = Ahead();
            Vec3 direction = line.UnitOr(Vec3.Zero);
            bool isNear = ToWaypoint(_next).Length() <= ShuffleRange && _next == _waypoints.Count - 1;
            double error = Trig.Wrap(line.Yaw() - Heading);
            if (!isNear && speed > 0.0)
                _wantedHeading = Heading + error;

            double aligned = speed * Scalar.Smoothstep(Trig.Cos(error), 0.2, 0.95);
            double cruise = isNear ? Support.Max(aligned, Support.Min(speed, ShuffleSpeed)) : aligned;
            return direction.Scaled(Support.Min(cruise, SpeedForPathAhead(speed)));
        }

        /// <summary>The most speed, up to <c>speed</c>, at some distance from the corner between two legs.</summary>
        public static double SpeedBefore(Vec3 leg, Vec3 following, double distance, double speed)
        {
            double corner = speed * Scalar.Lerp(1.0, 0.25, Scalar.Ramp(leg.AngleTo(following), 0.2, 1.6));
            return Support.Min(speed, Math.Sqrt(corner * corner + 2.0 * Braking * distance));
        }

        /// <summary>The most speed from which it can still slow for the corners ahead, and stop at the end.</summary>
        private double SpeedForPathAhead(double speed)
        {
            double limit = speed;
            Vec3 leg = ToWaypoint(_next);
            double distance = leg.Length();
            int index = _next;
            while (2.0 * Braking * distance < limit * limit && index < _next + 64)
            {
                index++;
                if (index == _waypoints.Count)
                    return Support.Min(Math.Sqrt(2.0 * Braking * distance), 0.5 * distance / Interval);
                Vec3 following = _waypoints[index].Minus(_waypoints[index - 1]).WithY(0.0);
                limit = Support.Min(limit, SpeedBefore(leg, following, distance, speed));
                distance += following.Length();
                leg = following;
            }
            return limit;
        }
    }
}
