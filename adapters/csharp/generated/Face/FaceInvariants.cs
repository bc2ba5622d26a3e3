// Generated from mien/face/FaceInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>What a snapshot must hold to, in the face and the eyes. Each returns the key at fault, or "".</summary>
    internal static class FaceInvariants
    {
        internal static string Look(Look it) => it._weights.Count != it._channels.Count ? "weights" : "";

        internal static string Mood(MoodFace it) => it._replaced.Count != it._replacements.Count ? "replaced" : "";
    }
}
