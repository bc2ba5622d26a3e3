// Generated from mien/stride/Steps.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Steps the feet under a moving root, as a cycle does. A foot that is down keeps its print and only rocks on it.
    /// One in the air takes the cycle's path, stretched between the print that it left and the one that it must make.
    /// Like Route, it works at the standard body's size.
    /// </summary>
    internal sealed class Steps
    {
        /// <summary>
        /// The least that a foot lifts, and the least room between the feet as a share of half the standing width.
        /// </summary>
        private const double LeastLift = 0.025;
        private const double Clearance = 1.1;

        /// <summary>
        /// Radians a second. It smooths the change from one cycle to another, and is more than a walk needs.
        /// </summary>
        private const double FastestRocking = 12.0;

        /// <summary>From the ball of a foot to the tips of its toes.</summary>
        private const double Toes = 0.075;
        private const double QuickestSteps = 3.6;

        /// <summary>The left foot and the right, in the world.</summary>
        public readonly List<Foot> Feet = new List<Foot>();

        /// <summary>How much the ground under each rises for each metre along X and along Z.</summary>
        public readonly List<Vec3> Slopes = new List<Vec3>();

        /// <summary>Where a Cycle is: from 0 to 1 in the left foot's step, and from 1 to 2 in the right's.</summary>
        public double Count { get; internal set; } = 0.0;
        public bool IsStepping { get; internal set; } = false;

        /// <summary>Where each foot last lay flat.</summary>
        internal readonly List<Foot> _prints = new List<Foot>();
        internal Foot _landing = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, 1.0);
        internal Vec3 _landingSlope = Vec3.Zero;
        internal bool _isSwinging = false;

        /// <summary>
        /// Where the root was when the foot lifted, and where it is expected to be when the foot lands.
        /// </summary>
        internal Vec3 _departure = Vec3.Zero;
        internal Vec3 _arrival = Vec3.Zero;

        /// <summary>The floor under the ball of the standing left foot, from the root.</summary>
        internal Vec3 _stance = Foot.Stance;

        /// <summary>Makes room, so that nothing else allocates.</summary>
        public void Open()
        {
            while (Feet.Count < 2)
            {
                Feet.Add(_landing);
                _prints.Add(_landing);
                Slopes.Add(Vec3.Zero);
            }
        }

        /// <summary>Goes with a floor that has moved.</summary>
        public void Carry(Placement move)
        {
            if (move.Position.Length() == 0.0 && move.Rotation.Y == 0.0)
                return;
            double angle = move.Rotation.Forward().Yaw();
            for (int foot = 0; foot < 2; foot++)
            {
                Feet[foot] = Feet[foot].Carried(move, angle);
                _prints[foot] = _prints[foot].Carried(move, angle);
                Slopes[foot] = move.Rotation.Rotate(Slopes[foot]);
            }
            _landing = _landing.Carried(move, angle);
            _landingSlope = move.Rotation.Rotate(_landingSlope);
            _departure = move.ToWorld(_departure);
            _arrival = move.ToWorld(_arrival);
        }

        /// <summary>Whether the next <c>Tick</c> may lift a foot.</summary>
        public bool IsBetweenSteps(Route route, Cycle walk, Cycle cycle)
            => !IsStepping || Count + Pace(route, walk, cycle) >= Math.Floor(Count) + 1.0;

        /// <summary>The length of its steps, as a share of the walk cycle's.</summary>
        public static double Size(Route route, Cycle walk)
        {
            double speed = route.Velocity.Length();
            return speed / (Tempo.Rate(walk, walk, speed, Math.Abs(route.TurnRate)) * walk.Length);
        }

        /// <summary><c>cycle</c> is the one that this step follows: <c>walk</c>, or a turn.</summary>
        public void Tick(Route route, Ground ground, Cycle walk, Cycle cycle)
        {
            if (!IsStepping && !IsStanding(route))
                SetOff(route);
            if (!IsStepping)
                return;
            int before = Support.ToInt(Count);
            Count += Pace(route, walk, cycle);
            Count -= Count >= 2.0 ? 2.0 : 0.0;
            int foot = Support.ToInt(Count);
            if (_isSwinging && (foot != before || Count - foot >= SwingShare(cycle, foot)))
            {
                _prints[before] = _landing;
                Slopes[before] = _landingSlope;
                _isSwinging = false;
            }
            if (foot != before)
                BeginStep(route, ground, walk, cycle);
            for (int each = 0; each < 2; each++)
                Move(each, route, ground, walk, cycle);
            IsStepping = _isSwinging || !IsStanding(route);
        }

        /// <summary>
        /// Leads with the foot that is further behind, or else the one on the side that it is turning or moving to.
        /// </summary>
        private void SetOff(Route route)
        {
            Quat way = Quat.AboutY(-route.Heading);
            double lag = way.Rotate(_prints[1].Ball.Minus(_prints[0].Ball)).Z;
            double aside = route.HeadingIn(1.0) - route.Heading + way.Rotate(route.VelocityIn(1.0)).X;
            Count = (Math.Abs(lag) > 0.1 ? lag : aside) >= 0.0 ? 1.9 : 0.9;
            IsStepping = true;
        }

        private void BeginStep(Route route, Ground ground, Cycle walk, Cycle cycle)
        {
            _isSwinging = !(route.IsStill() && IsHome(route, Support.ToInt(Count)));
            _departure = route.Position;
            _landing = _prints[Support.ToInt(Count)];
            _landingSlope = Slopes[Support.ToInt(Count)];
            if (_isSwinging)
                Aim(route, ground, walk, cycle, 1.0);
            else
                Count = Support.ToInt(Count) + 0.8;
        }

        /// <summary>The share of a step that this tick is.</summary>
        private double Pace(Route route, Cycle walk, Cycle cycle)
        {
            double rate = Tempo.Rate(walk, cycle, route.Velocity.Length(), Math.Abs(route.TurnRate));
            return Support.Max(rate / cycle.Span(Support.ToInt(Count)), Hurry(route, walk)) * route.Interval;
        }

        /// <summary>The steps a second at which this one ends before the body has outrun its standing foot.</summary>
        private double Hurry(Route route, Cycle walk)
        {
            int foot = 1 - Support.ToInt(Count);
            Vec3 way = route.Velocity.WithY(0.0).UnitOr(Vec3.Zero);
            Vec3 toes = Vec3.FromAngles(_prints[foot].Heading, 0.0);
            Tread tread = walk.Treads[foot];
            double rolling = Support.Max(0.42, 1.08 * Size(route, walk) * (_stance.Z - tread.Print(tread.Lift).Z));
            double reach = Scalar.Lerp(0.36, rolling, Scalar.Ramp(toes.Dot(way), 0.3, 0.9));
            double room = reach - route.Position.Minus(_prints[foot].Ball).Plus(toes.Scaled(_stance.Z)).Dot(way);
            return Support.Min(QuickestSteps, (2.0 - foot - Count) * route.Velocity.Length() / Support.Max(room, 0.01));
        }

        private static double SideOf(int foot) => foot == 0 ? 1.0 : -1.0;

        /// <summary>The share of its step that a foot is in the air. One foot is always down, even in a run.</summary>
        private static double SwingShare(Cycle cycle, int foot)
            => Scalar.Clamp(cycle.Treads[foot].Swing / cycle.Span(foot), 0.5, 0.95);

        private bool IsHome(Route route, int foot)
        {
            Foot home = Foot.Beside(route.Position, route.Heading, _stance, SideOf(foot));
            return Math.Abs(_prints[foot].Heading - home.Heading) < 8.0 * Trig.Degree
                && _prints[foot].Ball.Minus(home.Ball).WithY(0.0).Length() < 0.04;
        }

        private bool IsStanding(Route route)
            => route.IsStill() && IsHome(route, 0) && IsHome(route, 1) && Feet[0].Pitch == 0.0 && Feet[1].Pitch == 0.0;

        /// <summary>
        /// Takes <c>Landing</c> toward where the body will pass over the foot as it does in the walk cycle.
        /// </summary>
        private void Aim(Route route, Ground ground, Cycle walk, Cycle cycle, double amount)
        {
            int foot = Support.ToInt(Count);
            double side = SideOf(foot);
            Tread tread = walk.Treads[foot];
            double turning = Math.Abs(route.TurnRate);
            double remaining = Support.Max(0.0, SwingShare(cycle, foot) - (Count - foot)) * cycle.Span(foot);
            double seconds = remaining / Tempo.Rate(walk, cycle, route.VelocityIn(0.15).Length(), turning);
            double speed = route.VelocityIn(seconds).Length();
            double rate = Tempo.Rate(walk, cycle, speed, turning);
            Vec3 print = tread.Print(tread.Lift + tread.Swing);
            Vec3 root = route.PositionIn(seconds + route.Interval, (print.Z - _stance.Z) / (walk.Length * rate));

            // The last step of a walk is to the stand.
            double likeness = Scalar.Ramp(root.Minus(route.PositionIn(seconds + 1.0 / rate, 0.0)).WithY(0.0).Length(),
                0.0, 0.4);
            Foot other = _prints[1 - foot];
            double turn = side * (route.HeadingIn(seconds + 0.25 / rate) + likeness * tread.Splay - other.Heading);
            double facing = other.Heading + side * Scalar.Clamp(turn, -0.6, 1.4);
            double width = Scalar.Lerp(_stance.X, side * print.X, likeness);
            var offset = new Vec3(side * width, 0.0, _stance.Z);
            Vec3 ball = root.Plus(Quat.AboutY(facing - likeness * tread.Splay).Rotate(offset));
            Vec3 outward = Quat.AboutY(0.5 * (facing + other.Heading)).Rotate(Vec3.Left).Scaled(side);
            double shortfall = Support.Max(0.0, Clearance * _stance.X - ball.Minus(other.Ball).Dot(outward));
            Land(ground, _landing.Lerp(new Foot(ball.Plus(outward.Scaled(shortfall)), facing, 0.0, 0.0), amount));
            _arrival = _arrival.Lerp(route.PositionIn(seconds, 0.0), amount);
        }

        /// <summary>Makes a place the landing, unless a foot could not lie flat there.</summary>
        private void Land(Ground ground, Foot place)
        {
            if (!ground.IsInUse)
            {
                _landing = place;
                return;
            }
            Foothold hold = Sole.Rest(ground, place.Ball, Vec3.FromAngles(place.Heading, 0.0),
                ground.Under(place.Ball));
            if (hold.Flaw < Sole.Sound && hold.Ball.Y != Height.Nowhere)
            {
                _landing = place.WithBall(hold.Ball);
                _landingSlope = hold.Slope;
            }
        }

        private void Move(int foot, Route route, Ground ground, Cycle walk, Cycle cycle)
        {
            Tread tread = cycle.Treads[foot];
            double turning = route.IsStill() && !_isSwinging ? 0.0 : 1.0;
            double vigour = cycle.Turn != 0.0 ? turning : Support.Min(Size(route, walk), 1.0);
            double pitch = Scalar.Approach(Feet[foot].Pitch, vigour * tread.Pitch(cycle.PhaseAt(Count)),
                FastestRocking * route.Interval);
            Foot place = _prints[foot];
            double toeBend = Support.Max(0.0, pitch);
            if (_isSwinging && foot == Support.ToInt(Count))
            {
                // The aim may change freely at first, and less and less as the foot comes down.
                double t = (Count - foot) / SwingShare(cycle, foot);
                Aim(route, ground, walk, cycle, 0.5 * (1.0 - Scalar.Smoothstep(t, 0.5, 0.9)));
                place = InFlight(route, ground, tread, t, vigour);
                Slopes[foot] = Slopes[foot].Lerp(_landingSlope, 0.3 * Scalar.Smoothstep(t, 0.1, 0.6));

                // The toes straighten as they find room to.
                toeBend = Support.Max(0.0, pitch - Lift(tread, t, vigour) / Toes);
            }
            Vec3 rocked = Tread.Rocking(place.Heading, pitch);
            Vec3 tilted = rocked.Minus(Slopes[foot].Scaled(rocked.Y)).WithY(rocked.Y + Slopes[foot].Dot(rocked));
            Feet[foot] = new Foot(place.Ball.Plus(tilted), place.Heading, pitch, toeBend);
        }

        private static double Lift(Tread tread, double t, double vigour)
            => Support.Max(vigour * tread.Arc(t).Y, LeastLift * Trig.Sin(Trig.Pi * t));

        /// <summary>
        /// The swinging foot, <c>t</c> of the way through its swing. It is clear of the floor whenever it travels.
        /// </summary>
        private Foot InFlight(Route route, Ground ground, Tread tread, double t, double vigour)
        {
            double clear = Scalar.Smoothstep(t, 0.0, 0.15) * (1.0 - Scalar.Smoothstep(t, 0.85, 1.0));
            double travel = Scalar.Lerp(Scalar.Smoothstep(t, 0.0, 1.0), tread.Travel(t), vigour);
            double share = Scalar.Lerp(t < 0.5 ? 0.0 : 1.0, travel, clear);
            Foot level = _prints[Support.ToInt(Count)].Lerp(_landing, share);
            var arc = new Vec3(clear * vigour * tread.Arc(t).X, Lift(tread, t, vigour), 0.0);
            Vec3 aside = Quat.AboutY(level.Heading).Rotate(arc);

            // The cycle's path is for a body at an even pace. One that is gathering speed would be left behind its
            // foot.
            Vec3 lag = route.Position.Minus(_departure.Lerp(_arrival, t)).WithY(0.0).Limited(0.2);
            Vec3 ball = level.Ball.Plus(aside).Plus(lag.Scaled(clear * Trig.Sin(Trig.Pi * t)));

            // The ground may swell between the two prints.
            double swell = ground.IsInUse ? Scalar.Clamp(ground.Under(ball) - level.Ball.Y, 0.0, 0.1) : 0.0;
            return level.WithBall(ball.WithY(ball.Y + clear * swell));
        }
    }
}
