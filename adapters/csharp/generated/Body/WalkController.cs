// Generated from mien/body/WalkController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Walks and turns on a level floor, with no clips. The height of each point is ignored.
    ///
    /// Each <c>To</c>, <c>Follow</c> and <c>Face</c> ends in one event, whose value counts those commands from 1. Its
    /// weight and mask apply to the limbs: the root moves regardless. Switched off, it stops.
    /// </summary>
    public sealed class WalkController : Controller
    {
        /// <summary>It has reached its point, or faced it, and both feet are down.</summary>
        private const int Arrival = 0;

        /// <summary>Another command, a root sample or being switched off ended it early.</summary>
        private const int Interruption = 1;
        public const int MostWaypoints = 10000;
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
        internal double _size = 1.0;
        internal Loan _loan = Loan.None;
        internal int _errands = 0;
        internal bool _hasErrand = false;
        internal bool _isErrandNew = false;
        internal bool _isPlaced = false;
        internal bool _isFacing = false;
        internal Vec3 _faced = Vec3.Zero;

        /// <summary>How far it has taken the legs over from the host's animation.</summary>
        internal double _activity = 0.0;
        internal double _activityBefore = 0.0;
        internal Vec3 _positionBefore = Vec3.Zero;
        internal double _headingBefore = 0.0;
        internal Foot _leftBefore = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, 1.0);
        internal Foot _rightBefore = Foot.Beside(Vec3.Zero, 0.0, Foot.Stance, -1.0);
        internal Carriage _carriageBefore = Carriage.Still;

        /// <summary>Walks to a point and stops on it.</summary>
        public void To(Vec3 point) => Checks.Require(TryTo(point), "walk.to");

        /// <summary>As <c>To</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryTo(Vec3 point)
        {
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
            if (!point.IsPlace())
                return Status.OutOfRange;
            BeginErrand();
            _isFacing = true;
            _faced = point;
            return Status.Ok;
        }

        /// <summary>Slows to a stand.</summary>
        public void Stop() => Checks.Require(TryStop(), "walk.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop()
        {
            Abandon(_time);
            return Status.Ok;
        }

        /// <summary>
        /// Stands at a point at once, turned <c>heading</c> to the left of +Z. The point's height becomes the floor's.
        /// </summary>
        public void Place(Vec3 point, double heading = 0.0) => Checks.Require(TryPlace(point, heading), "walk.place");

        /// <summary>As <c>Place</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryPlace(Vec3 point, double heading = 0.0)
        {
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(heading >= -360.0 && heading <= 360.0))
                return Status.OutOfRange;
            Abandon(_time);
            StandAt(point, heading * Trig.Degree);
            _isPlaced = true;
            return Status.Ok;
        }

        /// <summary>Whether it is on its way, or still coming to a stand.</summary>
        public bool IsWalking => _hasErrand || _gait.IsStepping || _loan.IsStepping;

        /// <summary>
        /// Lets a walk that was ordered after the <c>count</c>th go on from the next root sample, instead of ending
        /// there.
        /// </summary>
        internal void SpareErrandAfter(int count)
        {
            _isErrandNew = _hasErrand && _errands != count;
        }

        private void BeginErrand()
        {
            Abandon(_time);
            _errands++;
            _hasErrand = true;
            _isErrandNew = true;
        }

        private void Abandon(double at)
        {
            if (_hasErrand)
                _events.Add(Interruption, at, _errands);
            _hasErrand = false;
            _isErrandNew = false;
            _isFacing = false;
            _route.Clear();
        }

        private void StandAt(Vec3 point, double heading)
        {
            _ground.StandAt(point);
            _route.Place(point.Scaled(1.0 / _size), heading);
            _gait.Plant(_route);
            _loan = Loan.None;
            Remember();
        }

        private void Remember()
        {
            _activityBefore = _activity;
            _positionBefore = _route.Position;
            _headingBefore = _route.Heading;
            _leftBefore = _gait.Left;
            _rightBefore = _gait.Right;
            _carriageBefore = _gait.Carriage;
        }

        /// <summary>
        /// Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its
        /// root.
        /// </summary>
        protected internal override void Refit(Stage stage)
        {
            Vec3 spot = _route.Position.Scaled(_size);
            Vec3 left = stage.Figure.RestPosition(Bone.LeftToes);
            Vec3 right = stage.Figure.RestPosition(Bone.RightToes);
            _size = stage.Figure.Size;
            _ground.Size = _size;
            _route.Interval = Stage.Tick / Math.Sqrt(_size);
            _gait.Stance = new Vec3(Math.Max(0.5 * (left.X - right.X) / _size, 0.02), 0.0,
                0.5 * (left.Z + right.Z) / _size);
            Abandon(_time);
            StandAt(spot, _route.Heading);
        }

        protected override void Tick(Stage stage)
        {
            bool isHostsMove = stage.HostMovedRoot && !_isPlaced;
            if (_hasErrand && (!_enabled || (isHostsMove && !_isErrandNew)))
                Abandon(stage.TickStart);
            if (isHostsMove)
                StandAt(stage.Root.Position, stage.Root.Rotation.Forward().Yaw());
            if (_hasErrand || _isPlaced)
                stage.HostOwnsRoot = false;
            _isErrandNew = false;
            _isPlaced = false;

            Remember();
            if (_isFacing)
                _route.Face(_faced.Scaled(1.0 / _size));
            if (IsWalking || !_route.IsAtRest())
                _route.Tick(_speed, _gait.SpeedLimit(_route, _speed), _gait.HeadingLimit(1.0),
                    _gait.HeadingLimit(-1.0));
            _gait.Tick(_route);
            _activity = Scalar.Approach(_activity, _gait.IsStepping ? 1.0 : 0.0, Stage.Tick / 0.25);
            if (!stage.HostOwnsRoot)
                stage.Root = new Placement(_route.Position.Scaled(_size), Quat.AboutY(_route.Heading));
            if (_hasErrand && _route.IsAtRest() && !_gait.IsStepping && !_loan.IsStepping)
            {
                _events.Add(Arrival, stage.TickStart, _errands);
                _hasErrand = false;
                _isFacing = false;
            }
        }

        protected internal override void Locate(Stage stage, Mixer mixer)
        {
            mixer.HostPlacedRoot = mixer.HostPlacedRoot && !_isPlaced;
            mixer._walkLent = _loan.At(stage.Blend);
            if (!mixer.HostPlacedRoot)
            {
                Quat rotation = Quat.AboutY(Scalar.Lerp(_headingBefore, _route.Heading, stage.Blend));
                mixer.PlaceRoot(new Placement(_positionBefore.Lerp(_route.Position, stage.Blend).Scaled(_size),
                    rotation));
            }
        }

        /// <summary>Switched off in mid-stride, it still shows the steps that bring it to a stand.</summary>
        protected override double Visibility(Stage stage)
            => Math.Max(Presence(stage), CurrentActivity(stage)) * (1.0 - _loan.At(stage.Blend));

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
            if (mixer.HostPlacedRoot)
                return;

            // Legs that the host or a clip has posed are left to it, except in a walk.
            double posed = mixer.HostPosedLegs ? 1.0 : mixer._legsClaimed;
            double taken = posed > 0.0 ? posed * CurrentActivity(stage) : 0.0;
            double amount = 1.0 - posed + taken;
            if (taken > 0.0)
                StandUpright(stage, mixer, taken);
            Carriage carriage = _carriageBefore.Lerp(_gait.Carriage, stage.Blend);
            if (!carriage.IsStill())
                carriage.Apply(mixer);

            if (amount > 0.0)
            {
                Foot left = _leftBefore.Lerp(_gait.Left, stage.Blend);
                Foot right = _rightBefore.Lerp(_gait.Right, stage.Blend);
                Legs.Stand(mixer, left.Ankle(stage.Figure, Bone.LeftToes), right.Ankle(stage.Figure, Bone.RightToes),
                    amount);
                mixer.SetRotation(Bone.LeftToes, Quat.AboutX(-left.ToeBend), amount);
                mixer.SetRotation(Bone.RightToes, Quat.AboutX(-right.ToeBend), amount);
            }
        }
    }
}
