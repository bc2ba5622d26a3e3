// Generated from mien/pose/Pose.hx. Do not edit.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// A character's face and body at one instant. Its character brings it up to date when asked, so only read it.
    /// </summary>
    public sealed class Pose
    {
        /// <summary>
        /// 52 ARKit channels, then 15 visemes. Drive a rig's mouth from one set or the other, never both.
        /// </summary>
        public const int ChannelCount = 67;
        public const int MostExpressions = 16;

        /// <summary>The most bits that every language holds in an Int without boxing it.</summary>
        private const int Word = 30;

        /// <summary>The body that it is a pose of.</summary>
        public readonly Figure Figure = new Figure();

        /// <summary>Seconds since the character was made.</summary>
        public double Time { get; internal set; } = 0.0;

        /// <summary>The point on the floor under the character, and the way it faces.</summary>
        public Placement Root { get; internal set; } = Placement.Origin;

        /// <summary>Where the hips are, relative to the root.</summary>
        public Vec3 HipsPosition { get; internal set; } = Vec3.Zero;

        /// <summary>A weight from 0 to 1 for each Channel.</summary>
        public readonly double[] Face = new double[ChannelCount];

        /// <summary>
        /// x, y, z, w of each Bone's rotation relative to its parent. All are the identity in the T-pose.
        /// </summary>
        public readonly double[] Rotations = new double[4 * Skeleton.BoneCount];

        /// <summary>px, py, pz, qx, qy, qz, qw of each Bone in the world.</summary>
        public readonly double[] World = new double[7 * Skeleton.BoneCount];

        /// <summary>The ARKit channels as they were before speech, if there is any.</summary>
        internal readonly double[] _silentFace = new double[ChannelCount];
        internal bool _hasSpeech = false;
        internal readonly List<int> _expressionKeys = new List<int>();
        internal readonly double[] _expressionWeights = new double[MostExpressions];
        internal int _expressionCount = 0;
        internal int _drivenFirst = 0;
        internal int _drivenSecond = 0;
        internal int _drivenThird = 0;
        internal int _drivenBody = 0;
        internal int _drivenFingers = 0;

        /// <summary>
        /// The BoneSet that is not at rest, and the one that has turned since <c>World</c> was filled.
        /// </summary>
        internal int _posed = BoneSet.All;
        internal int _stale = BoneSet.All;

        public Pose()
        {
            for (int item = 0; item < MostExpressions; item++)
                _expressionKeys.Add(0);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Weight(Channel channel) => Face[(int)channel];

        /// <summary>
        /// An ARKit channel without speech, for a rig that speaks through visemes. It still gives way to sealed lips.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double SilentWeight(Channel channel)
        {
            bool isMouth = (int)channel < (int)Channel.BrowDownLeft
                ? (int)channel >= (int)Channel.JawForward : (int)channel >= (int)Channel.TongueOut;
            return _hasSpeech && isMouth ? _silentFace[(int)channel] : Face[(int)channel];
        }

        /// <summary>How strongly an expression shows. Its key is <c>Noise.hashText(0, name)</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double ExpressionWeight(int key)
        {
            for (int i = 0; i < _expressionCount; i++)
            {
                if (_expressionKeys[i] == key)
                    return _expressionWeights[i];
            }
            return 0.0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat LocalRotation(Bone bone)
        {
            int at = 4 * (int)bone;
            return new Quat(Rotations[at], Rotations[at + 1], Rotations[at + 2], Rotations[at + 3]);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 WorldPosition(Bone bone)
        {
            int at = 7 * (int)bone;
            return new Vec3(World[at], World[at + 1], World[at + 2]);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Quat WorldRotation(Bone bone)
        {
            int at = 7 * (int)bone;
            return new Quat(World[at + 3], World[at + 4], World[at + 5], World[at + 6]);
        }

        /// <summary>
        /// False if no layer touched it, in which case an adapter should leave the engine's own value alone.
        /// </summary>
        public bool DrivesChannel(Channel channel)
        {
            int index = (int)channel;
            if (index < Word)
                return ((_drivenFirst >> index) & 1) != 0;
            return (index < 2 * Word ? (_drivenSecond >> (index - Word)) & 1
                : (_drivenThird >> (index - 2 * Word)) & 1) != 0;
        }

        /// <summary>
        /// False if no layer touched it, in which case an adapter should leave the engine's own value alone.
        /// </summary>
        public bool DrivesBone(Bone bone)
        {
            int index = (int)bone;
            return (index < BoneSet.Singles
                ? (_drivenBody >> index) & 1 : (_drivenFingers >> (index - BoneSet.Singles)) & 1) != 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void DriveChannel(Channel channel)
        {
            int index = (int)channel;
            if (index < Word)
                _drivenFirst = _drivenFirst | (1 << index);
            else if (index < 2 * Word)
                _drivenSecond = _drivenSecond | (1 << (index - Word));
            else
                _drivenThird = _drivenThird | (1 << (index - 2 * Word));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void DriveBone(Bone bone)
        {
            int index = (int)bone;
            if (index < BoneSet.Singles)
                _drivenBody = _drivenBody | (1 << index);
            else
                _drivenFingers = _drivenFingers | (1 << (index - BoneSet.Singles));
        }

        /// <summary>Takes the face and the bones to rest.</summary>
        internal void Clear()
        {
            _hasSpeech = false;
            _expressionCount = 0;
            _drivenFirst = 0;
            _drivenSecond = 0;
            _drivenThird = 0;
            _drivenBody = 0;
            _drivenFingers = 0;
            for (int channel = 0; channel < ChannelCount; channel++)
                Face[channel] = 0.0;
            int rest = _posed;
            int bit = 0;
            while (rest != 0)
            {
                if ((rest & 1) != 0)
                {
                    for (int index = BoneSet.First(bit); index < BoneSet.First(bit + 1); index++)
                        Store((Bone)index, RestPose.Rotation((Bone)index));
                }
                rest = rest >> 1;
                bit++;
            }
            _stale = _stale | _posed;
            _posed = 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Turn(Bone bone, Quat rotation)
        {
            Store(bone, rotation);
            NoteTurn(bone);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void NoteTurn(Bone bone)
        {
            if ((int)bone < (int)Bone.LeftThumbMetacarpal)
            {
                _drivenBody = _drivenBody | (1 << (int)bone);
                _posed = _posed | (1 << (int)bone);
            }
            else
            {
                DriveBone(bone);
                _posed = _posed | BoneSet.Of(bone);
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void TurnFurther(Bone bone, Quat by)
        {
            // Turn(bone, by.Times(LocalRotation(bone)));
            int at = 4 * (int)bone;
            double localRotationX = Rotations[at];
            double localRotationY = Rotations[at + 1];
            double localRotationZ = Rotations[at + 2];
            double localRotationW = Rotations[at + 3];
            double i = by.W * localRotationX + by.X * localRotationW + by.Y * localRotationZ - by.Z * localRotationY;
            double j = by.W * localRotationY - by.X * localRotationZ + by.Y * localRotationW + by.Z * localRotationX;
            double k = by.W * localRotationZ + by.X * localRotationY - by.Y * localRotationX + by.Z * localRotationW;
            double timesW = by.W * localRotationW - by.X * localRotationX - by.Y * localRotationY
                - by.Z * localRotationZ;
            int at2 = 4 * (int)bone;
            Rotations[at2] = i;
            Rotations[at2 + 1] = j;
            Rotations[at2 + 2] = k;
            Rotations[at2 + 3] = timesW;
            NoteTurn(bone);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Store(Bone bone, Quat rotation)
        {
            int at = 4 * (int)bone;
            Rotations[at] = rotation.X;
            Rotations[at + 1] = rotation.Y;
            Rotations[at + 2] = rotation.Z;
            Rotations[at + 3] = rotation.W;
        }

        /// <summary>
        /// Brings <c>World</c> up to date, for the bones that have moved and those that hang from them.
        /// </summary>
        internal void Solve()
        {
            // Placement hips = Root.Child(HipsPosition, LocalRotation(Bone.Hips));
            Placement placement = Root;
            Vec3 offset = HipsPosition;
            int at = 4 * (int)Bone.Hips;
            double localRotationX = Rotations[at];
            double localRotationY = Rotations[at + 1];
            double localRotationZ = Rotations[at + 2];
            double localRotationW = Rotations[at + 3];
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
            double i = quat2.W * localRotationX + quat2.X * localRotationW
                + quat2.Y * localRotationZ - quat2.Z * localRotationY;
            double j = quat2.W * localRotationY - quat2.X * localRotationZ + quat2.Y * localRotationW
                + quat2.Z * localRotationX;
            double k = quat2.W * localRotationZ + quat2.X * localRotationY - quat2.Y * localRotationX
                + quat2.Z * localRotationW;
            double timesW = quat2.W * localRotationW - quat2.X * localRotationX - quat2.Y * localRotationY
                - quat2.Z * localRotationZ;
            int moved = _stale | _posed;
            if ((moved & BoneSet.Of(Bone.Hips)) != 0
                || !new Vec3(toWorldX, toWorldY, toWorldZ).EqualsValue(WorldPosition(Bone.Hips))
                || !new Quat(i, j, k, timesW).EqualsValue(WorldRotation(Bone.Hips)))
            {
                // Place(Bone.Hips, hips.Position, hips.Rotation);
                int at2 = 7 * (int)Bone.Hips;
                World[at2] = toWorldX + 0.0;
                World[at2 + 1] = toWorldY + 0.0;
                World[at2 + 2] = toWorldZ + 0.0;
                World[at2 + 3] = i + 0.0;
                World[at2 + 4] = j + 0.0;
                World[at2 + 5] = k + 0.0;
                World[at2 + 6] = timesW + 0.0;
                moved = BoneSet.All;
            }
            int bit = 0;
            while ((moved >> bit) > 1)
            {
                bit++;
                if (((moved >> bit) & 1) == 0)
                    continue;
                moved = moved | BoneSet.Children[bit];
                for (int index = BoneSet.First(bit); index < BoneSet.First(bit + 1); index++)
                {
                    Bone bone = (Bone)index;
                    Bone parent = Skeleton.Parents[index];

                    // Quat @base = WorldRotation(parent);
                    int at2 = 7 * (int)parent;
                    double baseX = World[at2 + 3];
                    double baseY = World[at2 + 4];
                    double baseZ = World[at2 + 5];
                    double baseW = World[at2 + 6];

                    // Place(bone, WorldPosition(parent).Plus(@base.Rotate(Figure.Offsets[index])),
                    // @base.Times(LocalRotation(bone)));
                    int at3 = 7 * (int)parent;
                    double worldPositionX = World[at3];
                    double worldPositionY = World[at3 + 1];
                    double worldPositionZ = World[at3 + 2];
                    Vec3 v = Figure.Offsets[index];
                    double a2 = 2.0 * (baseY * v.Z - baseZ * v.Y);
                    double b2 = 2.0 * (baseZ * v.X - baseX * v.Z);
                    double c2 = 2.0 * (baseX * v.Y - baseY * v.X);
                    double rotateX2 = v.X + baseW * a2 + baseY * c2 - baseZ * b2;
                    double rotateY2 = v.Y + baseW * b2 + baseZ * a2 - baseX * c2;
                    double rotateZ2 = v.Z + baseW * c2 + baseX * b2 - baseY * a2;
                    double plusX = worldPositionX + rotateX2;
                    double plusY = worldPositionY + rotateY2;
                    double plusZ = worldPositionZ + rotateZ2;
                    int at4 = 4 * (int)bone;
                    double localRotationX2 = Rotations[at4];
                    double localRotationY2 = Rotations[at4 + 1];
                    double localRotationZ2 = Rotations[at4 + 2];
                    double localRotationW2 = Rotations[at4 + 3];
                    double i2 = baseW * localRotationX2 + baseX * localRotationW2
                        + baseY * localRotationZ2 - baseZ * localRotationY2;
                    double j2 = baseW * localRotationY2 - baseX * localRotationZ2 + baseY * localRotationW2
                        + baseZ * localRotationX2;
                    double k2 = baseW * localRotationZ2 + baseX * localRotationY2 - baseY * localRotationX2
                        + baseZ * localRotationW2;
                    double timesW2 = baseW * localRotationW2 - baseX * localRotationX2 - baseY * localRotationY2
                        - baseZ * localRotationZ2;
                    int at5 = 7 * (int)bone;
                    World[at5] = plusX + 0.0;
                    World[at5 + 1] = plusY + 0.0;
                    World[at5 + 2] = plusZ + 0.0;
                    World[at5 + 3] = i2 + 0.0;
                    World[at5 + 4] = j2 + 0.0;
                    World[at5 + 5] = k2 + 0.0;
                    World[at5 + 6] = timesW2 + 0.0;
                }
            }
            _stale = 0;
        }

        /// <summary>Adding zero turns -0 into 0, the one difference that the languages are allowed.</summary>
        private void Place(Bone bone, Vec3 position, Quat rotation)
        {
            int at = 7 * (int)bone;
            World[at] = position.X + 0.0;
            World[at + 1] = position.Y + 0.0;
            World[at + 2] = position.Z + 0.0;
            World[at + 3] = rotation.X + 0.0;
            World[at + 4] = rotation.Y + 0.0;
            World[at + 5] = rotation.Z + 0.0;
            World[at + 6] = rotation.W + 0.0;
        }
    }
}
