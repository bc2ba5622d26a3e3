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

        /// <summary>For each node, the BoneSet of the one bone that moves it; or 0 if others can too.</summary>
        private readonly List<int> _movers = new List<int>();

        /// <summary>The bones that were away from rest in the last pose.</summary>
        private int _posed = BoneSet.All;

        public RigChanges(Rig rig)
        {
            Result = new RigPose(rig);
            foreach (Joint joint in rig._joints)
            {
                Moved.Add(0);
                _movers.Add(joint.IsPlain ? BoneSet.Of(joint.Bone) : 0);
            }
        }

        /// <summary>
        /// <c>rig</c> is the one that this was made for, and the pose is of a character fitted to it. It allocates
        /// nothing.
        /// </summary>
        public void Take(Rig rig, Pose pose)
        {
            rig._face.Apply(pose, Result.Weights);
            int resting = ~(_posed | pose._posed);
            _posed = pose._posed;
            Count = 0;
            for (int index = 0; index < _movers.Count; index++)
            {
                if ((_movers[index] & resting) == 0)
                {
                    rig.ApplyNode(pose, index, Result);
                    Moved[Count] = index;
                    Count++;
                }
            }
        }
    }
}
