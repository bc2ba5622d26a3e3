// Generated from mien/markup/Span.hx. Do not edit.

namespace Mien
{
    /// <summary>A tag that is open.</summary>
    internal sealed class Span
    {
        public string Name = "";
        public int Line = 0;
        public int Column = 0;

        /// <summary>The index of its Mark, or -1.</summary>
        public int Mark = -1;

        /// <summary>The style outside it.</summary>
        public readonly ScriptWord Outer = new ScriptWord();
    }
}
