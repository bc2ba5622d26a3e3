// Generated from mien/pose/Mixer.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// The one place where layers combine. Each controller in turn writes on top of those before it, and the mixer
    /// applies that controller's weight and mask.
    /// </summary>
    public sealed class Mixer
    {
        /// <summary>
        /// The pose so far. Its <c>World</c> is not filled until every layer is done: use <c>Placement</c>.
        /// </summary>
        public readonly Pose Pose = new Pose();

        /// <summary>Whether the host, and not walking, placed the root of this pose.</summary>
        public bool HostPlacedRoot = false;

        /// <summary>Whether the host's own animation has posed the hips or legs.</summary>
        public bool HostPosedLegs = false;

        /// <summary>How far a clip has paused the idle motion, from 0 to 1.</summary>
        internal double _stillness = 0.0;

        /// <summary>
        /// How far walking has lent its limbs to the stride controller. Walking sets it for every pose.
        /// </summary>
        internal double _walkLent = 0.0;

        /// <summary>
        /// How the floor has moved under those limbs since the last tick, at the standard body's size.
        /// </summary>
        internal Placement _walkCarried = Mien.Placement.Origin;
        internal double _legsClaimed = 0.0;
        internal double _leftArmClaimed = 0.0;
        internal double _rightArmClaimed = 0.0;

        /// <summary>Whether walking is sure to bend both legs afresh, so that no layer beneath it need.</summary>
        internal bool _walkHasLegs = false;

        /// <summary>Whether a clip or a host's own controller may read or claim the legs.</summary>
        internal bool _legsInDemand = false;

        /// <summary>The level of detail, which lies between two whole levels as it changes.</summary>
        internal double _coarseness = 0.0;
        internal Vec3 _eyeLine = Vec3.Zero;
        internal double _eyeGap = 0.0;

        /// <summary>The share of this layer that shows at that level.</summary>
        private double _fineness = 1.0;
        internal double _weight = 1.0;
        private int _mask = Part.All;

        public Mixer()
        {
            MeasureEyes();
        }

        internal void Fit(Figure figure)
        {
            Pose.Figure.CopyFrom(figure);
            Pose._stale = BoneSet.All;
            MeasureEyes();
        }

        /// <summary>As <c>Fit</c>, without the expressions, so it allocates nothing.</summary>
        internal void TakeBuild(Figure figure)
        {
            Pose.Figure.CopyBuild(figure);
            Pose._stale = BoneSet.All;
            MeasureEyes();
        }

        private void MeasureEyes()
        {
            _eyeLine = Pose.Figure.Offsets[(int)Bone.LeftEye].Minus(Pose.Figure.Offsets[(int)Bone.RightEye]);
            _eyeGap = _eyeLine.Length();
        }

        /// <summary>Starts a new pose, at rest.</summary>
        public void Begin(double time)
        {
            Pose.Time = time;
            Pose.Root = Mien.Placement.Origin;
            Pose.HipsPosition = Pose.Figure.Offsets[(int)Bone.Hips];
            Pose.Clear();
            HostPlacedRoot = false;
            HostPosedLegs = false;
            _stillness = 0.0;
            _legsClaimed = 0.0;
            _leftArmClaimed = 0.0;
            _rightArmClaimed = 0.0;
            _legsInDemand = false;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void BeginLayer(double layerWeight, int layerMask)
        {
            _weight = layerWeight * _fineness;
            _mask = layerMask;
        }

        /// <summary>
        /// Fades what follows, if it is left out from that level of detail on. Returns whether any of it shows.
        /// </summary>
        internal bool ShowsBelow(int level)
        {
            _fineness = ShareBelow(level);
            return _fineness > 0.0;
        }

        /// <summary>The same for a part of a layer, which applies the share itself.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal double ShareBelow(int level)
            => _coarseness == 0.0 ? 1.0 : 1.0 - Scalar.Smoothstep(_coarseness, level - 1.0, (double)level);

        public void Finish()
        {
            FinishFace();
            Pose.Solve();
        }

        internal void FinishFace()
        {
            // A squint closes the eye too, so it gives way to the lid: together they never pass 1.
            Pose.Face[(int)Channel.EyeSquintLeft] *= 1.0 - Pose.Face[(int)Channel.EyeBlinkLeft];
            Pose.Face[(int)Channel.EyeSquintRight] *= 1.0 - Pose.Face[(int)Channel.EyeBlinkRight];
        }

        /// <summary>Puts the whole character somewhere. Weights and masks do not apply.</summary>
        public void PlaceRoot(Placement root)
        {
            Pose.Root = root;
        }

        /// <summary>Takes a channel <c>amount</c> of the way to <c>value</c>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SetChannel(Channel channel, double value, double amount = 1.0)
        {
            if (_mask != Part.All && (_mask & Part.OfChannel(channel)) == 0)
                return;
            BlendChannel(channel, value, amount * _weight);
            Pose.DriveChannel(channel);
        }

        /// <summary>
        /// The arithmetic of <c>SetChannel</c> alone, for a caller that has seen to the weight, the mask and the
        /// marking.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void BlendChannel(Channel channel, double value, double share)
        {
            double mixed = share == 1.0 ? value : Pose.Face[(int)channel] * (1.0 - share) + value * share;
            Pose.Face[(int)channel] = Support.Min(Support.Max(mixed, 0.0), 1.0) + 0.0;
        }

        /// <summary>Marks both eyes' blink and wide channels as driven, and returns true, if the mask allows.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool HoldLids()
        {
            if ((_mask & Part.Lids) == 0)
                return false;
            Pose._drivenFirst = Pose._drivenFirst | (
                (1 << (int)Channel.EyeBlinkLeft) | (1 << (int)Channel.EyeWideLeft) | (
                1 << (int)Channel.EyeBlinkRight) | (1 << (int)Channel.EyeWideRight));
            return true;
        }

        /// <summary>The same for the four eyeLook channels of each eye.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool HoldLooks()
        {
            if ((_mask & Part.Eyes) == 0)
                return false;
            Pose._drivenFirst = Pose._drivenFirst | (
                (15 << (int)Channel.EyeLookDownLeft) | (15 << (int)Channel.EyeLookDownRight));
            return true;
        }

        /// <summary>
        /// As <c>SetChannel</c>, for a channel that this layer holds, and a <c>value</c> and an <c>amount</c> from 0 to
        /// 1.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void SetHeld(Channel channel, double value, double amount)
        {
            double share = amount * _weight;
            double[] face = Pose.Face;
            face[(int)channel] = face[(int)channel] * (1.0 - share) + value * share;
        }

        /// <summary>
        /// Sets two held channels that pull opposite ways: the one on the side of <c>value</c> to its size, the other
        /// to 0.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void SetOpposed(Channel positive, Channel negative, double value)
        {
            double[] face = Pose.Face;
            face[(int)positive] *= 1.0 - _weight;
            face[(int)negative] *= 1.0 - _weight;
            if (value > 0.0)
                face[(int)positive] += value < 1.0 ? value * _weight : _weight;
            else
                face[(int)negative] += value > -1.0 ? -value * _weight : _weight;
        }

        public void AddToChannel(Channel channel, double value) => SetChannel(channel, Pose.Face[(int)channel] + value);

        /// <summary>
        /// Notes that an expression shows, for avatars that have a shape of their own for it. Repeats add up.
        /// </summary>
        public void ShowExpression(int key, double level)
        {
            if ((_mask & (Part.Mouth | Part.UpperFace)) == 0)
                return;
            for (int i = 0; i < Pose._expressionCount; i++)
            {
                if (Pose._expressionKeys[i] == key)
                {
                    Pose._expressionWeights[i] = Scalar.Lerp(Pose._expressionWeights[i], 1.0, level * _weight);
                    return;
                }
            }
            if (Pose._expressionCount == Pose.MostExpressions)
                return;
            Pose._expressionKeys[Pose._expressionCount] = key;
            Pose._expressionWeights[Pose._expressionCount] = level * _weight;
            Pose._expressionCount++;
        }

        /// <summary>Remembers the mouth before speech is written over it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void BeginSpeech()
        {
            Pose._hasSpeech = true;
            for (int channel = (int)Channel.JawForward; channel < Pose.ChannelCount; channel++)
                Pose._silentFace[channel] = Pose.Face[channel];
        }

        /// <summary>Marks channels as driven, in the three words in which a Pose keeps that.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void HoldChannels(int first, int second, int third)
        {
            Pose._drivenFirst = Pose._drivenFirst | first;
            Pose._drivenSecond = Pose._drivenSecond | second;
            Pose._drivenThird = Pose._drivenThird | third;
        }

        /// <summary>Takes a channel of that remembered mouth <c>amount</c> of the way to zero.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Hush(Channel channel, double amount)
        {
            Pose._silentFace[(int)channel] *= 1.0 - amount * _weight;
        }

        /// <summary>
        /// Takes a bone <c>amount</c> of the way to <c>rotation</c>, which is relative to its parent.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SetRotation(Bone bone, Quat rotation, double amount = 1.0)
        {
            if (!Allows(bone))
                return;
            double share = amount * _weight;
            if (share >= 1.0)
                Pose.Turn(bone, rotation);
            else
                TurnPartly(bone, rotation, share);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void TurnPartly(Bone bone, Quat rotation, double share)
            => Pose.Turn(bone, Pose.LocalRotation(bone).Blend(rotation, share));

        /// <summary>Turns a bone further, about its parent's axes.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Rotate(Bone bone, Quat turn)
        {
            if (!Allows(bone))
                return;
            if (_weight >= 1.0)
                Pose.TurnFurther(bone, turn);
            else
                TurnPartly(bone, turn.Times(Pose.LocalRotation(bone)), _weight);
        }

        /// <summary>Marks a bone as driven where it stands.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Hold(Bone bone)
        {
            if (Allows(bone))
                Pose.DriveBone(bone);
        }

        /// <summary>As <c>Hold</c>, for every bone of both arms and hands.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void HoldArms()
        {
            if ((_mask & Part.LeftArm) != 0)
            {
                Pose._drivenBody = Pose._drivenBody | (15 << (int)Bone.LeftShoulder);
                Pose._drivenFingers = Pose._drivenFingers | 0x7FFF;
            }
            if ((_mask & Part.RightArm) != 0)
            {
                Pose._drivenBody = Pose._drivenBody | (15 << (int)Bone.RightShoulder);
                Pose._drivenFingers = Pose._drivenFingers | (0x7FFF << 15);
            }
        }

        /// <summary>
        /// As <c>SetRotation</c>, but it favours the way round that passes the T-pose, as a joint does. The shorter way
        /// from a hanging arm to a raised one flips as they pass half a turn apart.
        /// </summary>
        internal void Bend(Bone bone, Quat rotation, double amount)
        {
            double share = amount * _weight;
            if (share >= 1.0 || !Allows(bone))
            {
                SetRotation(bone, rotation, amount);
                return;
            }
            Quat was = Pose.LocalRotation(bone);
            double own = 1.0 - share;
            double its = Scalar.Signed(share, was.Dot(rotation) + 2.0 * was.W * rotation.W);
            Pose.Turn(bone, new Quat(was.X * own + rotation.X * its, was.Y * own + rotation.Y * its,
                was.Z * own + rotation.Z * its, was.W * own + rotation.W * its).Normalized());
        }

        /// <summary>Notes that a clip has taken <c>amount</c> of the limb that a bone belongs to.</summary>
        internal void Claim(Bone bone, double amount)
        {
            int part = _mask & Part.OfBone(bone);
            if (part == Part.Legs)
                _legsClaimed = Scalar.Lerp(_legsClaimed, 1.0, amount * _weight);
            else if (part == Part.LeftArm)
                _leftArmClaimed = Scalar.Lerp(_leftArmClaimed, 1.0, amount * _weight);
            else if (part == Part.RightArm)
                _rightArmClaimed = Scalar.Lerp(_rightArmClaimed, 1.0, amount * _weight);
        }

        /// <summary>Moves the hips further, along the root's axes.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void MoveHips(Vec3 offset)
        {
            if (Allows(Bone.Hips))
                Pose.HipsPosition = Pose.HipsPosition.Plus(offset.Scaled(_weight));
            Hold(Bone.Hips);
        }

        /// <summary>Where the layers so far have put a bone, in the world.</summary>
        public Placement Placement(Bone bone)
        {
            if ((int)bone >= (int)Bone.LeftThumbMetacarpal)
                return Placement(Skeleton.Parents[(int)bone]).Child(Pose.Figure.Offsets[(int)bone],
                    Pose.LocalRotation(bone));
            int chain = BoneSet.Of(Bone.Hips);
            Bone link = bone;
            while (link != Bone.Hips)
            {
                chain = chain | (1 << (int)link);
                link = Skeleton.Parents[(int)link];
            }
            return Along(chain, bone);
        }

        /// <summary>
        /// The same, by way of a BoneSet in which each bone up to <c>last</c> hangs from the one before.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Placement Along(int chain, Bone last)
        {
            Placement link = Pose.Root;
            Vec3 linkPosition = link.Position;
            Quat linkRotation = link.Rotation;
            double linkPositionX = linkPosition.X;
            double linkPositionY = linkPosition.Y;
            double linkPositionZ = linkPosition.Z;
            double linkRotationX = linkRotation.X;
            double linkRotationY = linkRotation.Y;
            double linkRotationZ = linkRotation.Z;
            double linkRotationW = linkRotation.W;
            for (int index = 0; index < (int)last + 1; index++)
            {
                if (((chain >> index) & 1) != 0)
                {
                    Vec3 offset = index == 0 ? Pose.HipsPosition : Pose.Figure.Offsets[index];

                    // link = link.Child(offset, Pose.LocalRotation((Bone)index));
                    Bone bone = (Bone)index;
                    int at = 4 * (int)bone;
                    double localRotationX = Pose.Rotations[at];
                    double localRotationY = Pose.Rotations[at + 1];
                    double localRotationZ = Pose.Rotations[at + 2];
                    double localRotationW = Pose.Rotations[at + 3];
                    double a = 2.0 * (linkRotationY * offset.Z - linkRotationZ * offset.Y);
                    double b = 2.0 * (linkRotationZ * offset.X - linkRotationX * offset.Z);
                    double c = 2.0 * (linkRotationX * offset.Y - linkRotationY * offset.X);
                    double rotateX = offset.X + linkRotationW * a + linkRotationY * c - linkRotationZ * b;
                    double rotateY = offset.Y + linkRotationW * b + linkRotationZ * a - linkRotationX * c;
                    double rotateZ = offset.Z + linkRotationW * c + linkRotationX * b - linkRotationY * a;
                    double toWorldX = linkPositionX + rotateX;
                    double toWorldY = linkPositionY + rotateY;
                    double toWorldZ = linkPositionZ + rotateZ;
                    double i = linkRotationW * localRotationX + linkRotationX * localRotationW
                        + linkRotationY * localRotationZ - linkRotationZ * localRotationY;
                    double j = linkRotationW * localRotationY - linkRotationX * localRotationZ
                        + linkRotationY * localRotationW + linkRotationZ * localRotationX;
                    double k = linkRotationW * localRotationZ
                        + linkRotationX * localRotationY - linkRotationY * localRotationX
                        + linkRotationZ * localRotationW;
                    double timesW = linkRotationW * localRotationW - linkRotationX * localRotationX
                        - linkRotationY * localRotationY - linkRotationZ * localRotationZ;
                    linkPositionX = toWorldX;
                    linkPositionY = toWorldY;
                    linkPositionZ = toWorldZ;
                    linkRotationX = i;
                    linkRotationY = j;
                    linkRotationZ = k;
                    linkRotationW = timesW;
                }
            }
            return new Placement(new Vec3(linkPositionX, linkPositionY, linkPositionZ),
                new Quat(linkRotationX, linkRotationY, linkRotationZ, linkRotationW));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Allows(Bone bone) => _mask == Part.All || (_mask & Part.OfBone(bone)) != 0;
    }
}
