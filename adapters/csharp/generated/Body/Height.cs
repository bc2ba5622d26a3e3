// Generated from mien/body/Height.hx. Do not edit.

namespace Mien
{
    /// <summary>Heights that mean something.</summary>
    internal static class Height
    {
        /// <summary>Where there is no ground, or none is known yet.</summary>
        public const double Nowhere = -1000000000.0;

        /// <summary>The highest step that the standard body takes, up or down.</summary>
        public const double TallestStep = 0.31;
    }
}
