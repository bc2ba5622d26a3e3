// Generated from mien/gesture/GestureArm.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// One arm of the gesture controller: its gesture, and a shape that its hand has been told to keep.
    /// </summary>
    internal sealed class GestureArm
    {
        public readonly GestureTrack Track = new GestureTrack(1 + ArmForms.Angles);

        /// <summary>Whether pointing has the arm.</summary>
        public bool IsPointing = false;

        /// <summary>Whether a clip that was asked for has it.</summary>
        public bool IsInClip = false;
        internal readonly Fingers _fingers = new Fingers();
        internal HandShape _kept = HandShape.Relaxed;
        internal double _keptUntil = Stage.LongAgo;

        public void Keep(HandShape shape, double until)
        {
            _kept = shape;
            _keptUntil = until;
        }

        /// <summary>Whether nothing explicit is using it.</summary>
        public bool IsFree(double now) => !IsPointing && !IsInClip && !Track.IsExplicit() && now >= _keptUntil;

        /// <summary>Whether it is still up from a beat.</summary>
        public bool IsBeating() => Track.Plan.Move == Move.Beat && Track.Phase != GesturePhase.Rest;

        public bool IsBusy() => Track.IsBusy() || _fingers.IsBusy();

        public void Tick(Stage stage, EventQueue events)
        {
            double now = stage.TickStart;
            if (IsInClip && !Track.IsExplicit())
                Track.Retract(now);
            bool isSign = Track.IsEngaged() && Track.Plan.Move == Move.Sign;
            if (now < _keptUntil && !isSign)
                _fingers.Take(_kept, now + 0.3);
            else if (Track.IsEngaged())
                _fingers.Take(ArmForms.ShapeOf(Track.Form, Track.Plan.Shape),
                    Support.Max(now + 0.25, Track.Stroke - 0.1));
            else
                _fingers.Release(now + 0.5);
            _fingers.Tick(stage);
            Track.Tick(stage, events);
        }

        public void Apply(Mixer mixer, Side side, double blend, Quat look)
        {
            _fingers.Apply(mixer, side, blend);
            double amount = Scalar.Clamp(Track.Glide.At(0, blend), 0.0, 1.0);
            if (amount == 0.0)
                return;
            ArmPose beneath = ArmPose.Beneath(mixer, side);
            ArmPose arm = beneath.Toward(ArmForms.Pose(Track.Glide, blend, beneath.Collar), amount);
            Clearance.Around(mixer, side, look).Eased(mixer.Pose.Figure, arm, amount).Apply(mixer, side);
        }
    }
}
