// Generated from mien/gesture/GestureTrack.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Takes an arm, or one axis of the head, through a gesture's phases. A new gesture carries on from wherever it is.
    /// </summary>
    internal sealed class GestureTrack
    {
        /// <summary>The codes of the events of both controllers.</summary>
        public const int StrokeEvent = 0;
        public const int EndEvent = 1;

        /// <summary>
        /// The fewest seconds in which a stroke can land: with the limb in place, and with an arm that must first rise.
        /// </summary>
        public const double Quickest = 0.14;
        public const double QuickestRise = 0.35;

        /// <summary>
        /// An arm's is laid out as ArmForms says. The head's holds the extent, times the gesture's size.
        /// </summary>
        public readonly Glide Glide;
        public GesturePlan Plan { get; internal set; } = GesturePlan.None;
        public GesturePhase Phase { get; internal set; } = GesturePhase.Rest;

        /// <summary>An arm's form, among ArmForms.</summary>
        public int Form { get; internal set; } = 0;

        /// <summary>When the gesture began, and when its stroke lands.</summary>
        public double Start { get; internal set; } = Stage.LongAgo;
        public double Stroke { get; internal set; } = Stage.LongAgo;
        internal double _size = 0.0;
        internal double _pace = 1.0;
        internal int _swings = 0;

        /// <summary>A prepared stroke waits until then.</summary>
        internal double _departure = Stage.LongAgo;

        /// <summary>Of the tracks that share a gesture, one reports its events.</summary>
        internal bool _reports = false;

        public GestureTrack(int count = 1)
        {
            Glide = new Glide(count);
        }

        /// <summary>Whether its gesture is yet to be retracted.</summary>
        public bool IsEngaged() => Phase != GesturePhase.Rest && Phase != GesturePhase.Retraction;

        public bool IsExplicit() => Plan.IsExplicit && IsEngaged();

        /// <summary>When a stroke lands that <c>next</c> must wait for, or LONG_AGO if there is none.</summary>
        public double StrokeDue(GesturePlan next)
        {
            bool isComing = Phase == GesturePhase.Preparation || Phase == GesturePhase.Stroke;
            return isComing && next.IsLike(Plan) && next.IsExplicit == Plan.IsExplicit ? Stroke : Stage.LongAgo;
        }

        /// <summary>Whether it shows on this tick.</summary>
        public bool IsBusy() => Phase != GesturePhase.Rest || Glide.At(0, 0.5) != 0.0;

        public void Begin(Stage stage, EventQueue events, GesturePlan next, int nextForm, double nextSize,
            bool isReporter)
        {
            double now = stage.TickStart;
            bool wasBusy = IsBusy();
            double inPlace = next.UsesHead() ? 1.0 : next.IsLike(Plan) ? Glide.Value(0) : 0.0;
            End(events, now);
            Plan = next;
            Form = nextForm;
            _size = nextSize;
            _reports = isReporter;
            _pace = Math.Sqrt(Scalar.Clamp(stage.Manner.Energy, 0.4, 2.0));
            Start = now;
            Stroke = Support.Max(Plan.Stroke, now + Scalar.Lerp(QuickestRise, Quickest, inPlace));
            _swings = 0;
            _departure = now;

            // In a hurry the preparation shrinks, and then is left out.
            Rhythm rhythm = Plan.Rhythm();
            double ready = Stroke - Support.Min(rhythm.Stroke / _pace, 0.6 * (Stroke - now));
            bool prepares = rhythm.Ready != 0.0 && ready - now >= Scalar.Lerp(0.28, 0.07, inPlace);
            Phase = prepares ? GesturePhase.Preparation : GesturePhase.Stroke;
            Steer(prepares ? rhythm.Ready * Support.Min(1.0, (ready - now) / 0.12) : 1.0, prepares ? ready : Stroke);
            if (!wasBusy)
                Glide.Skip(1);
        }

        /// <summary>
        /// For a gesture just begun: when it is to be prepared, when its stroke sets off, and how fast it then swings.
        /// </summary>
        public void Retime(double ready, double strokeStart, double swingPace)
        {
            _pace = swingPace;
            if (Phase == GesturePhase.Preparation)
            {
                Glide.Arrival = ready;
                _departure = strokeStart;
            }
        }

        public void Retract(double now)
        {
            if (!IsEngaged())
                return;
            Phase = GesturePhase.Retraction;
            Glide.SetGoal(0, 0.0);
            Glide.Arrival = now + Plan.Rhythm().Retraction / _pace;
        }

        public void Tick(Stage stage, EventQueue events)
        {
            if (!IsBusy())
                return;
            Glide.Tick(stage);
            if (stage.TickEnd < Glide.Arrival || (Phase == GesturePhase.Preparation && stage.TickEnd < _departure))
                return;
            if (Phase == GesturePhase.Preparation)
            {
                Phase = GesturePhase.Stroke;
                Steer(1.0, Stroke);
            }
            else if (Phase == GesturePhase.Retraction)
            {
                End(events, stage.TickStart);
            }
            else if (Phase != GesturePhase.Rest)
            {
                if (Phase == GesturePhase.Stroke && _reports)
                    events.Add(StrokeEvent, stage.TickStart, (int)Plan.Move);
                Phase = GesturePhase.Hold;
                Swing();
            }
        }

        private void Swing()
        {
            Rhythm rhythm = Plan.Rhythm();
            double seconds = rhythm.Swing / _pace;
            if (Glide.Arrival + 0.5 * seconds > Stroke + Plan.Hold)
            {
                Retract(Glide.Arrival);
                return;
            }
            _swings++;
            Steer(rhythm.Extent(_swings), Glide.Arrival + seconds);
        }

        private void Steer(double extent, double arrival)
        {
            if (Plan.UsesHead())
                Glide.SetGoal(0, _size * extent);
            else
                ArmForms.SetGoals(Glide, Form, _size, extent);
            Glide.Arrival = arrival;
        }

        private void End(EventQueue events, double now)
        {
            if (Phase != GesturePhase.Rest && _reports)
                events.Add(EndEvent, now, (int)Plan.Move);
            Phase = GesturePhase.Rest;
        }
    }
}
