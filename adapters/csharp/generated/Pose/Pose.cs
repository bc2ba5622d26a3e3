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
            => _hasSpeech && Part.OfChannel(channel) == Part.Mouth ? _silentFace[(int)channel] : Face[(int)channel];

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
            DriveBone(bone);
            _posed = _posed | BoneSet.Of(bone);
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
            Placement hips = Root.Child(HipsPosition, LocalRotation(Bone.Hips));
            int moved = _stale | _posed;
            if (!hips.Position.EqualsValue(WorldPosition(Bone.Hips))
                || !hips.Rotation.EqualsValue(WorldRotation(Bone.Hips)))
            {
                moved = moved | BoneSet.Of(Bone.Hips);
            }
            if ((moved & BoneSet.Of(Bone.Hips)) != 0)
            {
                Place(Bone.Hips, hips.Position, hips.Rotation);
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
                    Quat @base = WorldRotation(parent);
                    Place(bone, WorldPosition(parent).Plus(@base.Rotate(Figure.Offsets[index])),
                        @base.Times(LocalRotation(bone)));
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
