// Generated from mien/markup/XmlToken.hx. Do not edit.

namespace Mien
{
    /// <summary>What XmlTokens has just read.</summary>
    public enum XmlToken
    {
        Text,
        /// <summary>An opening tag, or an empty one.</summary>
        Open,
        Close,
        /// <summary>Something that is not XML. Reading may go on after it.</summary>
        Fault,
        End,
    }
}
