// Generated from mien/stride/StrideInvariants.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>What a snapshot must hold to, in walking with clips. Each returns the key at fault, or "".</summary>
    internal static class StrideInvariants
    {
        public static string Stride(StrideController it, WalkController walk)
        {
            int feet = it._cycles.Count == 0 ? 0 : 2;
            if (it._cycles.Count != 3 * feet || it._feetBefore.Count != feet || it._slopesBefore.Count != feet)
                return "cycles";
            if (it._steps.Feet.Count != feet || it._steps.Slopes.Count != feet || it._steps._prints.Count != feet)
                return "steps.feet";
            if (it._steps.Count == 2.0)
                return "steps.count";
            if (it._shown % 3 != 0)
                return "shown";
            if (it._wanted % 3 != 0)
                return "wanted";

            // The rest is left from the last walk, until it borrows the limbs again.
            if (walk._loan.Before + walk._loan.After == 0.0)
                return "";
            double left = Math.Abs(it._levels.Y) + Math.Abs(it._levelsBefore.Y) + Math.Abs(it._easing.Y);
            double right = Math.Abs(it._levels.Z) + Math.Abs(it._levelsBefore.Z) + Math.Abs(it._easing.Z);
            if (!it.HasWalk(it._shown) || (it._hasFeet && !it.HasWalk(it._shown + it._leading)))
                return "cycles";
            return (left > 0.0 && !it.HasWalk(it._shown + 1)) || (right > 0.0 && !it.HasWalk(it._shown + 2))
                ? "levels" : "";
        }

        /// <summary>One of no length is not in use.</summary>
        internal static string Cycle(Cycle it)
        {
            if (it.Length == 0.0)
                return "";
            bool isWhole = it._hips.Count == Mien.Cycle.Samples + 1;
            foreach (Placement place in it._hips)
                isWhole = isWhole && place.Rotation.IsRotation();
            return !isWhole ? "hips" : it.Treads.Count != 2 || !it.IsUsable() ? "treads" : "";
        }

        internal static string Tread(Tread it)
            => it._prints.Count < 2 ? "prints" : it._pitches.Count < 2 ? "pitches" : it._leads.Count < 2 ? "leads" : "";
    }
}
