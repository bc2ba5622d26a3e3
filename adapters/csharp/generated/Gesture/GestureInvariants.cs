// Generated from mien/gesture/GestureInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>What a snapshot must hold to, in gestures and pointing. Each returns the key at fault, or "".</summary>
    internal static class GestureInvariants
    {
        internal static string Gesture(GestureController it)
        {
            // A track of the head has no room for an arm's angles.
            bool isSound = it._head.Count == 3;
            foreach (GestureTrack track in it._head)
                isSound = isSound && (track.Phase == GesturePhase.Rest || track.Plan.UsesHead());
            if (!isSound)
                return "head";
            if (it._waiting.Count != GestureController.MostWaiting)
                return "waiting";
            return it._waitingCount > it._waiting.Count ? "waiting_count" : "";
        }

        /// <summary>It makes what room it lacks.</summary>
        internal static string Point(PointController it)
        {
            if (it._waiting.Count > PointController.MostWaiting)
                return "waiting";
            return it._waitingCount > it._waiting.Count ? "waiting_count" : "";
        }

        internal static string Track(GestureTrack it)
            => it.Form >= ArmForms.FirstBeat + ArmForms.BeatShapes.Length ? "form" : "";
    }
}
