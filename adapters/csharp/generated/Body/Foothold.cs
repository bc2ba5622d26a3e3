// Generated from mien/body/Foothold.hx. Do not edit.

namespace Mien
{
    /// <summary>How a foot would rest at a place.</summary>
    internal readonly struct Foothold
    {
        /// <summary>The point of the sole under the ball.</summary>
        public readonly Vec3 Ball;

        /// <summary>How much the sole rises for each metre along X and along Z.</summary>
        public readonly Vec3 Slope;

        /// <summary>0 on flat ground. Otherwise, the metres that a foot would go out of its way for better.</summary>
        public readonly double Flaw;

        public Foothold(Vec3 ball, Vec3 slope, double flaw)
        {
            Ball = ball;
            Slope = slope;
            Flaw = flaw;
        }
    }
}
