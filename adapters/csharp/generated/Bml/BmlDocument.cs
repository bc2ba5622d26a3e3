// Generated from mien/bml/BmlDocument.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Well-formed XML that holds BML blocks, as a list of its elements in the order in which they open.
    /// </summary>
    internal sealed class BmlDocument
    {
        private const int MostCharacters = 250000;
        private const int Deepest = 32;
        private const int LongestValue = 200;

        public readonly List<BmlElement> Elements = new List<BmlElement>();

        /// <summary>
        /// Where its <c>Bml</c> elements are. They may follow each other, or lie in a planner's own wrapper.
        /// </summary>
        public readonly List<int> Blocks = new List<int>();

        /// <summary>Why it cannot be used, or "".</summary>
        public string Problem { get; private set; } = "";

        /// <summary>The elements that have opened and not yet closed.</summary>
        private readonly List<int> _unclosed = new List<int>();

        public void Read(string text)
        {
            if (Support.TextLength(text) > MostCharacters)
            {
                Problem = "line 1, column 1: it is longer than the limit of 250000 characters";
                return;
            }
            var tokens = new XmlTokens(text);
            XmlToken token = tokens.Next();
            while (token != XmlToken.End && Problem == "")
            {
                Take(token, tokens);
                token = tokens.Next();
            }
            if (Problem == "" && _unclosed.Count > 0)
            {
                BmlElement last = Elements[_unclosed[_unclosed.Count - 1]];
                Problem = last.Located("<" + last.Name + "> is never closed");
            }
            int index = 0;
            while (Problem == "" && index < Elements.Count)
            {
                if (Elements[index].Name == "bml")
                    Blocks.Add(index);
                index = Elements[index].Name == "bml" ? Elements[index].After : index + 1;
            }
            if (Problem == "" && Blocks.Count == 0)
                Problem = "line 1, column 1: there is no <bml> element";
        }

        /// <summary>What lies directly in an element, but for white space.</summary>
        public List<int> Children(int parent)
        {
            var found = new List<int>();
            int index = parent + 1;
            while (index < Elements[parent].After)
            {
                if (Elements[index].Name != "" || Letters.Folded(Elements[index].Text, "") != "")
                    found.Add(index);
                index = Elements[index].After;
            }
            return found;
        }

        private void Take(XmlToken token, XmlTokens tokens)
        {
            var element = new BmlElement();
            element.Name = tokens.Name;
            element.Prefix = tokens.Prefix;
            element.Text = token == XmlToken.Text ? tokens.Text : "";
            element.Line = tokens.Line;
            element.Column = tokens.Column;
            element.After = Elements.Count + 1;
            foreach (XmlAttribute attribute in tokens.Attributes)
            {
                element.Attributes.Add(attribute);
                if (Support.TextLength(attribute.Value) > LongestValue)
                    Problem = element.Located("the value of " + attribute.Key + " is longer than 200 characters");
            }
            if (token == XmlToken.Fault)
            {
                Problem = element.Located(tokens.Problem);
            }
            else if (token == XmlToken.Close)
            {
                Close(element);
            }
            else if (token == XmlToken.Open && _unclosed.Count == Deepest)
            {
                Problem = element.Located("elements may nest 32 deep at most");
            }
            else
            {
                if (token == XmlToken.Open && !tokens.IsEmpty)
                    _unclosed.Add(Elements.Count);
                Elements.Add(element);
            }
        }

        private void Close(BmlElement tag)
        {
            if (_unclosed.Count == 0)
            {
                Problem = tag.Located("</" + tag.Name + "> closes nothing");
                return;
            }
            int index = _unclosed[_unclosed.Count - 1];
            Support.Pop(_unclosed);
            Elements[index].After = Elements.Count;
            if (Elements[index].Name != tag.Name || Elements[index].Prefix != tag.Prefix)
                Problem = tag.Located("expected </" + Elements[index].Name + ">, not </" + tag.Name + ">");
        }
    }
}
