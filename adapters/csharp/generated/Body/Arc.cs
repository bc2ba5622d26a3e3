// Generated from mien/body/Arc.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// How a swing clears what lies in its way: by one hump early, for going up, and one late, for going down. A foot
    /// that must rise early travels late, so that its toes clear the riser; and one that stays high late arrives early.
    /// </summary>
    internal readonly struct Arc
    {
        public static readonly Arc Flat = new Arc(0.0, 0.0, 0.02, 0.96);
        private const double Highest = 0.45;

        /// <summary>The humps' heights, in metres.</summary>
        public readonly double Early;
        public readonly double Late;

        /// <summary>The shares of the swing between which the foot travels.</summary>
        public readonly double Start;
        public readonly double End;

        public Arc(double early, double late, double start, double end)
        {
            Early = early;
            Late = late;
            Start = start;
            End = end;
        }

        /// <summary>How much of the way the foot has gone, at a share of the swing.</summary>
        public double Travel(double t) => Scalar.Smoothstep(t, Start, End);

        public double Height(double t) => Early * Hump(t) + Late * Hump(1.0 - t);

        /// <summary>With the nearer hump made higher, so that it passes <c>metres</c> higher at <c>t</c>.</summary>
        public Arc Raised(double t, double metres)
        {
            double more = Support.Max(0.0, metres) / Support.Max(0.3, Hump(Support.Min(t, 1.0 - t)));
            return new Arc(t <= 0.5 ? Support.Min(Highest, Early + more) : Early,
                t > 0.5 ? Support.Min(Highest, Late + more) : Late, Start, End);
        }

        /// <summary>With no humps yet, but the timing that suits these.</summary>
        public Arc Retimed()
        {
            double rising = Scalar.Ramp(Early - Late, 0.0, 0.1);
            return new Arc(0.0, 0.0, Flat.Start + 0.2 * rising, Flat.End - 0.2 * Scalar.Ramp(Late - Early, 0.0, 0.1));
        }

        private static double Hump(double t) => Scalar.Smoothstep(t, 0.0, 0.35) - Scalar.Smoothstep(t, 0.35, 1.0);
    }
}
