// Generated from mien/stride/Handover.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Passes the feet between Steps and walk's own Gait, which has them on stairs and while clips fade.
    /// </summary>
    internal static class Handover
    {
        /// <summary>The steepest slope that a level walk's legs suit: 20 degrees.</summary>
        private const double Steepest = 0.364;

        /// <summary>Metres ahead that it looks at most. The host's rays reach little further.</summary>
        private const double Furthest = 1.0;

        /// <summary>Whether the next step could meet a stair, an edge or a steep slope.</summary>
        public static bool IsRough(Route route, Ground ground)
        {
            if (!ground.IsInUse)
                return false;
            Vec3 toes = Vec3.FromAngles(route.Heading, 0.0);
            Vec3 soon = route.VelocityIn(0.4);
            Vec3 way = soon.UnitOr(toes);
            Vec3 aside = new Vec3(way.Z, 0.0, -way.X).Scaled(0.15);
            double along = Support.Min(Furthest, 0.3 + 0.6 * soon.Length());
            while (along > -0.3)
            {
                for (int side = 0; side < 2; side++)
                {
                    Vec3 ball = route.Position.Plus(way.Scaled(along)).Plus(aside.Scaled(2.0 * side - 1.0));
                    Foothold hold = Sole.Rest(ground, ball, toes, ground.Under(ball));
                    if (hold.Ball.Y == Height.Nowhere || hold.Flaw >= Sole.Sound || hold.Slope.Length() > Steepest)
                        return true;
                }
                along -= 0.2;
            }
            return false;
        }

        /// <summary>Makes the steps a copy of the gait's, from which they can go on once both feet are down.</summary>
        public static void Copy(Gait gait, Steps steps)
        {
            for (int foot = 0; foot < 2; foot++)
            {
                steps.Feet[foot] = foot == 0 ? gait.Left : gait.Right;
                steps.Slopes[foot] = foot == 0 ? gait.LeftFooting.Slope : gait.RightFooting.Slope;
                steps._prints[foot] = new Foot(steps.Feet[foot].Ball, steps.Feet[foot].Heading, 0.0, 0.0);
            }
            steps._stance = gait.Stance;
            steps.Count = (gait._side > 0.0 ? 0.0 : 1.0) + Support.Min(gait._progress, 0.999);
            steps.IsStepping = gait.IsStepping;
            steps._isSwinging = false;
        }

        /// <summary>Whether the gait has both feet down, and owes the ground no step.</summary>
        public static bool CanLetGo(Gait gait) => !gait.IsSwinging() && gait._owed == 0;

        /// <summary>Has the gait go on from the steps, whose feet are both down.</summary>
        public static void GiveBack(Steps steps, Gait gait)
        {
            gait.Left = Planted(steps, 0);
            gait.Right = Planted(steps, 1);
            gait.LeftFooting = new Footing(steps.Slopes[0], Vec3.Zero);
            gait.RightFooting = new Footing(steps.Slopes[1], Vec3.Zero);
            gait._side = steps.Count < 1.0 ? 1.0 : -1.0;
            gait._progress = steps.Count - Math.Floor(steps.Count);
            gait._swingShare = 0.0;
            gait.IsStepping = steps.IsStepping;
        }

        private static Foot Planted(Steps steps, int foot)
        {
            double pitch = Support.Max(0.0, steps.Feet[foot].Pitch);
            return new Foot(steps._prints[foot].Ball, steps._prints[foot].Heading, pitch, pitch);
        }
    }
}
