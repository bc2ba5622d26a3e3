// Generated from mien/stride/Tempo.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// How fast a cycle runs, and how large its steps are, for it to cover the ground that the body does.
    /// </summary>
    internal static class Tempo
    {
        /// <summary>Cycles a second. Any slower, and a body that sets off would outrun its standing foot.</summary>
        private const double Slowest = 0.75;
        private const double Fastest = 1.8;

        /// <summary>Radians that a body with no turn clip turns in two steps.</summary>
        private const double PlainTurn = 110.0 * Trig.Degree;

        /// <summary>
        /// Cycles a second that cover <c>speed</c>, in metres or radians. Cadence and step length each grow as its
        /// root.
        /// </summary>
        public static double Covering(Cycle cycle, double speed)
        {
            double natural = cycle.Length / cycle.Excerpt.Seconds;
            double longest = cycle.Turn != 0.0 ? 1.3 : Scalar.Clamp(1.55 / cycle.Length, 1.0, 1.6);
            return speed / (cycle.Length * Scalar.Clamp(Math.Sqrt(speed / natural), 0.01, longest));
        }

        /// <summary>The rate for a speed and a rate of turning. <c>cycle</c> is the walk, or a turn.</summary>
        public static double Rate(Cycle walk, Cycle cycle, double speed, double turning)
        {
            double round = cycle.Turn != 0.0 ? Covering(cycle, turning) : turning / PlainTurn;
            double slowest = Support.Min(Slowest, speed > 0.0 ? Support.Max(0.5, 1.0 / walk.Excerpt.Seconds) : Slowest);
            return Scalar.Clamp(Support.Max(Covering(walk, speed), round), slowest, Fastest);
        }
    }
}
