// Generated from mien/gesture/ArmPose.hx. Do not edit.

namespace Mien
{
    /// <summary>An arm's joints. A right arm is held mirrored, so that +X always leads away from the body.</summary>
    internal readonly struct ArmPose
    {
        /// <summary>An upper arm in the middle of its range: forward, out and a little down.</summary>
        private static readonly Quat Middle = new Quat(-0.433, -0.25, -0.433, 0.75);

        /// <summary>The sine of half of the elbow's fullest bend, 145 degrees.</summary>
        private const double FullestBend = 0.9537;

        /// <summary>The collar bone and the upper arm, both relative to the chest.</summary>
        public readonly Quat Collar;
        public readonly Quat Upper;

        /// <summary>The elbow's bend, and then the forearm's roll about its own length.</summary>
        public readonly Quat Elbow;
        public readonly Quat Roll;
        public readonly Quat Wrist;

        public ArmPose(Quat collar, Quat upper, Quat elbow, Quat roll, Quat wrist)
        {
            Collar = collar;
            Upper = upper;
            Elbow = elbow;
            Roll = roll;
            Wrist = wrist;
        }

        /// <summary>The arm as the layers so far have it.</summary>
        public static ArmPose Beneath(Mixer mixer, Side side)
        {
            Quat collar = Read(mixer, Bone.LeftShoulder, side);
            Quat lower = Read(mixer, Bone.LeftLowerArm, side);
            Quat elbow = Quat.Between(Vec3.Left, lower.Rotate(Vec3.Left));
            return new ArmPose(collar, ViaMiddle(collar.Times(Read(mixer, Bone.LeftUpperArm, side))), elbow,
                elbow.Inverse().Times(lower), Read(mixer, Bone.LeftHand, side));
        }

        /// <summary>
        /// The same turn of an upper arm, with the sign that makes a blend to it pass through the middle of its range.
        /// </summary>
        public static Quat ViaMiddle(Quat q) => q.Dot(Middle) < 0.0 ? new Quat(-q.X, -q.Y, -q.Z, -q.W) : q;

        /// <summary>A left arm's or finger's bone, or its twin on the right.</summary>
        public static Bone Twin(Bone bone, Side side)
        {
            int count = (int)bone >= (int)Bone.LeftThumbMetacarpal ? 15 : 4;
            return side == Side.Left ? bone : (Bone)((int)bone + count);
        }

        public static Vec3 Mirror(Vec3 v, Side side) => side == Side.Left ? v : new Vec3(-v.X, v.Y, v.Z);

        public static Quat MirrorTurn(Quat q, Side side) => side == Side.Left ? q : new Quat(q.X, -q.Y, -q.Z, q.W);

        /// <summary>The offset of a left bone's twin, mirrored.</summary>
        public static Vec3 Offset(Figure figure, Bone bone, Side side)
            => Mirror(figure.Offsets[(int)Twin(bone, side)], side);

        /// <summary>From the wrist to the knuckles.</summary>
        public static double PalmLength(Figure figure, Side side)
            => Offset(figure, Bone.LeftMiddleProximal, side).Length();

        /// <summary>Where the upper arm starts, in the chest's frame.</summary>
        public static Vec3 Shoulder(Figure figure, Quat collar, Side side)
            => Offset(figure, Bone.LeftShoulder, side).Plus(collar.Rotate(Offset(figure, Bone.LeftUpperArm, side)));

        /// <summary>Takes a left bone's twin <c>amount</c> of the way to the mirrored rotation.</summary>
        public static void Write(Mixer mixer, Bone bone, Side side, Quat rotation, double amount)
            => mixer.SetRotation(Twin(bone, side), MirrorTurn(rotation, side), amount);

        private static Quat Read(Mixer mixer, Bone bone, Side side)
            => MirrorTurn(mixer.Pose.LocalRotation(Twin(bone, side)), side);

        /// <summary>
        /// Part of the way to <c>goal</c>. The upper arm's signs decide its way round: the shorter way would flip in
        /// mid-air.
        /// </summary>
        public ArmPose Toward(ArmPose goal, double amount)
        {
            if (amount >= 1.0)
                return goal;
            var sum = new Quat(Scalar.Lerp(Upper.X, goal.Upper.X, amount), Scalar.Lerp(Upper.Y, goal.Upper.Y, amount),
                Scalar.Lerp(Upper.Z, goal.Upper.Z, amount), Scalar.Lerp(Upper.W, goal.Upper.W, amount));
            return new ArmPose(Collar.Blend(goal.Collar, amount), sum.Dot(sum) > 1e-12 ? sum.Normalized() : Upper,
                Elbow.Blend(goal.Elbow, amount), Roll.Blend(goal.Roll, amount), Wrist.Blend(goal.Wrist, amount));
        }

        /// <summary>
        /// With the upper arm swung about the chest's axes, and the elbow bent further as far as it can, in radians.
        /// </summary>
        public ArmPose Adjusted(Vec3 swing, double bend)
        {
            double now = -Scalar.Signed(1.0, Elbow.W) * Elbow.Y;
            double room = Scalar.Clamp(bend, -2.0 * Support.Max(0.0, now - 0.02),
                2.0 * Support.Max(0.0, FullestBend - now));
            return new ArmPose(Collar, Quat.Slight(swing.X, swing.Y, swing.Z).Times(Upper),
                Quat.Slight(0.0, -room, 0.0).Times(Elbow), Roll, Wrist);
        }

        /// <summary>The forearm's rotation in the chest's frame.</summary>
        public Quat Forearm() => Upper.Times(Elbow).Times(Roll);

        /// <summary>
        /// Half of a turn of the palm, in degrees toward palm down. Forearm and wrist share it, so that no mesh
        /// pinches.
        /// </summary>
        public static Quat HalfRoll(double degrees) => Quat.AboutX(0.5 * Trig.Degree * degrees);

        public void Apply(Mixer mixer, Side side)
        {
            Write(mixer, Bone.LeftShoulder, side, Collar, 1.0);
            Write(mixer, Bone.LeftUpperArm, side, Collar.Inverse().Times(Upper), 1.0);
            Write(mixer, Bone.LeftLowerArm, side, Elbow.Times(Roll), 1.0);
            Write(mixer, Bone.LeftHand, side, Wrist, 1.0);
        }
    }
}
