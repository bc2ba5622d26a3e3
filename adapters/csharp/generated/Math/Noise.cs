// Generated from mien/math/Noise.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Randomness as a pure function of a key and a position, so that it can be asked in any order.</summary>
    public static class Noise
    {
        /// <summary>Scrambles 32 bits. The multipliers are from Chris Wellons's search for low-bias hashes.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Mix(int bits)
        {
            int first = Support.WrappingMul(bits ^ Support.ShiftRightUnsigned(bits, 16), 0x21F0AAAD);
            int second = Support.WrappingMul(first ^ Support.ShiftRightUnsigned(first, 15), 0x735A2D97);
            return second ^ Support.ShiftRightUnsigned(second, 15);
        }

        /// <summary>A hash of some text that also depends on <c>key</c>.</summary>
        public static int HashText(int key, string text)
        {
            int hash = Mix(key);
            foreach (int code in Support.CodePoints(text))
                hash = Mix(Support.WrappingAdd(hash, code + 1));
            return hash;
        }

        /// <summary>From 0 up to, but not including, 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Uniform(int key, int index)
            => Support.ShiftRightUnsigned(Mix(Support.WrappingAdd(Mix(index), key)), 1) / 2147483648.0;

        /// <summary>Wanders smoothly between -1 and 1, with about one swing for each unit of <c>position</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Smooth(int key, double position)
        {
            int cell = Support.ToInt(Math.Floor(position));
            double t = position - cell;
            double before = (Uniform(key, cell) - 0.5) * t;
            double after = (Uniform(key, Support.WrappingAdd(cell, 1)) - 0.5) * (t - 1.0);
            return 4.0 * Scalar.Lerp(before, after, t * t * t * (10.0 + t * (6.0 * t - 15.0)));
        }
    }
}
