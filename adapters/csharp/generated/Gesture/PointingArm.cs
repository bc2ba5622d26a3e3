// Generated from mien/gesture/PointingArm.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>One arm of the point controller.</summary>
    internal sealed class PointingArm
    {
        /// <summary>The natural seconds that it takes to come down.</summary>
        public const double Retraction = 0.8;

        /// <summary>
        /// An arm reaches behind by its own side, and across the body for all but the last 10 degrees.
        /// </summary>
        private const double MiddleYaw = 10.0 * Trig.Degree;

        /// <summary>How far round from the chest's front an arm aims.</summary>
        private const double MostAcross = 120.0 * Trig.Degree;
        private const double MostBehind = 140.0 * Trig.Degree;

        /// <summary>Beyond this, gaze keeps to whichever side it was on.</summary>
        private const double FurthestGlance = 154.0 * Trig.Degree;

        /// <summary>
        /// A bearing that changes by more than this in a tick has jumped, and the arm takes its time to follow.
        /// </summary>
        private const double Jump = 6.0 * Trig.Degree;

        /// <summary>
        /// On the standard body, the least distance that it aims at from the point between its shoulders.
        /// </summary>
        private const double Nearest = 0.28;

        public PointPlan Plan { get; internal set; } = PointPlan.None;
        public GesturePhase Phase { get; internal set; } = GesturePhase.Rest;
        public double Start { get; internal set; } = Stage.LongAgo;
        private readonly Side _side;
        internal readonly Fingers _fingers = new Fingers();

        /// <summary>How far the arm has been taken over, and how far it reaches rather than points.</summary>
        internal readonly Glide _glide = new Glide(2);

        /// <summary>What the arm's bearing lacks of the target's, while it catches up.</summary>
        internal readonly Glide _lag = new Glide(3);

        /// <summary>
        /// The target's yaw, pitch and nearness from between the shoulders, in the root's frame, mirrored.
        /// </summary>
        internal Vec3 _bearing = Vec3.Zero;

        /// <summary>The same with the lag, at the two ends of the tick.</summary>
        internal Vec3 _shown = Vec3.Zero;
        internal Vec3 _shownBefore = Vec3.Zero;

        /// <summary>The point between the shoulders, and the distance from it at which nearness is 1.</summary>
        internal Vec3 _centre = Vec3.Zero;
        internal double _range = Nearest;
        internal bool _isNew = false;
        internal double _pace = 1.0;

        public PointingArm(Side side)
        {
            _side = side;
        }

        public bool IsEngaged() => Phase == GesturePhase.Stroke || Phase == GesturePhase.Hold;

        public bool IsBusy() => Phase != GesturePhase.Rest || _glide.At(0, 0.5) != 0.0 || _fingers.IsBusy();

        /// <summary>
        /// Where to glance. For a target far behind, that is as far as the eyes go on the side that this arm goes
        /// round.
        /// </summary>
        public Vec3 Sight(Stage stage, Vec3 target)
        {
            Vec3 seen = ArmPose.Mirror(stage.Root.ToLocal(target), _side);
            double yaw = MiddleYaw + Trig.Wrap(seen.Yaw() - MiddleYaw);
            if (Math.Abs(yaw) <= FurthestGlance)
                return target;
            Vec3 level = Vec3.FromAngles(Scalar.Signed(FurthestGlance, yaw), 0.0).Scaled(seen.WithY(0.0).Length());
            return stage.Root.ToWorld(ArmPose.Mirror(level.WithY(seen.Y), _side));
        }

        /// <summary>
        /// Whether <c>next</c> only moves the target of an open-ended point a little, as a host does that calls every
        /// frame.
        /// </summary>
        public bool Continues(Stage stage, PointPlan next)
        {
            Vec3 from = stage.Root.ToWorld(_centre);
            return IsEngaged() && next.Reaches == Plan.Reaches
                && Support.Min(next.Release, Plan.Release) == EventQueue.Never
                && next.Target.Minus(from).AngleTo(Plan.Target.Minus(from)) < 2.0 * Jump;
        }

        public void Begin(Stage stage, EventQueue events, PointPlan next)
        {
            if (Continues(stage, next))
            {
                Plan = new PointPlan(next.Target, Plan.Hand, Plan.Reaches, Plan.Stroke, Plan.Release);
                return;
            }
            bool wasBusy = IsBusy();
            End(events, stage.TickStart);
            Plan = next;
            Phase = GesturePhase.Stroke;
            Start = stage.TickStart;
            _isNew = true;
            _glide.SetGoal(0, 1.0);
            _glide.SetGoal(1, Plan.Reaches ? 1.0 : 0.0);
            if (!wasBusy)
                _glide.Skip(1);
            _glide.Arrival = Support.Max(Plan.Stroke, Start + GestureTrack.QuickestRise);
            _fingers.Take(Plan.Reaches ? HandShape.Cupped : HandShape.Point, _glide.Arrival - 0.1);
        }

        public void Retract(double now) => RetractBy(now + Retraction / _pace);

        public void RetractBy(double until)
        {
            if (!IsEngaged())
                return;
            Phase = GesturePhase.Retraction;
            _glide.SetGoal(0, 0.0);
            _glide.Arrival = until;
            _fingers.Release(_glide.Arrival);
        }

        public void Tick(Stage stage, EventQueue events)
        {
            if (!IsBusy())
                return;
            _pace = Math.Sqrt(Scalar.Clamp(stage.Manner.Energy, 0.4, 2.0));
            if (Phase == GesturePhase.Hold && stage.TickStart >= Plan.Release)
                Retract(stage.TickStart);
            _shownBefore = _shown;
            if (IsEngaged())
                Follow(stage);
            _lag.Tick(stage);
            _shown = _bearing.Plus(Lagging());
            _glide.Tick(stage);
            _fingers.Tick(stage);
            if (Phase == GesturePhase.Stroke && stage.TickEnd >= _glide.Arrival)
            {
                Phase = GesturePhase.Hold;
                events.Add(GestureTrack.StrokeEvent, stage.TickStart, (int)Hand());
            }
            else if (Phase == GesturePhase.Retraction && stage.TickEnd >= _glide.Arrival)
            {
                End(events, stage.TickStart);
            }
        }

        private void Follow(Stage stage)
        {
            Vec3 shoulder = stage.Figure.RestPosition(Bone.LeftUpperArm);
            _centre = new Vec3(0.0, shoulder.Y, shoulder.Z);
            Vec3 line = ArmPose.Mirror(stage.Root.ToLocal(Plan.Target).Minus(_centre), _side);
            double nearest = Support.Max(Nearest * stage.Figure.Size, 1.5 * shoulder.X);

            // Round the back, it keeps to the way it has gone for 5 degrees more.
            double yaw = line.Yaw();
            double kept = _bearing.X + Trig.Wrap(yaw - _bearing.X);
            bool keeps = !_isNew && Math.Abs(kept - MiddleYaw) < 185.0 * Trig.Degree;
            var next = new Vec3(keeps ? kept : MiddleYaw + Trig.Wrap(yaw - MiddleYaw), line.Pitch(),
                nearest / Support.Max(line.Length(), nearest));
            Vec3 change = _bearing.Minus(next);
            if (_glide.Value(0) == 0.0)
            {
                _lag.Skip(0);
                _shownBefore = next;
            }
            else if (_isNew || change.Length() > Jump)
            {
                _lag.Shift(0, change.X);
                _lag.Shift(1, change.Y);
                _lag.Shift(2, change.Z);
                double way = Lagging().Length();
                _lag.Arrival = Support.Max(_glide.Arrival, stage.TickStart + 0.25 + 0.14 * way);
                _glide.Arrival = Phase == GesturePhase.Stroke && _isNew ? _lag.Arrival : _glide.Arrival;
            }
            _bearing = next;
            _range = nearest;
            _isNew = false;
        }

        private Vec3 Lagging() => new Vec3(_lag.Value(0), _lag.Value(1), _lag.Value(2));

        private void End(EventQueue events, double now)
        {
            if (Phase != GesturePhase.Rest)
                events.Add(GestureTrack.EndEvent, now, (int)Hand());
            Phase = GesturePhase.Rest;
        }

        private Hand Hand() => _side == Side.Left ? Mien.Hand.Left : Mien.Hand.Right;

        public double Amount(double blend) => Scalar.Clamp(_glide.At(0, blend), 0.0, 1.0);

        /// <summary>How far to the left the chest should face for this arm to be comfortable.</summary>
        public double Twist(double blend)
        {
            Vec3 now = _shownBefore.Lerp(_shown, blend);
            double beyond = 0.5 * Support.Max(0.0, now.X - 75.0 * Trig.Degree)
                + 0.45 * Support.Min(0.0, now.X + 10.0 * Trig.Degree);
            return (_side == Side.Left ? beyond : -beyond) * (1.0 - Steepness(now.Y));
        }

        /// <summary>From 0 to 1, as a pitch nears straight up or down, where yaw means nothing.</summary>
        private static double Steepness(double pitch)
            => Scalar.Smoothstep(Math.Abs(pitch), 55.0 * Trig.Degree, 88.0 * Trig.Degree);

        public void Apply(Mixer mixer, Placement chest, double blend)
        {
            _fingers.Apply(mixer, _side, blend);
            double taken = Amount(blend);
            if (taken == 0.0)
                return;
            Figure figure = mixer.Pose.Figure;
            Vec3 now = _shownBefore.Lerp(_shown, blend);

            // Until the chest has turned, or if it may not, the arm goes only as far round as a shoulder allows.
            double facing = ArmPose.Mirror(mixer.Pose.Root.Rotation.Inverse().Times(chest.Rotation).Forward(),
                _side).Yaw();
            double slack = 90.0 * Trig.Degree * Steepness(now.Y);
            double yaw = Scalar.Clamp(now.X, facing - MostAcross - slack, facing + MostBehind + slack);

            // No elbow can draw back from something close behind the shoulder.
            double nearest = 1.0 - 0.38 * Scalar.Smoothstep(now.X, 60.0 * Trig.Degree, 120.0 * Trig.Degree);
            Vec3 line = Vec3.FromAngles(yaw, now.Y).Scaled(_range / Scalar.Clamp(now.Z, 1e-7, nearest));
            Vec3 world = mixer.Pose.Root.ToWorld(_centre.Plus(ArmPose.Mirror(line, _side)));
            Vec3 target = ArmPose.Mirror(chest.ToLocal(world), _side);
            double reach = Scalar.Clamp(_glide.At(1, blend), 0.0, 1.0);

            ArmPose beneath = ArmPose.Beneath(mixer, _side);
            Clearance clearance = Clearance.Around(mixer, _side, Quat.Identity);
            double sweep = 0.75 * (yaw - facing - MiddleYaw) * (1.0 - Steepness(now.Y));
            ArmPose clear = clearance.Cleared(figure, ArmAim.Arm(figure, _side, beneath.Collar, target, reach, sweep));
            ArmPose aimed = ArmAim.Finger(figure, _side, clear, target, reach);

            // The elbow bends on the way up and down, so that the hand is thrust out rather than swung.
            double fold = 3.6 * taken * (1.0 - taken) * Scalar.Ramp(now.Y, -0.5 * Trig.Pi, 0.0);
            ArmPose arm = clearance.Eased(figure, beneath.Toward(aimed, taken).Adjusted(Vec3.Zero, fold), taken);

            // Clearing the bent hand may have moved the arm again.
            double settled = Scalar.Smoothstep(taken, 0.85, 1.0);
            arm.Toward(ArmAim.Finger(figure, _side, arm, target, reach), settled).Apply(mixer, _side);
        }
    }
}
