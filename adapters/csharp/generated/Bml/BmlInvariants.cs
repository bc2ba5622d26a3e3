// Generated from mien/bml/BmlInvariants.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// What a snapshot must hold to, in BML that has been scheduled. Each returns the key at fault, or "".
    /// </summary>
    internal static class BmlInvariants
    {
        public static string Bml(BmlController it, ActController act, ClipsController clips)
        {
            foreach (BmlBlock block in it._plan.Blocks)
            {
                foreach (BmlBehaviour behaviour in block.Behaviours)
                {
                    bool isBound = behaviour.Spot.Index < act._spots._points.Count;
                    foreach (int clip in behaviour.Clips)
                        isBound = isBound && clip < clips._library.Count;
                    if (!isBound)
                        return "plan.blocks";
                }
            }
            return "";
        }

        internal static string Behaviour(BmlBehaviour it)
        {
            int count = it.Syncs.Count;
            if (it.Times.Count != count || it.Spans.Count != count - 1)
                return "syncs";
            if (it.Reached > (it.HasFailed ? 0 : count))
                return "reached";
            if (it.Strengths.Count != it.Looks.Count)
                return "strengths";
            if (!SpeechInvariants.AreSound(it.Cues))
                return "cues";
            if (it.HasFailed)
                return "";
            if (it.Kind == BmlKind.Clips && it.Clips.Count != BmlPostures.Tracks.Length)
                return "clips";
            bool hasEnvelope = new List<BmlKind> { BmlKind.Face, BmlKind.Gaze, BmlKind.HeadDirection,
                BmlKind.Clips }.Contains(it.Kind);
            return count < (it.IsGesture() ? 7 : hasEnvelope && !it.IsShift ? 4 : 2) ? "syncs" : "";
        }

        internal static string Feedback(BmlFeedback it) => it._told > it._messages.Count ? "told" : "";

        internal static string Voice(BmlVoice it)
            => it.Line.Validate() != Status.Ok ? "line.phones" : it.Words.Validate() != Status.Ok ? "words.phones" : "";

        internal static string Player(BmlPlayer it)
        {
            int count = it.Postures._shown.Count;
            if (count > BmlPostures.Tracks.Length || it.Postures._ranks.Count != count)
                return "postures.shown";
            return it._unturnedHead.Rotation.IsRotation() ? "" : "unturned_head";
        }
    }
}
