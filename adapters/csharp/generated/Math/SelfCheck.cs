// Generated from mien/math/SelfCheck.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>Tells a host whether its build of Mien gives the same bits as every other.</summary>
    public static class SelfCheck
    {
        private const double Expected = 0.5323928471625341;

        /// <summary>
        /// False if the compiler fused or reordered arithmetic, as <c>-ffast-math</c> does, or if a remainder has the
        /// wrong sign. Call it once, at start-up.
        /// </summary>
        public static bool IsExact() => Probe() == Expected && Remainder(-7, 3) == -1 && Remainder(7, -3) == 1;

        /// <summary>
        /// Languages differ on its sign. No built-in controller depends on that, but one that a user writes may.
        /// </summary>
        private static int Remainder(int dividend, int divisor) => dividend % divisor;

        /// <summary>
        /// Each round turns by the last bits of the one before, so one wrong rounding changes the result.
        /// </summary>
        private static double Probe()
        {
            var point = new Vec3(0.1, 0.2, 0.3);
            for (int item = 0; item < 200; item++)
            {
                double magnified = point.X * 1099511627776.0;
                Quat turn = Quat.FromAngles(6.0 * (magnified - Math.Floor(magnified)), 7.0 * point.Z);
                Vec3 turned = turn.Rotate(point.Cross(Vec3.Forward));
                point = turned.Plus(new Vec3(point.Yaw() / 3.0, Exponential.Exp(point.Y), 0.5)).UnitOr(Vec3.Left);
            }
            return point.X;
        }
    }
}
