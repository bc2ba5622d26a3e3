// Generated from mien/gesture/PointPlan.hx. Do not edit.

namespace Mien
{
    /// <summary>A point or a reach that has been asked for.</summary>
    internal readonly struct PointPlan
    {
        public static readonly PointPlan None = new PointPlan(Vec3.Zero, Hand.Auto, false, 0.0, 0.0);

        /// <summary>In the world.</summary>
        public readonly Vec3 Target;
        public readonly Hand Hand;
        public readonly bool Reaches;

        /// <summary>When the hand should get there, and when it should leave.</summary>
        public readonly double Stroke;
        public readonly double Release;

        public PointPlan(Vec3 target, Hand hand, bool reaches, double stroke, double release)
        {
            Target = target;
            Hand = hand;
            Reaches = reaches;
            Stroke = stroke;
            Release = release;
        }
    }
}
