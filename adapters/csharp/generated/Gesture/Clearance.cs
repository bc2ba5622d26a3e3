// Generated from mien/gesture/Clearance.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Keeps an arm out of the hips, the chest and the head. A figure has no flesh, so their sizes are guessed from its
    /// bones. All is in the chest's frame, mirrored for a right arm.
    /// </summary>
    internal readonly struct Clearance
    {
        private const int Passes = 4;

        public readonly Side Side;
        public readonly Bulk Hips;
        public readonly Bulk Chest;
        public readonly Bulk Head;

        public Clearance(Side side, Bulk hips, Bulk chest, Bulk head)
        {
            Side = side;
            Hips = hips;
            Chest = chest;
            Head = head;
        }

        /// <summary>
        /// Round the body as the layers so far have posed it, with a turn of the head that is yet to come.
        /// </summary>
        public static Clearance Around(Mixer mixer, Side side, Quat look)
        {
            Figure figure = mixer.Pose.Figure;
            Vec3 shoulder = ArmPose.Shoulder(figure, Quat.Identity, side);
            double tall = figure.Offsets[(int)Bone.Spine].Y + figure.Offsets[(int)Bone.Chest].Y
                + figure.Offsets[(int)Bone.UpperChest].Y + shoulder.Y;
            double depth = 0.02 * figure.Size + 0.125 * Math.Abs(tall) + 0.25 * Math.Abs(shoulder.X);
            var ribs = new Vec3(0.0, shoulder.Y - 0.35 * tall, 0.5 * shoulder.Z + 0.15 * depth);

            Placement spine = Link(mixer, Link(mixer, Link(mixer, Placement.Origin, Bone.Spine), Bone.Chest),
                Bone.UpperChest);
            var pelvis = new Placement(spine.ToLocal(new Vec3(0.0, -0.1 * tall, 0.1 * depth)),
                spine.Rotation.Inverse());
            double girth = Math.Abs(figure.Offsets[(int)Bone.LeftUpperLeg].X) + 0.65 * depth;

            Vec3 eyes = figure.EyeCentre();
            Placement skull = Link(mixer, Link(mixer, Placement.Origin, Bone.Neck), Bone.Head);
            Placement face = skull.Child(look.Rotate(new Vec3(0.0, 0.65 * eyes.Y, 0.4 * eyes.Z)), look);
            double round = Support.Max(1.05 * eyes.Length(), 0.1 * figure.Size);
            return new Clearance(side, new Bulk(Mirrored(pelvis, side), 0.5 * Math.Abs(tall), girth, depth),
                new Bulk(new Placement(ribs, Quat.Identity), 0.2 * Math.Abs(tall), 0.9 * Math.Abs(shoulder.X), depth),
                new Bulk(Mirrored(face, side), 0.2 * round, round, round));
        }

        private static Placement Link(Mixer mixer, Placement parent, Bone bone)
            => parent.Child(mixer.Pose.Figure.Offsets[(int)bone], mixer.Pose.LocalRotation(bone));

        private static Placement Mirrored(Placement frame, Side side)
            => new Placement(ArmPose.Mirror(frame.Position, side), ArmPose.MirrorTurn(frame.Rotation, side));

        /// <summary>
        /// As <c>Cleared</c>, but an arm that has barely been taken over stays as the layers beneath have it.
        /// </summary>
        public ArmPose Eased(Figure figure, ArmPose arm, double takenOver)
            => arm.Toward(Cleared(figure, arm), Scalar.Smoothstep(takenOver, 0.0, 0.12));

        /// <summary>
        /// The arm, turned at the shoulder and the elbow until its forearm, wrist and fingers are clear.
        /// </summary>
        public ArmPose Cleared(Figure figure, ArmPose start)
        {
            Vec3 shoulder = ArmPose.Shoulder(figure, start.Collar, Side);
            double palm = ArmPose.PalmLength(figure, Side);
            double radius = Support.Max(0.04 * figure.Size, 0.56 * palm);
            ArmPose arm = start;
            for (int item = 0; item < Passes; item++)
            {
                Vec3 elbow = arm.Upper.Rotate(ArmPose.Offset(figure, Bone.LeftLowerArm, Side));
                Quat forearm = arm.Forearm();
                Vec3 wrist = forearm.Rotate(ArmPose.Offset(figure, Bone.LeftHand, Side));
                Vec3 hand = forearm.Times(arm.Wrist).Rotate(new Vec3(palm, -0.15 * palm, 0.0));
                Vec3 hinge = arm.Upper.Rotate(new Vec3(0.0, -1.0, 0.0));
                Vec3 swing = Vec3.Zero;
                double bend = 0.0;
                double total = 0.0;
                for (int probe = 0; probe < 4; probe++)
                {
                    Vec3 beyond = probe == 0 ? wrist.Scaled(0.4) : wrist.Plus(hand.Scaled(0.9 * (probe - 1)));
                    Vec3 lever = elbow.Plus(beyond);
                    Vec3 place = shoulder.Plus(lever);
                    Vec3 push = Hips.Push(place, radius).Plus(Chest.Push(place, radius)).Plus(Head.Push(place, radius));
                    double square = push.Dot(push);
                    if (square > 1e-18)
                    {
                        // The least turn of the two joints that moves this probe by its push. Deeper probes count for
                        // more.
                        Vec3 byShoulder = lever.Cross(push);
                        double byElbow = hinge.Dot(beyond.Cross(push));
                        double share = square * square / (byShoulder.Dot(byShoulder) + byElbow * byElbow
                            + 4.0 * radius * radius * square);
                        swing = swing.Plus(byShoulder.Scaled(share));
                        bend += byElbow * share;
                        total += square;
                    }
                }
                if (total == 0.0)
                    break;
                arm = arm.Adjusted(swing.Scaled(1.0 / total), bend / total);
            }
            return arm;
        }
    }
}
