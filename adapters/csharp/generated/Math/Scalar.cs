// Generated from mien/math/Scalar.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Small functions of plain numbers.</summary>
    public static class Scalar
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Clamp(double value, double low, double high)
            => value < low ? low : value > high ? high : value;

        /// <summary>Exactly <c>start</c> when <c>amount</c> is 0, and also whenever the two ends are equal.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Lerp(double start, double end, double amount) => start + (end - start) * amount;

        /// <summary>0 up to <c>start</c>, 1 from <c>end</c> on, and a straight line between.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Ramp(double value, double start, double end)
            => value >= end ? 1.0 : value <= start ? 0.0 : (value - start) / (end - start);

        /// <summary>Like <c>Ramp</c>, but level at both ends.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Smoothstep(double value, double start, double end)
        {
            double t = Ramp(value, start, end);
            return t * t * (3.0 - 2.0 * t);
        }

        /// <summary>Moves toward <c>goal</c> by no more than <c>step</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Approach(double value, double goal, double step)
            => Clamp(goal, value - step, value + step);

        /// <summary>
        /// The greater of two numbers, with the corner rounded where they are within <c>width</c>. Never below either.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double SoftMaximum(double a, double b, double width)
        {
            double overlap = Support.Max(0.0, width - Math.Abs(a - b));
            return Support.Max(a, b) + overlap * overlap / (4.0 * width);
        }

        /// <summary><c>size</c> with the sign of <c>value</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Signed(double size, double value) => value < 0.0 ? -size : size;
    }
}
