// Generated from mien/speech/SpeechInvariants.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>What a snapshot must hold to, in speech and in hearing. Each returns the key at fault, or "".</summary>
    internal static class SpeechInvariants
    {
        /// <summary>Whether each is one of its phone's sounds.</summary>
        public static bool AreSound(List<Cue> cues)
        {
            foreach (Cue cue in cues)
            {
                if (cue.Index >= cue.Count || cue.Count > 100000000)
                    return false;
            }
            return true;
        }

        /// <summary>Whether runs of these lengths make up a list.</summary>
        public static bool AddUpTo(List<int> counts, int length)
        {
            double sum = 0.0;
            foreach (int count in counts)
                sum += count;
            return sum == length;
        }

        internal static string Feed(Feed it)
        {
            bool hasRoom = it.Hearing._frames._keepsAll || it.Hearing._frames.Room() > 0;
            return it.IsAudio && (it.Hearing._bands.Rate < 8000 || !hasRoom) ? "is_audio" : !AreSound(it._cues)
                ? "cues" : "";
        }

        internal static string Bands(Bands it)
        {
            if (it._ring.Count != Support.ToInt(it.Rate / 50.0))
                return "ring";
            return it._oldest > 0 && it._oldest >= it._ring.Count ? "oldest" : "";
        }

        internal static string Frames(Frames it)
            => it._keepsAll && (it.Count != it.Room() || it._packed.Count % Mien.Frames.Ints != 0) ? "packed" : "";

        internal static string Queue(LineQueue it)
        {
            if (it.Length > LineQueue.MostLines || !AddUpTo(it._counts, it._cues.Count))
                return "counts";
            return AreSound(it._cues) ? "" : "cues";
        }
    }
}
