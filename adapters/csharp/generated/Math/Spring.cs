// Generated from mien/math/Spring.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>A value that chases a goal, tick by tick, as fast as it can without overshooting.</summary>
    public sealed class Spring
    {
        public double Value { get; internal set; } = 0.0;
        internal double _previous = 0.0;
        internal double _velocity = 0.0;

        /// <summary>
        /// Steps on by <c>seconds</c>. It covers 95% of a jump in 4.7 / <c>rate</c> seconds. <c>carried</c> is added
        /// outright, for movement that should not lag.
        /// </summary>
        public void Chase(double goal, double rate, double seconds, double carried = 0.0)
        {
            _previous = Value;
            double gap = Value + carried - goal;
            double x = rate * seconds;
            double decay = 1.0 / (1.0 + x * (1.0 + x * (0.5 + x / 6.0)));
            double push = (_velocity + rate * gap) * seconds;
            Value = goal + (gap + push) * decay;
            _velocity = (_velocity - rate * push) * decay;

            // Come to a true stop: numbers that shrink for ever are slow on many processors.
            if (Math.Abs(Value - goal) + Math.Abs(_velocity) < 1e-9)
            {
                Value = goal;
                _velocity = 0.0;
            }
        }

        /// <summary>The value part of the way through the last step.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double At(double blend) => Scalar.Lerp(_previous, Value, blend);
    }
}
