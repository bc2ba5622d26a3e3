// Generated from mien/rig/Joint.hx. Do not edit.

namespace Mien
{
    /// <summary>How one node follows one bone of the pose.</summary>
    internal readonly struct Joint
    {
        public readonly Bone Bone;

        /// <summary>The node, in the bone's frame.</summary>
        public readonly Placement Own;

        /// <summary>The bone that the node's parent moves with, or -1 if it stands still.</summary>
        public readonly int Anchor;

        /// <summary>The node's parent, in the anchor's frame or else in the world.</summary>
        public readonly Placement Parent;

        /// <summary>From metres to the parent's units.</summary>
        public readonly double Scale;

        /// <summary>
        /// Whether it needs a translation, because it does not hang from the node of its bone's parent.
        /// </summary>
        public readonly bool IsLoose;

        /// <summary>How many ancestors the node has.</summary>
        public readonly int Depth;

        /// <summary>
        /// Whether it and its parent node lie on its bone and its bone's parent, so that the bone's own turn is enough.
        /// </summary>
        public readonly bool IsPlain;

        public Joint(Bone bone, Placement own, int anchor, Placement parent, double scale, bool isLoose, int depth,
            bool isPlain)
        {
            Bone = bone;
            Own = own;
            Anchor = anchor;
            Parent = parent;
            Scale = scale;
            IsLoose = isLoose;
            Depth = depth;
            IsPlain = isPlain;
        }
    }
}
