// Generated from mien/math/RandomStream.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>A sequence of random numbers that is the same in every language.</summary>
    public sealed class RandomStream
    {
        internal int _key = 0;
        internal int _drawn = 0;

        /// <summary>Starts again, on a sequence that belongs to this seed and name alone.</summary>
        public void Restart(int seed, string name)
        {
            _key = Noise.HashText(seed, name);
            _drawn = 0;
        }

        /// <summary>From 0 up to, but not including, 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Uniform()
        {
            _drawn = Support.WrappingAdd(_drawn, 1);
            return Noise.Uniform(_key, _drawn);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Between(double low, double high) => Scalar.Lerp(low, high, Uniform());

        /// <summary>Normally distributed, with mean 0 and standard deviation 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Normal()
        {
            double radius = Math.Sqrt(Support.Max(0.0, -2.0 * Exponential.Log(1.0 - Uniform())));
            return radius * Trig.Cos(2.0 * Trig.Pi * Uniform());
        }

        /// <summary>
        /// Smooth noise from -1 to 1, one curve for each <c>lane</c>. It draws nothing, so <c>Apply</c> may use it.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Wander(int lane, double position)
        {
            // Noise is zero at whole positions, so each lane starts somewhere else.
            int laneKey = Noise.Mix(_key ^ Noise.Mix(lane + 1));
            return Noise.Smooth(laneKey, position + Noise.Uniform(laneKey, -1));
        }
    }
}
