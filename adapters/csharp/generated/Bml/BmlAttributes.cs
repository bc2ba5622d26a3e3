// Generated from mien/bml/BmlAttributes.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Reads an element's attributes, and tells the behaviour what is wrong with them.</summary>
    internal static class BmlAttributes
    {
        /// <summary>What <c>Parse</c> gives for text that is no number.</summary>
        public const double NoNumber = 1e300;

        public static double Parse(string text)
        {
            List<int> codes = Support.CodePoints(Letters.Folded(text, ""));
            var unsigned = new List<int>();
            for (int i = codes.Count > 1 && codes[0] == '+' ? 1 : 0; i < codes.Count; i++)
                unsigned.Add(codes[i]);
            return NumberText.ParseDecimal(Support.FromCodePoints(unsigned), NoNumber);
        }

        /// <summary>Where a name is among others, whatever its case and its underscores; or -1.</summary>
        public static int Find(string name, List<string> names)
        {
            string wanted = Letters.Folded(name, "_-");
            int index = names.IndexOf(name);
            for (int i = 0; i < names.Count; i++)
            {
                if (index < 0 && Letters.Folded(names[i], "_-") == wanted)
                    index = i;
            }
            return index;
        }

        /// <summary>
        /// Warns of each attribute that is neither a sync point nor among <c>known</c>, which spaces part.
        /// </summary>
        public static void Expect(BmlBehaviour behaviour, BmlElement element, string known)
        {
            List<string> names = Words.Split("id xmlns " + known);
            foreach (XmlAttribute attribute in element.Attributes)
            {
                string key = attribute.Key;
                bool isSync = element.Name == behaviour.Tag && behaviour.Syncs.Contains(key);
                if (!isSync && !names.Contains(key) && !IsDeclaration(key))
                    behaviour.Warn(BmlWarning.Attribute, element, key + " is not supported on <" + element.Name + ">");
            }
        }

        /// <summary>Whether an attribute only names a namespace or a schema.</summary>
        private static bool IsDeclaration(string key)
        {
            List<int> codes = Support.CodePoints(key);
            var prefix = new List<int>();
            for (int i = 0; i < codes.IndexOf(':'); i++)
                prefix.Add(codes[i]);
            return new List<string> { "xmlns", "xsi" }.Contains(Support.FromCodePoints(prefix));
        }

        public static double Number(BmlBehaviour behaviour, BmlElement element, string key, double fallback, double low,
            double high)
        {
            string text = element.Value(key, "");
            double value = text == "" ? fallback : Parse(text);
            if (value >= low && value <= high)
                return value;
            behaviour.Fail(BmlWarning.Creation, element,
                key + " must be a number from " + NumberText.Format(low) + " to " + NumberText.Format(high) + ", not "
                + Problem.Quote(text));
            return fallback;
        }

        /// <summary>
        /// The place of its value among <c>names</c>. With a <c>fallback</c> of -1 it must be given, and a failure
        /// gives -1.
        /// </summary>
        public static int Choice(BmlBehaviour behaviour, BmlElement element, string key, List<string> names,
            int fallback)
        {
            string text = element.Value(key, "");
            int index = text == "" ? fallback : Find(text, names);
            if (index >= 0)
                return index;
            behaviour.Fail(BmlWarning.Creation, element,
                text == "" ? "<" + element.Name + "> needs a " + key : Problem.Unknown(key, text, names));
            return fallback;
        }

        /// <summary>Warns that something inside a behaviour is left out.</summary>
        public static void LeaveOut(BmlBehaviour behaviour, BmlElement child)
            => behaviour.Warn(BmlWarning.CustomBehaviour, child,
            (child.Name == "" ? "text" : "<" + child.Name + ">") + " is not supported here, and is left out");
    }
}
