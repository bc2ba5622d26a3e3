// Generated from mien/math/Placement.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Where something is and how it is turned.</summary>
    public readonly struct Placement
    {
        public static readonly Placement Origin = new Placement(Vec3.Zero, Quat.Identity);

        public readonly Vec3 Position;
        public readonly Quat Rotation;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Placement(Vec3 position, Quat rotation)
        {
            Position = position;
            Rotation = rotation;
        }

        /// <summary>A point given in this frame, as seen from outside it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 ToWorld(Vec3 point)
        {
            // return Position.Plus(Rotation.Rotate(point));
            Vec3 vec3 = Position;
            Quat quat = Rotation;
            double a = 2.0 * (quat.Y * point.Z - quat.Z * point.Y);
            double b = 2.0 * (quat.Z * point.X - quat.X * point.Z);
            double c = 2.0 * (quat.X * point.Y - quat.Y * point.X);
            double rotateX = point.X + quat.W * a + quat.Y * c - quat.Z * b;
            double rotateY = point.Y + quat.W * b + quat.Z * a - quat.X * c;
            double rotateZ = point.Z + quat.W * c + quat.X * b - quat.Y * a;
            double plusX = vec3.X + rotateX;
            double plusY = vec3.Y + rotateY;
            double plusZ = vec3.Z + rotateZ;
            return new Vec3(plusX, plusY, plusZ);
        }

        /// <summary>An outside point, as seen in this frame.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 ToLocal(Vec3 point)
        {
            // return Rotation.Inverse().Rotate(point.Minus(Position));
            Quat quat = Rotation;
            double inverseX = -quat.X;
            double inverseY = -quat.Y;
            double inverseZ = -quat.Z;
            double inverseW = quat.W;
            Vec3 other = Position;
            double minusX = point.X - other.X;
            double minusY = point.Y - other.Y;
            double minusZ = point.Z - other.Z;
            double a = 2.0 * (inverseY * minusZ - inverseZ * minusY);
            double b = 2.0 * (inverseZ * minusX - inverseX * minusZ);
            double c = 2.0 * (inverseX * minusY - inverseY * minusX);
            double rotateX = minusX + inverseW * a + inverseY * c - inverseZ * b;
            double rotateY = minusY + inverseW * b + inverseZ * a - inverseX * c;
            double rotateZ = minusZ + inverseW * c + inverseX * b - inverseY * a;
            return new Vec3(rotateX, rotateY, rotateZ);
        }

        /// <summary>A frame given in this one, as seen from outside it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Placement Child(Vec3 offset, Quat turn)
        {
            // return new Placement(ToWorld(offset), Rotation.Times(turn));
            Vec3 vec3 = Position;
            Quat quat = Rotation;
            double a = 2.0 * (quat.Y * offset.Z - quat.Z * offset.Y);
            double b = 2.0 * (quat.Z * offset.X - quat.X * offset.Z);
            double c = 2.0 * (quat.X * offset.Y - quat.Y * offset.X);
            double rotateX = offset.X + quat.W * a + quat.Y * c - quat.Z * b;
            double rotateY = offset.Y + quat.W * b + quat.Z * a - quat.X * c;
            double rotateZ = offset.Z + quat.W * c + quat.X * b - quat.Y * a;
            double toWorldX = vec3.X + rotateX;
            double toWorldY = vec3.Y + rotateY;
            double toWorldZ = vec3.Z + rotateZ;
            Quat quat2 = Rotation;
            double i = quat2.W * turn.X + quat2.X * turn.W + quat2.Y * turn.Z - quat2.Z * turn.Y;
            double j = quat2.W * turn.Y - quat2.X * turn.Z + quat2.Y * turn.W + quat2.Z * turn.X;
            double k = quat2.W * turn.Z + quat2.X * turn.Y - quat2.Y * turn.X + quat2.Z * turn.W;
            double timesW = quat2.W * turn.W - quat2.X * turn.X - quat2.Y * turn.Y - quat2.Z * turn.Z;
            return new Placement(new Vec3(toWorldX, toWorldY, toWorldZ), new Quat(i, j, k, timesW));
        }
    }
}
