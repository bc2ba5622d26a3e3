// Generated from mien/generated/Expected.hx. Do not edit.

namespace Mien
{
    /// <summary>What the self-test gave in Python when this code was generated.</summary>
    internal static class Expected
    {
        public const string Hash = "c6d3ef15";
    }
}
