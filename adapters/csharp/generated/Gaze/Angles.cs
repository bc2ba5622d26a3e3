// Generated from mien/gaze/Angles.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>A direction as radians to the left of straight ahead, and above it.</summary>
    internal readonly struct Angles
    {
        public static readonly Angles Ahead = new Angles(0.0, 0.0);

        public readonly double Yaw;
        public readonly double Pitch;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Angles(double yaw, double pitch)
        {
            Yaw = yaw;
            Pitch = pitch;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Angles Of(Vec3 direction) => new Angles(direction.Yaw(), direction.Pitch());

        /// <summary>
        /// Something near dead behind counts as being on the side of <c>side</c>, so that gaze does not flick across.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Angles KeptTo(double side)
        {
            bool crosses = Math.Abs(Yaw) > 155.0 * Trig.Degree && Yaw * side < 0.0;
            return crosses ? new Angles(Yaw + Scalar.Signed(2.0 * Trig.Pi, side), Pitch) : this;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Angles Lerp(Angles other, double amount)
            => new Angles(Scalar.Lerp(Yaw, other.Yaw, amount), Scalar.Lerp(Pitch, other.Pitch, amount));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double DistanceTo(Angles other) => Math.Sqrt(SquaredDistanceTo(other));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double SquaredDistanceTo(Angles other)
            => (other.Yaw - Yaw) * (other.Yaw - Yaw) + (other.Pitch - Pitch) * (other.Pitch - Pitch);

        /// <summary>
        /// Straight up or down, every yaw is the same direction: this lets it fade to zero on the way there.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Angles CalmedAtPoles()
            => new Angles(Yaw * (1.0 - Scalar.Smoothstep(Math.Abs(Pitch), 68.0 * Trig.Degree, 85.0 * Trig.Degree)),
            Pitch);

        /// <summary>Pulled inside an eye's reach: <c>range</c> to either side, and less up and down.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Angles Within(double range)
        {
            double tall = Pitch * (Pitch > 0.0 ? 1.0 / 0.7 : 1.0 / 0.85);
            double square = Yaw * Yaw + tall * tall;
            if (square <= range * range)
                return this;
            double share = range / Math.Sqrt(square);
            return new Angles(Yaw * share, Pitch * share);
        }
    }
}
