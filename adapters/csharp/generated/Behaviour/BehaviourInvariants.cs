// Generated from mien/behaviour/BehaviourInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>What a snapshot must hold to, in automatic behaviour. Each returns the key at fault, or "".</summary>
    internal static class BehaviourInvariants
    {
        internal static string Stresses(Stresses it)
        {
            bool isSound = it._counts.Count == it._lines.Count && SpeechInvariants.AddUpTo(it._counts, it._given.Count);
            return isSound ? "" : "counts";
        }

        internal static string Interests(Interests it)
        {
            int count = it.Names.Count;
            return it._points.Count != count || it._weights.Count != count ? "names" : it._chosen >= count
                ? "chosen" : "";
        }
    }
}
