// Generated from mien/markup/XmlAttribute.hx. Do not edit.

namespace Mien
{
    /// <summary>An attribute of a tag, and where it starts.</summary>
    internal readonly struct XmlAttribute
    {
        /// <summary>As written, with any prefix.</summary>
        public readonly string Key;
        public readonly string Value;
        public readonly int Line;
        public readonly int Column;

        public XmlAttribute(string key, string value, int line, int column)
        {
            Key = key;
            Value = value;
            Line = line;
            Column = column;
        }
    }
}
