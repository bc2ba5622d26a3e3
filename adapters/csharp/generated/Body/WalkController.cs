// Generated from mien/body/WalkController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
    ///
    /// Each <c>To</c>, <c>Follow</c>, <c>Face</c>, <c>Turn</c> and pursuit ends in one event, whose value counts them
    /// from 1. Its weight and mask apply to the limbs: the root moves regardless. Switched off, it stops.
    /// </summary>
    public sealed class WalkController : Controller
    {
        /// <summary>It has reached its point, or faced it, and both feet are down.</summary>
        private const int Arrival = 0;

        /// <summary>Another command, a root sample or being switched off ended it early.</summary>
        private const int Interruption = 1;

        /// <summary>
        /// It has given up: no way leads to its point, a cliff is in the way, or others have long barred it.
        /// </summary>
        private const int Obstruction = 2;
        public const int MostWaypoints = 10000;
        internal const int MostFlights = 100;
        internal const int MostObstacles = 100;
        private static readonly Bone[] Trunk = { Bone.Hips, Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck };

        /// <summary>
        /// A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length.
        /// </summary>
        public double Speed
        {
            get => _speed;
            set => _speed = Checks.Within(value, 0.1, 2, nameof(Speed));
        }
        internal double _speed = 1.35;
        internal readonly Route _route = new Route();
        internal readonly Gait _gait = new Gait();
        internal readonly Ground _ground = new Ground();
        internal readonly Climb _climb = new Climb();
        internal readonly Pilot _pilot = new Pilot();
        internal double _size = 1.0;
        internal Loan _loan = Loan.None;
        internal int _errands = 0;
        internal bool _hasErrand = false;
        internal bool _isErrandNew = false;

        /// <summary>
        /// Whether the last tick changed nothing, so that the next need not run unless it is disturbed.
        /// </summary>
        internal bool _isResting = false;
        internal bool _isPlaced = false;
        internal bool _isFacing = false;
        internal Vec3 _faced = Vec3.Zero;

        /// <summary>Radians to turn by, from the next tick.</summary>
        internal double _turning = 0.0;

        /// <summary>When the host last moved the root somewhere else.</summary>
        internal double _movedAt = Stage.LongAgo;
        internal bool _ownsRoot = true;
        internal bool _isGroundNew = false;
        internal double _energy = 1.0;

        /// <summary>How far it has taken the legs over from the host's animation.</summary>
        internal double _activity = 0.0;

        /// <summary>How far it holds standing feet on uneven ground, whatever the host does with them.</summary>
        internal double _grounding = 0.0;
        internal double _activityBefore = 0.0;
        internal Vec3 _positionBefore = Vec3.Zero;
        internal double _headingBefore = 0.0;
        internal Foot _leftBefore = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, 1.0);
        internal Foot _rightBefore = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, -1.0);
        internal Vec3 _leftSlopeBefore = Vec3.Zero;
        internal Vec3 _rightSlopeBefore = Vec3.Zero;
        internal Carriage _carriageBefore = Carriage.Still;
        internal double _stoopBefore = 0.0;
        internal double _groundingBefore = 0.0;

        /// <summary>Walks to a point and stops on it.</summary>
        public void To(Vec3 point) => Checks.Require(TryTo(point), "walk.to");

        /// <summary>As <c>To</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryTo(Vec3 point)
        {
            if (_isTaped)
                return Recorder.WalkTo(this, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            BeginErrand();
            _route.Add(point.Scaled(1.0 / _size));
            return Status.Ok;
        }

        /// <summary>Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last.</summary>
        public void Follow(List<Vec3> points) => Checks.Require(TryFollow(points), "walk.follow");

        /// <summary>As <c>Follow</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryFollow(List<Vec3> points)
        {
            if (_isTaped)
                return Recorder.WalkFollow(this, points);
            foreach (Vec3 item in points)
            {
                if (!item.IsPlace())
                    return Status.OutOfRange;
            }
            if (points.Count == 0 || points.Count > MostWaypoints)
                return Status.WrongLength;
            BeginErrand();
            int index = 0;
            while (index < points.Count)
            {
                Vec3 point = points[index];
                index++;
                _route.Add(point.Scaled(1.0 / _size));
            }
            return Status.Ok;
        }

        /// <summary>Stops, and steps round to face a point.</summary>
        public void Face(Vec3 point) => Checks.Require(TryFace(point), "walk.face");

        /// <summary>As <c>Face</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryFace(Vec3 point)
        {
            if (_isTaped)
                return Recorder.WalkFace(this, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            BeginErrand();
            _isFacing = true;
            _faced = point;
            return Status.Ok;
        }

        /// <summary>Stops, and steps round by an angle to the left.</summary>
        public void Turn(double angle) => Checks.Require(TryTurn(angle), "walk.turn");

        /// <summary>As <c>Turn</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryTurn(double angle)
        {
            if (_isTaped)
                return Recorder.WalkTurn(this, angle);
            if (!(angle >= -360.0 && angle <= 360.0))
                return Status.OutOfRange;
            BeginErrand();
            _turning = angle * Trig.Degree;
            return Status.Ok;
        }

        /// <summary>
        /// Keeps at <c>distance</c> from a moving point, which is given each frame, until another walk or <c>Stop</c>.
        /// </summary>
        public void Pursue(Vec3 point, double distance = 1.2)
            => Checks.Require(TryPursue(point, distance), "walk.pursue");

        /// <summary>As <c>Pursue</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPursue(Vec3 point, double distance = 1.2)
        {
            if (_isTaped)
                return Recorder.WalkPursue(this, point, distance);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(distance >= 0.3 && distance <= 100.0))
                return Status.OutOfRange;
            if (!_pilot.Pursuit.IsOn)
            {
                BeginErrand();
                _pilot.Pursuit.Begin();
            }
            _pilot.Pursuit.Sample(point, distance, _time);
            return Status.Ok;
        }

        /// <summary>Slows to a stand.</summary>
        public void Stop() => Checks.Require(TryStop(), "walk.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop()
        {
            if (_isTaped)
                return Recorder.WalkStop(this);
            Abandon(_time);
            return Status.Ok;
        }

        /// <summary>
        /// Stands at a point at once, turned <c>heading</c> to the left of +Z. Off given ground, it sets the floor's
        /// height.
        /// </summary>
        public void Place(Vec3 point, double heading = 0.0) => Checks.Require(TryPlace(point, heading), "walk.place");

        /// <summary>As <c>Place</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPlace(Vec3 point, double heading = 0.0)
        {
            if (_isTaped)
                return Recorder.WalkPlace(this, point, heading);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(heading >= -360.0 && heading <= 360.0))
                return Status.OutOfRange;
            Abandon(_time);
            _ground.Probes.Restart(point, _size);
            StandOnGround(point, heading * Trig.Degree);
            _isPlaced = true;
            return Status.Ok;
        }

        /// <summary>
        /// Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs.
        /// </summary>
        public void AddRamp(Vec3 start, Vec3 end, double width)
            => Checks.Require(TryAddRamp(start, end, width), "walk.add_ramp");

        /// <summary>As <c>AddRamp</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAddRamp(Vec3 start, Vec3 end, double width)
        {
            if (_isTaped)
                return Recorder.WalkAddRamp(this, start, end, width);
            if (!start.IsPlace())
                return Status.OutOfRange;
            if (!end.IsPlace())
                return Status.OutOfRange;
            if (!(width >= 0.1 && width <= 10000.0))
                return Status.OutOfRange;
            return AddFlight(start, end, width, 0);
        }

        /// <summary>
        /// Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order.
        /// </summary>
        public void AddStairs(Vec3 start, Vec3 end, double width, int steps)
            => Checks.Require(TryAddStairs(start, end, width, steps), "walk.add_stairs");

        /// <summary>As <c>AddStairs</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAddStairs(Vec3 start, Vec3 end, double width, int steps)
        {
            if (_isTaped)
                return Recorder.WalkAddStairs(this, start, end, width, steps);
            if (!start.IsPlace())
                return Status.OutOfRange;
            if (!end.IsPlace())
                return Status.OutOfRange;
            if (!(width >= 0.1 && width <= 10000.0))
                return Status.OutOfRange;
            if (!(steps >= 1 && steps <= 1000))
                return Status.OutOfRange;
            return AddFlight(start, end, width, steps);
        }

        /// <summary>
        /// Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of <c>columns</c> each.
        /// </summary>
        public void SetHeights(List<Vec3> points, int columns)
            => Checks.Require(TrySetHeights(points, columns), "walk.set_heights");

        /// <summary>As <c>SetHeights</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySetHeights(List<Vec3> points, int columns)
        {
            if (_isTaped)
                return Recorder.WalkSetHeights(this, points, columns);
            foreach (Vec3 item in points)
            {
                if (!item.IsPlace())
                    return Status.OutOfRange;
            }
            if (!(columns >= 2 && columns <= 5000))
                return Status.OutOfRange;
            if (points.Count > MostWaypoints || points.Count < 2 * columns || points.Count % columns != 0)
                return Status.WrongLength;
            if (!_ground.Grid.Read(points, columns))
                return Status.Malformed;
            NoteGround();
            return Status.Ok;
        }

        /// <summary>
        /// Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands.
        /// </summary>
        public void ClearGround() => Checks.Require(TryClearGround(), "walk.clear_ground");

        /// <summary>As <c>ClearGround</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryClearGround()
        {
            if (_isTaped)
                return Recorder.WalkClearGround(this);
            _ground.Clear(Spot().Y);
            _isGroundNew = _ground.IsInUse;
            return Status.Ok;
        }

        /// <summary>Answers the probe with where its ray met the ground. Only the first answer allocates.</summary>
        public void Hit(Vec3 point) => Checks.Require(TryHit(point), "walk.hit");

        /// <summary>As <c>Hit</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryHit(Vec3 point)
        {
            if (_isTaped)
                return Recorder.WalkHit(this, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            Answer(point.Y);
            return Status.Ok;
        }

        /// <summary>Answers that the probe's ray met nothing.</summary>
        public void Miss() => Checks.Require(TryMiss(), "walk.miss");

        /// <summary>As <c>Miss</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryMiss()
        {
            if (_isTaped)
                return Recorder.WalkMiss(this);
            Answer(Height.Nowhere);
            return Status.Ok;
        }

        /// <summary>Adds a round obstacle to walk round. Up to 100, with the walls.</summary>
        public void AddObstacle(Vec3 point, double radius)
            => Checks.Require(TryAddObstacle(point, radius), "walk.add_obstacle");

        /// <summary>As <c>AddObstacle</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAddObstacle(Vec3 point, double radius)
        {
            if (_isTaped)
                return Recorder.WalkAddObstacle(this, point, radius);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(radius >= 0.0 && radius <= 1000.0))
                return Status.OutOfRange;
            return TryAddWall(point, point, 2.0 * radius);
        }

        /// <summary>Adds a straight wall with round ends, to walk round.</summary>
        public void AddWall(Vec3 start, Vec3 end, double thickness = 0.1)
            => Checks.Require(TryAddWall(start, end, thickness), "walk.add_wall");

        /// <summary>As <c>AddWall</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAddWall(Vec3 start, Vec3 end, double thickness = 0.1)
        {
            if (_isTaped)
                return Recorder.WalkAddWall(this, start, end, thickness);
            if (!start.IsPlace())
                return Status.OutOfRange;
            if (!end.IsPlace())
                return Status.OutOfRange;
            if (!(thickness >= 0.0 && thickness <= 2000.0))
                return Status.OutOfRange;
            if (_pilot.Steering.Pathfinder.Obstacles.Count == MostObstacles)
                return Status.WrongLength;
            _pilot.Steering.Pathfinder.Add(new Obstacle(start.WithY(0.0), end.WithY(0.0), 0.5 * thickness));
            _pilot.Restart();
            return Status.Ok;
        }

        /// <summary>Forgets the obstacles and walls.</summary>
        public void ClearObstacles() => Checks.Require(TryClearObstacles(), "walk.clear_obstacles");

        /// <summary>As <c>ClearObstacles</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryClearObstacles()
        {
            if (_isTaped)
                return Recorder.WalkClearObstacles(this);
            _pilot.Steering.Pathfinder.Clear();
            return Status.Ok;
        }

        /// <summary>
        /// Says where someone else is, each frame, to walk round them. Only the first call allocates.
        /// </summary>
        public void Avoid(int id, Vec3 point, double radius = 0.25)
            => Checks.Require(TryAvoid(id, point, radius), "walk.avoid");

        /// <summary>As <c>Avoid</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAvoid(int id, Vec3 point, double radius = 0.25)
        {
            if (_isTaped)
                return Recorder.WalkAvoid(this, id, point, radius);
            if (!(id >= 0 && id <= 1000000))
                return Status.OutOfRange;
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(radius >= 0.0 && radius <= 10.0))
                return Status.OutOfRange;
            _pilot.Steering.Neighbours.Notice(id, point, radius, _time, Spot());
            return Status.Ok;
        }

        /// <summary>Whether it is on its way, or still coming to a stand.</summary>
        public bool IsWalking => (_hasErrand && !(_pilot.Pursuit.IsOn && _pilot.Pursuit.IsWaiting)) || _gait.IsStepping
            || _loan.IsStepping;

        /// <summary>
        /// Whether it would like a ray cast from <c>ProbeStart</c> to <c>ProbeEnd</c>. Answer with <c>Hit</c> or
        /// <c>Miss</c>, or never.
        /// </summary>
        public bool IsProbing => _enabled && _ground.Probes.IsAsking && _time - _movedAt > 0.1;

        /// <summary>The top of that ray.</summary>
        public Vec3 ProbeStart => _ground.Probes.Ray(1.0, Spot(), _size);

        /// <summary>The bottom of that ray.</summary>
        public Vec3 ProbeEnd => _ground.Probes.Ray(-1.0, Spot(), _size);

        /// <summary>Where the root is, in the world.</summary>
        private Vec3 Spot() => _route.Position.Scaled(_size);

        private Status AddFlight(Vec3 start, Vec3 end, double width, int steps)
        {
            if (end.Minus(start).WithY(0.0).Length() < 0.01)
                return Status.OutOfRange;
            if (_ground.Flights.Count == MostFlights)
                return Status.WrongLength;
            Vec3 foot = end.Y >= start.Y ? start : end;
            Vec3 top = end.Y >= start.Y ? end : start;
            _ground.Flights.Add(new Flight(foot, top.Minus(foot), width, steps));
            NoteGround();
            return Status.Ok;
        }

        /// <summary>
        /// Ground that is given before time starts is stood on at once. Later, the feet step onto it.
        /// </summary>
        private void NoteGround()
        {
            _ground.Use(Spot().Y);
            _isGroundNew = _time > 0.0;
            if (!_isGroundNew)
                StandOnGround(Spot(), _route.Heading);
        }

        private void Answer(double height)
        {
            if (!_ground.Probes.IsOn)
            {
                _ground.Use(Spot().Y);
                _ground.Probes.SwitchOn(Spot(), _size);
            }
            if (_ground.Probes.IsAsking)
                _ground.Probes.Answer(height);
            _isGroundNew = true;
        }

        /// <summary>Whether walking is moving the root.</summary>
        internal bool IsUnderWay() => _hasErrand || (_ownsRoot && _gait.IsStepping);

        /// <summary>
        /// The floor has moved and turned about the vertical, and takes the character, its feet and its goals with it.
        /// </summary>
        internal Status Carry(Vec3 position, Quat rotation)
        {
            if (_isTaped)
                return Recorder.WalkCarry(this, position, rotation);
            if (!position.IsPlace())
                return Status.OutOfRange;
            if (!rotation.IsRotation())
                return Status.OutOfRange;
            var move = new Placement(position, rotation);
            var scaled = new Placement(move.Position.Scaled(1.0 / _size), move.Rotation);
            double angle = move.Rotation.Forward().Yaw();
            _isResting = false;
            _route.Carry(scaled, angle);
            _gait.Carry(scaled, angle);
            _loan = _loan.Carried(scaled);
            _ground.Floor += move.Position.Y;
            _ground.Probes.Carry(move);
            _faced = move.ToWorld(_faced);
            _positionBefore = scaled.ToWorld(_positionBefore);
            _headingBefore += angle;
            _leftBefore = _leftBefore.Carried(scaled, angle);
            _rightBefore = _rightBefore.Carried(scaled, angle);
            return Status.Ok;
        }

        /// <summary>
        /// Lets a walk that was ordered after the <c>count</c>th go on from the next root sample, instead of ending
        /// there.
        /// </summary>
        internal Status SpareErrandAfter(int count)
        {
            if (_isTaped)
                return Recorder.WalkSpareErrandAfter(this, count);
            if (!(count >= 0 && count <= 2000000000))
                return Status.OutOfRange;
            _isErrandNew = _hasErrand && _errands != count;
            return Status.Ok;
        }

        private void BeginErrand()
        {
            Abandon(_time);
            _errands++;
            _isResting = false;
            _hasErrand = true;
            _isErrandNew = true;
            _pilot.Restart();
        }

        private void Abandon(double at) => EndErrand(Interruption, at);

        private void EndErrand(int @event, double at)
        {
            if (_hasErrand)
                _events.Add(@event, at, _errands);
            _pilot.Pursuit.IsOn = false;
            _turning = 0.0;
            _hasErrand = false;
            _isErrandNew = false;
            _isFacing = false;
            _route.Clear();
        }

        private void StandAt(Vec3 point, double heading)
        {
            _ground.StandAt(point);
            _route.Place(point.Scaled(1.0 / _size), heading);
            _gait.Plant(_route, _ground);
            _climb.Stop();
            _loan = Loan.None;
            _isResting = false;
            Remember();
        }

        private void StandOnGround(Vec3 point, double heading)
        {
            _ground.StandAt(point);
            double height = _ground.HeightAt(point);
            StandAt(height == Height.Nowhere ? point : point.WithY(height), heading);
            if (_ground.IsInUse)
                _route.LiftTo(_gait.SupportValue(0.0));
            Remember();
        }

        private void FollowHost(Stage stage)
        {
            if (_ground.IsInUse)
            {
                if (!_ownsRoot && IsAtRoot(stage.Root))
                    return;
                _movedAt = stage.TickStart;
                _grounding = 0.0;
                _ground.Probes.Restart(stage.Root.Position, _size);
            }
            StandAt(stage.Root.Position, stage.Root.Rotation.Forward().Yaw());
        }

        /// <summary>Whether the feet were planted for a root that the host has given.</summary>
        private bool IsAtRoot(Placement root)
        {
            Vec3 aside = root.Rotation.Forward().Minus(Vec3.FromAngles(_route.Heading, 0.0));
            return root.Position.Minus(Spot()).Length() + aside.Length() < 0.0001;
        }

        private void Remember()
        {
            _activityBefore = _activity;
            _positionBefore = _route.Position;
            _headingBefore = _route.Heading;
            _leftBefore = _gait.Left;
            _rightBefore = _gait.Right;
            _leftSlopeBefore = _gait.LeftFooting.Slope;
            _rightSlopeBefore = _gait.RightFooting.Slope;
            _carriageBefore = _gait.Carriage;
            _stoopBefore = _climb.Stoop;
            _groundingBefore = _grounding;
        }

        /// <summary>
        /// Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its
        /// root.
        /// </summary>
        protected internal override void Refit(Stage stage)
        {
            Vec3 point = Spot();
            Vec3 left = stage.Figure.RestPosition(Bone.LeftToes);
            Vec3 right = stage.Figure.RestPosition(Bone.RightToes);
            _size = stage.Figure.Size;
            _ground.Size = _size;
            _ground.Feet = Scalar.Clamp(stage.Figure.Offsets[(int)Bone.LeftToes].Z / _size / Foot.Stance.Z, 0.7, 1.4);
            _ground.Probes.Restart(point, _size);
            _pilot.Steering.Pathfinder.Size = _size;
            _route.Interval = Stage.Tick / Math.Sqrt(_size);
            _gait.Stance = new Vec3(Support.Max(0.5 * (left.X - right.X) / _size, 0.02), 0.0,
                0.5 * (left.Z + right.Z) / _size);
            Abandon(_time);
            StandAt(point, _route.Heading);
        }

        protected override void Tick(Stage stage)
        {
            _energy = Scalar.Approach(_energy, Scalar.Clamp(stage.Manner.Energy, 0.0, 2.0), 2.0 * Stage.Tick);
            if (_isResting && !stage.HostMovedRoot && _ownsRoot != stage.HostOwnsRoot && !_ground.IsInUse)
                return;
            bool isHostsMove = stage.HostMovedRoot && !_isPlaced;
            if (_hasErrand && (!_enabled || (isHostsMove && !_isErrandNew)))
                Abandon(stage.TickStart);
            if (isHostsMove)
                FollowHost(stage);
            if (_hasErrand || _isPlaced)
                stage.HostOwnsRoot = false;
            _ownsRoot = !stage.HostOwnsRoot;
            _isErrandNew = false;
            _isPlaced = false;

            Remember();
            if (_isFacing)
                _route.Face(_faced.Scaled(1.0 / _size));
            if (_turning != 0.0)
                _route.TurnBy(_turning);
            _turning = 0.0;
            if (_hasErrand || _gait.IsStepping || !_route.IsAtRest())
            {
                double cruise = Scalar.Clamp(_speed * stage.Manner.WalkSpeed, 0.1, 2.0);
                if (!_pilot.Tick(_route, _gait, _ground, cruise, stage.TickStart))
                    EndErrand(Obstruction, stage.TickStart);
            }
            else if (_ground.Probes.IsOn)
            {
                _ground.Probes.Tick(Spot(), Vec3.Zero);
            }
            _gait.Tick(_route, _ground);
            if (_ground.IsInUse)
                KeepToGround();
            _activity = Scalar.Approach(_activity, _gait.IsStepping ? 1.0 : 0.0, Stage.Tick / 0.25);
            if (!stage.HostOwnsRoot)
                stage.Root = new Placement(Spot(), Quat.AboutY(_route.Heading));
            if (_hasErrand && !_pilot.Pursuit.IsOn && _route.IsAtRest() && !_gait.IsStepping && !_loan.IsStepping)
                EndErrand(Arrival, stage.TickStart);
            _isResting = !_hasErrand && !_ground.IsInUse && _activity + _activityBefore + _loan.After == 0.0
                && _route.IsAtRest() && _carriageBefore.IsStill() && _headingBefore == _route.Heading
                && _positionBefore.EqualsValue(_route.Position);
        }

        private void KeepToGround()
        {
            if (_isGroundNew && !_gait.IsStepping && _ground.IsKnown())
            {
                _gait.Review(_route, _ground);
                _isGroundNew = false;
            }
            if (_ownsRoot)
                _climb.Tick(_route, _gait);
            double level = _route.Position.Y;
            double misfit = _gait.LeftFooting.Misfit(_gait.Left, level) + _gait.RightFooting.Misfit(_gait.Right, level);
            _grounding = Scalar.Approach(_grounding, misfit > 0.005 ? 1.0 : 0.0, Stage.Tick / 0.25);
        }

        protected internal override void Locate(Stage stage, Mixer mixer)
        {
            mixer.HostPlacedRoot = mixer.HostPlacedRoot && !_isPlaced;
            mixer._walkLent = _loan.At(stage.Blend);
            mixer._walkCarried = _loan.Moved;
            mixer._walkHasLegs = !mixer.HostPlacedRoot && (_mask & Part.Legs) != 0
                && _weight * Visibility(stage) >= 1.0;
            if (!mixer.HostPlacedRoot)
            {
                Quat rotation = Quat.AboutY(Scalar.Lerp(_headingBefore, _route.Heading, stage.Blend));
                mixer.PlaceRoot(new Placement(_positionBefore.Lerp(_route.Position, stage.Blend).Scaled(_size),
                    rotation));
            }
        }

        /// <summary>Switched off in mid-stride, it still shows the steps that bring it to a stand.</summary>
        protected override double Visibility(Stage stage)
            => Support.Max(Presence(stage), CurrentActivity(stage)) * (1.0 - _loan.At(stage.Blend));

        private double CurrentActivity(Stage stage)
            => Scalar.Smoothstep(Scalar.Lerp(_activityBefore, _activity, stage.Blend), 0.0, 1.0);

        /// <summary>
        /// A host's idle may crouch, or stand side on. The trunk leaves that stance, and the head stays turned as it
        /// was.
        /// </summary>
        private void StandUpright(Stage stage, Mixer mixer, double amount)
        {
            Quat head = mixer.Placement(Bone.Head).Rotation;
            mixer.MoveHips(stage.Figure.Offsets[(int)Bone.Hips].Minus(mixer.Pose.HipsPosition).Scaled(amount));
            foreach (Bone bone in Trunk)
                mixer.SetRotation(bone, Quat.Identity, amount);
            mixer.SetRotation(Bone.Head, mixer.Placement(Bone.Neck).Rotation.Inverse().Times(head));
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (mixer.HostPlacedRoot && !(_grounding + _groundingBefore > 0.0 && IsAtRoot(mixer.Pose.Root)))
                return;

            // Legs that the host or a clip has posed are left to it, except in a walk or, for the host, on uneven
            // ground.
            double posed = mixer.HostPosedLegs ? 1.0 : mixer._legsClaimed;
            double taken = posed > 0.0 ? posed * CurrentActivity(stage) : 0.0;
            double held = (1.0 - mixer._legsClaimed)
                * Scalar.Smoothstep(Scalar.Lerp(_groundingBefore, _grounding, stage.Blend), 0.0, 1.0);
            double amount = mixer.HostPlacedRoot ? held : Support.Max(1.0 - posed + taken, held);
            if (taken > 0.0)
                StandUpright(stage, mixer, taken);
            Carriage carriage = _carriageBefore.Lerp(_gait.Carriage, stage.Blend);
            if (!carriage.IsStill() || _stoopBefore > 0.0)
                carriage.Apply(mixer, _energy, Scalar.Lerp(_stoopBefore, _climb.Stoop, stage.Blend));

            if (amount > 0.0)
            {
                Foot left = _leftBefore.Lerp(_gait.Left, stage.Blend);
                Foot right = _rightBefore.Lerp(_gait.Right, stage.Blend);
                Vec3 leftSlope = _leftSlopeBefore.Lerp(_gait.LeftFooting.Slope, stage.Blend);
                Vec3 rightSlope = _rightSlopeBefore.Lerp(_gait.RightFooting.Slope, stage.Blend);
                Legs.Stand(mixer, left.Ankle(stage.Figure, Bone.LeftToes, leftSlope),
                    right.Ankle(stage.Figure, Bone.RightToes, rightSlope), amount, held * CurrentActivity(stage));
                mixer.SetRotation(Bone.LeftToes, Quat.AboutX(-left.ToeBend), amount);
                mixer.SetRotation(Bone.RightToes, Quat.AboutX(-right.ToeBend), amount);
            }
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / Controller.FadeSeconds);
            }
            Tick(stage);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Mix(Stage stage, Mixer mixer)
        {
            double shown = _weight * Visibility(stage);
            if (shown > 0.0)
            {
                mixer.BeginLayer(shown, _mask);
                Apply(stage, mixer);
            }
        }
    }
}
