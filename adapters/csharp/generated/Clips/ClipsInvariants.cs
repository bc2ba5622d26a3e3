// Generated from mien/clips/ClipsInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>What a snapshot must hold to, in the clips that play. It returns the key at fault, or "".</summary>
    internal static class ClipsInvariants
    {
        internal static string Clips(ClipsController it)
        {
            int count = it._library.Count;
            if (it._labels.Count != count)
                return "labels";
            foreach (Clip clip in it._library)
            {
                if (clip.Problem != "")
                    return "library";
            }
            if (it._deck._plays.Count != Deck.Capacity && it._deck._plays.Count + count > 0)
                return "deck.plays";
            foreach (Playing play in it._deck._plays)
            {
                if (play._index >= count || (play._index >= 0 && play._loops
                    && it._library[play._index].FrameCount < 2))
                {
                    return "deck.plays";
                }
            }
            return it._deck._count > it._deck._plays.Count ? "deck.count" : "";
        }
    }
}
