// Generated from mien/gaze/Saccade.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>One jump of the eyes, from a point that they were holding.</summary>
    internal readonly struct Saccade
    {
        public static readonly Saccade None = new Saccade(Stage.LongAgo, 0.0, Vec3.Zero, 0.0, 0.0);

        /// <summary>
        /// The share of the time spent speeding up, and again slowing down. It makes the peak speed 1.32 times the
        /// mean, which fits the measured durations and the measured peak speeds at once.
        /// </summary>
        private const double Ramp = 0.24;

        public readonly double Start;
        public readonly double Amplitude;
        public readonly Vec3 Origin;

        /// <summary>The side, by its sign, on which <c>Origin</c> counts if it is behind.</summary>
        public readonly double OriginSide;

        /// <summary>How far gaze had taken over the eyes when it began, from 0 to 1.</summary>
        public readonly double OriginHold;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Saccade(double start, double amplitude, Vec3 origin, double originSide, double originHold)
        {
            Start = start;
            Amplitude = amplitude;
            Origin = origin;
            OriginSide = originSide;
            OriginHold = originHold;
        }

        /// <summary>The main sequence: 21 ms, and 2.2 ms more for each degree.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double End() => Start + 0.021 + 0.0022 * Amplitude / Trig.Degree;

        /// <summary>The share of the way covered.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Progress(double time)
        {
            double t = Scalar.Ramp(time, Start, End());
            double edge = Support.Min(t, 1.0 - t);
            double covered = (edge < Ramp ? 0.5 * edge * edge / Ramp : edge - 0.5 * Ramp) / (1.0 - Ramp);
            return t < 0.5 ? covered : 1.0 - covered;
        }

        /// <summary>The eyes converge more slowly than they jump.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double VergenceProgress(double time)
        {
            double left = 1.0 - Scalar.Ramp(time, Start, Start + 0.35);
            return 1.0 - left * left * left;
        }
    }
}
