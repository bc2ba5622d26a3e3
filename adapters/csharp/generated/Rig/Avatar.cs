// Generated from mien/rig/Avatar.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// What an adapter knows of a model: its nodes at rest and its shapes' names, in glTF's axes and its own units.
    /// </summary>
    public sealed class Avatar
    {
        public const int MostNodes = 20000;
        public const int MostShapes = 5000;
        public const int Deepest = 256;

        /// <summary>Each node's name. One that repeats an earlier name gets # and its index added.</summary>
        public readonly List<string> NodeNames = new List<string>();
        public readonly List<string> ShapeNames = new List<string>();

        /// <summary>Whether gaze is to use shapes even if there are eye bones, as a VRM may ask.</summary>
        public bool EyesAreShapes = false;
        internal readonly List<Node> _nodes = new List<Node>();
        internal readonly List<string> _givenNames = new List<string>();
        internal readonly List<int> _assigned = new List<int>();
        private double _eyeRange = 55.0;
        private bool _isOversized = false;

        public Avatar()
        {
            for (int item = 0; item < Skeleton.BoneCount; item++)
                _assigned.Add(-1);
        }

        /// <summary>
        /// Nodes are numbered in the order given. <c>parent</c> is -1 at the top, and may be a node given later.
        /// </summary>
        public void AddNode(string name, int parent, Vec3 translation, Quat rotation, Vec3 scale, bool isJoint)
        {
            if (_nodes.Count == MostNodes)
            {
                _isOversized = true;
                return;
            }
            bool isTaken = name == "" || NodeNames.Contains(name);
            string unique = isTaken ? name + "#" + NumberText.Format(_nodes.Count + 0.0) : name;
            NodeNames.Add(unique);
            _givenNames.Add(name);
            double size = rotation.Dot(rotation);
            _nodes.Add(new Node(parent, translation, size > 1e-12 ? rotation.Normalized() : Quat.Identity, scale,
                isJoint));
        }

        /// <summary>
        /// Returns the shape's index. Meshes that share a name share a shape. A VRM's expressions start with "vrm:".
        /// </summary>
        public int AddShape(string name)
        {
            if (!ShapeNames.Contains(name))
            {
                _isOversized = _isOversized || ShapeNames.Count == MostShapes;
                if (_isOversized)
                    return 0;
                ShapeNames.Add(name);
            }
            return ShapeNames.IndexOf(name);
        }

        /// <summary>
        /// Says which node is a bone, by its VRM 1.0 name, where the file or the engine knows. Others are ignored.
        /// </summary>
        public void AssignBone(string bone, int node)
        {
            if (Array.IndexOf(Names.Bone, bone) >= 0)
                _assigned[Array.IndexOf(Names.Bone, bone)] = node;
        }

        /// <summary>The most degrees that its eye bones may turn each way.</summary>
        public void LimitEyes(double sideways, double up, double down)
        {
            double range = Support.Min(sideways, Support.Min(up / 0.7, down / 0.85));
            if (sideways >= 0.0 && up >= 0.0 && down >= 0.0)
                _eyeRange = Support.Min(range, 55.0);
        }

        /// <summary>
        /// The most degrees that its eye bones turn. VRoid's pivot deep in the head, and lose the iris if they go far.
        /// </summary>
        internal double EyeLimit()
        {
            foreach (string name in ShapeNames)
            {
                if (_eyeRange == 55.0 && new Words(name).All.Contains("fcl"))
                    return 12.0;
            }
            return _eyeRange;
        }

        /// <summary>Why it cannot be bound, or "".</summary>
        internal string Fault()
        {
            if (_isOversized)
                return "it has more than 20000 nodes or 5000 shapes";
            for (int index = 0; index < _nodes.Count; index++)
            {
                Node node = _nodes[index];
                bool isFinite = node.Translation.Length() < 1000000000000.0 && node.Scale.Length() < 1000000000000.0
                    && node.Rotation.IsRotation();
                if (!isFinite)
                    return "the node " + NodeNames[index] + " has a transform that is not finite";
                if (Depth(index) > Deepest)
                    return "the node " + NodeNames[index]
                        + " has a missing parent, is its own ancestor, or is over 256 deep";
            }
            foreach (int node2 in _assigned)
            {
                if (node2 < -1 || node2 >= _nodes.Count)
                    return "a humanoid bone is assigned to a node that does not exist";
            }
            return "";
        }

        internal int Depth(int node)
        {
            int count = 0;
            int at = _nodes[node].Parent;
            while (at != -1 && count <= Deepest)
            {
                if (at < 0 || at >= _nodes.Count)
                    return Deepest + 1;
                at = _nodes[at].Parent;
                count++;
            }
            return count;
        }

        /// <summary>Whether <c>node</c> is <c>ancestor</c> or hangs from it.</summary>
        internal bool IsUnder(int node, int ancestor)
        {
            int at = node;
            while (at >= 0 && at != ancestor)
                at = _nodes[at].Parent;
            return at >= 0;
        }

        /// <summary>The lowest node that both hang from, or -1.</summary>
        internal int CommonAncestor(int first, int second)
        {
            int at = first;
            while (at >= 0 && !IsUnder(second, at))
                at = _nodes[at].Parent;
            return at;
        }

        internal Vec3 WorldPosition(int node)
        {
            Vec3 point = Vec3.Zero;
            int at = node;
            while (at >= 0)
            {
                Node link = _nodes[at];
                var stretched = new Vec3(point.X * link.Scale.X, point.Y * link.Scale.Y, point.Z * link.Scale.Z);
                point = link.Translation.Plus(link.Rotation.Rotate(stretched));
                at = link.Parent;
            }
            return point;
        }

        internal Quat WorldRotation(int node)
            => node < 0 ? Quat.Identity : WorldRotation(_nodes[node].Parent).Times(_nodes[node].Rotation);

        /// <summary>A skeleton's scale is taken to be the same along every axis.</summary>
        internal double WorldScale(int node)
            => node < 0 ? 1.0 : WorldScale(_nodes[node].Parent) * _nodes[node].Scale.Length() / Math.Sqrt(3.0);
    }
}
