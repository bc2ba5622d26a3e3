// Generated from mien/gesture/ArmAim.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Inverse kinematics for pointing and reaching, in the chest's frame, mirrored for a right arm.
    ///
    /// The forearm always lies on a line to the target. The arm is straight for a far one, and the elbow leaves the
    /// line from the shoulder when the target is near or across the body.
    /// </summary>
    internal static class ArmAim
    {
        /// <summary>An easy direction to point in, and the level one at right angles outside it.</summary>
        private static readonly Vec3 Easy = new Vec3(0.28, 0.0, 0.96);
        private static readonly Vec3 Outside = new Vec3(0.96, 0.0, -0.28);

        /// <summary>
        /// One less the cosine of the least angle between the upper arm and the line, 2 degrees: an elbow never locks.
        /// </summary>
        private const double LeastBend = 0.0006;

        /// <summary>The cosine of the elbow's fullest bend, 140 degrees.</summary>
        private const double Folded = -0.766;

        /// <summary>
        /// <c>reach</c> runs from 0, to point from a little way off, to 1, to put the palm there. The arm goes
        /// <c>sweep</c> radians outward on the level, and the rest of the way directly, which decides where its elbow
        /// ends up.
        /// </summary>
        public static ArmPose Arm(Figure figure, Side side, Quat beneath, Vec3 target, double reach, double sweep)
        {
            // The collar bone rises with the arm, and follows it forward and back.
            Vec3 rough = target.Minus(ArmPose.Shoulder(figure, beneath, side)).UnitOr(Easy);
            double rise = 0.4 * Scalar.Smoothstep(rough.Y, -0.6, 1.2);
            Quat collar = Quat.Slight(0.0, 0.1 * (rough.X - 1.0) - 0.25 * Support.Min(rough.Z, 0.1),
                rise).Times(beneath);

            Vec3 line = target.Minus(ArmPose.Shoulder(figure, collar, side));
            Vec3 along = line.UnitOr(Easy);
            double palm = ArmPose.PalmLength(figure, side);
            double top = ArmPose.Offset(figure, Bone.LeftLowerArm, side).Length() + 1e-6;
            double rest = ArmPose.Offset(figure, Bone.LeftHand, side).Length() + palm * Scalar.Lerp(2.4, 0.6, reach);
            double distance = Support.Max(line.Length(),
                Math.Sqrt(top * top + rest * rest + 2.0 * top * rest * Folded));

            // Across the body the elbow comes forward, so that the forearm passes in front of the chest.
            double across = Scalar.Smoothstep(-along.X * (1.0 - 0.5 * Support.Min(along.Z, 0.0)), 0.25, 1.1);
            double crossing = LeastBend + 0.85 * across * across;

            // An elbow that stayed straight until the target came within reach would snap, so it starts to bend early.
            double exact = 1.0 - (top * top + distance * distance - rest * rest) / (2.0 * top * distance);
            double fitting = 0.5 * (exact + Math.Sqrt(exact * exact + Scalar.Lerp(0.025, 0.008, reach)));
            double cosine = Support.Max(-1.0, 1.0 - Math.Sqrt(fitting * fitting + crossing * crossing));
            double sine = Math.Sqrt(1.0 - cosine * cosine);
            Vec3 pole = new Vec3(0.0, -1.0, 0.0).Lerp(Outside, 0.36 + 0.36 * across).UnitOr(Outside);
            Quat easy = ArmPose.ViaMiddle(Quat.FromAxes(Easy, Easy.Cross(pole), pole.Scaled(-1.0)));
            var off = new Quat(0.0, Math.Sqrt(0.5 - 0.5 * cosine), 0.0, Math.Sqrt(0.5 + 0.5 * cosine));
            Quat level = Quat.AboutY(sweep);
            Quat upper = Quat.Between(level.Rotate(Easy), along).Times(level).Times(easy).Times(off);
            Vec3 forearm = new Vec3(distance * cosine - top, 0.0, distance * sine).UnitOr(Vec3.Left);

            // A lowered palm faces the body, so that the wrist can bend round it.
            double lowered = Scalar.Smoothstep(-along.Y, 0.5, 0.9)
                * (1.0 - 1.5 * Scalar.Smoothstep(-along.X, 0.05, 0.45));
            Quat roll = ArmPose.HalfRoll(Scalar.Lerp(38.0, 10.0, Support.Max(reach, across)) - 62.0 * lowered);
            return new ArmPose(collar, upper, Quat.Between(Vec3.Left, forearm), roll, roll);
        }

        /// <summary>
        /// The same arm with its wrist bent, as far as it can be, to put the index finger's line through the target.
        /// </summary>
        public static ArmPose Finger(Figure figure, Side side, ArmPose arm, Vec3 target, double reach)
        {
            Vec3 elbow = arm.Upper.Rotate(ArmPose.Offset(figure, Bone.LeftLowerArm, side));
            Quat forearm = arm.Forearm();
            Vec3 wrist = elbow.Plus(forearm.Rotate(ArmPose.Offset(figure, Bone.LeftHand, side)));
            Vec3 line = target.Minus(ArmPose.Shoulder(figure, arm.Collar, side)).Minus(wrist);
            Vec3 seen = forearm.Times(arm.Roll).Inverse().Rotate(line);
            double ahead = Support.Max(seen.X, 0.5 * ArmPose.PalmLength(figure, side) + 1e-6);
            var wanted = new Vec3(ahead, Scalar.Clamp(seen.Y, -1.4 * ahead, 1.4 * ahead),
                Scalar.Clamp(seen.Z, -0.6 * ahead, 0.6 * ahead));

            // The finger's line runs beside the wrist, not through it.
            Vec3 beside = ArmPose.Offset(figure, Bone.LeftIndexProximal, side).Scaled((1.0 - reach) / wanted.Length());
            Vec3 off = new Vec3(0.0, beside.Y, beside.Z).Limited(0.25);
            var sight = new Vec3(Math.Sqrt(1.0 - off.Dot(off)), off.Y, off.Z);
            return new ArmPose(arm.Collar, arm.Upper, arm.Elbow, arm.Roll,
                arm.Roll.Times(Quat.Between(sight, wanted.UnitOr(Vec3.Left))));
        }
    }
}
