// Generated from mien/gesture/GestureController.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
    ///
    /// Gestures of different parts overlap, and a new one takes a part over from wherever it has got to.
    /// </summary>
    public sealed class GestureController : Controller
    {
        /// <summary>A gesture's stroke has landed. The value is its Move.</summary>
        private const int Stroke = GestureTrack.StrokeEvent;

        /// <summary>A gesture is over, or another has taken its place. The value is its Move.</summary>
        private const int End = GestureTrack.EndEvent;
        internal const int MostWaiting = 12;

        /// <summary>The head's turn at the stroke of an ordinary nod, shake and tilt, tuned by eye.</summary>
        private const double NodAngle = 11.0 * Trig.Degree;
        private const double ShakeAngle = 13.0 * Trig.Degree;
        private const double TiltAngle = 12.0 * Trig.Degree;

        /// <summary>Whether it prefers its left hand.</summary>
        public bool LeftHanded
        {
            get => _leftHanded;
            set => _leftHanded = value;
        }
        internal bool _leftHanded = false;

        /// <summary>Whether a gesture or a hand shape shows, or is about to.</summary>
        public bool IsGesturing { get; internal set; } = false;
        internal readonly GestureArm _left = new GestureArm();
        internal readonly GestureArm _right = new GestureArm();

        /// <summary>For the nod, the shake and the tilt.</summary>
        internal readonly List<GestureTrack> _head = new List<GestureTrack> { new GestureTrack(), new GestureTrack(),
            new GestureTrack() };

        /// <summary>
        /// The first <c>WaitingCount</c> have not begun. It never grows, because gestures are asked for in mid-frame.
        /// </summary>
        internal readonly List<GesturePlan> _waiting = new List<GesturePlan>();
        internal int _waitingCount = 0;

        /// <summary>
        /// The turn that gaze gives the head in a later layer, at the last two ticks. The hands must allow for it.
        /// </summary>
        internal Angles _look = Angles.Ahead;
        internal Angles _lookBefore = Angles.Ahead;

        public GestureController()
        {
            for (int item = 0; item < MostWaiting; item++)
                _waiting.Add(GesturePlan.None);
        }

        /// <summary>
        /// Waves a raised hand. With <c>seconds</c> at 0, as in every gesture, it takes its natural time.
        /// </summary>
        public void Wave(Hand hand = Hand.Auto, double amount = 1.0, double seconds = 0.0)
            => Checks.Require(TryWave(hand, amount, seconds), "gesture.wave");

        /// <summary>As <c>Wave</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryWave(Hand hand = Hand.Auto, double amount = 1.0, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureWave(this, hand, amount, seconds);
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(amount >= 0.0 && amount <= 2.0))
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Make(Move.Wave, hand, amount, _time + LeadOf(Move.Wave), seconds);
        }

        /// <summary>Lifts the shoulders and turns the palms up.</summary>
        public void Shrug(Hand hand = Hand.Auto, double amount = 1.0, double seconds = 0.0)
            => Checks.Require(TryShrug(hand, amount, seconds), "gesture.shrug");

        /// <summary>As <c>Shrug</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryShrug(Hand hand = Hand.Auto, double amount = 1.0, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureShrug(this, hand, amount, seconds);
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(amount >= 0.0 && amount <= 2.0))
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Make(Move.Shrug, hand, amount, _time + LeadOf(Move.Shrug), seconds);
        }

        /// <summary>
        /// Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another.
        /// </summary>
        public void Beat(Hand hand = Hand.Auto, double amount = 1.0)
            => Checks.Require(TryBeat(hand, amount), "gesture.beat");

        /// <summary>As <c>Beat</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryBeat(Hand hand = Hand.Auto, double amount = 1.0)
        {
            if (_isTaped)
                return Recorder.GestureBeat(this, hand, amount);
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(amount >= 0.0 && amount <= 2.0))
                return Status.OutOfRange;
            return Make(Move.Beat, hand, amount, _time + LeadOf(Move.Beat), 0.0);
        }

        /// <summary>Nods twice, or for <c>seconds</c>.</summary>
        public void Nod(double amount = 1.0, double seconds = 0.0)
            => Checks.Require(TryNod(amount, seconds), "gesture.nod");

        /// <summary>As <c>Nod</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryNod(double amount = 1.0, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureNod(this, amount, seconds);
            if (!(amount >= 0.0 && amount <= 2.0))
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Make(Move.Nod, Hand.Auto, amount, _time + LeadOf(Move.Nod), seconds);
        }

        /// <summary>Shakes the head.</summary>
        public void Shake(double amount = 1.0, double seconds = 0.0)
            => Checks.Require(TryShake(amount, seconds), "gesture.shake");

        /// <summary>As <c>Shake</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryShake(double amount = 1.0, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureShake(this, amount, seconds);
            if (!(amount >= 0.0 && amount <= 2.0))
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Make(Move.Shake, Hand.Auto, amount, _time + LeadOf(Move.Shake), seconds);
        }

        /// <summary>Tilts the head toward the left or the right shoulder, or else toward either.</summary>
        public void Tilt(Hand side = Hand.Auto, double amount = 1.0, double seconds = 0.0)
            => Checks.Require(TryTilt(side, amount, seconds), "gesture.tilt");

        /// <summary>As <c>Tilt</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryTilt(Hand side = Hand.Auto, double amount = 1.0, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureTilt(this, side, amount, seconds);
            if ((int)side < 0 || (int)side >= 4)
                return Status.OutOfRange;
            if (!(amount >= 0.0 && amount <= 2.0))
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Make(Move.Tilt, side, amount, _time + LeadOf(Move.Tilt), seconds);
        }

        /// <summary>Raises a hand to show a shape, such as a thumbs-up.</summary>
        public void Sign(HandShape shape, Hand hand = Hand.Auto, double seconds = 0.0)
            => Checks.Require(TrySign(shape, hand, seconds), "gesture.sign");

        /// <summary>As <c>Sign</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySign(HandShape shape, Hand hand = Hand.Auto, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureSign(this, shape, hand, seconds);
            if ((int)shape < 0 || (int)shape >= 9)
                return Status.OutOfRange;
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            return Enqueue(new GesturePlan(Move.Sign, hand, shape, true, 1.0, _time + LeadOf(Move.Sign),
                HoldOf(Move.Sign, seconds)));
        }

        /// <summary>
        /// Shapes the fingers and leaves the arm alone. With <c>seconds</c> at 0 they stay so until <c>Stop</c>.
        /// </summary>
        public void Shape(HandShape shape, Hand hand = Hand.Auto, double seconds = 0.0)
            => Checks.Require(TryShape(shape, hand, seconds), "gesture.shape");

        /// <summary>As <c>shape</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryShape(HandShape shape, Hand hand = Hand.Auto, double seconds = 0.0)
        {
            if (_isTaped)
                return Recorder.GestureShape(this, shape, hand, seconds);
            if ((int)shape < 0 || (int)shape >= 9)
                return Status.OutOfRange;
            if ((int)hand < 0 || (int)hand >= 4)
                return Status.OutOfRange;
            if (!(seconds >= 0.0 && seconds <= 86400.0))
                return Status.OutOfRange;
            double until = seconds > 0.0 ? _time + seconds : EventQueue.Never;
            Hand chosen = hand == Hand.Auto ? Preferred() : hand;
            if (chosen != Hand.Right)
                _left.Keep(shape, until);
            if (chosen != Hand.Left)
                _right.Keep(shape, until);
            IsGesturing = true;
            return Status.Ok;
        }

        /// <summary>Retracts every gesture, and lets go of the hands' shapes.</summary>
        public void Stop() => Checks.Require(TryStop(), "gesture.stop");

        /// <summary>As <c>Stop</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryStop()
        {
            if (_isTaped)
                return Recorder.GestureStop(this);
            _waitingCount = 0;
            _left.Keep(HandShape.Relaxed, Stage.LongAgo);
            _right.Keep(HandShape.Relaxed, Stage.LongAgo);
            _left.Track.Retract(_time);
            _right.Track.Retract(_time);
            foreach (GestureTrack track in _head)
                track.Retract(_time);
            return Status.Ok;
        }

        /// <summary>The natural time from a gesture's start until its stroke lands.</summary>
        internal static double LeadOf(Move move) => Rhythm.OfMoves[(int)move].Lead;

        /// <summary>The natural time from a gesture's start to its end.</summary>
        private static double LengthOf(Move move)
        {
            Rhythm rhythm = Rhythm.OfMoves[(int)move];
            return rhythm.Lead + rhythm.Hold + rhythm.Retraction;
        }

        internal static double HoldOf(Move move, double seconds)
            => Rhythm.OfMoves[(int)move].Hold + (seconds > 0.0 ? seconds - LengthOf(move) : 0.0);

        /// <summary>
        /// An explicit gesture, whose stroke lands at the time <c>stroke</c> or as soon after it as a body can.
        /// </summary>
        private Status Make(Move move, Hand hand, double amount, double stroke, double seconds)
        {
            double shortened = Support.Max(0.0, _time + LeadOf(move) - stroke);
            return Enqueue(new GesturePlan(move, hand, HandShape.Open, true, amount, stroke,
                HoldOf(move, seconds > 0.0 ? seconds + shortened : 0.0)));
        }

        /// <summary>
        /// An automatic gesture, which is dropped if something explicit has its part. Its nod is a single one.
        /// </summary>
        internal Status Suggest(Move move, Hand hand, double amount, double stroke)
            => Enqueue(new GesturePlan(move, hand, HandShape.Open, false, amount, stroke,
            move == Move.Nod ? 0.0 : HoldOf(move, 0.0)));

        internal Status Enqueue(GesturePlan plan)
        {
            if (plan.Amount <= 0.0)
                return Status.Ok;
            if (_waitingCount == MostWaiting)
                return Status.WrongLength;
            _waiting[_waitingCount] = plan;
            _waitingCount++;
            IsGesturing = true;
            return Status.Ok;
        }

        internal Hand Preferred() => _leftHanded ? Hand.Left : Hand.Right;

        internal void Direct(Stage stage, GazeController gaze, ClipsController clips)
        {
            if (!IsGesturing)
                return;
            int parts = clips.PartsPlaying();
            _left.IsInClip = (parts & Part.LeftArm) != 0;
            _right.IsInClip = (parts & Part.RightArm) != 0;
            _lookBefore = _look;
            _look = gaze._head.Total();
        }

        protected override void Tick(Stage stage)
        {
            if (!IsGesturing)
                return;
            int kept = 0;
            for (int i = 0; i < _waitingCount; i++)
            {
                GesturePlan plan = _waiting[i];
                if (!Offer(stage, plan))
                {
                    _waiting[kept] = plan;
                    kept++;
                }
            }
            _waitingCount = kept;
            _left.Tick(stage, _events);
            _right.Tick(stage, _events);
            IsGesturing = _waitingCount > 0 || _left.IsBusy() || _right.IsBusy();
            foreach (GestureTrack track in _head)
            {
                track.Tick(stage, _events);
                IsGesturing = IsGesturing || track.IsBusy();
            }
        }

        /// <summary>Begins or drops a gesture whose time has come. False if it must wait on.</summary>
        private bool Offer(Stage stage, GesturePlan plan)
        {
            if (stage.TickEnd <= plan.Stroke - plan.Rhythm().Lead)
                return false;

            // A run of one gesture lets each stroke land. Strokes too close to tell apart become one.
            double leftDue = plan.Hand == Hand.Right ? Stage.LongAgo : _left.Track.StrokeDue(plan);
            double rightDue = plan.Hand == Hand.Left ? Stage.LongAgo : _right.Track.StrokeDue(plan);
            double due = plan.UsesHead() ? _head[AxisOf(plan.Move)].StrokeDue(plan) : Support.Max(leftDue, rightDue);
            if (due > Stage.LongAgo)
                return plan.Stroke < due + GestureTrack.Quickest;

            double size = Support.Min(2.0, plan.Amount * Scalar.Clamp(stage.Manner.Energy, 0.3, 2.0));
            if (plan.UsesHead())
                BeginHead(stage, plan, size, true);
            else
                BeginArms(stage, plan, size);
            return true;
        }

        private static int AxisOf(Move move) => (int)move - (int)Move.Nod;

        internal void BeginHead(Stage stage, GesturePlan plan, double size, bool reports)
        {
            if (!plan.IsExplicit && (_head[0].IsExplicit() || _head[1].IsExplicit() || _head[2].IsExplicit()))
                return;
            foreach (GestureTrack track in _head)
            {
                if (plan.IsExplicit && !track.IsExplicit())
                    track.Retract(stage.TickStart);
            }
            double chance = _random.Uniform();
            bool isRight = plan.Move != Move.Nod
                && (plan.Hand == Hand.Right || (plan.Hand != Hand.Left && chance < 0.5));
            _head[AxisOf(plan.Move)].Begin(stage, _events, plan, 0, isRight ? -size : size, reports);
        }

        internal void BeginArms(Stage stage, GesturePlan plan, double size)
        {
            double now = stage.TickStart;
            Hand hand = plan.Hand == Hand.Auto ? HandFor(plan, now) : plan.Hand;
            bool usesLeft = hand != Hand.Right && (plan.IsExplicit || _left.IsFree(now));
            bool usesRight = hand != Hand.Left && (plan.IsExplicit || _right.IsFree(now));

            // Close beats mostly keep their form, as a speaker's do.
            double chance = _random.Uniform();
            int form = ArmForms.Choose(plan.Move, plan.Shape, _random.Uniform());
            if (plan.Move == Move.Beat && chance < 0.55 && (_left.IsBeating() || _right.IsBeating()))
                form = _right.IsBeating() ? _right.Track.Form : _left.Track.Form;

            // No two are quite alike, and nor are two hands.
            double leftSize = size * _random.Between(0.85, 1.1);
            double rightSize = size * _random.Between(0.85, 1.1);
            if (usesLeft)
                _left.Track.Begin(stage, _events, plan, form, leftSize, !usesRight);
            if (usesRight)
                _right.Track.Begin(stage, _events, plan, form, rightSize, true);
            if (plan.Move == Move.Shrug && (usesLeft || usesRight))
            {
                var aside = new GesturePlan(Move.Tilt, hand, plan.Shape, false, 1.0, plan.Stroke, plan.Hold);
                BeginHead(stage, aside, 0.5 * size, false);
            }
        }

        /// <summary>The hand to use when none was named.</summary>
        private Hand HandFor(GesturePlan plan, double now)
        {
            bool isLeftFree = _left.IsFree(now);
            if (_left.IsPointing != _right.IsPointing)
                return _left.IsPointing ? Hand.Right : Hand.Left;
            if (plan.Move != Move.Beat)
                return plan.Move == Move.Shrug ? Hand.Both : Preferred();
            if (_left.IsBeating() || _right.IsBeating())
                return !_left.IsBeating() ? Hand.Right : _right.IsBeating() ? Hand.Both : Hand.Left;
            if (isLeftFree != _right.IsFree(now))
                return isLeftFree ? Hand.Left : Hand.Right;
            double chance = _random.Uniform();
            return chance < 0.1 + 0.2 * plan.Amount ? Hand.Both : (chance < 0.82) == _leftHanded
                ? Hand.Left : Hand.Right;
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            if (!IsGesturing)
                return;
            double pitch = NodAngle * _head[0].Glide.At(0, stage.Blend);
            double yaw = ShakeAngle * _head[1].Glide.At(0, stage.Blend);
            double roll = -TiltAngle * _head[2].Glide.At(0, stage.Blend);
            if (pitch != 0.0 || yaw != 0.0 || roll != 0.0)
            {
                mixer.Rotate(Bone.Neck, Quat.Slight(0.3 * pitch, 0.3 * yaw, 0.4 * roll));
                mixer.Rotate(Bone.Head, Quat.Slight(0.7 * pitch, 0.7 * yaw, 0.6 * roll));
            }
            if (_left.IsBusy() || _right.IsBusy())
            {
                Angles turn = _lookBefore.Lerp(_look, stage.Blend);
                Quat coming = Quat.FromAngles(turn.Yaw, turn.Pitch);
                _left.Apply(mixer, Side.Left, stage.Blend, coming);
                _right.Apply(mixer, Side.Right, stage.Blend, coming);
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
