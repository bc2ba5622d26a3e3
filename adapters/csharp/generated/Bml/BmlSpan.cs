// Generated from mien/bml/BmlSpan.hx. Do not edit.

namespace Mien
{
    /// <summary>The seconds from one of a behaviour's sync points to its next.</summary>
    internal readonly struct BmlSpan
    {
        /// <summary>No block lasts longer.</summary>
        public const double Longest = 14400.0;

        public readonly double Least;
        public readonly double Natural;
        public readonly double Most;

        public BmlSpan(double least, double natural, double most)
        {
            Least = least;
            Natural = natural;
            Most = most;
        }
    }
}
