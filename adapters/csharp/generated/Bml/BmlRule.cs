// Generated from mien/bml/BmlRule.hx. Do not edit.

namespace Mien
{
    /// <summary>That one point of a BmlNetwork comes at least so many milliseconds after another.</summary>
    internal readonly struct BmlRule
    {
        public readonly int From;
        public readonly int To;
        public readonly double Gap;

        public BmlRule(int from, int to, double gap)
        {
            From = from;
            To = to;
            Gap = gap;
        }
    }
}
