// Generated from mien/behaviour/Stress.hx. Do not edit.

namespace Mien
{
    /// <summary>A stressed syllable that might be accented, timed in seconds into its line.</summary>
    internal readonly struct Stress
    {
        /// <summary>A weight over this is an emphasis that was asked for.</summary>
        public const double Heaviest = 1.2;

        public readonly double Time;

        /// <summary>When its word or its vowel ends.</summary>
        public readonly double End;

        /// <summary>How much it deserves an accent: 0.5 is enough.</summary>
        public readonly double Weight;

        public Stress(double time, double end, double weight)
        {
            Time = time;
            End = end;
            Weight = weight;
        }
    }
}
