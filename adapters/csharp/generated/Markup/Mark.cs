// Generated from mien/markup/Mark.hx. Do not edit.

namespace Mien
{
    /// <summary>A tag of a Script that makes something happen at a word.</summary>
    public sealed class Mark
    {
        public string Name = "";

        /// <summary>
        /// How many written words come before it. Fillers are not counted, so inserting them moves no mark.
        /// </summary>
        public int Word = 0;
    }
}
