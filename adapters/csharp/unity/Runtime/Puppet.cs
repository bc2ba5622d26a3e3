using System.Linq;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>
    /// Carries a model's bones and blend shapes to an <see cref="Overlay"/> and back.
    ///
    /// A value that differs from what was last written here has come from the Animator, Timeline or a script. One that
    /// does not is Mien's own, as under a culled Animator: the host's last stands in for it, so nothing accumulates.
    /// </summary>
    internal sealed class Puppet
    {
        public readonly Model Model;
        public readonly Rig Rig;
        public readonly Overlay Overlay;
        public readonly Transform[] Bones;

        private readonly Transform _root;
        private readonly UnityEngine.Pose[] _hosts;
        private readonly UnityEngine.Pose[] _written;
        private readonly float[] _writtenWeights;
        private bool _isAnimated;

        /// <summary>The rig must have no problem.</summary>
        public Puppet(Model model, Rig rig)
        {
            Model = model;
            Rig = rig;
            Overlay = new Overlay(rig);
            _root = model.Nodes[0];
            Bones = rig.Nodes.Select(node => model.Nodes[node]).ToArray();
            PutAtRest();
            _hosts = Bones.Select(Local).ToArray();
            _written = Bones.Select(Local).ToArray();
            _writtenWeights = model.Morphs
                .Select(morph => morph.Skin != null ? morph.Skin.GetBlendShapeWeight(morph.Index) : 0f).ToArray();
        }

        /// <summary>Its bones, and those that they hang from.</summary>
        public void PutAtRest()
        {
            foreach (int node in Rig.Nodes)
            {
                for (int at = node; at > 0 && Model.Nodes[at] != null; at = Model.ParentOf(at))
                {
                    Model.Nodes[at].localPosition = Model.Rest.positions[at];
                    Model.Nodes[at].localRotation = Model.Rest.rotations[at];
                }
            }
        }

        public bool HasLostBones()
        {
            foreach (Transform bone in Bones)
            {
                if (bone == null)
                    return true;
            }
            return false;
        }

        public void Place(Character character)
        {
            Transform parent = _root.parent;
            if (parent != null)
                Overlay.SetParent(parent.position.ToMien(), parent.rotation.ToMien());
            Overlay.Place(character, _root.position.ToMien(), _root.rotation.ToMien());
        }

        /// <summary>Casts the rays that walking asks for, and tells it where the others are.</summary>
        public void Sense(Character character, int ground, Transform[] others)
        {
            WalkController walk = character.Walk;
            while (ground != 0 && walk.IsProbing)
            {
                Vector3 start = Overlay.InWorld(walk.ProbeStart).ToUnity();
                Vector3 end = Overlay.InWorld(walk.ProbeEnd).ToUnity();
                if (Physics.Linecast(start, end, out RaycastHit hit, ground, QueryTriggerInteraction.Ignore))
                    walk.Hit(Overlay.Point(hit.point.ToMien()));
                else
                    walk.Miss();
            }
            for (int i = 0; i < others.Length; i++)
            {
                if (others[i] != null && others[i] != _root)
                    walk.TryAvoid(i, Overlay.Point(others[i].position.ToMien()));
            }
        }

        public void Pose(Character character)
        {
            ReadBones();
            ReadShapes();
            Overlay.Solve(Rig, character);
            if (Overlay.MovesObject)
                _root.SetPositionAndRotation(Overlay.Object.Position.ToUnity(), Overlay.Object.Rotation.ToUnity());
            WriteBones();
            WriteShapes(isReleased: false);
        }

        /// <summary>Gives the face back, so that no lid stays shut.</summary>
        public void Release()
        {
            ReadShapes();
            WriteShapes(isReleased: true);
        }

        private static UnityEngine.Pose Local(Transform bone)
            => new UnityEngine.Pose(bone.localPosition, bone.localRotation);

        private void ReadBones()
        {
            for (int k = 0; k < Bones.Length; k++)
            {
                // Unity's == allows a margin, and Equals does not.
                UnityEngine.Pose now = Local(Bones[k]);
                bool isMoved = !now.position.Equals(_written[k].position);
                bool isTurned = !now.rotation.Equals(_written[k].rotation);
                _hosts[k] = new UnityEngine.Pose(isMoved ? now.position : _hosts[k].position,
                    isTurned ? now.rotation : _hosts[k].rotation);
                _isAnimated |= (isMoved || isTurned) && Bones[k] != _root;
            }
            if (!_isAnimated)
                return;
            Vector3 origin = _root.position;
            Quaternion back = Quaternion.Inverse(_root.rotation);
            foreach (int k in Overlay.Order)
            {
                if (Bones[k] == _root)
                    continue;
                Bones[k].localPosition = _hosts[k].position;
                Bones[k].localRotation = _hosts[k].rotation;
                Overlay.SetNode(k, (back * (Bones[k].position - origin)).ToMien(),
                    (back * Bones[k].rotation).ToMien());
            }
        }

        private void WriteBones()
        {
            Vector3 origin = _root.position;
            Quaternion turn = _root.rotation;
            foreach (int k in Overlay.Order)
            {
                if (Bones[k] == _root)
                    continue;
                Bones[k].rotation = turn * Overlay.Rotation(k).ToUnity();
                if (Rig.MovesNode(k))
                    Bones[k].position = origin + turn * Overlay.Position(k).ToUnity();
                _written[k] = Local(Bones[k]);
            }
        }

        private void ReadShapes()
        {
            for (int i = 0; i < _writtenWeights.Length; i++)
            {
                Morph morph = Model.Morphs[i];
                if (!Drives(morph))
                    continue;
                float now = morph.Skin.GetBlendShapeWeight(morph.Index);
                if (now != _writtenWeights[i])
                    Model.Rest.weights[i] = _writtenWeights[i] = now;
                Overlay.SetShape(morph.Shape, Model.Rest.weights[i] / morph.Full);
            }
        }

        private void WriteShapes(bool isReleased)
        {
            for (int i = 0; i < _writtenWeights.Length; i++)
            {
                Morph morph = Model.Morphs[i];
                float weight = isReleased ? Model.Rest.weights[i] : (float)Overlay.Weights[morph.Shape] * morph.Full;
                if (weight != _writtenWeights[i] && Drives(morph))
                    morph.Skin.SetBlendShapeWeight(morph.Index, _writtenWeights[i] = weight);
            }
        }

        public bool Drives(Morph morph) => Rig.DrivesShape(morph.Shape) && morph.Skin != null;
    }
}
