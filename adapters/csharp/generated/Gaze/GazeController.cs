// Generated from mien/gaze/GazeController.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
    ///
    /// The eyes are aimed last, from wherever the head has ended up, so they hold their target whatever the body does.
    /// A glance wins over a target, and a target over automatic gaze. With none it leaves the eyes and the head alone.
    /// </summary>
    public sealed class GazeController : Controller
    {
        /// <summary>
        /// A target is inside the head, and the eyes rest, if it is less than this much further from its pivot than
        /// they.
        /// </summary>
        private const double HeadRadius = 1.22;

        /// <summary>When pursuit falls this far behind, the eyes catch up with a saccade.</summary>
        private const double CatchUp = 2.5 * Trig.Degree;

        /// <summary>
        /// The least <c>HeadAlignment</c> of automatic gaze: eyes that leave a partner without the head look shifty.
        /// </summary>
        private const double AutomaticAlignment = 0.35;
        private static readonly Vec3 Far = new Vec3(0.0, 0.0, 100.0);

        /// <summary>Whether the neck and head may turn.</summary>
        public bool UseNeck
        {
            get => _useNeck;
            set => _useNeck = value;
        }
        internal bool _useNeck = true;

        /// <summary>Whether the torso may turn.</summary>
        public bool UseTorso
        {
            get => _useTorso;
            set => _useTorso = value;
        }
        internal bool _useTorso = true;

        /// <summary>The wait before the eyes jump to a new target. People take 0.18 to 0.2 s.</summary>
        public double ReactionTime
        {
            get => _reactionTime;
            set => _reactionTime = Checks.Within(value, 0, 1, nameof(ReactionTime));
        }
        internal double _reactionTime = 0.18;

        /// <summary>
        /// At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely.
        /// </summary>
        public double HeadAlignment
        {
            get => _headAlignment;
            set => _headAlignment = Checks.Within(value, 0, 1, nameof(HeadAlignment));
        }
        internal double _headAlignment = 0.0;

        /// <summary>
        /// How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down.
        /// </summary>
        public double EyeRange
        {
            get => _eyeRange;
            set => _eyeRange = Checks.Within(value, 5, 55, nameof(EyeRange));
        }
        internal double _eyeRange = 54.0;

        /// <summary>The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes.</summary>
        public double FullLookAngle
        {
            get => _fullLookAngle;
            set => _fullLookAngle = Checks.Within(value, 5, 90, nameof(FullLookAngle));
        }
        internal double _fullLookAngle = 35.0;

        /// <summary>Whether it has a target from <c>LookAt</c> or <c>Track</c>.</summary>
        public bool IsLooking { get; internal set; } = false;
        internal bool _isGlancing = false;
        internal Vec3 _glanced = Vec3.Zero;
        internal double _glanceEnd = 0.0;

        /// <summary>Where automatic behaviour would have it look.</summary>
        internal bool _isSuggested = false;
        internal Vec3 _suggested = Vec3.Zero;

        /// <summary>What turns for the glance, and for the target. Each new one starts as Usual.</summary>
        internal GazeReach _glanceReach = GazeReach.Usual;
        internal GazeReach _targetReach = GazeReach.Usual;

        /// <summary>
        /// The turn that the head was last asked for outside a glance, which it keeps while the eyes move alone.
        /// </summary>
        internal Angles _headGoal = Angles.Ahead;
        internal readonly Target _target = new Target();
        internal readonly HeadTurn _head = new HeadTurn();
        internal Saccade _saccade = Saccade.None;
        internal bool _isJumpDue = false;
        internal double _jumpTime = 0.0;

        /// <summary>Whether the eyes are on the target, and not resting straight ahead.</summary>
        internal bool _isOnTarget = false;

        /// <summary>The point that the eyes hold or are jumping to, at the two ends of the tick.</summary>
        internal Vec3 _fixation = Vec3.Zero;
        internal Vec3 _fixationBefore = Vec3.Zero;

        /// <summary>The side, by its sign, on which a fixation behind the head counts.</summary>
        internal double _side = 0.0;

        /// <summary>
        /// How far gaze has taken the eyes over from the layers beneath, at the two ends of the tick.
        /// </summary>
        internal double _hold = 0.0;
        internal double _holdBefore = 0.0;

        /// <summary>Between the eyes, in the world, at the last tick.</summary>
        internal Vec3 _viewpoint = new Vec3(0.0, 1.605, 0.08);

        /// <summary>The same point in the head's frame, and the most degrees that the figure's eyes turn.</summary>
        internal Vec3 _centre = new Vec3(0.0, 0.07, 0.08);
        internal double _figureRange = 55.0;

        /// <summary>Looks at a point and keeps looking. Called every frame, it does the same as <c>Track</c>.</summary>
        public void LookAt(Vec3 point) => Checks.Require(TryLookAt(point), "gaze.look_at");

        /// <summary>As <c>LookAt</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryLookAt(Vec3 point)
        {
            if (_isTaped)
                return Recorder.GazeLookAt(this, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            return See(point, 0.07);
        }

        /// <summary>
        /// Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more.
        /// </summary>
        public void Track(Vec3 point) => Checks.Require(TryTrack(point), "gaze.track");

        /// <summary>As <c>Track</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryTrack(Vec3 point)
        {
            if (_isTaped)
                return Recorder.GazeTrack(this, point);
            if (!point.IsPlace())
                return Status.OutOfRange;
            return See(point, 0.5);
        }

        /// <summary>Ends any look or glance, and hands the eyes and the head back.</summary>
        public void Stop() => Checks.Require(TryStop(), "gaze.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop()
        {
            if (_isTaped)
                return Recorder.GazeStop(this);
            if (IsLooking || _isGlancing)
                ScheduleJump(_time + _reactionTime);
            IsLooking = false;
            _targetReach = GazeReach.Usual;
            _isGlancing = false;
            _target.Forget();
            return Status.Ok;
        }

        /// <summary>
        /// Looks at a point for a while, with no reaction time, and then back at whatever it was looking at.
        /// </summary>
        public void Glance(Vec3 point, double seconds = 1.0)
            => Checks.Require(TryGlance(point, seconds), "gaze.glance");

        /// <summary>As <c>Glance</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryGlance(Vec3 point, double seconds = 1.0)
        {
            if (_isTaped)
                return Recorder.GazeGlance(this, point, seconds);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            if (!_isGlancing || IsFarFrom(_glanced, point))
                JumpAtOnce();
            _isGlancing = true;
            _glanced = point;
            _glanceReach = GazeReach.Usual;
            _glanceEnd = _time + seconds;
            return Status.Ok;
        }

        /// <summary>
        /// Automatic gaze: where to look whenever nothing explicit has the eyes, until <c>Withdraw</c>.
        /// </summary>
        internal void Suggest(Vec3 point)
        {
            if (!IsLooking && !_isGlancing && (!_isSuggested || IsFarFrom(_suggested, point)))
                ScheduleJump(_time);
            _isSuggested = true;
            _suggested = point;
        }

        internal void Withdraw()
        {
            _isSuggested = false;
        }

        private Status See(Vec3 point, double longestGap)
        {
            // A new target ends a glance; a sample of one that it was following does not.
            if (!_target.Sample(point, _time, longestGap, _viewpoint))
            {
                ScheduleJump(_time + _reactionTime);
                _isGlancing = false;
            }
            IsLooking = true;
            _targetReach = GazeReach.Usual;
            return Status.Ok;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool IsAutomatic() => _isSuggested && !IsLooking && !_isGlancing;

        private bool IsFarFrom(Vec3 old, Vec3 point)
            => !Target.AreWithin(old.Minus(_viewpoint), point.Minus(_viewpoint), CatchUp);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void JumpAtOnce()
        {
            _isJumpDue = true;
            _jumpTime = _time;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void ScheduleJump(double at)
        {
            if (!_isJumpDue)
                _jumpTime = at;
            _isJumpDue = true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private double Range() => Support.Min(_eyeRange, _figureRange) * Trig.Degree;

        protected internal override void Refit(Stage stage)
        {
            _centre = stage.Figure.EyeCentre();
            _figureRange = stage.Figure.EyeRange;
            _viewpoint = stage.Root.ToWorld(stage.Figure.RestPosition(Bone.Head).Plus(_centre));
        }

        protected override void Tick(Stage stage)
        {
            // The head as it would be without gaze.
            Placement @base = stage.Root.Child(stage.Head.Position, stage.Head.Rotation);
            _viewpoint = EyesFrom(@base);

            if (_isGlancing && stage.TickStart >= _glanceEnd)
            {
                _isGlancing = false;
                JumpAtOnce();
            }
            Vec3 point = _isGlancing ? _glanced : IsLooking ? _target.At(stage.TickEnd) : _suggested;
            bool isVisible = (_isGlancing || IsLooking || _isSuggested) && IsOutsideHead(point.Minus(@base.Position));
            Vec3 wanted = isVisible ? point : @base.ToWorld(_centre.Plus(Far));
            Angles wantedAngles = SeenFrom(@base, wanted);
            double wantedSide = wantedAngles.KeptTo(_side).Yaw;
            if (isVisible != _isOnTarget || Math.Abs(wantedSide - _side) > Trig.Pi)
                ScheduleJump(stage.TickStart);

            _fixationBefore = _fixation;
            _holdBefore = _hold;
            stage.GazeShift = 0.0;
            if (_isJumpDue && stage.TickStart >= _jumpTime && stage.TickStart >= _saccade.End())
            {
                Jump(stage, TurnedFrom(@base), wanted, wantedSide, isVisible);
            }
            else if (!_isOnTarget)
            {
                _fixation = @base.ToWorld(_centre.Plus(Far));
                _hold = Scalar.Approach(_hold, 0.0, stage.TickStart > _saccade.Start + 0.8 ? 2.0 * Stage.Tick : 0.0);
            }
            else if (!_isJumpDue)
            {
                Pursue(stage, wanted);
            }

            Angles seen = (_fixation.EqualsValue(wanted) ? wantedAngles : SeenFrom(@base, _fixation)).KeptTo(_side);
            _side = seen.Yaw;
            GazeReach reach = CurrentReach();
            Angles goal = reach == GazeReach.Eyes ? _headGoal : _isOnTarget
                ? HeadShare(seen.CalmedAtPoles()) : Angles.Ahead;
            if (!_isGlancing)
                _headGoal = goal;
            _head.Tick(stage, goal, _useNeck, _useTorso && reach != GazeReach.Head);
        }

        /// <summary>The head with its turn.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Placement TurnedFrom(Placement @base)
        {
            Angles turn = _head.Total();
            return new Placement(@base.Position, @base.Rotation.Times(Quat.FromAngles(turn.Yaw, turn.Pitch)));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Vec3 EyesFrom(Placement @base)
        {
            // return TurnedFrom(@base).ToWorld(_centre);
            Angles turn = _head.Total();
            Vec3 turnedFromPosition = @base.Position;
            Quat quat = @base.Rotation;
            double yaw = turn.Yaw;
            double pitch = turn.Pitch;
            double yawSine = Trig.Sin(0.5 * yaw);
            double yawCosine = Trig.Cos(0.5 * yaw);
            double dipSine = Trig.Sin(-0.5 * pitch);
            double dipCosine = Trig.Cos(-0.5 * pitch);
            double fromAnglesX = yawCosine * dipSine;
            double fromAnglesY = yawSine * dipCosine;
            double fromAnglesZ = -yawSine * dipSine;
            double fromAnglesW = yawCosine * dipCosine;
            double i = quat.W * fromAnglesX + quat.X * fromAnglesW + quat.Y * fromAnglesZ - quat.Z * fromAnglesY;
            double j = quat.W * fromAnglesY - quat.X * fromAnglesZ + quat.Y * fromAnglesW + quat.Z * fromAnglesX;
            double k = quat.W * fromAnglesZ + quat.X * fromAnglesY - quat.Y * fromAnglesX + quat.Z * fromAnglesW;
            double timesW = quat.W * fromAnglesW - quat.X * fromAnglesX - quat.Y * fromAnglesY - quat.Z * fromAnglesZ;
            Vec3 point = _centre;
            double a = 2.0 * (j * point.Z - k * point.Y);
            double b = 2.0 * (k * point.X - i * point.Z);
            double c = 2.0 * (i * point.Y - j * point.X);
            double rotateX = point.X + timesW * a + j * c - k * b;
            double rotateY = point.Y + timesW * b + k * a - i * c;
            double rotateZ = point.Z + timesW * c + i * b - j * a;
            double toWorldX = turnedFromPosition.X + rotateX;
            double toWorldY = turnedFromPosition.Y + rotateY;
            double toWorldZ = turnedFromPosition.Z + rotateZ;
            return new Vec3(toWorldX, toWorldY, toWorldZ);
        }

        /// <summary><c>line</c> starts at the head's pivot.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool IsOutsideHead(Vec3 line)
        {
            double radius = HeadRadius * (_isOnTarget ? 1.0 : 1.1);
            return line.Dot(line) > radius * radius * _centre.Dot(_centre);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private GazeReach CurrentReach() => _isGlancing ? _glanceReach : _targetReach;

        private void Jump(Stage stage, Placement turned, Vec3 wanted, double wantedSide, bool isVisible)
        {
            _isJumpDue = false;
            if (!isVisible && _hold == 0.0)
                return;
            Angles start = Angles.Ahead.Lerp(EyeAngles(SightOf(turned, _fixation), _side), _hold);
            double amplitude = start.DistanceTo(EyeAngles(SightOf(turned, wanted), wantedSide));
            Vec3 sight = _hold > 0.0 ? _fixation.Minus(_viewpoint) : turned.Rotation.Forward();
            _saccade = new Saccade(stage.TickStart, amplitude, _fixation, _side, _hold);
            if (_enabled)
                stage.GazeShift = sight.AngleTo(wanted.Minus(_viewpoint));
            // Only a small jump that catches up with a target lets the head move on at once.
            if (amplitude > 2.0 * CatchUp || _isGlancing || IsAutomatic())
                _head.LagBehind(stage.TickStart, amplitude);
            _isOnTarget = isVisible;
            _fixation = wanted;
            _fixationBefore = wanted;
            _side = wantedSide;
            _hold = 1.0;
            _holdBefore = 1.0;
        }

        private void Pursue(Stage stage, Vec3 wanted)
        {
            Vec3 sight = _fixation.Minus(_viewpoint);
            Vec3 line = wanted.Minus(_viewpoint);
            double step = Target.FastestPursuit * Stage.Tick;
            if (Target.AreWithin(sight, line, step))
            {
                _fixation = wanted;
                return;
            }
            double error = sight.AngleTo(line);
            Vec3 moved = sight.UnitOr(Vec3.Forward).Lerp(line.UnitOr(Vec3.Forward), step / error);
            _fixation = _viewpoint.Plus(moved.UnitOr(Vec3.Forward).Scaled(line.Length()));
            if (error - step > CatchUp && stage.TickStart > _saccade.End() + 0.1)
                ScheduleJump(stage.TickStart);
        }

        /// <summary>
        /// Angles from the height of the eyes, but about the head's pivot, so that turning the head does not change
        /// them.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Angles SeenFrom(Placement @base, Vec3 point)
            => Angles.Of(@base.ToLocal(point).Minus(new Vec3(0.0, _centre.Y, 0.0)));

        /// <summary>
        /// From between the eyes to a point in the world, along the axes of the head at <c>frame</c>.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Vec3 SightOf(Placement frame, Vec3 point) => frame.ToLocal(point).Minus(_centre);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Angles EyeAngles(Vec3 sight, double sightSide)
            => Angles.Of(sight).KeptTo(sightSide).CalmedAtPoles().Within(Range());

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Angles HeadShare(Angles seen)
        {
            // The eyes keep some of their range in hand, for the head's own sway.
            double reach = Support.Max(0.0, Range() - 5.0 * Trig.Degree);
            double usual = IsAutomatic() ? Support.Max(_headAlignment, AutomaticAlignment) : _headAlignment;
            double alignment = CurrentReach() == GazeReach.Usual ? usual : 1.0;
            return new Angles(Share(seen.Yaw, 20.0 * Trig.Degree, 0.5 * reach, alignment),
                Share(seen.Pitch, 10.0 * Trig.Degree, 0.3 * reach, alignment));
        }

        /// <summary>
        /// The head does little below <c>threshold</c> and most of the rest, leaving the eyes no more than <c>most</c>.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Share(double angle, double threshold, double most, double alignment)
        {
            double size = Math.Abs(angle);
            double byEyes = 0.8 * Support.Min(size, threshold) + 0.1 * Support.Max(0.0, size - threshold);
            return Scalar.Signed(size - Support.Min(byEyes, most) * (1.0 - alignment), angle);
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            _head.Apply(mixer, stage.Blend);
            double held = Scalar.Lerp(_holdBefore, _hold, stage.Blend);
            double fineness = mixer.ShareBelow(Detail.Eyes);
            if (held == 0.0 || fineness == 0.0)
                return;
            if (fineness < 1.0)
                mixer.BeginLayer(fineness * _weight * Visibility(stage), _mask);

            Placement frame = mixer.Along(BoneSet.All, Bone.Head);
            Vec3 sight = SightOf(frame, _fixationBefore.Lerp(_fixation, stage.Blend));
            Angles gaze = EyeAngles(sight, _side);
            if (held < 1.0)
                gaze = Eyes.Current(mixer).Lerp(gaze, Scalar.Smoothstep(held, 0.0, 1.0));
            double near = held * Eyes.Nearness(mixer, sight);
            double converged = _saccade.VergenceProgress(_time);
            if (converged < 1.0)
            {
                Vec3 origin = SightOf(frame, _saccade.Origin);
                if (_time < _saccade.End())
                {
                    Angles start = Eyes.Current(mixer).Lerp(EyeAngles(origin, _saccade.OriginSide),
                        _saccade.OriginHold);
                    gaze = start.Lerp(gaze, _saccade.Progress(_time));
                }
                near = Scalar.Lerp(_saccade.OriginHold * Eyes.Nearness(mixer, origin), near, converged);
            }
            Eyes.Aim(mixer, gaze, near, Range(), _fullLookAngle * Trig.Degree);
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
