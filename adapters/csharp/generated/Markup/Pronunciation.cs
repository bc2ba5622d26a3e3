// Generated from mien/markup/Pronunciation.hx. Do not edit.

namespace Mien
{
    /// <summary>How a word is said in one context, from one day on.</summary>
    internal readonly struct Pronunciation
    {
        public readonly string Written;

        /// <summary>"" withdraws what the context had, so that its parent's holds.</summary>
        public readonly string Spoken;
        public readonly string Context;

        /// <summary>As <c>Writing.Day</c> gives it.</summary>
        public readonly int Since;

        public Pronunciation(string written, string spoken, string context, int since)
        {
            Written = written;
            Spoken = spoken;
            Context = context;
            Since = since;
        }
    }
}
