// Generated from mien/bml/BmlBlock.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A block that has been asked for.</summary>
    internal sealed class BmlBlock
    {
        public string Id = "";
        public string CharacterId = "";

        /// <summary>Counts the blocks from 1.</summary>
        public int Number = 0;

        /// <summary>The character's times.</summary>
        public double Start = 0.0;
        public double End = 0.0;
        public readonly List<BmlBehaviour> Behaviours = new List<BmlBehaviour>();

        /// <summary>Whether a later block has taken its place. What is left of it is only fading.</summary>
        public bool IsReplaced = false;

        /// <summary>Whether it can be forgotten: its last tick has run, or it was replaced before its first.</summary>
        public bool IsOver(double now) => GoneAt() + 2.0 * Stage.Tick < now || (IsReplaced && Start >= End);

        /// <summary>When nothing of it shows any more.</summary>
        public double GoneAt()
        {
            double gone = End;
            foreach (BmlBehaviour behaviour in Behaviours)
                gone = behaviour.HasFailed ? gone : Support.Max(gone, behaviour.GoneAt());
            return gone;
        }
    }
}
