// Generated from mien/body/Climb.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Raises and lowers the root smoothly, to be at the height that the feet support as each lands. Tuned by eye.
    /// </summary>
    internal sealed class Climb
    {
        /// <summary>Radians that the trunk leans into a climb.</summary>
        public double Stoop { get; internal set; } = 0.0;

        /// <summary>Metres a second, upward.</summary>
        internal double _rate = 0.0;

        public void Stop()
        {
            Stoop = 0.0;
            _rate = 0.0;
        }

        public void Tick(Route route, Gait gait)
        {
            double speed = route.Velocity.Length();
            double rise = gait.SupportValue(speed) - gait.Overreach(route) - route.Position.Y;

            // Going down, the leg is at full stretch before its foot lands.
            double seconds = Support.Max(0.15, gait.SecondsToLand(speed) - (rise < 0.0 ? 0.13 : 0.0));
            _rate = Scalar.Lerp(_rate, rise / seconds, Support.Min(1.0, 20.0 * route.Interval));
            Stoop = Scalar.Lerp(Stoop, 0.6 * Scalar.Clamp(_rate, 0.0, 0.3), 0.06);
            if (Math.Abs(rise) + Math.Abs(_rate) + Stoop < 1e-6)
                Stop();
            route.LiftTo(route.Position.Y + _rate * route.Interval);
        }
    }
}
