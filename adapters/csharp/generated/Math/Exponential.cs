// Generated from mien/math/Exponential.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>The exponential and its inverse, good to 1e-12 and the same on every platform.</summary>
    public static class Exponential
    {
        private const double Ln2 = 0.6931471805599453;

        /// <summary>e to the power <c>x</c>, which is held within 700 of zero so that the result is finite.</summary>
        public static double Exp(double x)
        {
            double power = Scalar.Clamp(x, -700.0, 700.0);
            int doublings = Support.ToInt(Math.Floor(power / Ln2 + 0.5));
            double rest = power - doublings * Ln2;
            double sum = 1.0;
            for (int i = 0; i < 12; i++)
                sum = 1.0 + sum * rest / (12 - i);
            return Doubled(sum, doublings);
        }

        /// <summary>The natural logarithm. An <c>x</c> under 1e-300 counts as that.</summary>
        public static double Log(double x)
        {
            double value = Support.Max(x, 1e-300);
            int doublings = ExponentOf(value);
            double mantissa = Doubled(value, -doublings);
            double ratio = (mantissa - 1.0) / (mantissa + 1.0);
            double sum = 0.0;
            for (int i = 0; i < 14; i++)
                sum = 1.0 / (27 - 2 * i) + sum * ratio * ratio;
            return 2.0 * ratio * sum + doublings * Ln2;
        }

        /// <summary><c>x</c> times two to the power <c>count</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Doubled(double x, int count)
        {
            double result = x;
            for (int item = 0; item < (count < 0 ? -count : count); item++)
                result *= count < 0 ? 0.5 : 2.0;
            return result;
        }

        /// <summary>The power of two at or just below a positive <c>x</c>.</summary>
        public static int ExponentOf(double x)
        {
            double mantissa = x;
            int exponent = 0;
            while (mantissa >= 2.0 && exponent < 1024)
            {
                mantissa *= 0.5;
                exponent++;
            }
            while (mantissa < 1.0 && exponent > -1074)
            {
                mantissa *= 2.0;
                exponent--;
            }
            return exponent;
        }
    }
}
