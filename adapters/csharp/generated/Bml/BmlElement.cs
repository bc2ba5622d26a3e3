// Generated from mien/bml/BmlElement.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>An element of a BmlDocument, or a run of its text.</summary>
    internal sealed class BmlElement
    {
        /// <summary>Without its prefix; "" for text.</summary>
        public string Name = "";
        public string Prefix = "";
        public string Text = "";
        public int Line = 0;
        public int Column = 0;
        public readonly List<XmlAttribute> Attributes = new List<XmlAttribute>();

        /// <summary>The index of the first element that is not inside it.</summary>
        public int After = 0;

        public string Value(string key, string fallback)
        {
            foreach (XmlAttribute attribute in Attributes)
            {
                if (attribute.Key == key)
                    return attribute.Value;
            }
            return fallback;
        }

        /// <summary>Words for a user, with the place in front.</summary>
        public string Located(string cause)
            => "line " + NumberText.Format((double)Line) + ", column " + NumberText.Format((double)Column) + ": "
            + cause;
    }
}
