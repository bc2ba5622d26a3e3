// The arithmetic of the hand-written controllers: see maths.hpp.
using System;
using System.Runtime.CompilerServices;

namespace ByHand
{
    internal static class M
    {
        public const double Pi = Math.PI, Degree = Pi / 180.0, Tick = 1.0 / 60.0, LongAgo = -1000.0;
        public const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;

        [MethodImpl(Inline)] public static double Min(double a, double b) => b < a ? b : a;
        [MethodImpl(Inline)] public static double Max(double a, double b) => b > a ? b : a;
        [MethodImpl(Inline)] public static double Mix(double a, double b, double t) => a + (b - a) * t;
        [MethodImpl(Inline)] public static double Smooth(double t) => t * t * (3.0 - 2.0 * t);
        [MethodImpl(Inline)] public static double Signed(double size, double like) => like < 0.0 ? -size : size;
        [MethodImpl(Inline)] public static double Clamp(double x, double low, double high) => Min(Max(x, low), high);

        [MethodImpl(Inline)]
        public static double Ramp(double x, double a, double b) => x >= b ? 1.0 : x <= a ? 0.0 : (x - a) / (b - a);

        public static void Wave(double angle, out double sin, out double cos)
        {
            int quarters = 0;
            if (Math.Abs(angle) >= 0.78)
            {
                quarters = (int)Math.Floor(angle * (2.0 / Pi) + 0.5);
                angle = angle - quarters * 1.5707963267341256 - quarters * 6.077100506506192e-11;
            }
            double x = angle * angle;
            double sinTail = 1.0 / 362880 - x * (1.0 / 39916800 - x * (1.0 / 6227020800));
            double cosTail = 1.0 / 40320 - x * (1.0 / 3628800 - x * (1.0 / 479001600));
            double s = angle * (1.0 - x * (1.0 / 6 - x * (1.0 / 120 - x * (1.0 / 5040 - x * sinTail))));
            double c = 1.0 - x * (0.5 - x * (1.0 / 24 - x * (1.0 / 720 - x * cosTail)));
            bool isOdd = (quarters & 1) != 0, isFar = (quarters & 2) != 0;
            sin = isOdd ? (isFar ? -c : c) : (isFar ? -s : s);
            cos = isOdd ? (isFar ? s : -s) : (isFar ? -c : c);
        }

        public static double AngleOf(double y, double x)
        {
            double across = Math.Abs(x), up = Math.Abs(y);
            if (up == 0.0)
                return x < 0.0 ? Pi : 0.0;
            double fraction = up <= across ? up / across : across / up;
            bool isSteep = fraction > 0.4142;
            double turned = isSteep ? (fraction - 1.0) / (fraction + 1.0) : fraction;
            double t = turned / (1.0 + Math.Sqrt(1.0 + turned * turned)), q = t * t;
            double tail = 1.0 / 9 - q * (1.0 / 11 - q * (1.0 / 13 - q * (1.0 / 15)));
            double angle = 2.0 * t * (1.0 - q * (1.0 / 3 - q * (0.2 - q * (1.0 / 7 - q * tail))));
            if (isSteep)
                angle += 0.25 * Pi;
            if (up > across)
                angle = 0.5 * Pi - angle;
            if (x < 0.0)
                angle = Pi - angle;
            return y < 0.0 ? -angle : angle;
        }
    }

