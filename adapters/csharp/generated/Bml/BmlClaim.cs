// Generated from mien/bml/BmlClaim.hx. Do not edit.

namespace Mien
{
    /// <summary>A behaviour's use of parts of the body.</summary>
    internal readonly struct BmlClaim
    {
        public readonly string Id;

        /// <summary>Its place in the block being scheduled, or -1 if it is in an earlier one.</summary>
        public readonly int Index;
        public readonly int Parts;
        public readonly BmlMoment Start;

        /// <summary>When another may take the parts over, and when it lets go of them.</summary>
        public readonly BmlMoment Yields;
        public readonly BmlMoment Release;

        public BmlClaim(string id, int index, int parts, BmlMoment start, BmlMoment yields, BmlMoment release)
        {
            Id = id;
            Index = index;
            Parts = parts;
            Start = start;
            Yields = yields;
            Release = release;
        }
    }
}
