// Generated from mien/math/Quat.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// A rotation, as a unit quaternion. Angles are radians, counter-clockwise seen from the tip of the axis.
    /// </summary>
    public readonly struct Quat
    {
        public static readonly Quat Identity = new Quat(0.0, 0.0, 0.0, 1.0);

        public readonly double X;
        public readonly double Y;
        public readonly double Z;
        public readonly double W;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat(double x, double y, double z, double w)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        /// <summary>Tips +Z downward.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Quat AboutX(double angle) => new Quat(Trig.Sin(0.5 * angle), 0.0, 0.0, Trig.Cos(0.5 * angle));

        /// <summary>Turns +Z to the left.</summary>
        public static Quat AboutY(double angle) => new Quat(0.0, Trig.Sin(0.5 * angle), 0.0, Trig.Cos(0.5 * angle));

        /// <summary>Raises the left side.</summary>
        public static Quat AboutZ(double angle) => new Quat(0.0, 0.0, Trig.Sin(0.5 * angle), Trig.Cos(0.5 * angle));

        /// <summary>Aims +Z left by <c>yaw</c> and up by <c>pitch</c>, with no roll.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Quat FromAngles(double yaw, double pitch)
        {
            double yawSine = Trig.Sin(0.5 * yaw);
            double yawCosine = Trig.Cos(0.5 * yaw);
            double dipSine = Trig.Sin(-0.5 * pitch);
            double dipCosine = Trig.Cos(-0.5 * pitch);
            return new Quat(yawCosine * dipSine, yawSine * dipCosine, -yawSine * dipSine, yawCosine * dipCosine);
        }

        /// <summary>
        /// A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Quat Slight(double x, double y, double z)
            => new Quat(0.5 * x, 0.5 * y, 0.5 * z, 1.0).Normalized();

        /// <summary>The rotation that takes +X, +Y and +Z to three perpendicular unit vectors.</summary>
        public static Quat FromAxes(Vec3 a, Vec3 b, Vec3 c)
        {
            // Each line is the same quaternion at another scale; the one chosen is far from zero.
            if (a.X + b.Y + c.Z > 0.0)
                return new Quat(b.Z - c.Y, c.X - a.Z, a.Y - b.X, 1.0 + a.X + b.Y + c.Z).Normalized();
            if (a.X > b.Y && a.X > c.Z)
                return new Quat(1.0 + a.X - b.Y - c.Z, a.Y + b.X, c.X + a.Z, b.Z - c.Y).Normalized();
            if (b.Y > c.Z)
                return new Quat(a.Y + b.X, 1.0 - a.X + b.Y - c.Z, b.Z + c.Y, c.X - a.Z).Normalized();
            return new Quat(c.X + a.Z, b.Z + c.Y, 1.0 - a.X - b.Y + c.Z, a.Y - b.X).Normalized();
        }

        /// <summary>The shortest turn from one unit vector to another.</summary>
        public static Quat Between(Vec3 a, Vec3 b)
        {
            if (a.Dot(b) < -0.999999)
            {
                Vec3 aside = a.Cross(Vec3.Forward).Cross(a).Scaled(-1.0).UnitOr(Vec3.Left);
                return new Quat(aside.X, aside.Y, aside.Z, 0.0);
            }
            Vec3 axis = a.Cross(b);
            return new Quat(axis.X, axis.Y, axis.Z, 1.0 + a.Dot(b)).Normalized();
        }

        /// <summary>Turns by <c>q</c> first, then by this.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat Times(Quat q)
        {
            double i = W * q.X + X * q.W + Y * q.Z - Z * q.Y;
            double j = W * q.Y - X * q.Z + Y * q.W + Z * q.X;
            double k = W * q.Z + X * q.Y - Y * q.X + Z * q.W;
            return new Quat(i, j, k, W * q.W - X * q.X - Y * q.Y - Z * q.Z);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat Inverse() => new Quat(-X, -Y, -Z, W);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Rotate(Vec3 v)
        {
            double a = 2.0 * (Y * v.Z - Z * v.Y);
            double b = 2.0 * (Z * v.X - X * v.Z);
            double c = 2.0 * (X * v.Y - Y * v.X);
            return new Vec3(v.X + W * a + Y * c - Z * b, v.Y + W * b + Z * a - X * c, v.Z + W * c + X * b - Y * a);
        }

        /// <summary>Where +Z ends up.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 Forward() => new Vec3(2.0 * (X * Z + W * Y), 2.0 * (Y * Z - W * X), 1.0 - 2.0 * (X * X + Y * Y));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Dot(Quat q) => X * q.X + Y * q.Y + Z * q.Z + W * q.W;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat Normalized()
        {
            double scale = 1.0 / Math.Sqrt(Dot(this));
            return new Quat(X * scale, Y * scale, Z * scale, W * scale);
        }

        /// <summary>Part of the shorter way to <c>q</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat Blend(Quat q, double amount)
        {
            if (amount >= 1.0)
                return q;
            double own = 1.0 - amount;
            double its = Scalar.Signed(amount, Dot(q));
            return new Quat(X * own + q.X * its, Y * own + q.Y * its, Z * own + q.Z * its,
                W * own + q.W * its).Normalized();
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool EqualsValue(Quat q) => X == q.X && Y == q.Y && Z == q.Z && W == q.W;

        /// <summary>Whether it is finite and about one unit long.</summary>
        public bool IsRotation() => Math.Abs(Dot(this) - 1.0) <= 0.1;
    }
}
