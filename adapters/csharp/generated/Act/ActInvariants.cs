// Generated from mien/act/ActInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// What a snapshot must hold to, in scripts and the lexicon. Each returns the key at fault, or "".
    /// </summary>
    internal static class ActInvariants
    {
        public static string Act(ActController it, FaceController face, ClipsController clips)
        {
            if (it.IsPerforming && it._playing >= it._takes.Count)
                return "playing";
            if (!IsShort(it._context))
                return "context";
            int tracks = it._director._clipEnds.Count;
            if (tracks > Names.ClipTrack.Length)
                return "director.clip_ends";
            foreach (Take take in it._takes)
            {
                foreach (Deed deed in take.Deeds)
                {
                    if (deed.Spot.Index >= it._spots._points.Count || !IsBound(deed, face, clips, tracks))
                        return "takes";
                }
            }
            return "";
        }

        internal static string Take(Take it)
        {
            if (it.Deeds.Count != it.Script.Marks.Count)
                return "deeds";
            return it._firstWord > it.Script.Words.Count ? "first_word" : "";
        }

        internal static string Spots(Spots it) => it._points.Count != it._names.Count ? "points" : "";

        internal static string Lexicon(Lexicon it)
        {
            if (it._links.Count != it.Entries.Count)
                return "links";
            // Each leads to an earlier entry, so a search ends.
            for (int i = 0; i < it._links.Count; i++)
            {
                if (it._links[i] >= i)
                    return "links";
            }
            foreach (int head in it._heads)
            {
                if (head >= it.Entries.Count || it._heads.Count != Mien.Lexicon.Buckets)
                    return "heads";
            }
            foreach (string context in it.Contexts)
            {
                if (!IsShort(context))
                    return "contexts";
            }
            return "";
        }

        /// <summary>A look-up recurses once for each of a context's steps.</summary>
        private static bool IsShort(string context) => Support.TextLength(context) <= Mien.Lexicon.LongestText;

        /// <summary>Whether what it would fire is there.</summary>
        private static bool IsBound(Deed deed, FaceController face, ClipsController clips, int tracks)
        {
            switch (deed.Kind)
            {
                case MarkKind.Expression: return deed.Handle < face._looks.Count;
                case MarkKind.Emotion: return deed.Handle < Places.Points.Length;
                case MarkKind.Clip: return deed.Handle < clips._library.Count && deed.Detail < tracks;
                default: return deed.Handle <= (int)Move.Sign && deed.Detail <= (int)HandShape.Cupped;
            }
        }
    }
}
