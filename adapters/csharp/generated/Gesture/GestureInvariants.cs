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
            return isSound ? Queue(it._waiting.Count, it._waitingCount, GestureController.MostWaiting) : "head";
        }

        internal static string Point(PointController it)
            => Queue(it._waiting.Count, it._waitingCount, PointController.MostWaiting);

        internal static string Track(GestureTrack it)
            => it.Form >= ArmForms.FirstBeat + ArmForms.BeatShapes.Length ? "form" : "";

        private static string Queue(int room, int count, int most)
            => room != 0 && room != most ? "waiting" : count > room ? "waiting_count" : "";
    }
}
