// Generated from mien/face/Lid.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>One blink of one lid, as a curve in time.</summary>
    internal readonly struct Lid
    {
        public static readonly Lid Open = new Lid(Stage.LongAgo, 0.0, 0.0, 0.1, 0.0, 0.1);

        public readonly double Start;

        /// <summary>How shut it was at <c>Start</c>: a blink may begin before the last has ended.</summary>
        public readonly double Initial;

        /// <summary>How far it shuts, 1 being fully.</summary>
        public readonly double Depth;
        public readonly double Closing;
        public readonly double Holding;
        public readonly double Opening;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Lid(double start, double initial, double depth, double closing, double holding, double opening)
        {
            Start = start;
            Initial = initial;
            Depth = depth;
            Closing = closing;
            Holding = holding;
            Opening = opening;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double End() => Start + Closing + Holding + Opening;

        /// <summary>From 0, open, to 1, shut.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Closure(double time)
        {
            double elapsed = time - Start;
            if (elapsed < Closing)
                return Scalar.Lerp(Initial, Depth, Scalar.Smoothstep(elapsed, 0.0, Closing));

            // A lid rises quickly, then creeps the last of the way.
            double left = 1.0 - Scalar.Ramp(elapsed - Closing - Holding, 0.0, Opening);
            return Depth * left * left * left * (4.0 - 3.0 * left);
        }
    }
}
