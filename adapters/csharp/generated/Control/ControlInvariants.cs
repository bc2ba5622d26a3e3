// Generated from mien/control/ControlInvariants.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// What a snapshot must hold to, in the stage and in every controller. Each returns the key at fault, or "".
    /// </summary>
    internal static class ControlInvariants
    {
        private static readonly Bone[] ShinsAndFeet = { Bone.LeftLowerLeg, Bone.LeftFoot, Bone.RightLowerLeg,
            Bone.RightFoot };

        internal static string Stage(Stage it)
        {
            if (it.TickEnd != it.Ticks / Mien.Stage.TicksPerSecond)
                return "tick_end";
            if (it.TickStart != Support.Max(it.Ticks - 1.0, 0.0) / Mien.Stage.TicksPerSecond)
                return "tick_start";
            if (it.Now < it.TickStart || it.Now > it.TickEnd)
                return "now";
            if (!it.Root.Rotation.IsRotation())
                return "root";
            return !it.Head.Rotation.IsRotation() ? "head" : !it.HeadTurn.IsRotation() ? "head_turn" : "";
        }

        internal static string Figure(Figure it)
        {
            bool isSound = it.Offsets.Count == Skeleton.BoneCount;
            foreach (Bone bone in ShinsAndFeet)
                isSound = isSound && it.Offsets[(int)bone].Y < -1e-9;
            return isSound ? "" : "offsets";
        }

        internal static string Queue(EventQueue it)
            => it._ring.Count % EventQueue.Capacity != 0 ? "ring" : it._count > it._ring.Count ? "count" : "";

        /// <summary>For a controller that has this many kinds of event.</summary>
        internal static string Codes(EventQueue events, int kinds)
        {
            foreach (Signal signal in events._ring)
            {
                if (signal.Code >= kinds)
                    return "events.ring";
            }
            return "";
        }
    }
}
