// Generated from mien/emotion/EmotionInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>What a snapshot must hold to, in emotion. It returns the key at fault, or "".</summary>
    internal static class EmotionInvariants
    {
        internal static string Posture(Posture it) => it._angles.Count != Mien.Posture.Count ? "angles" : "";
    }
}
