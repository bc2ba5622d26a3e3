// Generated from mien/rig/RigChanges.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Does the work of <c>Rig.Apply</c> only for the nodes that may have moved, for a host in which moving one is
    /// costly.
    /// </summary>
    public sealed class RigChanges
    {
        /// <summary>The whole of the latest pose. Only read it.</summary>
        public readonly RigPose Result;

        /// <summary>Indices into the rig's <c>Nodes</c>. The first <c>Count</c> are those to move.</summary>
        public readonly List<int> Moved = new List<int>();
        public int Count { get; private set; } = 0;

        /// <summary>
        /// Each bone's rotation when its node was last worked out. Zeros are no rotation, so all move the first time.
        /// </summary>
        private readonly double[] _seen = new double[4 * Skeleton.BoneCount];

        public RigChanges(Rig rig)
        {
            Result = new RigPose(rig);
            List<int> items = rig.Nodes;
            int index = 0;
            while (index < items.Count)
            {
                index++;
                Moved.Add(0);
            }
        }

        /// <summary>
        /// <c>rig</c> is the one that this was made for, and the pose is of a character fitted to it. It allocates
        /// nothing.
        /// </summary>
        public void Take(Rig rig, Pose pose)
        {
            rig._face.Apply(pose, Result.Weights);
            Count = 0;
            double[] turns = pose.Rotations;
            int end = Moved.Count;
            for (int index = 0; index < end; index++)
            {
                Joint joint = rig._joints[index];
                int at = 4 * (int)joint.Bone;
                if (joint.IsPlain && _seen[at] == turns[at] && _seen[at + 1] == turns[at + 1]
                    && _seen[at + 2] == turns[at + 2] && _seen[at + 3] == turns[at + 3])
                {
                    continue;
                }
                for (int i = at; i < at + 4; i++)
                    _seen[i] = turns[i];
                rig.ApplyNode(pose, index, Result);
                Moved[Count] = index;
                Count++;
            }
        }
    }
}
