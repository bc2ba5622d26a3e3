// Generated from mien/markup/XmlTokens.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads XML a token at a time, in linear time. It passes over comments and declarations, knows only the five named
    /// entities, and refuses a DOCTYPE. Whether tags match is left to its caller. A <c>&lt;</c> or <c>&amp;</c> that
    /// begins nothing is text.
    /// </summary>
    internal sealed class XmlTokens
    {
        public const int MostAttributes = 32;
        private static readonly string[] Entities = { "lt", "gt", "amp", "quot", "apos" };
        private const int LongestReference = 12;

        /// <summary>Where the token starts, counted from 1 in characters; for a Fault, where the fault is.</summary>
        public int Line { get; private set; } = 1;
        public int Column { get; private set; } = 1;

        /// <summary>A tag's name without its prefix, and the prefix without its colon.</summary>
        public string Name { get; private set; } = "";
        public string Prefix { get; private set; } = "";
        public bool IsEmpty { get; private set; } = false;
        public readonly List<XmlAttribute> Attributes = new List<XmlAttribute>();

        /// <summary>A Text's characters, with references resolved.</summary>
        public string Text { get; private set; } = "";
        public string Problem { get; private set; } = "";

        /// <summary>
        /// Whether a Fault might be prose, as in <c>x&lt;y then</c>. <c>TakeAsText</c> then reads it so.
        /// </summary>
        public bool MayBeProse { get; private set; } = false;
        private readonly List<int> _codes = new List<int>();
        private int _index = 0;
        private int _tokenStart = 0;

        /// <summary>Whether the tag in hand has had an equals sign.</summary>
        private bool _hasValue = false;

        /// <summary>Lines and columns are counted up to here.</summary>
        private int _counted = 0;
        private int _countedLine = 1;
        private int _countedColumn = 1;

        public XmlTokens(string source)
        {
            foreach (int code in Support.CodePoints(source))
            {
                if (code != 0xFEFF)
                    _codes.Add(code);
            }
        }

        /// <summary>Text that reads back as itself, within a tag's quotes too.</summary>
        public static string Escape(string plain)
        {
            var escaped = new List<int>();
            List<int> signs = Support.CodePoints("<>&\"");
            foreach (int code in Support.CodePoints(plain))
            {
                int sign = signs.IndexOf(code);
                if (sign < 0)
                {
                    escaped.Add(code);
                }
                else
                {
                    foreach (int letter in Support.CodePoints("&" + Entities[sign] + ";"))
                        escaped.Add(letter);
                }
            }
            return Support.FromCodePoints(escaped);
        }

        public XmlToken Next()
        {
            Name = "";
            Prefix = "";
            IsEmpty = false;
            MayBeProse = false;
            Attributes.Clear();
            while (At(_index) == '<' && !IsLetter(At(_index + 1)) && (Has("<!--") || Has("<?xml")))
            {
                int start = _index;
                string closer = Has("<!--") ? "-->" : "?>";
                if (!SkipPast(closer))
                    return Fail(start, "this is never closed; end it with " + closer);
            }
            _tokenStart = _index;
            Locate(_index);
            if (_index == _codes.Count)
                return XmlToken.End;
            if (At(_index + 1) == '!' && Has("<![CDATA["))
            {
                if (!SkipPast("]]>"))
                    return Fail(_tokenStart, "this is never closed; end it with ]]>");
                Text = Part(_tokenStart + 9, _index - 3);
                return XmlToken.Text;
            }
            if (At(_index) == '<' && At(_index + 1) == '!' && IsLetter(At(_index + 2)))
            {
                SkipDeclaration();
                return Fail(_tokenStart, "a DOCTYPE or an entity's declaration is not allowed; remove it");
            }
            if (At(_index) == '<' && IsLetter(At(At(_index + 1) == '/' ? _index + 2 : _index + 1)))
                return ReadTag();
            return ReadText();
        }

        /// <summary>The tag's attribute of that name, or <c>fallback</c>.</summary>
        public string Value(string key, string fallback)
        {
            foreach (XmlAttribute attribute in Attributes)
            {
                if (attribute.Key == key)
                    return attribute.Value;
            }
            return fallback;
        }

        /// <summary>Whether a Fault is a name that the text ends in, as where a model's output was cut off.</summary>
        public bool IsCutOff() => _index == _codes.Count && IsLetter(At(_index - 1)) && _index - _tokenStart > 2
            && _index - _tokenStart == Support.TextLength(Name) + 1;

        /// <summary>Makes a Text of the <c>&lt;</c> that began a Fault, and goes on from there.</summary>
        public void TakeAsText()
        {
            _index = _tokenStart + 1;
            Text = "<";
        }

        private XmlToken ReadText()
        {
            var letters = new List<int>();
            while (_index < _codes.Count && (_index == _tokenStart || _codes[_index] != '<'))
            {
                int start = _index;
                int code = ReadCharacter();
                if (code < 0 && letters.Count == 0)
                    return Fail(start, UnknownReference(start));
                if (code < 0)
                {
                    _index = start;
                    break;
                }
                letters.Add(code);
            }
            Text = Support.FromCodePoints(letters);
            return XmlToken.Text;
        }

        /// <summary>Takes a character or a reference. One that is not allowed gives -1.</summary>
        private int ReadCharacter()
        {
            int start = _index;
            _index++;
            // A capital is no entity's start, so "AT&T; R&D;" stays as it is.
            if (_codes[start] != '&' || !(At(_index) == '#' || (At(_index) >= 'a' && At(_index) <= 'z')))
                return _codes[start];
            int end = _index + 1;
            while (end - start < LongestReference && (IsLetter(At(end)) || NumberText.DigitOf(At(end)) < 10))
                end++;
            if (At(end) != ';')
                return _codes[start];
            _index = end + 1;
            if (_codes[start + 1] == '#')
                return Numbered(start + 2, end);
            int entity = Array.IndexOf(Entities, Part(start + 1, end));
            return entity < 0 ? -1 : Support.CodePoints("<>&\"'")[entity];
        }

        private int Numbered(int from, int to)
        {
            int radix = (At(from) | 32) == 'x' ? 16 : 10;
            int code = 0;
            for (int i = radix == 16 ? from + 1 : from; i < to; i++)
            {
                int digit = NumberText.DigitOf(_codes[i] | 32);
                if (digit >= radix || code > 0x10FFFF)
                    return -1;
                code = Support.WrappingMul(code, radix) + digit;
            }
            return code == 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? -1 : code;
        }

        private string UnknownReference(int start)
            => Part(start, _index) + " is not allowed; write the character itself, or &amp; for an ampersand";

        private XmlToken ReadTag()
        {
            bool isClosing = At(_index + 1) == '/';
            _index += isClosing ? 2 : 1;
            int start = _index;
            SkipName();
            int colon = start;
            while (colon < _index && _codes[colon] != ':')
                colon++;
            Prefix = colon < _index ? Part(start, colon) : "";
            Name = Part(colon < _index ? colon + 1 : start, _index);
            bool isSpaced = At(_index) <= ' ';
            _hasValue = false;
            SkipSpace();
            while (!isClosing && IsLetter(At(_index)))
            {
                string fault = ReadAttribute();
                if (fault != "")
                    return FailTag(fault, isSpaced);
                SkipSpace();
            }
            IsEmpty = !isClosing && Has("/>");
            string wanted = isClosing ? " must end with >" : " must go on with key=\"value\", > or />";
            if (!IsEmpty && At(_index) != '>')
                return FailTag((isClosing ? "</" : "<") + Name + wanted, isSpaced);
            _index += IsEmpty ? 2 : 1;
            return isClosing ? XmlToken.Close : XmlToken.Open;
        }

        private string ReadAttribute()
        {
            int start = _index;
            SkipName();
            string key = Part(start, _index);
            SkipSpace();
            if (At(_index) != '=')
                return key + " has no value; write " + key + "=\"...\"";
            _hasValue = true;
            _index++;
            SkipSpace();
            int quote = At(_index) == '"' || At(_index) == '\'' ? At(_index) : 0;
            _index += quote == 0 ? 0 : 1;
            int opening = _index;
            var letters = new List<int>();
            while (quote == 0 ? At(_index) > ' ' && At(_index) != '>' && !Has("/>") : At(_index) != quote)
            {
                int from = _index;
                if (_index == _codes.Count || _codes[_index] == '<')
                {
                    // The tag then ends at its first >, and what follows is not lost with it.
                    _index = letters.Contains('>') ? opening : _index;
                    return "the value of " + key + " is never closed; end it with its quote, and write < as &lt;";
                }
                int code = ReadCharacter();
                if (code < 0)
                    return UnknownReference(from);
                letters.Add(code);
            }
            _index += quote == 0 ? 0 : 1;
            if (Attributes.Count == MostAttributes)
                return "a tag may have 32 attributes at most";
            foreach (XmlAttribute attribute in Attributes)
            {
                if (attribute.Key == key)
                    return key + " is given twice; remove one";
            }
            Count(start);
            Attributes.Add(new XmlAttribute(key, Support.FromCodePoints(letters), _countedLine, _countedColumn));
            return "";
        }

        /// <summary>A broken tag reaches to its <c>&gt;</c>, if one comes before the next <c>&lt;</c>.</summary>
        private XmlToken FailTag(string cause, bool isSpaced)
        {
            int end = _index;
            while (end < _codes.Count && _codes[end] != '<' && _codes[end] != '>')
                end++;
            if (At(end) == '>')
                _index = end + 1;
            // <laughs softly> is a tag, though x<y and y>z, a <b and c > d and <me@home> are not.
            bool isAside = isSpaced && At(end) == '>' && _codes[end - 1] > ' ' && IsLetter(At(_tokenStart + 2))
                && (_tokenStart == 0 || !IsLetter(_codes[_tokenStart - 1]));
            MayBeProse = !_hasValue && !isAside && At(_tokenStart + 1) != '/';
            Problem = cause;
            return XmlToken.Fault;
        }

        private XmlToken Fail(int start, string cause)
        {
            Locate(start);
            Problem = cause;
            return XmlToken.Fault;
        }

        private void Locate(int place)
        {
            Count(place);
            Line = _countedLine;
            Column = _countedColumn;
        }

        private void Count(int place)
        {
            while (_counted < place)
            {
                int code = _codes[_counted];
                bool isBreak = code == 0xA || (code == 0xD && At(_counted + 1) != 0xA);
                _countedLine += isBreak ? 1 : 0;
                _countedColumn = isBreak ? 1 : _countedColumn + 1;
                _counted++;
            }
        }

        private bool SkipPast(string closer)
        {
            List<int> wanted = Support.CodePoints(closer);
            while (_index < _codes.Count && !(_codes[_index] == wanted[0] && Has(closer)))
                _index++;
            if (_index == _codes.Count)
                return false;
            _index += wanted.Count;
            return true;
        }

        /// <summary>Past those that it holds, too.</summary>
        private void SkipDeclaration()
        {
            int depth = 1;
            _index++;
            while (_index < _codes.Count && depth > 0)
            {
                depth += _codes[_index] == '<' ? 1 : _codes[_index] == '>' ? -1 : 0;
                _index++;
            }
        }

        private void SkipName()
        {
            while (IsLetter(At(_index)) || At(_index) == '_' || At(_index) == '-' || At(_index) == '.'
                || (At(_index) >= '0' && At(_index) <= ':'))
            {
                _index++;
            }
        }

        private void SkipSpace()
        {
            while (_index < _codes.Count && _codes[_index] <= ' ')
                _index++;
        }

        private bool Has(string wanted)
        {
            List<int> letters = Support.CodePoints(wanted);
            for (int i = 0; i < letters.Count; i++)
            {
                if (At(_index + i) != letters[i])
                    return false;
            }
            return true;
        }

        private int At(int place) => place < _codes.Count ? _codes[place] : -1;

        private string Part(int from, int to)
        {
            var letters = new List<int>();
            for (int i = from; i < to; i++)
                letters.Add(_codes[i]);
            return Support.FromCodePoints(letters);
        }

        private static bool IsLetter(int code) => (code | 32) >= 'a' && (code | 32) <= 'z';
    }
}