    internal readonly struct Vec
    {
        public readonly double X, Y, Z;

        [MethodImpl(M.Inline)] public Vec(double x, double y, double z) { X = x; Y = y; Z = z; }

        [MethodImpl(M.Inline)] public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        [MethodImpl(M.Inline)] public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        [MethodImpl(M.Inline)] public static Vec operator *(Vec a, double k) => new Vec(a.X * k, a.Y * k, a.Z * k);
        [MethodImpl(M.Inline)] public double Dot(Vec v) => X * v.X + Y * v.Y + Z * v.Z;
        [MethodImpl(M.Inline)] public Vec Cross(Vec v) =>
            new Vec(Y * v.Z - Z * v.Y, Z * v.X - X * v.Z, X * v.Y - Y * v.X);
        [MethodImpl(M.Inline)] public double Length() => Math.Sqrt(X * X + Y * Y + Z * Z);
        [MethodImpl(M.Inline)] public double Pitch() => M.AngleOf(Y, Math.Sqrt(X * X + Z * Z));
        public Vec Unit() => Length() > 1e-9 ? this * (1.0 / Length()) : new Vec(0.0, 0.0, 1.0);
        public double AngleTo(Vec v) => M.AngleOf(Cross(v).Length(), Dot(v));

        [MethodImpl(M.Inline)]
        public bool IsWithin(Vec v, double angle)
        {
            Vec across = Cross(v);
            double bound = 0.99 * angle * Dot(v);
            return (bound > 0.0 && across.Dot(across) < bound * bound) || AngleTo(v) <= angle;
        }
    }

    internal readonly struct Turn
    {
        public static readonly Turn None = new Turn(0.0, 0.0, 0.0, 1.0);

        public readonly double X, Y, Z, W;

        [MethodImpl(M.Inline)] public Turn(double x, double y, double z, double w) { X = x; Y = y; Z = z; W = w; }

        [MethodImpl(M.Inline)]
        public static Turn Toward(double yaw, double pitch)
        {
            M.Wave(0.5 * yaw, out double s, out double c);
            M.Wave(-0.5 * pitch, out double t, out double d);
            return new Turn(c * t, s * d, -s * t, c * d);
        }

        [MethodImpl(M.Inline)]
        public static Turn operator *(Turn p, Turn q) => new Turn(
            p.W * q.X + p.X * q.W + p.Y * q.Z - p.Z * q.Y, p.W * q.Y - p.X * q.Z + p.Y * q.W + p.Z * q.X,
            p.W * q.Z + p.X * q.Y - p.Y * q.X + p.Z * q.W, p.W * q.W - p.X * q.X - p.Y * q.Y - p.Z * q.Z);

        [MethodImpl(M.Inline)]
        public static Vec operator *(Turn q, Vec v)
        {
            double a = 2.0 * (q.Y * v.Z - q.Z * v.Y), b = 2.0 * (q.Z * v.X - q.X * v.Z);
            double c = 2.0 * (q.X * v.Y - q.Y * v.X);
            return new Vec(v.X + q.W * a + q.Y * c - q.Z * b, v.Y + q.W * b + q.Z * a - q.X * c,
                v.Z + q.W * c + q.X * b - q.Y * a);
        }

        [MethodImpl(M.Inline)] public Turn Inverse() => new Turn(-X, -Y, -Z, W);

        [MethodImpl(M.Inline)]
        public Vec Forward() => new Vec(2.0 * (X * Z + W * Y), 2.0 * (Y * Z - W * X), 1.0 - 2.0 * (X * X + Y * Y));
    }

    internal sealed class Clock
    {
        public double Now, TickStart, TickEnd, Blend = 1.0, GazeShift;
        public bool IsSpeaking;
    }

    internal sealed class Face
    {
        public const int Hips = 0, Spine = 1, UpperChest = 3, Neck = 4, Head = 5, LeftEye = 6, RightEye = 7;
        public const int Blink = 0, LookDown = 1, LookIn = 2, LookOut = 3, LookUp = 4, Wide = 6, PerEye = 7;

        public readonly Turn[] Bones = new Turn[8];
        public readonly double[] Channels = new double[2 * PerEye];
        public readonly Vec[] Offsets = new Vec[8];
        public Vec RootPosition = new Vec(0.0, 0.0, 0.0), HeadPosition = new Vec(0.0, 1.535, 0.0);
        public Turn Root = Turn.None, HeadRotation = Turn.None, HeadTurn = Turn.None;
    }
}
