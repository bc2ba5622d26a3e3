// Generated from mien/emotion/Mixture.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// How much of each of the twelve expressions a point of pleasure (x), arousal (y) and dominance (z) holds.
    ///
    /// Its direction chooses among them, and its length is their strength. So an emotion fades without becoming
    /// another.
    /// </summary>
    internal readonly struct Mixture
    {
        public static readonly Mixture Neutral = new Mixture(Vec3.Zero, -1, 0.0, 0.0);

        /// <summary>An expression drops out of a blend when it is this many times as remote as the nearest.</summary>
        private const double Reach = 5.0;

        /// <summary>Past the threshold, the strength comes in over this much more.</summary>
        private const double Onset = 0.1;

        public readonly Vec3 Direction;

        /// <summary>The expression that it holds most of, or -1 if none.</summary>
        public readonly int Nearest;

        /// <summary>The remoteness of that one.</summary>
        public readonly double Least;
        public readonly double Gain;

        public Mixture(Vec3 direction, int nearest, double least, double gain)
        {
            Direction = direction;
            Nearest = nearest;
            Least = least;
            Gain = gain;
        }

        public static Mixture Of(Vec3 point, double threshold)
        {
            double size = point.Length();
            if (size < 1e-6)
                return Neutral;
            Vec3 heading = point.Scaled(1.0 / size);
            int best = 0;
            double smallest = 3.0;
            for (int i = 0; i < Feelings.Count; i++)
            {
                double gap = Remoteness(heading, i);
                if (gap < smallest)
                {
                    best = i;
                    smallest = gap;
                }
            }
            var unscaled = new Mixture(heading, best, smallest, 1.0);
            double sum = 0.0;
            double fullSize = 0.0;
            for (int i = 0; i < Feelings.Count; i++)
            {
                double part = unscaled.Share(i);
                sum += part;
                fullSize += part * Places.Points[i].Length();
            }
            double strength = Support.Min(size * sum / fullSize, 1.0);
            double shown = strength * Scalar.Smoothstep(strength, threshold, threshold + Onset);
            return shown > 0.0 ? new Mixture(heading, best, smallest, shown / sum) : Neutral;
        }

        /// <summary>From 0 to 1. The twelve sum to no more than 1.</summary>
        public double Share(int index)
            => Nearest < 0 ? 0.0 : Gain * Support.Max(0.0, Least / Remoteness(Direction, index) - 1.0 / Reach);

        /// <summary>One less the cosine of the angle to an expression, and never zero.</summary>
        private static double Remoteness(Vec3 heading, int index)
            => 1.000001 - heading.Dot(Places.Points[index]) / Places.Points[index].Length();
    }
}
