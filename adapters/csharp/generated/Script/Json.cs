// Generated from mien/script/Json.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Reads JSON as a flat list of leaves. A null is left out.</summary>
    internal sealed class Json
    {
        private const int Deepest = 32;
        private const int End = -1;
        private const double NoNumber = 1e300;

        public readonly List<JsonLeaf> Leaves = new List<JsonLeaf>();

        /// <summary>The objects that have no members, and so no leaves.</summary>
        public readonly List<JsonLeaf> Hollows = new List<JsonLeaf>();
        private List<int> _codes = new List<int>();
        private readonly List<string> _path = new List<string>();
        private int _next = 0;
        private int _line = 1;
        private int _listDepth = 0;

        /// <summary>
        /// Returns 0 if the text is one JSON object, and otherwise the line on which it stops being so.
        /// </summary>
        public int Read(string text)
        {
            _codes = Support.CodePoints(text);
            _next = _codes.Count > 0 && _codes[0] == 0xFEFF ? 1 : 0;
            if (Peek() == '{' && Value() && Peek() == End)
                return 0;
            return _line;
        }

        /// <summary>How a message about a line begins.</summary>
        public static string At(int line) => "line " + NumberText.Format(line + 0.0) + ": ";

        /// <summary>Text as a JSON string.</summary>
        public static string Quoted(string text)
        {
            var result = new List<int> { '"' };
            foreach (int code in Support.CodePoints(text))
            {
                if (code < ' ' || code == 0x7F)
                {
                    foreach (int part in Support.CodePoints("\\u00"))
                        result.Add(part);
                    result.Add(NumberText.CodeOf(code >> 4));
                    result.Add(NumberText.CodeOf(code & 15));
                    continue;
                }
                if (code == '"' || code == '\\')
                    result.Add('\\');
                result.Add(code);
            }
            return Support.FromCodePoints(result) + "\"";
        }

        private int Current() => _next < _codes.Count ? _codes[_next] : End;

        /// <summary>The next character that is not a space.</summary>
        private int Peek()
        {
            while (Current() != End && Current() <= ' ')
            {
                _line += Current() == 0xA ? 1 : 0;
                _next++;
            }
            return Current();
        }

        private bool Accept(int code)
        {
            if (Peek() != code)
                return false;
            _next++;
            return true;
        }

        private bool Value()
        {
            if (_path.Count + _listDepth > Deepest)
                return false;
            if (Accept('{'))
            {
                if (!Accept('}'))
                    return Members();
                Add('{', "", 0.0);
                Hollows.Add(Support.Pop(Leaves));
                return true;
            }
            if (Accept('['))
            {
                Add('[', "", 0.0);
                return Accept(']') || Items();
            }
            if (!Accept('"'))
                return Word();
            string text = Rest();
            Add('"', text, 0.0);
            return Accept('"');
        }

        private bool Members()
        {
            while (Accept('"'))
            {
                string key = Rest();
                _path.Add(key);
                if (!(Accept('"') && Accept(':') && Value()))
                    return false;
                Support.Pop(_path);
                if (!Accept(','))
                    return Accept('}');
            }
            return false;
        }

        private bool Items()
        {
            _listDepth++;
            while (Value())
            {
                if (!Accept(','))
                {
                    _listDepth--;
                    return Accept(']');
                }
            }
            return false;
        }

        /// <summary>The inside of a string, up to its closing quote.</summary>
        private string Rest()
        {
            var text = new List<int>();
            while (Current() >= ' ' && Current() != '"')
            {
                int code = Current();
                _next++;
                if (code == '\\')
                    code = Escaped();
                bool isLow = code >= 0xDC00 && code <= 0xDFFF && text.Count > 0;
                if (isLow && text[text.Count - 1] >= 0xD800 && text[text.Count - 1] < 0xDC00)
                    code += 0x10000 + ((Support.Pop(text) - 0xD800) << 10) - 0xDC00;
                text.Add(code);
            }
            if (Current() != '"' && Current() != End)
            {
                // A line break must not pass for space before the quote.
                _codes[_next] = '?';
            }
            return Support.FromCodePoints(text);
        }

        private int Escaped()
        {
            int letter = Current();
            _next++;
            if (letter != 'u')
            {
                int index = Support.CodePoints("btn?fr").IndexOf(letter);
                return index < 0 ? letter : 8 + index;
            }
            int code = 0;
            for (int item = 0; item < 4; item++)
            {
                code = (code << 4) + NumberText.DigitOf(Current() >= 'A' ? Current() | 32 : Current());
                _next++;
            }
            return code;
        }

        private bool Word()
        {
            var letters = new List<int>();
            while (Current() > ' ' && Current() != ',' && Current() != '}' && Current() != ']')
            {
                letters.Add(Current());
                _next++;
            }
            string text = Support.FromCodePoints(letters);
            bool isFlag = text == "true" || text == "false";
            double amount = NumberText.ParseDecimal(text, NoNumber);
            if (isFlag || amount != NoNumber)
                Add(isFlag ? letters[0] : '0', "", isFlag ? 0.0 : amount);
            return isFlag || amount != NoNumber || text == "null";
        }

        private void Add(int mark, string text, double amount)
            => Leaves.Add(new JsonLeaf(KeyAt(0), KeyAt(1), KeyAt(2), _path.Count, mark == '"', text, mark == '0',
            amount, mark, _listDepth, _line));

        private string KeyAt(int depth) => depth < _path.Count ? _path[depth] : "";
    }
}
