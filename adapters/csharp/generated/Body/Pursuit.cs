// Generated from mien/body/Pursuit.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>Decides when, and how fast, to walk after a moving target. Tuned by eye.</summary>
    internal sealed class Pursuit
    {
        /// <summary>
        /// Once it has stopped, the target must draw this much further away, so that it does not start at every
        /// shuffle.
        /// </summary>
        private const double Slack = 0.4;

        /// <summary>While it waits, it steps round once the target is this far to one side.</summary>
        private const double Askance = 50.0 * Trig.Degree;

        public bool IsOn = false;
        public bool IsWaiting { get; internal set; } = true;
        public double Distance { get; internal set; } = 0.0;
        internal Mover _target = Mover.Unseen;

        /// <summary>The target's velocity, smoothed further, as a hand-held target shakes.</summary>
        internal Vec3 _drift = Vec3.Zero;

        public void Begin()
        {
            IsOn = true;
            IsWaiting = true;
            _target = Mover.Unseen;
            _drift = Vec3.Zero;
        }

        public void Sample(Vec3 point, double apart, double time)
        {
            _target = _target.SeenAt(point, time);
            Distance = apart;
        }

        /// <summary>
        /// Sets the route's goal and the way there, or turns it to face the target. Returns the speed, up to
        /// <c>cruise</c>.
        /// </summary>
        public double Tick(Route route, Steering steering, double cruise, double time)
        {
            double size = steering.Pathfinder.Size;
            Vec3 point = _target.PositionAt(time).Scaled(1.0 / size);
            _drift = _drift.Lerp(_target.VelocityAt(time), 0.04);
            if (_drift.Length() < 1e-6)
                _drift = Vec3.Zero;
            route.HeadFor(point);
            steering.Plan(route);
            Vec3 line = route.Ahead();
            double excess = (steering.Remaining - Distance) / size;

            // It matches the target's speed and makes up any distance, but keeps room to stop if the target does.
            double receding = Support.Max(0.0, _drift.Dot(line.UnitOr(Vec3.Zero))) / Math.Sqrt(size);
            double stoppable = Math.Sqrt(2.0 * Route.Braking * Support.Max(0.0, excess + 0.1));
            double speed = Support.Min(receding + 1.1 * excess, stoppable);
            IsWaiting = steering.Pathfinder.IsLost || (IsWaiting ? excess < Slack : speed < 0.12);
            if (!IsWaiting)
                return Scalar.Clamp(speed, Support.Min(0.25, cruise), cruise);
            route.DropWaypoints();
            if (Math.Abs(Trig.Wrap(line.Yaw() - route.Heading)) > Askance && line.Length() > 0.3)
                route.Face(point);
            return cruise;
        }
    }
}
