// Generated from mien/math/Trig.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// Trigonometry in radians, good to 1e-12. Each platform's own differs in the last bits, so we do not use it.
    /// </summary>
    public static class Trig
    {
        public const double Pi = 3.141592653589793;

        /// <summary>One degree, in radians.</summary>
        public const double Degree = Pi / 180.0;
        private const double QuarterHigh = 1.5707963267341256;
        private const double QuarterLow = 6.077100506506192e-11;

        /// <summary>Most angles are under this, where the nearest quarter turn is none.</summary>
        private const double NearZero = 0.78;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Sin(double angle)
            => Math.Abs(angle) < NearZero ? angle * SineOverAngle(angle * angle) : Wave(angle, 0);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Cos(double angle) => Math.Abs(angle) < NearZero ? Cosine(angle * angle) : Wave(angle, 1);

        /// <summary>The angle of the point (x, y), from -pi to pi. It is 0 at the origin.</summary>
        public static double Atan2(double y, double x)
        {
            double across = Math.Abs(x);
            double up = Math.Abs(y);
            if (up == 0.0)
                return x < 0.0 ? Pi : 0.0;
            double fraction = up <= across ? up / across : across / up;

            // Turning by 45 degrees and then halving the angle leaves a tangent under 0.2, where the series is short.
            bool isSteep = fraction > 0.4142;
            double turned = isSteep ? (fraction - 1.0) / (fraction + 1.0) : fraction;
            double half = turned / (1.0 + Math.Sqrt(1.0 + turned * turned));
            double square = half * half;
            double tail = 1.0 / 9.0 - square * (1.0 / 11.0 - square * (1.0 / 13.0 - square * (1.0 / 15.0)));
            double angle = 2.0 * half * (1.0
                - square * (1.0 / 3.0 - square * (0.2 - square * (1.0 / 7.0 - square * tail))));
            if (isSteep)
                angle += 0.25 * Pi;
            if (up > across)
                angle = 0.5 * Pi - angle;
            if (x < 0.0)
                angle = Pi - angle;
            return y < 0.0 ? -angle : angle;
        }

        public static double Asin(double sine) => Atan2(sine, Math.Sqrt(Support.Max(0.0, (1.0 - sine) * (1.0 + sine))));

        public static double Acos(double cosine) => 0.5 * Pi - Asin(cosine);

        /// <summary>The same direction, from -pi to pi.</summary>
        public static double Wrap(double angle) => angle - 2.0 * Pi * Math.Floor(angle / (2.0 * Pi) + 0.5);

        /// <summary>The sine, some quarter turns on: a Taylor series about the nearest quarter turn.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Wave(double angle, int shift)
        {
            double quarters = Math.Floor(angle * (2.0 / Pi) + 0.5);
            double x = angle - quarters * QuarterHigh - quarters * QuarterLow;
            int quadrant = (Support.ToInt(quarters) & 3) + shift;
            double value = (quadrant & 1) == 0 ? x * SineOverAngle(x * x) : Cosine(x * x);
            return (quadrant & 2) == 0 ? value : -value;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double SineOverAngle(double square)
        {
            double tail = 1.0 / 362880.0 - square * (1.0 / 39916800.0 - square * (1.0 / 6227020800.0));
            return 1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0 - square * tail)));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Cosine(double square)
        {
            double tail = 1.0 / 40320.0 - square * (1.0 / 3628800.0 - square * (1.0 / 479001600.0));
            return 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0 - square * tail)));
        }
    }
}
