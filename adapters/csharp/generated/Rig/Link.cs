// Generated from mien/rig/Link.hx. Do not edit.

namespace Mien
{
    /// <summary>One of our channels, bones or expressions, and one of the avatar's shapes or nodes, by name.</summary>
    public readonly struct Link
    {
        public readonly string Ours;
        public readonly string Theirs;
        public readonly double Weight;

        public Link(string ours, string theirs, double weight)
        {
            Ours = ours;
            Theirs = theirs;
            Weight = weight;
        }
    }
}
