// Generated from mien/body/Sole.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>Tries a sole against the ground, at the standard body's size.</summary>
    internal static class Sole
    {
        /// <summary>A foothold with less of a flaw than this is taken as it is.</summary>
        public const double Sound = 0.04;

        /// <summary>The flaw of a foot in the air.</summary>
        private const double Unborne = 9.0;
        private const double Toe = 0.068;
        private const double Heel = 0.2;
        private const double Side = 0.045;

        /// <summary>
        /// How it rests with its ball over a place. Out of a leg's reach of <c>level</c>, it stays in the air at that
        /// height.
        /// </summary>
        public static Foothold Rest(Ground ground, Vec3 ball, Vec3 toes, double level)
        {
            var side = new Vec3(toes.Z, 0.0, -toes.X);
            Vec3 front = ball.Plus(toes.Scaled(Toe * ground.Feet));
            Vec3 back = ball.Minus(toes.Scaled(Heel * ground.Feet));
            double a = ground.Under(front.Plus(side.Scaled(Side)));
            double b = ground.Under(front.Minus(side.Scaled(Side)));
            double c = ground.Under(back.Plus(side.Scaled(Side)));
            double d = ground.Under(back.Minus(side.Scaled(Side)));
            double middle = ground.Under(front.Lerp(back, 0.5));
            double top = Support.Max(Support.Max(Support.Max(a, b), Support.Max(c, d)), middle);
            if (Math.Abs(top - level) > 2.0 * Height.TallestStep)
                return new Foothold(ball.WithY(level), Vec3.Zero, Unborne);
            double strain = Math.Abs(middle - level) > Height.TallestStep ? 2.0 : 0.0;

            double mean = 0.25 * (a + b + c + d);
            double twist = 0.25 * Math.Abs(a - b - c + d);
            double along = 0.5 * (a + b - c - d) / ((Toe + Heel) * ground.Feet);
            double fall = 0.5 * (Heel - Toe) * ground.Feet * along;
            double beneath = ground.Under(ball);
            double unevenness = Support.Max(Math.Abs(middle - mean), Math.Abs(beneath - fall - mean)) + twist;
            if (unevenness < 0.02)
            {
                Vec3 slope = toes.Scaled(along).Plus(side.Scaled(0.25 * (a - b + c - d) / Side));
                double height = Support.Max(mean, middle) + twist + fall;
                return new Foothold(ball.WithY(height), slope, strain + 10.0 * unevenness);
            }

            // Across an edge it lies level on the higher side. The ball matters most, and a heel may overhang.
            double borne = 0.6 * Gap(top, beneath) + 0.6 * Gap(top, middle)
                + 0.3 * Gap(top, ground.Under(ball.Lerp(back, 0.75)));
            double corners = 0.05 * (Gap(top, a) + Gap(top, b) + Gap(top, c) + Gap(top, d));
            return new Foothold(ball.WithY(top), Vec3.Zero, strain + 0.05 + borne + corners);
        }

        /// <summary>
        /// The best foothold near a foot's place: ahead of it, behind it or to its side, and clear of the <c>other</c>.
        /// </summary>
        public static Foothold Seek(Ground ground, Foot foot, Foot other, double level)
        {
            Vec3 toes = Vec3.FromAngles(foot.Heading, 0.0);
            var side = new Vec3(toes.Z, 0.0, -toes.X);
            Foothold best = Rest(ground, foot.Ball, toes, level);
            double least = best.Flaw < Sound ? 0.0 : best.Flaw;
            double distance = 0.01;
            while (distance < Support.Min(least, 0.3))
            {
                for (int index = 0; index < (distance < 0.15 ? 4 : 2); index++)
                {
                    Vec3 way = index < 2 ? toes : side;
                    Vec3 ball = foot.Ball.Plus(way.Scaled((index & 1) == 0 ? distance : -distance));
                    Foothold hold = Rest(ground, ball, toes, level);
                    Vec3 apart = ball.Minus(other.Ball);
                    bool isCrowded = index >= 2 && apart.Dot(side) * foot.Ball.Minus(other.Ball).Dot(side) < 0.016;
                    double cost = hold.Flaw + (index < 2 ? distance : 2.0 * distance);
                    if (cost < least && !isCrowded)
                    {
                        best = hold;
                        least = cost;
                    }
                }
                distance += 0.01;
            }
            return best;
        }

        /// <summary>Whether a planted foot rests as the ground would have it.</summary>
        public static bool Bears(Ground ground, Foot foot, Footing footing, double level)
        {
            Foothold hold = Rest(ground, foot.Ball, Vec3.FromAngles(foot.Heading, 0.0), level);
            bool isSettled = hold.Flaw < Sound || hold.Flaw >= Unborne || footing.Shift.Length() > 0.0;
            double error = Math.Abs(hold.Ball.Y - foot.Ball.Y) + 0.2 * hold.Slope.Minus(footing.Slope).Length();
            return isSettled && error < 0.005;
        }

        /// <summary>
        /// How deep in the ground a foot is, were it moved by <c>shift</c> along its slope. Negative if it is clear.
        /// </summary>
        public static double Depth(Ground ground, Foot foot, Vec3 slope, Vec3 shift)
        {
            Vec3 toes = Vec3.FromAngles(foot.Heading, 0.0);
            Vec3 side = new Vec3(toes.Z, 0.0, -toes.X).Scaled(Side);
            double deepest = -1.0;
            double lastGround = Height.Nowhere;
            double lastSole = 1.0;
            for (int index = 0; index < 5; index++)
            {
                double along = ground.Feet * (index == 0 ? Toe : -Heel * (index - 1) / 3.0);
                double pitch = index == 0 ? foot.Pitch - foot.ToeBend : foot.Pitch;
                Vec3 offset = toes.Scaled(along * Trig.Cos(pitch)).Plus(shift);
                double sole = -along * Trig.Sin(pitch);
                double beneath = Support.Max(Above(ground, foot.Ball, offset.Plus(side), slope),
                    Above(ground, foot.Ball, offset.Minus(side), slope));

                // The nose of a step may lie anywhere between two samples.
                deepest = Support.Max(deepest, Support.Max(beneath, lastGround) - Support.Min(sole, lastSole));
                lastGround = beneath;
                lastSole = sole;
            }
            return deepest;
        }

        /// <summary>How far the ground at an offset from the ball stands above the sole's plane.</summary>
        private static double Above(Ground ground, Vec3 ball, Vec3 offset, Vec3 slope)
            => ground.Under(ball.Plus(offset)) - ball.Y - slope.Dot(offset);

        private static double Gap(double sole, double height) => sole - height > 0.01 ? 1.0 : 0.0;
    }
}
