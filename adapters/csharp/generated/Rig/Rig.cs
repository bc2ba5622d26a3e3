// Generated from mien/rig/Rig.hx. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// Carries a pose over to one avatar. It never changes once made, so any number of characters may share it.
    ///
    /// A character that has been fitted to it moves with the avatar's own proportions. Each node then has only to take
    /// its bone's rotation, and eyes and feet are exactly where the pose has them.
    /// </summary>
    public sealed class Rig
    {
        /// <summary>A body is these at least.</summary>
        private static readonly Bone[] Essential = { Bone.Hips, Bone.Head, Bone.LeftUpperLeg, Bone.LeftLowerLeg,
            Bone.LeftFoot, Bone.RightUpperLeg, Bone.RightLowerLeg, Bone.RightFoot };

        /// <summary>How far a jaw bone turns when jawOpen is 1. Tuned by eye.</summary>
        private const double JawTravel = 24.0 * Trig.Degree;

        /// <summary>
        /// Degrees that eyes turn at the most when they are shapes, and when they cannot turn at all.
        /// </summary>
        private const double ShapeEyeRange = 35.0;
        private const double FixedEyeRange = 0.5;

        /// <summary>Why the avatar cannot be used, or "".</summary>
        public string Problem { get; private set; } = "";

        /// <summary>1, unless the file's numbers are evidently not metres.</summary>
        public double MetresPerUnit { get; private set; } = 1.0;

        /// <summary>The avatar's build, which <c>Character.Fit</c> takes.</summary>
        public readonly Figure Figure = new Figure();

        /// <summary>The nodes that it drives.</summary>
        public readonly List<int> Nodes = new List<int>();
        public readonly List<string> MissingBones = new List<string>();

        /// <summary>
        /// The channels that reach nothing. Those that take another route to the avatar are not among them.
        /// </summary>
        public readonly List<string> DroppedChannels = new List<string>();
        public readonly List<string> UnusedShapes = new List<string>();

        /// <summary>What a user should know, a sentence each.</summary>
        public readonly List<string> Notes = new List<string>();

        /// <summary>
        /// What was bound, approximated and dropped, or else the problem: a few lines for an inspector or a log.
        /// </summary>
        public string Summary { get; private set; } = "";

        /// <summary>
        /// The avatar's own space, in metres, as seen from the root when the avatar stands where it was modelled.
        /// </summary>
        internal Placement _model = Mien.Placement.Origin;
        internal readonly List<Joint> _joints = new List<Joint>();
        internal readonly FaceRig _face = new FaceRig();
        private readonly List<bool> _drivenShapes = new List<bool>();

        public Rig(Avatar avatar, RigMap map)
        {
            for (int item = 0; item < avatar.ShapeNames.Count; item++)
                _drivenShapes.Add(false);
            string fault = avatar.Fault() != "" ? avatar.Fault() : map.Problem != "" ? map.Problem : Build(avatar, map);
            Problem = fault;
            string told = fault != "" ? "The avatar cannot be used: " + fault + "." : Summarize(map);
            Summary = told;
        }

        public int ShapeCount() => _drivenShapes.Count;

        public bool DrivesShape(int shape) => _drivenShapes[shape];

        /// <summary>Whether the node at that index of <c>Nodes</c> takes a translation as well as a rotation.</summary>
        public bool MovesNode(int index) => _joints[index].IsLoose;

        /// <summary><c>output</c> must have been made for this rig. It allocates nothing.</summary>
        public void Apply(Pose pose, RigPose output)
        {
            _face.Apply(pose, output.Weights);
            for (int index = 0; index < _joints.Count; index++)
                ApplyNode(pose, index, output);
        }

        internal void ApplyNode(Pose pose, int index, RigPose output)
        {
            Joint joint = _joints[index];
            if (joint.IsPlain)
            {
                // Quat back = joint.Parent.Rotation.Inverse();
                Quat quat5 = joint.Parent.Rotation;
                double backX = -quat5.X;
                double backY = -quat5.Y;
                double backZ = -quat5.Z;
                double backW = quat5.W;

                // output.Store(index, back.Rotate(pose.Figure.Offsets[(int)joint.Bone]).Scaled(joint.Scale),
                // back.Times(pose.LocalRotation(joint.Bone)).Times(joint.Own.Rotation));
                Vec3 v = pose.Figure.Offsets[(int)joint.Bone];
                double a4 = 2.0 * (backY * v.Z - backZ * v.Y);
                double b4 = 2.0 * (backZ * v.X - backX * v.Z);
                double c4 = 2.0 * (backX * v.Y - backY * v.X);
                double rotateX3 = v.X + backW * a4 + backY * c4 - backZ * b4;
                double rotateY3 = v.Y + backW * b4 + backZ * a4 - backX * c4;
                double rotateZ3 = v.Z + backW * c4 + backX * b4 - backY * a4;
                double factor2 = joint.Scale;
                double scaledX2 = rotateX3 * factor2;
                double scaledY2 = rotateY3 * factor2;
                double scaledZ2 = rotateZ3 * factor2;
                Bone bone = joint.Bone;
                int at2 = 4 * (int)bone;
                double localRotationX = pose.Rotations[at2];
                double localRotationY = pose.Rotations[at2 + 1];
                double localRotationZ = pose.Rotations[at2 + 2];
                double localRotationW = pose.Rotations[at2 + 3];
                double i4 = backW * localRotationX + backX * localRotationW
                    + backY * localRotationZ - backZ * localRotationY;
                double j4 = backW * localRotationY - backX * localRotationZ + backY * localRotationW
                    + backZ * localRotationX;
                double k4 = backW * localRotationZ + backX * localRotationY - backY * localRotationX
                    + backZ * localRotationW;
                double timesW4 = backW * localRotationW - backX * localRotationX - backY * localRotationY
                    - backZ * localRotationZ;
                Quat q = joint.Own.Rotation;
                double i5 = timesW4 * q.X + i4 * q.W + j4 * q.Z - k4 * q.Y;
                double j5 = timesW4 * q.Y - i4 * q.Z + j4 * q.W + k4 * q.X;
                double k5 = timesW4 * q.Z + i4 * q.Y - j4 * q.X + k4 * q.W;
                double timesW5 = timesW4 * q.W - i4 * q.X - j4 * q.Y - k4 * q.Z;
                int at3 = 7 * index;
                output.Transforms[at3] = scaledX2 + 0.0;
                output.Transforms[at3 + 1] = scaledY2 + 0.0;
                output.Transforms[at3 + 2] = scaledZ2 + 0.0;
                output.Transforms[at3 + 3] = i5 + 0.0;
                output.Transforms[at3 + 4] = j5 + 0.0;
                output.Transforms[at3 + 5] = k5 + 0.0;
                output.Transforms[at3 + 6] = timesW5 + 0.0;
                return;
            }

            // Placement own = Placement(pose, index);
            Placement placement = Frame(pose, _joints[index].Bone);
            Vec3 offset = _joints[index].Own.Position;
            Quat turn = _joints[index].Own.Rotation;
            Vec3 vec3 = placement.Position;
            Quat quat = placement.Rotation;
            double a = 2.0 * (quat.Y * offset.Z - quat.Z * offset.Y);
            double b = 2.0 * (quat.Z * offset.X - quat.X * offset.Z);
            double c = 2.0 * (quat.X * offset.Y - quat.Y * offset.X);
            double rotateX = offset.X + quat.W * a + quat.Y * c - quat.Z * b;
            double rotateY = offset.Y + quat.W * b + quat.Z * a - quat.X * c;
            double rotateZ = offset.Z + quat.W * c + quat.X * b - quat.Y * a;
            double toWorldX = vec3.X + rotateX;
            double toWorldY = vec3.Y + rotateY;
            double toWorldZ = vec3.Z + rotateZ;
            Quat quat2 = placement.Rotation;
            double i = quat2.W * turn.X + quat2.X * turn.W + quat2.Y * turn.Z - quat2.Z * turn.Y;
            double j = quat2.W * turn.Y - quat2.X * turn.Z + quat2.Y * turn.W + quat2.Z * turn.X;
            double k = quat2.W * turn.Z + quat2.X * turn.Y - quat2.Y * turn.X + quat2.Z * turn.W;
            double timesW = quat2.W * turn.W - quat2.X * turn.X - quat2.Y * turn.Y - quat2.Z * turn.Z;
            Placement @base = joint.Anchor < 0 ? Mien.Placement.Origin : Frame(pose, (Bone)joint.Anchor);

            // Placement parent = @base.Child(joint.Parent.Position, joint.Parent.Rotation);
            Vec3 offset2 = joint.Parent.Position;
            Quat turn2 = joint.Parent.Rotation;
            Vec3 vec32 = @base.Position;
            Quat quat3 = @base.Rotation;
            double a2 = 2.0 * (quat3.Y * offset2.Z - quat3.Z * offset2.Y);
            double b2 = 2.0 * (quat3.Z * offset2.X - quat3.X * offset2.Z);
            double c2 = 2.0 * (quat3.X * offset2.Y - quat3.Y * offset2.X);
            double rotateX2 = offset2.X + quat3.W * a2 + quat3.Y * c2 - quat3.Z * b2;
            double rotateY2 = offset2.Y + quat3.W * b2 + quat3.Z * a2 - quat3.X * c2;
            double rotateZ2 = offset2.Z + quat3.W * c2 + quat3.X * b2 - quat3.Y * a2;
            double toWorldX2 = vec32.X + rotateX2;
            double toWorldY2 = vec32.Y + rotateY2;
            double toWorldZ2 = vec32.Z + rotateZ2;
            Quat quat4 = @base.Rotation;
            double i2 = quat4.W * turn2.X + quat4.X * turn2.W + quat4.Y * turn2.Z - quat4.Z * turn2.Y;
            double j2 = quat4.W * turn2.Y - quat4.X * turn2.Z + quat4.Y * turn2.W + quat4.Z * turn2.X;
            double k2 = quat4.W * turn2.Z + quat4.X * turn2.Y - quat4.Y * turn2.X + quat4.Z * turn2.W;
            double timesW2 = quat4.W * turn2.W - quat4.X * turn2.X - quat4.Y * turn2.Y - quat4.Z * turn2.Z;

            // output.Store(index, parent.ToLocal(own.Position).Scaled(joint.Scale),
            // parent.Rotation.Inverse().Times(own.Rotation));
            double inverseX = -i2;
            double inverseY = -j2;
            double inverseZ = -k2;
            double minusX = toWorldX - toWorldX2;
            double minusY = toWorldY - toWorldY2;
            double minusZ = toWorldZ - toWorldZ2;
            double a3 = 2.0 * (inverseY * minusZ - inverseZ * minusY);
            double b3 = 2.0 * (inverseZ * minusX - inverseX * minusZ);
            double c3 = 2.0 * (inverseX * minusY - inverseY * minusX);
            double toLocalX = minusX + timesW2 * a3 + inverseY * c3 - inverseZ * b3;
            double toLocalY = minusY + timesW2 * b3 + inverseZ * a3 - inverseX * c3;
            double toLocalZ = minusZ + timesW2 * c3 + inverseX * b3 - inverseY * a3;
            double factor = joint.Scale;
            double scaledX = toLocalX * factor;
            double scaledY = toLocalY * factor;
            double scaledZ = toLocalZ * factor;
            double inverseX2 = -i2;
            double inverseY2 = -j2;
            double inverseZ2 = -k2;
            double i3 = timesW2 * i + inverseX2 * timesW + inverseY2 * k - inverseZ2 * j;
            double j3 = timesW2 * j - inverseX2 * k + inverseY2 * timesW + inverseZ2 * i;
            double k3 = timesW2 * k + inverseX2 * j - inverseY2 * i + inverseZ2 * timesW;
            double timesW3 = timesW2 * timesW - inverseX2 * i - inverseY2 * j - inverseZ2 * k;
            int at = 7 * index;
            output.Transforms[at] = scaledX + 0.0;
            output.Transforms[at + 1] = scaledY + 0.0;
            output.Transforms[at + 2] = scaledZ + 0.0;
            output.Transforms[at + 3] = i3 + 0.0;
            output.Transforms[at + 4] = j3 + 0.0;
            output.Transforms[at + 5] = k3 + 0.0;
            output.Transforms[at + 6] = timesW3 + 0.0;
        }

        /// <summary>Where the node at that index of <c>Nodes</c> is in the world.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Placement Placement(Pose pose, int index)
            => Frame(pose, _joints[index].Bone).Child(_joints[index].Own.Position, _joints[index].Own.Rotation);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Placement Frame(Pose pose, Bone bone)
        {
            Quat rotation = pose.WorldRotation(bone);
            if (bone != Bone.Jaw || _face.Speech != "jaw")
                return new Placement(pose.WorldPosition(bone), rotation);
            double opening = Support.Max(0.0, pose.Weight(Channel.JawOpen) - pose.Weight(Channel.MouthClose));
            return new Placement(pose.WorldPosition(bone), rotation.Times(Quat.AboutX(JawTravel * opening)));
        }

        private string Build(Avatar avatar, RigMap map)
        {
            var found = new List<int>();
            for (int item = 0; item < Skeleton.BoneCount; item++)
                found.Add(-1);
            foreach (Link link in map.Bones)
            {
                int node = avatar.NodeNames.IndexOf(link.Theirs);
                string entry = "the rig map's " + Json.Quoted(link.Ours);
                if (node < 0)
                    return entry + " names a node that the avatar lacks, " + Json.Quoted(link.Theirs)
                        + Nearest.Hint(link.Theirs, avatar.NodeNames);
                if (found.Contains(node) || !(Array.IndexOf(Names.Bone, link.Ours) >= 0))
                    return entry + " is no bone, or names a node that another bone has, " + Json.Quoted(link.Theirs);
                found[Array.IndexOf(Names.Bone, link.Ours)] = node;
            }
            bool turnsEyes = found[(int)Bone.LeftEye] >= 0 && found[(int)Bone.RightEye] >= 0;
            string faceFault = _face.Build(avatar, map, turnsEyes, found[(int)Bone.Jaw] >= 0);
            if (faceFault != "")
                return faceFault;
            bool hasBody = true;
            foreach (Bone bone in Essential)
                hasBody = hasBody && found[(int)bone] >= 0;
            if (!hasBody && _face.IsEmpty() && _face.Speech != "jaw")
                return "it is not a humanoid: its bones hold no hips, head and two legs, and its shapes no face";

            // With no body to stand on, only the neck and what is above it can be placed.
            foreach (Bone bone in Skeleton.Bones)
            {
                if (!hasBody && ((int)bone < (int)Bone.Neck || (int)bone >= (int)Bone.LeftUpperLeg))
                    found[(int)bone] = -1;
            }
            foreach (int node in found)
            {
                string scaleFault = node < 0 ? "" : CheckScales(avatar, avatar._nodes[node].Parent);
                if (scaleFault != "")
                    return scaleFault;
            }
            var rest = new TPose();
            string bodyFault = rest.Measure(avatar, found, hasBody, Figure);
            if (bodyFault != "")
                return bodyFault;
            MetresPerUnit = rest.MetresPerUnit;
            _model = new Placement(rest.Shift(hasBody, Figure), rest.Alignment);
            foreach (Bone bone in Skeleton.Bones)
            {
                if (found[(int)bone] >= 0)
                    AddJoint(avatar, found, rest, bone);
            }
            bool looksByShapes = _face.Uses(Channel.EyeLookOutLeft) || _face.Uses(Channel.EyeLookInLeft);
            Figure.EyeRange = turnsEyes ? Support.Max(avatar.EyeLimit(), FixedEyeRange) : looksByShapes
                ? ShapeEyeRange : FixedEyeRange;
            foreach (Link link in map.Expressions)
                Figure.Expressions.Add(link.Ours);
            Report(avatar, found, hasBody, turnsEyes, looksByShapes);
            return "";
        }

        /// <summary>
        /// A rotation cannot be carried through a mirrored or flattened node, and only roughly through a stretched one.
        /// </summary>
        private string CheckScales(Avatar avatar, int node)
        {
            if (node < 0)
                return "";
            Vec3 scale = avatar._nodes[node].Scale;
            double least = Support.Min(scale.X, Support.Min(scale.Y, scale.Z));
            string name = "node " + Json.Quoted(avatar.NodeNames[node]);
            if (least <= 0.0)
                return "the " + name + " has a scale of zero or less; apply its scale, and export it again";
            string note = "The " + name + " is stretched along one axis, so eyes and feet will miss. Apply its scale.";
            if (Support.Max(scale.X, Support.Max(scale.Y, scale.Z)) > 1.01 * least && !Notes.Contains(note))
                Notes.Add(note);
            return CheckScales(avatar, avatar._nodes[node].Parent);
        }

        private void AddJoint(Avatar avatar, List<int> found, TPose rest, Bone bone)
        {
            int node = found[(int)bone];
            int parent = avatar._nodes[node].Parent;
            int carrier = parent;
            while (carrier >= 0 && !found.Contains(carrier))
                carrier = avatar._nodes[carrier].Parent;
            int anchor = carrier < 0 ? -1 : found.IndexOf(carrier);
            Bone elder = Skeleton.Parents[(int)bone];
            while (elder != Bone.Hips && found[(int)elder] < 0)
                elder = Skeleton.Parents[(int)elder];

            var still = new Placement(avatar.WorldPosition(parent).Scaled(MetresPerUnit), avatar.WorldRotation(parent));
            Placement above = anchor < 0 ? still : Within(avatar, rest, anchor, parent);
            double scale = 1.0 / (MetresPerUnit * Support.Max(avatar.WorldScale(parent), 1e-12));
            bool isLoose = bone == Bone.Hips || anchor != (int)elder;
            Nodes.Add(node);
            Placement own = Within(avatar, rest, (int)bone, node);
            bool isPlain = bone != Bone.Hips && bone != Bone.Jaw && anchor == (int)Skeleton.Parents[(int)bone]
                && own.Position.Length() + above.Position.Length() < 1e-12;
            _joints.Add(new Joint(bone, own, anchor, above, scale, isLoose, avatar.Depth(node), isPlain));
        }

        /// <summary>A node in the T-pose, in the frame of the bone that it moves with.</summary>
        private Placement Within(Avatar avatar, TPose rest, int bone, int node)
        {
            Vec3 position = rest.Alignment.Rotate(avatar.WorldPosition(node)).Scaled(MetresPerUnit);
            Quat turn = rest.Corrections[bone];
            return new Placement(turn.Rotate(position.Minus(rest.Positions[bone])),
                turn.Times(rest.Alignment).Times(avatar.WorldRotation(node)));
        }

        private string Summarize(RigMap map)
        {
            string speech = _face.Speech == "arkit" ? "ARKit shapes" : _face.Speech == "jaw" ? "the jaw" : _face.Speech;
            string count = NumberText.Format(Nodes.Count + 0.0) + " bones and "
                + NumberText.Format(map.Face.Count + 0.0);
            var approximated = new List<string>();
            foreach (Link link in map.Approximated)
            {
                if (!approximated.Contains(link.Ours))
                    approximated.Add(link.Ours);
            }
            string text = "Bound " + count + " face channels."
                + (speech == "none" ? "" : " Speech moves " + speech + ".");
            foreach (string note in Notes)
                text += "\n" + note;
            return text + Listed("Approximated", approximated) + Listed("Bones missing", MissingBones)
                + Listed("Channels dropped", DroppedChannels) + Listed("Shapes unused", UnusedShapes);
        }

        private static string Listed(string title, List<string> names)
        {
            string text = "";
            for (int i = 0; i < (names.Count > 12 ? 12 : names.Count); i++)
                text += (i == 0 ? "\n" + title + ": " : ", ") + names[i];
            return names.Count > 12 ? text + " and " + NumberText.Format(names.Count - 12.0) + " more" : text;
        }

        private void Report(Avatar avatar, List<int> found, bool hasBody, bool turnsEyes, bool looksByShapes)
        {
            foreach (Bone bone in Skeleton.Bones)
            {
                if (found[(int)bone] < 0)
                    MissingBones.Add(Names.Bone[(int)bone]);
            }
            for (int index = 0; index < Pose.ChannelCount; index++)
            {
                Channel channel = (Channel)index;
                bool isSpokenElsewhere = (int)channel >= (int)Channel.VisemeSil
                    && (_face.Speech == "arkit" || _face.Speech == "jaw");
                bool isByBone = Part.OfChannel(channel) == Part.Eyes
                    ? turnsEyes : channel == Channel.JawOpen && _face.Speech == "jaw";
                if (!_face.Uses(channel) && !isSpokenElsewhere && !isByBone)
                    DroppedChannels.Add(Names.Channel[index]);
            }
            _face.MarkDriven(_drivenShapes);
            for (int shape = 0; shape < _drivenShapes.Count; shape++)
            {
                if (!_drivenShapes[shape])
                    UnusedShapes.Add(avatar.ShapeNames[shape]);
            }

            if (!hasBody)
                Notes.Add("It has no body, so its head is carried where a standard body's would be.");
            if (MetresPerUnit != 1.0)
                Notes.Add("Its numbers are not metres, so distances are scaled to its units.");
            if (!turnsEyes && !looksByShapes)
                Notes.Add("Its eyes cannot turn, so its head does the looking.");
            else if (turnsEyes && avatar.EyeLimit() < 55.0)
                Notes.Add("Its eyes turn only a little, and its head makes up the rest.");
            if (_face.Speech == "none")
                Notes.Add("It has no mouth shapes and no jaw bone that could be told, so it cannot show speech.");
            else if (_face.Speech == "visemes" && !_face.Uses(Channel.VisemePP))
                Notes.Add("It has no shape for p, b and m, so its mouth returns to rest for them.");
            if (!_face.Uses(Channel.EyeBlinkLeft))
                Notes.Add("It has no shape that shuts its eyes, so it cannot blink.");
        }
    }
}
