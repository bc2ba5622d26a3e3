// Generated from mien/script/JsonLeaf.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// A value, or the start of a list, in a JSON file, with the keys that lead to it. Keys past its depth are empty.
    /// </summary>
    internal readonly struct JsonLeaf
    {
        public readonly string Section;
        public readonly string Key;
        public readonly string Subkey;

        /// <summary>How many keys lead to it.</summary>
        public readonly int Depth;
        public readonly bool IsText;
        public readonly string Text;
        public readonly bool IsNumber;
        public readonly double Number;

        /// <summary>For anything else, its first character.</summary>
        public readonly int Mark;

        /// <summary>How many lists it is in.</summary>
        public readonly int ListDepth;
        public readonly int Line;

        public JsonLeaf(string section, string key, string subkey, int depth, bool isText, string text, bool isNumber,
            double number, int mark, int listDepth, int line)
        {
            Section = section;
            Key = key;
            Subkey = subkey;
            Depth = depth;
            IsText = isText;
            Text = text;
            IsNumber = isNumber;
            Number = number;
            Mark = mark;
            ListDepth = listDepth;
            Line = line;
        }
    }
}
