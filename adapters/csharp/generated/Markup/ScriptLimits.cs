// Generated from mien/markup/ScriptLimits.hx. Do not edit.

namespace Mien
{
    /// <summary>How large a Script may be.</summary>
    internal static class ScriptLimits
    {
        /// <summary>In characters. A prepared word may take 200.</summary>
        public const int Longest = 2000000;

        /// <summary>The most words, and the most marks.</summary>
        public const int MostWords = 10000;
        public const double LongestPause = 600.0;
    }
}
