// Generated from mien/body/Mover.hx. Do not edit.

namespace Mien
{
    /// <summary>Someone on the floor, known from samples that may come at any rate.</summary>
    internal readonly struct Mover
    {
        public static readonly Mover Unseen = new Mover(Vec3.Zero, Vec3.Zero, Stage.LongAgo);

        /// <summary>Seconds after which a sample says nothing of how it moves.</summary>
        private const double Memory = 0.5;

        public readonly Vec3 Position;
        public readonly Vec3 Velocity;
        public readonly double Sampled;

        public Mover(Vec3 position, Vec3 velocity, double sampled)
        {
            Position = position;
            Velocity = velocity;
            Sampled = sampled;
        }

        /// <summary>After one more sample.</summary>
        public Mover SeenAt(Vec3 point, double time)
        {
            Vec3 place = point.WithY(0.0);
            double elapsed = time - Sampled;
            if (elapsed < 0.001 || IsStale(time))
                return new Mover(place, VelocityAt(time), time);
            Vec3 measured = place.Minus(Position).Scaled(1.0 / elapsed).Limited(6.0);
            return new Mover(place, Velocity.Lerp(measured, elapsed / (elapsed + 0.1)), time);
        }

        public bool IsStale(double time) => time - Sampled > Memory;

        public Vec3 PositionAt(double time)
            => Position.Plus(VelocityAt(time).Scaled(Support.Min(time - Sampled, 0.15)));

        public Vec3 VelocityAt(double time) => IsStale(time) ? Vec3.Zero : Velocity;
    }
}
