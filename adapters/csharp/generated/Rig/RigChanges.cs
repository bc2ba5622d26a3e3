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
        /// Each node's bone's rotation when it was last worked out. Zeros are no rotation, so all move the first time.
        /// </summary>
        private readonly double[] _seen;

        public RigChanges(Rig rig)
        {
            Result = new RigPose(rig);
            _seen = new double[4 * rig.Nodes.Count];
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
            int end = Moved.Count;
            for (int index = 0; index < end; index++)
            {
                int at = 4 * index;
                int from = 4 * (int)rig._joints[index].Bone;
                if (rig._joints[index].IsPlain && _seen[at] == pose.Rotations[from]
                    && _seen[at + 1] == pose.Rotations[from + 1] && _seen[at + 2] == pose.Rotations[from + 2]
                    && _seen[at + 3] == pose.Rotations[from + 3])
                {
                    continue;
                }
                for (int i = 0; i < 4; i++)
                    _seen[at + i] = pose.Rotations[from + i];
                rig.ApplyNode(pose, index, Result);
                Moved[Count] = index;
                Count++;
            }
        }
    }
}
