// Generated from mien/body/Foot.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>A foot in the world, known by its ball, which stays put however the heel rises.</summary>
    internal readonly struct Foot
    {
        /// <summary>The floor under the ball of the standard body's left foot, from the root.</summary>
        public static readonly Vec3 Stance = new Vec3(0.09, 0.0, 0.135);

        /// <summary>The point of the sole under the ball.</summary>
        public readonly Vec3 Ball;
        public readonly double Heading;

        /// <summary>Radians that the heel is raised; negative when the toes are.</summary>
        public readonly double Pitch;

        /// <summary>Radians that the toes are bent up.</summary>
        public readonly double ToeBend;

        public Foot(Vec3 ball, double heading, double pitch, double toeBend)
        {
            Ball = ball;
            Heading = heading;
            Pitch = pitch;
            ToeBend = toeBend;
        }

        /// <summary>
        /// Flat beside a root. <c>side</c> is 1 for the left foot and -1 for the right, or less for a narrower stance.
        /// </summary>
        public static Foot Beside(Vec3 root, double facing, Vec3 stance, double side)
        {
            var offset = new Vec3(side * stance.X, 0.0, stance.Z);
            return new Foot(root.Plus(Quat.AboutY(facing).Rotate(offset)), facing, 0.0, 0.0);
        }

        public Foot Lerp(Foot other, double amount)
            => new Foot(Ball.Lerp(other.Ball, amount), Scalar.Lerp(Heading, other.Heading, amount),
            Scalar.Lerp(Pitch, other.Pitch, amount), Scalar.Lerp(ToeBend, other.ToeBend, amount));

        public Foot WithBall(Vec3 place) => new Foot(place, Heading, Pitch, ToeBend);

        /// <summary>On a floor that has moved, and has turned by <c>angle</c>.</summary>
        public Foot Carried(Placement move, double angle)
            => new Foot(move.ToWorld(Ball), Heading + angle, Pitch, ToeBend);

        /// <summary>The floor under the ankle, on the standard body.</summary>
        public Vec3 Instep() => Ball.Minus(Vec3.FromAngles(Heading, 0.0).Scaled(Stance.Z));

        /// <summary>
        /// Where it puts the ankle of a figure, whose own size the ball's position is scaled to, on a slope.
        /// </summary>
        public Placement Ankle(Figure figure, Bone toes, Vec3 slope)
        {
            Quat rotation = Quat.FromAngles(Heading, -Pitch);
            var thickness = new Vec3(0.0, figure.RestPosition(toes).Y, 0.0);
            if (slope.X != 0.0 || slope.Z != 0.0)
            {
                Quat tilt = new Quat(-slope.Z, 0.0, slope.X, 1.0 + Math.Sqrt(1.0 + slope.Dot(slope))).Normalized();
                rotation = tilt.Times(rotation);
                thickness = tilt.Rotate(thickness);
            }
            Vec3 joint = Ball.Scaled(figure.Size).Plus(thickness);
            return new Placement(joint.Minus(rotation.Rotate(figure.Offsets[(int)toes])), rotation);
        }
    }
}
