// Generated from mien/body/Gait.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Steps the feet under a moving root. In each step one foot swings, then both are down; a foot that is down never
    /// moves, but rolls up onto its ball. Like Route, it works at the standard body's size, whatever the figure's.
    /// </summary>
    internal sealed class Gait
    {
        /// <summary>A comfortable walk is 1.27 to 1.46 m/s (Bohannon 1997), at about 117 steps a minute.</summary>
        public const double ComfortableSpeed = 1.35;
        private const double ComfortableCadence = 117.0 / 60.0;
        public const double SlowestCadence = 95.0 / 60.0;

        /// <summary>
        /// The share of its time on the ground that an ankle spends ahead of the hips. Tuned by eye, as is the rest.
        /// </summary>
        private const double Lead = 0.39;

        /// <summary>The most that the body turns over a planted foot.</summary>
        private const double Twist = 50.0 * Trig.Degree;

        /// <summary>The least room between the feet, sideways, as a share of half the standing width.</summary>
        private const double Clearance = 1.22;

        /// <summary>From the ball of a foot back to its heel.</summary>
        private const double Heel = 0.19;

        public Foot Left { get; internal set; } = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, 1.0);
        public Foot Right { get; internal set; } = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, -1.0);
        public Footing LeftFooting { get; internal set; } = Footing.Level;
        public Footing RightFooting { get; internal set; } = Footing.Level;
        public Carriage Carriage { get; internal set; } = Carriage.Still;
        public bool IsStepping { get; internal set; } = false;

        /// <summary>The floor under the ball of the standing left foot, from the root.</summary>
        public Vec3 Stance = Foot.Stance;

        /// <summary>Which foot this step belongs to: 1 for the left, -1 for the right.</summary>
        internal double _side = 1.0;

        /// <summary>How far through the step it is. It starts below 0, while the weight shifts.</summary>
        internal double _progress = 0.0;

        /// <summary>The share of the step that the swing takes, or 0 when the foot is not lifted.</summary>
        internal double _swingShare = 0.0;
        internal Foot _lifted = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, 1.0);
        internal Foot _landing = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, 1.0);
        internal Footing _liftedFooting = Footing.Level;
        internal Footing _landingFooting = Footing.Level;
        internal Arc _arc = Arc.Flat;

        /// <summary>How many steps it owes, as the ground has changed under its standing feet.</summary>
        internal int _owed = 0;

        /// <summary>Stands squarely under the root at once.</summary>
        public void Plant(Route route, Ground ground)
        {
            Left = Foot.Beside(route.Position, route.Heading, Stance, 1.0);
            Right = Foot.Beside(route.Position, route.Heading, Stance, -1.0);
            Carriage = Carriage.Still;
            IsStepping = false;
            _swingShare = 0.0;
            _owed = 0;
            if (ground.IsInUse)
            {
                Foothold first = Sole.Seek(ground, Left, Right, route.Position.Y);
                LeftFooting = Footing.Of(first, Left.Ball);
                Left = Left.WithBall(first.Ball);
                Foothold second = Sole.Seek(ground, Right, Left, route.Position.Y);
                RightFooting = Footing.Of(second, Right.Ball);
                Right = Right.WithBall(second.Ball);
            }
        }

        /// <summary>Steps on the spot if the ground under its standing feet is no longer as they found it.</summary>
        public void Review(Route route, Ground ground)
        {
            if (IsStepping)
                return;
            double level = LevelFor(route, ground, route.Position.Y);
            if (!Sole.Bears(ground, Left, LeftFooting, level) || !Sole.Bears(ground, Right, RightFooting, level))
            {
                SetOff(route);
                _owed = 2;
            }
        }

        /// <summary>Goes with a floor that has moved, and has turned by <c>angle</c>.</summary>
        public void Carry(Placement move, double angle)
        {
            Left = Left.Carried(move, angle);
            Right = Right.Carried(move, angle);
            _lifted = _lifted.Carried(move, angle);
            _landing = _landing.Carried(move, angle);
            LeftFooting = LeftFooting.Turned(move.Rotation);
            RightFooting = RightFooting.Turned(move.Rotation);
            _liftedFooting = _liftedFooting.Turned(move.Rotation);
            _landingFooting = _landingFooting.Turned(move.Rotation);
        }

        /// <summary>
        /// The height for the root when the next foot lands: the lower foot's, which must stay within reach.
        /// </summary>
        public double SupportValue(double speed)
        {
            double other = _side > 0.0 ? RightFooting.HeightOf(Right) : LeftFooting.HeightOf(Left);
            if (IsSwinging())
                return Support.Min(other, _landingFooting.HeightOf(_landing));
            double latest = _side > 0.0 ? LeftFooting.HeightOf(Left) : RightFooting.HeightOf(Right);
            return Scalar.Lerp(Support.Min(other, latest), latest, Scalar.Ramp(speed, 0.15, 0.35));
        }

        /// <summary>
        /// How much lower than its carriage the body must be, for the swinging leg to reach as far as it is going.
        /// </summary>
        public double Overreach(Route route)
        {
            if (!IsSwinging())
                return 0.0;
            double soon = Support.Max(0.0, SecondsToLand(route.Velocity.Length()) - 0.05);
            double lead = Support.Min(0.6, _landing.Instep().Minus(route.PositionIn(soon, 0.0)).WithY(0.0).Length());
            return Support.Max(0.0, Legs.Reach - Math.Sqrt(Legs.Reach * Legs.Reach - lead * lead) - Carriage.Dip
                - 0.03);
        }

        /// <summary>About how long it is until the next foot lands.</summary>
        public double SecondsToLand(double speed)
            => IsStepping ? (IsSwinging() ? _swingShare - _progress : 1.75 - _progress) / Cadence(speed) : 0.0;

        /// <summary>How far beyond its due the latest foot was put, along a line.</summary>
        public double Surge(Vec3 line) => _landingFooting.Shift.Dot(line.UnitOr(Vec3.Zero));

        /// <summary>
        /// The furthest heading that the feet allow, to the left for a <c>direction</c> of 1 and to the right for -1.
        /// </summary>
        public double HeadingLimit(double direction)
        {
            if (IsSwinging())
                return (_side > 0.0 ? Right.Heading : Left.Heading) + direction * Twist;
            return direction * (Support.Min(direction * Left.Heading, direction * Right.Heading) + Twist);
        }

        /// <summary>
        /// The most speed at which the body will still be within reach of each planted foot when that foot lifts.
        /// </summary>
        public double SpeedLimit(Route route, double cruise)
        {
            if (!IsStepping)
                return cruise;
            double rate = Cadence(route.Velocity.Length());
            Vec3 soon = route.VelocityIn(0.3);
            double next = Leash(_side > 0.0 ? Right : Left, route, soon, cruise) / Support.Max((1.0 - _progress) / rate,
                0.1);
            double later = Leash(_side > 0.0 ? Left : Right, route, soon, cruise) * rate / (2.0 - _progress);
            return Scalar.Clamp(IsSwinging() ? next : Support.Min(next, later), 0.1, cruise);
        }

        /// <summary>
        /// How much further the body may travel from a foot. One that points the way can roll, and so allows more.
        /// </summary>
        private double Leash(Foot foot, Route route, Vec3 velocity, double cruise)
        {
            Vec3 toes = Vec3.FromAngles(foot.Heading, 0.0);
            Vec3 way = velocity.UnitOr(toes);
            double rolling = Support.Max(0.42, 1.1 * (1.0 - Lead) * cruise * StanceSeconds(cruise));
            double reach = Scalar.Lerp(0.36, rolling, Scalar.Ramp(toes.Dot(way), 0.3, 0.9));
            Vec3 stretch = route.Position.Minus(foot.Ball).WithY(0.0).Plus(toes.Scaled(Stance.Z));
            double along = stretch.Dot(way);
            return Math.Sqrt(Support.Max(0.0, reach * reach - stretch.Dot(stretch) + along * along)) - along;
        }

        public void Tick(Route route, Ground ground)
        {
            if (!IsStepping && !route.IsStill())
                SetOff(route);
            double speed = route.Velocity.Length();
            if (IsStepping)
                Step(route, ground, Support.Max(speed, route.VelocityIn(0.25).Length()));
            double pace = route.Velocity.Dot(Vec3.FromAngles(route.Heading, 0.0)) / ComfortableSpeed;
            Carriage = Carriage.Lerp(IsStepping ? WantedCarriage(speed, Support.Max(pace, 0.0)) : Carriage.Still,
                IsStepping ? 0.3 : 0.15);
            if (!IsStepping && Carriage.IsStill())
                Carriage = Carriage.Still;
        }

        /// <summary>Steps a second. Cadence and step length each grow as the root of speed.</summary>
        private static double Cadence(double speed)
            => Support.Max(SlowestCadence, ComfortableCadence * Math.Sqrt(speed / ComfortableSpeed));

        /// <summary>The share of a stride that a foot is down (Kirtley et al. 1985).</summary>
        private static double StanceShare(double speed) => 0.642 - 0.035 * speed;

        private static double StanceSeconds(double speed) => 2.0 * StanceShare(speed) / Cadence(speed);

        internal bool IsSwinging() => IsStepping && _swingShare > 0.0;

        /// <summary>Leads with the foot on the side that it is turning or moving to.</summary>
        private void SetOff(Route route)
        {
            double turn = route.HeadingIn(1.0) - route.Heading;
            double drift = Quat.AboutY(-route.Heading).Rotate(route.VelocityIn(1.0)).X;
            _side = turn + drift >= 0.0 ? -1.0 : 1.0;
            _progress = 0.82;
            IsStepping = true;
        }

        private void Step(Route route, Ground ground, double speed)
        {
            // A body that is about to outrun its standing foot hurries the step.
            double present = route.Velocity.Length();
            double room = Support.Max(0.01, Leash(_side > 0.0 ? Right : Left, route, route.Velocity, speed));
            _progress += Scalar.Clamp((1.0 - _progress) * present / room, Cadence(speed), 1.4 * Cadence(speed))
                * route.Interval;
            if (_progress >= 1.0)
            {
                _progress -= 1.0;
                _side = -_side;
                _lifted = _side > 0.0 ? Left : Right;
                if (!route.IsStill() || !IsHome(_lifted, route, _side))
                {
                    _swingShare = 2.0 * (1.0 - StanceShare(speed));
                    _landing = NextLanding(route, speed);
                    if (ground.IsInUse)
                        FindFoothold(route, ground);
                }
                else
                {
                    _progress = 0.7;
                }
            }

            double reach = Support.Max(0.25, (1.0 - Lead) * present * StanceSeconds(present));
            bool wasSwinging = IsSwinging();
            Foot moving = wasSwinging ? Swing(route, ground, speed) : Rolled(_side, route, reach);
            Foot other = Rolled(-_side, route, reach);
            Left = _side > 0.0 ? moving : other;
            Right = _side > 0.0 ? other : moving;
            if (!wasSwinging && route.IsStill() && IsHome(Left, route, 1.0) && IsHome(Right, route, -1.0))
                IsStepping = false;
        }

        private bool IsHome(Foot foot, Route route, double footSide)
        {
            Foot home = Foot.Beside(route.Position, route.Heading, Stance, footSide);
            bool isSquare = Math.Abs(foot.Heading - home.Heading) < 8.0 * Trig.Degree && foot.Pitch == 0.0;
            Vec3 shift = footSide > 0.0 ? LeftFooting.Shift : RightFooting.Shift;
            return _owed == 0 && isSquare && foot.Ball.Minus(home.Ball).Minus(shift).WithY(0.0).Length() < 0.04;
        }

        /// <summary>
        /// The height to look for footholds at: <c>usual</c>, unless the ground has been given far from there.
        /// </summary>
        private static double LevelFor(Route route, Ground ground, double usual)
        {
            double height = ground.Under(route.Position);
            return height != Height.Nowhere && Math.Abs(height - usual) > 2.0 * Height.TallestStep ? height : usual;
        }

        /// <summary>Moves the landing onto the ground, and shapes the swing to clear what lies on the way.</summary>
        private void FindFoothold(Route route, Ground ground)
        {
            Foot other = _side > 0.0 ? Right : Left;
            double level = _side > 0.0 ? RightFooting.HeightOf(Right) : LeftFooting.HeightOf(Left);
            Foothold hold = Sole.Seek(ground, _landing, other, LevelFor(route, ground, level));

            // Wherever the last step finds room is home.
            Vec3 due = route.IsStill() ? Foot.Beside(route.Position, route.Heading, Stance, _side).Ball : _landing.Ball;
            _liftedFooting = _side > 0.0 ? LeftFooting : RightFooting;
            _landingFooting = Footing.Of(hold, due);
            _landing = _landing.WithBall(hold.Ball);
            _arc = Arc.Flat;
            if (_owed > 0)
            {
                _owed--;
                return;
            }
            ClearGround(ground);
            if (_arc.Early + _arc.Late > 0.0)
            {
                _arc = _arc.Retimed();
                ClearGround(ground);
            }
        }

        private void ClearGround(Ground ground)
        {
            Vec3 path = _landing.Ball.Minus(_lifted.Ball).WithY(0.0);
            for (int index = 1; index < 20; index++)
            {
                // From both ends inward, where each hump adds to what the other must give.
                double t = 0.05 * ((index & 1) == 1 ? (index + 1) >> 1 : 20 - (index >> 1));
                Foot foot = Swung(t);
                Vec3 slope = _liftedFooting.Lerp(_landingFooting, _arc.Travel(t)).Slope;

                // It must be clear a little before and after, too.
                double before = Sole.Depth(ground, foot, slope, path.Scaled(_arc.Travel(t - 0.04) - _arc.Travel(t)));
                double after = Sole.Depth(ground, foot, slope, path.Scaled(_arc.Travel(t + 0.04) - _arc.Travel(t)));
                _arc = _arc.Raised(t, Support.Max(before, after) + 0.06 * t * (1.0 - t));
            }
        }

        /// <summary>
        /// Follows a change of aim over smooth ground. Among steps, a foot keeps to the foothold that it set out for.
        /// </summary>
        private void AdjustFoothold(Foot aim, Ground ground)
        {
            if (_arc.Early + _arc.Late > 0.0 || _landingFooting.Shift.Length() > 0.0)
                return;
            Foothold hold = Sole.Rest(ground, aim.Ball, Vec3.FromAngles(aim.Heading, 0.0), _landing.Ball.Y);
            Vec3 change = hold.Ball.Minus(_landing.Ball);
            if (hold.Flaw < Sole.Sound && Math.Abs(change.Y - _landingFooting.Slope.Dot(change)) < 0.01)
            {
                _landing = aim.WithBall(hold.Ball);
                _landingFooting = Footing.Of(hold, hold.Ball);
            }
        }

        /// <summary>Where the swinging foot should come down, for the body to pass over it.</summary>
        private Foot NextLanding(Route route, double speed)
        {
            double seconds = Support.Max(0.0, _swingShare - _progress) / Cadence(speed);
            double later = route.VelocityIn(seconds).Length();
            double planted = StanceSeconds(later);
            Foot other = _side > 0.0 ? Right : Left;

            // A foot turns out from the other freely, but hardly in.
            double turn = _side * (route.HeadingIn(seconds + 0.5 * planted) - other.Heading);
            double facing = other.Heading + _side * Scalar.Clamp(turn, -0.6 * Twist, 1.5 * Twist);
            Vec3 coasting = route.Position.Plus(route.Velocity.Scaled(seconds));
            double stretch = Support.Max(0.3, Lead * speed * StanceSeconds(speed)) + 0.5 * seconds;
            Vec3 root = coasting.Plus(route.PositionIn(seconds, Lead * planted).Minus(coasting).Limited(stretch));
            bool isLast = root.Minus(route.PositionIn(seconds + planted, 0.0)).Length() < 0.01;
            Foot foot = Foot.Beside(root, facing, Stance,
                _side * (isLast ? 1.0 : 1.0 - 0.25 * Support.Min(later, 1.0)));

            Vec3 outward = Quat.AboutY(0.5 * (facing + other.Heading)).Rotate(Vec3.Left).Scaled(_side);
            double shortfall = Support.Max(0.0, Clearance * Stance.X - foot.Ball.Minus(other.Ball).Dot(outward));
            return new Foot(foot.Ball.Plus(outward.Scaled(shortfall)), facing, 0.0, 0.0);
        }

        private Foot Swing(Route route, Ground ground, double speed)
        {
            double t = _progress / _swingShare;
            if (ground.IsInUse)
            {
                Footing footing = t >= 1.0 ? _landingFooting : _liftedFooting.Lerp(_landingFooting, _arc.Travel(t));
                LeftFooting = _side > 0.0 ? footing : LeftFooting;
                RightFooting = _side > 0.0 ? RightFooting : footing;
            }
            if (t >= 1.0)
            {
                _swingShare = 0.0;
                return _landing;
            }

            // The aim may change freely at first, and less and less as the foot comes down.
            Foot aim = _landing.Lerp(NextLanding(route, speed), 0.5 * (1.0 - Scalar.Smoothstep(t, 0.5, 0.9)));
            if (ground.IsInUse)
                AdjustFoothold(aim, ground);
            else
                _landing = aim;
            return Swung(t);
        }

        /// <summary>The swinging foot, at a share of its swing.</summary>
        private Foot Swung(double t)
        {
            double stride = Support.Min(1.0, _landing.Ball.Minus(_lifted.Ball).Length() / 1.3);
            double toesUp = 0.2 * stride * Scalar.Smoothstep(t, 0.55, 0.85) * (1.0 - Scalar.Smoothstep(t, 0.85, 1.0));
            double pitch = _lifted.Pitch * (1.0 - Scalar.Smoothstep(t, 0.05, 0.8)) - toesUp;

            // It is clear of the floor before it travels, and has arrived before it touches.
            Foot level = _lifted.Lerp(_landing, _arc.Travel(t));
            double lift = (0.03 + 0.012 * stride) * Trig.Sin(Trig.Pi * t) + Heel * Support.Max(0.0, -pitch);
            double toeBend = _lifted.ToeBend * (1.0 - Scalar.Smoothstep(t, 0.05, 0.6));
            Vec3 ball = level.Ball.Plus(Detour(level).Scaled(Support.Min(1.0, 2.0 * Trig.Sin(Trig.Pi * t))));
            return new Foot(ball.WithY(ball.Y + lift + _arc.Height(t)), level.Heading, pitch, toeBend);
        }

        /// <summary>How far outward a swinging foot must go to pass the planted one, and not pass through it.</summary>
        private Vec3 Detour(Foot foot)
        {
            Foot other = _side > 0.0 ? Right : Left;
            Vec3 gap = Quat.AboutY(-other.Heading).Rotate(foot.Instep().Minus(other.Instep()));
            double nearness = 1.0 - Scalar.Smoothstep(Math.Abs(gap.Z), 0.1, 0.45);
            double shortfall = Support.Max(0.0, Clearance * Stance.X - _side * gap.X);
            return Quat.AboutY(other.Heading).Rotate(Vec3.Left).Scaled(_side * nearness * shortfall);
        }

        /// <summary>
        /// A planted foot, whose heel rises as the body leaves it behind, fully at <c>reach</c> metres.
        /// </summary>
        private Foot Rolled(double footSide, Route route, double reach)
        {
            Foot foot = footSide > 0.0 ? Left : Right;

            // One that has gone out of its way for a foothold still stands flat.
            Vec3 shift = footSide > 0.0 ? LeftFooting.Shift : RightFooting.Shift;
            Vec3 due = foot.Ball.Minus(shift.Scaled(1.0 - Scalar.Ramp(route.Velocity.Length(), 0.0, 0.3)));
            double behind = route.Position.Minus(due).Dot(Vec3.FromAngles(foot.Heading, 0.0)) + Stance.Z;
            double t = Scalar.Ramp(behind, 0.35 * reach, reach);
            double wanted = t * t * 62.0 * Trig.Degree * Support.Min(1.0, Support.Max(reach, behind) / 0.5);
            double pitch = Scalar.Clamp(wanted, foot.Pitch - 2.0 * route.Interval, foot.Pitch + 8.0 * route.Interval);
            return new Foot(foot.Ball, foot.Heading, pitch, pitch);
        }

        private Carriage WantedCarriage(double speed, double pace)
        {
            double lead = Lead * speed * StanceSeconds(speed);
            double lowest = Legs.Reach - Math.Sqrt(Legs.Reach * Legs.Reach - lead * lead);
            double dip = lowest * (0.6 + 0.4 * Trig.Cos(2.0 * Trig.Pi * (_progress - 0.8)));
            double shift = -_side * Trig.Sin(Trig.Pi * (_progress + 0.1));
            return new Carriage(shift, dip, _side * pace * Trig.Cos(Trig.Pi * (_progress - 0.78)), pace);
        }
    }
}
