// Generated from mien/gesture/PointController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Points at or reaches for a place in the world. The eyes get there first, and then go back.
    ///
    /// It comes after gaze, which may turn the torso, so the finger holds its target whatever the body does.
    /// </summary>
    public sealed class PointController : Controller
    {
        /// <summary>A hand has got there. The value is its Hand.</summary>
        private const int Stroke = GestureTrack.StrokeEvent;

        /// <summary>A hand is back, or has been given another place. The value is its Hand.</summary>
        private const int End = GestureTrack.EndEvent;

        /// <summary>
        /// The natural seconds from the start to the stroke, and for the whole of a point that markup asks for.
        /// </summary>
        internal const double Lead = 0.7;
        internal const double Length = 2.5;
        internal const int MostWaiting = 4;

        /// <summary>How far the chest turns on the root, and the head on the chest.</summary>
        private const double MostTwist = 60.0 * Trig.Degree;
        private const double MostNeck = 75.0 * Trig.Degree;

        /// <summary>How long the eyes stay on the place. At 0 they are left alone.</summary>
        public double GlanceSeconds
        {
            get => _glanceSeconds;
            set => _glanceSeconds = Checks.Within(value, 0, 60, nameof(GlanceSeconds));
        }
        internal double _glanceSeconds = 1.3;

        /// <summary>Whether an arm is out, or on its way out or back.</summary>
        public bool IsPointing { get; internal set; } = false;
        internal readonly PointingArm _left = new PointingArm(Side.Left);
        internal readonly PointingArm _right = new PointingArm(Side.Right);

        /// <summary>The first <c>WaitingCount</c> have not begun.</summary>
        internal readonly List<PointPlan> _waiting = new List<PointPlan>();
        internal int _waitingCount = 0;
        internal double _glanceEnd = Stage.LongAgo;

        /// <summary>
        /// Points at a place within 0.7 s, for <c>seconds</c> in all, or at 0 until <c>Stop</c>. Call it again as the
        /// place moves.
        /// </summary>
        public void At(Vec3 point, Hand hand = Hand.Auto, double seconds = 0.0)
            => Checks.Require(TryAt(point, hand, seconds), "point.at");

        /// <summary>As <c>At</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryAt(Vec3 point, Hand hand = Hand.Auto, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.PointAt(this, point, hand, seconds);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Enqueue(new PointPlan(point, hand, false, _time + Lead, ReleaseAfter(_time, seconds)));
        }

        /// <summary>As <c>At</c>, but puts an open palm on the place, or as near to it as the arm goes.</summary>
        public void Reach(Vec3 point, Hand hand = Hand.Auto, double seconds = 0.0)
            => Checks.Require(TryReach(point, hand, seconds), "point.reach");

        /// <summary>As <c>Reach</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryReach(Vec3 point, Hand hand = Hand.Auto, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.PointReach(this, point, hand, seconds);
            if (!point.IsPlace())
                return Status.OutOfRange;
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Enqueue(new PointPlan(point, hand, true, _time + Lead, ReleaseAfter(_time, seconds)));
        }

        /// <summary>Lowers that hand, or else both.</summary>
        public void Stop(Hand hand = Hand.Both) => Checks.Require(TryStop(hand), "point.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop(Hand hand = Hand.Both)
        {
            if (_isTaped)
                return Recorder.PointStop(this, hand);
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            int kept = 0;
            for (int i = 0; i < _waitingCount; i++)
            {
                PointPlan plan = _waiting[i];
                if ((hand == Hand.Left || hand == Hand.Right) && plan.Hand != hand)
                {
                    Hand remaining = plan.Hand != Hand.Both ? plan.Hand : hand == Hand.Left ? Hand.Right : Hand.Left;
                    _waiting[kept] = new PointPlan(plan.Target, remaining, plan.Reaches, plan.Stroke, plan.Release);
                    kept++;
                }
            }
            _waitingCount = kept;
            if (hand != Hand.Right)
                _left.Retract(_time);
            if (hand != Hand.Left)
                _right.Retract(_time);
            return Status.Ok;
        }

        internal void MakeRoom()
        {
            _events.Open();
            while (_waiting.Count < MostWaiting)
                _waiting.Add(PointPlan.None);
        }

        private static double ReleaseAfter(double start, double seconds)
            => seconds > 0.0 ? start + seconds - PointingArm.Retraction : EventQueue.Never;

        internal Status Enqueue(PointPlan plan)
        {
            MakeRoom();

            // Of several calls for one hand between two ticks, the last stands.
            if (_waitingCount > 0)
            {
                PointPlan last = _waiting[_waitingCount - 1];
                if (last.Hand == plan.Hand && Math.Abs(last.Stroke - plan.Stroke) <= 2.0 * Stage.Tick)
                    _waitingCount--;
            }
            if (_waitingCount == MostWaiting)
                return Status.WrongLength;
            _waiting[_waitingCount] = plan;
            _waitingCount++;
            IsPointing = true;
            return Status.Ok;
        }

        internal void Direct(Stage stage, GazeController gaze, GestureController gesture)
        {
            if (!IsPointing)
                return;
            int kept = 0;
            for (int i = 0; i < _waitingCount; i++)
            {
                PointPlan plan = _waiting[i];
                if (stage.TickEnd > plan.Stroke - Lead)
                {
                    Begin(stage, gaze, plan, gesture.LeftHanded);
                }
                else
                {
                    _waiting[kept] = plan;
                    kept++;
                }
            }
            _waitingCount = kept;
            Share(_left, gesture._left);
            Share(_right, gesture._right);
        }

        private void Begin(Stage stage, GazeController gaze, PointPlan plan, bool leftHanded)
        {
            Hand hand = plan.Hand == Hand.Auto ? Nearer(stage, plan.Target, leftHanded) : plan.Hand;
            bool isNew = !(hand == Hand.Left ? _left.Continues(stage, plan) : _right.Continues(stage, plan));
            if (isNew)
                _glanceEnd = Support.Min(_time + _glanceSeconds, Support.Max(plan.Stroke, plan.Release));
            if (_enabled && _weight > 0.0 && (_mask & Part.Eyes) != 0 && _glanceEnd > _time)
            {
                Vec3 sight = hand == Hand.Left ? _left.Sight(stage, plan.Target) : _right.Sight(stage, plan.Target);
                gaze.TryGlance(sight, _glanceEnd - _time);
            }
            if (hand != Hand.Right)
                _left.Begin(stage, _events, plan);
            else if (plan.Hand == Hand.Auto)
                _left.Retract(_time);
            if (hand != Hand.Left)
                _right.Begin(stage, _events, plan);
            else if (plan.Hand == Hand.Auto)
                _right.Retract(_time);
        }

        /// <summary>
        /// The hand on the target's side. One that is already out keeps a target up to 30 degrees across.
        /// </summary>
        internal Hand Nearer(Stage stage, Vec3 target, bool leftHanded)
        {
            Vec3 seen = stage.Root.ToLocal(target);
            double preference = leftHanded ? 0.02 : -0.02;
            double bias = _left.IsEngaged() == _right.IsEngaged() ? preference : _left.IsEngaged() ? 0.58 : -0.58;
            return seen.X + bias * Support.Max(seen.Z, 0.001) > 0.0 ? Hand.Left : Hand.Right;
        }

        /// <summary>Of a point and an explicit gesture that want one arm, the later has it.</summary>
        private void Share(PointingArm arm, GestureArm other)
        {
            if (other.Track.IsExplicit() && other.Track.Start >= arm.Start)
                arm.Retract(_time);
            other.IsPointing = _enabled && arm.IsEngaged();
            if (other.IsPointing)
                other.Track.Retract(_time);
        }

        protected override void Tick(Stage stage)
        {
            if (!IsPointing)
                return;
            _left.Tick(stage, _events);
            _right.Tick(stage, _events);
            IsPointing = _waitingCount > 0 || _left.IsBusy() || _right.IsBusy();
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (!IsPointing)
                return;
            double leftShare = mixer.Allows(Bone.LeftHand) ? _left.Amount(stage.Blend) : 0.0;
            double rightShare = mixer.Allows(Bone.RightHand) ? _right.Amount(stage.Blend) : 0.0;
            double wanted = leftShare * _left.Twist(stage.Blend) + rightShare * _right.Twist(stage.Blend);
            if (wanted != 0.0 && mixer.Allows(Bone.Chest))
                Twist(mixer, Scalar.Clamp(wanted, -MostTwist, MostTwist));
            Placement chest = mixer.Placement(Bone.UpperChest);
            _left.Apply(mixer, chest, stage.Blend);
            _right.Apply(mixer, chest, stage.Blend);
        }

        /// <summary>
        /// Turns the chest at least this far to the left of the root, under a head that stays as it is if it can.
        /// </summary>
        private static void Twist(Mixer mixer, double wanted)
        {
            Quat chest = mixer.Placement(Bone.UpperChest).Rotation;
            Quat neck = mixer.Pose.LocalRotation(Bone.Neck).Times(mixer.Pose.LocalRotation(Bone.Head));
            double way = Scalar.Signed(1.0, wanted);
            double lacking = way * (wanted - mixer.Pose.Root.Rotation.Inverse().Times(chest).Forward().Yaw());
            double turn = way * Scalar.Clamp(lacking, 0.0, 2.0 * Math.Abs(wanted));
            Quat third = Quat.AboutY(turn / 3.0);
            mixer.Rotate(Bone.Spine, third);
            mixer.Rotate(Bone.Chest, third);
            mixer.Rotate(Bone.UpperChest, third);

            double back = way * Scalar.Clamp(MostNeck + way * neck.Forward().Yaw(), 0.0, way * turn);
            Quat head = chest.Times(Quat.AboutY(turn - back)).Times(neck);
            mixer.Rotate(Bone.Neck, Quat.AboutY(-0.4 * back));
            mixer.SetRotation(Bone.Head, mixer.Placement(Bone.Neck).Rotation.Inverse().Times(head));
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
