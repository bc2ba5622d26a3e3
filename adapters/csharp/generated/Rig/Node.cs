// Generated from mien/rig/Node.hx. Do not edit.

namespace Mien
{
    /// <summary>One node of an avatar's scene, at rest, relative to its parent.</summary>
    internal readonly struct Node
    {
        public readonly int Parent;
        public readonly Vec3 Translation;
        public readonly Quat Rotation;
        public readonly Vec3 Scale;
        public readonly bool IsJoint;

        public Node(int parent, Vec3 translation, Quat rotation, Vec3 scale, bool isJoint)
        {
            Parent = parent;
            Translation = translation;
            Rotation = rotation;
            Scale = scale;
            IsJoint = isJoint;
        }
    }
}
