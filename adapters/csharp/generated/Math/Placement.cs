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
        public Vec3 ToWorld(Vec3 point) => Position.Plus(Rotation.Rotate(point));

        /// <summary>An outside point, as seen in this frame.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 ToLocal(Vec3 point) => Rotation.Inverse().Rotate(point.Minus(Position));

        /// <summary>A frame given in this one, as seen from outside it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Placement Child(Vec3 offset, Quat turn) => new Placement(ToWorld(offset), Rotation.Times(turn));
    }
}
