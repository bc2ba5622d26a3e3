// Generated from mien/clips/Retargeter.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Makes a Clip from an animation on any humanoid skeleton, whatever its names, rest pose, units and axes.
    ///
    /// For each frame, give the nodes and shapes that the animation moves, and call <c>AddFrame</c>. Then call
    /// <c>Finish</c>.
    /// </summary>
    public sealed class Retargeter
    {
        /// <summary>Why the skeleton or a frame cannot be used, or "".</summary>
        public string Problem { get; private set; } = "";

        /// <summary>The avatar's nodes that are bones.</summary>
        public readonly List<int> Nodes = new List<int>();

        /// <summary>
        /// Set this for motion capture, which may start anywhere and facing any way, on a floor at any height.
        /// </summary>
        public bool IsCaptured = false;

        /// <summary>For each of <c>Nodes</c>: its bone, and the turn from its own frame to that bone's.</summary>
        private readonly List<Bone> _bones = new List<Bone>();
        private readonly List<Quat> _corrections = new List<Quat>();

        /// <summary>
        /// Each Bone's rotation in the avatar's space in this frame, and whether it has one now, and in any frame.
        /// </summary>
        private readonly List<Quat> _turns = new List<Quat>();
        private readonly List<bool> _isGiven = new List<bool>();
        private readonly List<bool> _isDriven = new List<bool>();

        /// <summary>Every bone's local rotation, frame after frame.</summary>
        private readonly List<Quat> _rotations = new List<Quat>();
        private readonly RetargetFace _face = new RetargetFace();
        private readonly RetargetTravel _travel = new RetargetTravel();

        /// <summary>From the avatar's axes to ours, and from its units to the standard body's metres.</summary>
        private Quat _alignment = Quat.Identity;
        private double _scale = 1.0;

        /// <summary>
        /// The point between the thighs, from the hips. Skeletons agree on it, though not on where the hips are.
        /// </summary>
        private Vec3 _pelvis = Vec3.Zero;
        private Vec3 _hips = Vec3.Zero;

        public Retargeter(Avatar avatar, RigMap map)
        {
            int index = 0;
            while (index < Skeleton.Bones.Length)
            {
                index++;
                _turns.Add(Quat.Identity);
                _isGiven.Add(false);
                _isDriven.Add(false);
            }
            var rig = new Rig(avatar, map);
            Problem = rig.Problem;
            if (Problem == "")
                Bind(avatar, map, rig);
        }

        /// <summary>
        /// Gives the node at <c>index</c> of <c>Nodes</c>, in the avatar's space. One that is never given is left
        /// undriven.
        /// </summary>
        public void SetNode(int index, Vec3 position, Quat rotation)
        {
            if (index < 0 || index >= Nodes.Count)
                return;
            if (!(position.Scaled(_scale).IsPlace() && rotation.IsRotation()))
            {
                Problem = "a bone is more than 1000 km away, or its rotation is not a unit quaternion";
                return;
            }
            Bone bone = _bones[index];
            _turns[(int)bone] = _alignment.Times(rotation.Normalized()).Times(_corrections[index]);
            _isGiven[(int)bone] = true;
            _isDriven[(int)bone] = true;
            if (bone == Bone.Hips)
                _hips = _alignment.Rotate(position).Scaled(_scale);
        }

        /// <summary>
        /// Gives the weight of one of the avatar's shapes, from 0 to 1. It holds until it is given again.
        /// </summary>
        public void SetShape(int shape, double weight) => _face.Set(shape, weight);

        public void AddFrame()
        {
            foreach (Bone bone in Skeleton.Bones)
            {
                Quat above = bone == Bone.Hips ? Quat.Identity : _turns[(int)Skeleton.Parents[(int)bone]];
                if (!_isGiven[(int)bone])
                    _turns[(int)bone] = above;
                _rotations.Add(above.Inverse().Times(_turns[(int)bone]));
                _isGiven[(int)bone] = false;
            }
            _travel.Add(new Placement(_hips.Plus(_turns[(int)Bone.Hips].Rotate(_pelvis)), _turns[(int)Bone.Hips]),
                _turns);
            _face.AddFrame();
        }

        /// <summary>The frames so far, at <c>rate</c> a second. Check the <c>Problem</c> of what it returns.</summary>
        public Clip Finish(double rate)
        {
            var draft = new ClipDraft();
            draft.Rate = rate;
            draft._problem = Problem;
            if (_isDriven[(int)Bone.Hips])
                _travel.Write(draft, IsCaptured, _alignment);
            foreach (Bone bone in Skeleton.Bones)
            {
                if (bone != Bone.Hips && Drives(bone))
                    Write(draft, bone);
            }
            _face.Write(draft);
            return new Clip(draft);
        }

        private void Bind(Avatar avatar, RigMap map, Rig rig)
        {
            _alignment = rig._model.Rotation;
            _scale = rig.MetresPerUnit / rig.Figure.Size;
            _pelvis = rig.Figure.Offsets[(int)Bone.LeftUpperLeg].Lerp(rig.Figure.Offsets[(int)Bone.RightUpperLeg],
                0.5).Scaled(1.0 / rig.Figure.Size);
            for (int index = 0; index < rig.Nodes.Count; index++)
            {
                Bone bone = rig._joints[index].Bone;
                if ((int)bone >= (int)Bone.LeftEye && (int)bone < (int)Bone.LeftUpperLeg)
                    continue;
                Nodes.Add(rig.Nodes[index]);
                _bones.Add(bone);
                _corrections.Add(rig._joints[index].Own.Rotation.Inverse());
            }
            _face.Bind(avatar, map);
            if (_bones.Contains(Bone.LeftFoot))
            {
                _hips = RestOf(avatar, Bone.Hips);
                _travel.RestingAnkle = RestOf(avatar, Bone.LeftFoot).Y;
                if (!_travel.RestsOnFloor())
                {
                    LevelFoot(avatar, Bone.LeftLowerLeg, Bone.LeftFoot, Bone.LeftToes);
                    LevelFoot(avatar, Bone.RightLowerLeg, Bone.RightFoot, Bone.RightToes);
                }
            }
        }

        private Vec3 RestOf(Avatar avatar, Bone bone)
            => _alignment.Rotate(avatar.WorldPosition(Nodes[_bones.IndexOf(bone)])).Scaled(_scale);

        /// <summary>
        /// With no floor to lie flat on, a foot at rest is tilted as far as its leg is splayed: by 20 degrees in CMU's.
        /// </summary>
        private void LevelFoot(Avatar avatar, Bone shin, Bone foot, Bone toes)
        {
            Vec3 leg = RestOf(avatar, foot).Minus(RestOf(avatar, shin));
            Quat splay = Quat.AboutZ(Trig.Atan2(leg.X, -leg.Y));
            for (int index = 0; index < _bones.Count; index++)
            {
                if (_bones[index] == foot || _bones[index] == toes)
                    _corrections[index] = _corrections[index].Times(splay);
            }
        }

        /// <summary>
        /// A bone that the skeleton lacks is held straight with the next. A hand short of fingers stays relaxed.
        /// </summary>
        private bool Drives(Bone bone)
        {
            if ((int)bone >= (int)Bone.LeftThumbMetacarpal)
            {
                bool isLeft = Part.OfBone(bone) == Part.LeftArm;
                return _isDriven[(int)bone] && _bones.Contains(isLeft ? Bone.LeftRingProximal : Bone.RightRingProximal);
            }
            bool hasNext = Skeleton.Parents[(int)bone + 1] == bone && bone != Bone.Head && _bones.Contains(Bone.Hips);
            return _isDriven[(int)bone] || (hasNext && !_bones.Contains(bone) && Drives((Bone)((int)bone + 1)));
        }

        /// <summary>A bone that never moves needs only one frame.</summary>
        private void Write(ClipDraft draft, Bone bone)
        {
            int count = 1;
            for (int frame = 0; frame < _travel.FrameCount(); frame++)
            {
                if (Math.Abs(_rotations[frame * Skeleton.BoneCount + (int)bone].Dot(_rotations[(int)bone])) < 1.0
                    - 1e-10)
                {
                    count = _travel.FrameCount();
                }
            }
            for (int frame = 0; frame < (_travel.FrameCount() > 0 ? count : 0); frame++)
                draft.AddRotation(bone, _rotations[frame * Skeleton.BoneCount + (int)bone]);
        }
    }
}
