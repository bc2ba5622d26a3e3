// Generated from mien/gesture/Rhythm.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// How a kind of gesture runs in time, tuned by eye. Its "extent" is 1 where the stroke lands. From there it swings
    /// about <c>Centre</c>, less each time, until it is retracted.
    /// </summary>
    internal readonly struct Rhythm
    {
        /// <summary>In the order of Move.</summary>
        public static readonly Rhythm[] OfMoves = { new Rhythm(0.7, 0.22, 0.21, 1.1, 0.8, -0.8, 0.0, 0.94),
            new Rhythm(0.6, 0.28, 0.5, 0.55, 0.7, 0.15, 0.9, 0.0),
            new Rhythm(0.55, 0.17, 0.24, 0.9, 0.8, -1.0, 0.6, 0.25),
            new Rhythm(0.3, 0.18, 0.18, 0.38, 0.3, -0.2, 0.35, 0.7),
            new Rhythm(0.3, 0.18, 0.19, 0.6, 0.3, -0.5, 0.0, 0.85),
            new Rhythm(0.45, 0.45, 0.5, 1.0, 0.6, 0.0, 0.92, 0.0),
            new Rhythm(0.65, 0.22, 0.3, 1.1, 0.8, -1.0, 0.7, 0.2) };

        /// <summary>
        /// Seconds from the start until the stroke lands, and how many of them the stroke itself takes.
        /// </summary>
        public readonly double Lead;
        public readonly double Stroke;

        /// <summary>Seconds for each later swing, for all of them, and for the retraction.</summary>
        public readonly double Swing;
        public readonly double Hold;
        public readonly double Retraction;

        /// <summary>The extent from which the stroke starts.</summary>
        public readonly double Ready;
        public readonly double Centre;

        /// <summary>Each swing's size over the last one's.</summary>
        public readonly double Decay;

        public Rhythm(double lead, double stroke, double swing, double hold, double retraction, double ready,
            double centre, double decay)
        {
            Lead = lead;
            Stroke = stroke;
            Swing = swing;
            Hold = hold;
            Retraction = retraction;
            Ready = ready;
            Centre = centre;
            Decay = decay;
        }

        /// <summary>
        /// The extent after some swings. They stop shrinking at the third, so that a long wave or nod keeps going.
        /// </summary>
        public double Extent(int swings)
        {
            double size = swings == 1 ? Decay : swings == 2 ? Decay * Decay : Decay * Decay * Decay;
            return Centre + (1.0 - Centre) * ((swings & 1) == 0 ? size : -size);
        }
    }
}
