// Generated from mien/markup/Tag.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The attributes of the tag just read, as checked values. A bad one is noted, and gives its fallback.
    /// </summary>
    internal sealed class Tag
    {
        private const double NoNumber = 1e300;

        /// <summary>In lower case.</summary>
        public string Name { get; private set; } = "";
        public int Line { get; private set; } = 0;
        public int Column { get; private set; } = 0;
        public bool IsEmpty { get; private set; } = false;
        public readonly Problem Problem = new Problem();
        private readonly List<XmlAttribute> _attributes = new List<XmlAttribute>();

        /// <summary>A decimal, or what NumberText writes; NO_NUMBER for anything else.</summary>
        public static double NumberIn(string text)
        {
            List<int> codes = Support.CodePoints(text);
            string unsigned = Writing.Part(codes, codes.Count > 0 && codes[0] == '+' ? 1 : 0, codes.Count);
            double exact = NumberText.Parse(unsigned, NoNumber);
            return Math.Abs(exact) < NoNumber ? exact : NumberText.ParseDecimal(unsigned, NoNumber);
        }

        public void Take(XmlTokens tokens, string known)
        {
            Name = known;
            Line = tokens.Line;
            Column = tokens.Column;
            IsEmpty = tokens.IsEmpty;
            _attributes.Clear();
            foreach (XmlAttribute given in tokens.Attributes)
            {
                // Namespaces, xml:lang and vendors' own attributes mean nothing here.
                if (given.Key != "xmlns" && !Support.CodePoints(given.Key).Contains(':'))
                    _attributes.Add(new XmlAttribute(Writing.Folded(given.Key), given.Value, given.Line, given.Column));
            }
        }

        /// <summary>Notes any attribute that is not among <c>keys</c>, which spaces part.</summary>
        public void Allow(string keys)
        {
            List<string> known = Words.Split(keys);
            var folded = new List<string>();
            foreach (string key in known)
                folded.Add(Writing.Folded(key));
            for (int i = 0; i < _attributes.Count; i++)
            {
                XmlAttribute given = _attributes[i];
                if (keys == "")
                    Problem.Add(given.Line, given.Column, "<" + Name + "> takes no attributes; remove " + given.Key);
                else if (!folded.Contains(given.Key))
                    Problem.AddUnknown(given.Line, given.Column, "<" + Name + "> attribute", given.Key, known);
            }
        }

        public bool Has(string key) => Find(key) >= 0;

        public string Text(string key)
        {
            int index = Find(key);
            return index < 0 ? "" : Writing.Tidy(_attributes[index].Value);
        }

        public string Required(string key)
        {
            if (Text(key) == "")
                Problem.Add(Line, Column, "<" + Name + "> needs " + key + "=\"...\"");
            return Text(key);
        }

        /// <summary>Where an attribute stands, or else its tag.</summary>
        public XmlAttribute Place(string key)
        {
            int index = Find(key);
            return index < 0 ? new XmlAttribute(key, "", Line, Column) : _attributes[index];
        }

        public double Number(string key, double low, double high, double fallback)
        {
            if (!Has(key))
                return fallback;
            double value = Unit(key, "%") ? 0.01 * Before(key, "%") : NumberIn(Text(key));
            return Within(key, value, low, high, fallback, "a number");
        }

        /// <summary>"1.5", "1.5s" or "1500ms".</summary>
        public double Seconds(string key, double high, double fallback)
        {
            if (!Has(key))
                return fallback;
            double value = Unit(key, "ms") ? Before(key, "ms") / 1000.0 : Before(key, Unit(key, "s") ? "s" : "");
            return Within(key, value, 0.0, high, fallback, "a time such as 0.5s or 500ms, in seconds");
        }

        /// <summary>The place of its value among <c>names</c>, which spaces part; or -1.</summary>
        public int Match(string key, string names)
        {
            var folded = new List<string>();
            foreach (string each in Words.Split(names))
                folded.Add(Writing.Folded(each));
            return Has(key) ? folded.IndexOf(Writing.Folded(Text(key))) : -1;
        }

        /// <summary>As <c>Match</c>, but any other value is a problem.</summary>
        public int Choice(string key, string names, int fallback)
        {
            int index = Match(key, names);
            XmlAttribute at = Place(key);
            if (index < 0 && Has(key))
                Problem.AddUnknown(at.Line, at.Column, key, Text(key), Words.Split(names));
            return index < 0 ? fallback : index;
        }

        /// <summary>Whether its value ends in a unit.</summary>
        public bool Unit(string key, string ending)
        {
            List<int> codes = Support.CodePoints(Text(key));
            List<int> wanted = Support.CodePoints(ending);
            for (int i = 0; i < wanted.Count; i++)
            {
                if (codes.Count < wanted.Count || (codes[codes.Count - wanted.Count + i] | 32) != wanted[i])
                    return false;
            }
            return true;
        }

        /// <summary>The number before its unit.</summary>
        public double Before(string key, string ending)
        {
            List<int> codes = Support.CodePoints(Text(key));
            return NumberIn(Writing.Tidy(Writing.Part(codes, 0, codes.Count - Support.TextLength(ending))));
        }

        public double Within(string key, double value, double low, double high, double fallback, string kind)
        {
            if (value >= low && value <= high)
                return value;
            Refuse(key, kind + " from " + NumberText.Format(low) + " to " + NumberText.Format(high));
            return fallback;
        }

        public void Refuse(string key, string wanted)
        {
            XmlAttribute at = Place(key);
            Problem.Add(at.Line, at.Column, key + " is " + Problem.Quote(Text(key)) + "; write " + wanted);
        }

        private int Find(string key)
        {
            string wanted = key == "interpret-as" ? "interpretas" : key;
            for (int i = 0; i < _attributes.Count; i++)
            {
                if (_attributes[i].Key == wanted)
                    return i;
            }
            return -1;
        }
    }
}
