// Generated from mien/math/Vec3.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// A point or a direction, in metres. +Y is up; a character starts facing +Z, with +X on its left.
    /// </summary>
    public readonly struct Vec3
    {
        /// <summary>How far from the origin, along each axis, a command may name a point.</summary>
        public const double Reach = 1000000.0;
        public static readonly Vec3 Zero = new Vec3(0.0, 0.0, 0.0);
        public static readonly Vec3 Left = new Vec3(1.0, 0.0, 0.0);
        public static readonly Vec3 Forward = new Vec3(0.0, 0.0, 1.0);

        public readonly double X;
        public readonly double Y;
        public readonly double Z;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>The unit vector turned left by <c>yaw</c> and up by <c>pitch</c> from +Z.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vec3 FromAngles(double yaw, double pitch)
        {
            double level = Trig.Cos(pitch);
            return new Vec3(level * Trig.Sin(yaw), Trig.Sin(pitch), level * Trig.Cos(yaw));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Plus(Vec3 other) => new Vec3(X + other.X, Y + other.Y, Z + other.Z);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Minus(Vec3 other) => new Vec3(X - other.X, Y - other.Y, Z - other.Z);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Scaled(double factor) => new Vec3(X * factor, Y * factor, Z * factor);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Lerp(Vec3 other, double amount)
            => new Vec3(X + (other.X - X) * amount, Y + (other.Y - Y) * amount, Z + (other.Z - Z) * amount);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Dot(Vec3 other) => X * other.X + Y * other.Y + Z * other.Z;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Cross(Vec3 other)
            => new Vec3(Y * other.Z - Z * other.Y, Z * other.X - X * other.Z, X * other.Y - Y * other.X);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Length() => Math.Sqrt(X * X + Y * Y + Z * Z);

        /// <summary>
        /// The unit vector in the same direction, or <c>fallback</c> if this one is too short to have any.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 UnitOr(Vec3 fallback)
        {
            double size = Length();
            return size > 1e-9 ? Scaled(1.0 / size) : fallback;
        }

        /// <summary>Shortened if it is longer than <c>limit</c>.</summary>
        public Vec3 Limited(double limit)
        {
            double size = Length();
            return size > limit ? Scaled(limit / size) : this;
        }

        public Vec3 WithY(double height) => new Vec3(X, height, Z);

        /// <summary>Radians to the left of +Z.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Yaw() => Trig.Atan2(X, Z);

        /// <summary>Radians above the level.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Pitch() => Trig.Atan2(Y, Math.Sqrt(X * X + Z * Z));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double AngleTo(Vec3 other) => Trig.Atan2(Cross(other).Length(), Dot(other));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool EqualsValue(Vec3 other) => X == other.X && Y == other.Y && Z == other.Z;

        /// <summary>Whether it is finite and within <c>Reach</c>.</summary>
        public bool IsPlace() => Math.Abs(X) <= Reach && Math.Abs(Y) <= Reach && Math.Abs(Z) <= Reach;
    }
}
