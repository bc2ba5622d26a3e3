// Generated from mien/bml/BmlTie.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// What must hold as a whole or not at all: a behaviour's sync attributes, or a <c>synchronize</c>, <c>Before</c>
    /// or <c>After</c>.
    /// </summary>
    internal sealed class BmlTie
    {
        /// <summary>Its behaviour's place in the block, or -1 for a constraint.</summary>
        public readonly int Behaviour;
        public readonly int Element;
        public readonly bool IsRequired;
        public readonly List<BmlRule> Rules = new List<BmlRule>();

        /// <summary>The attribute that each rule comes from.</summary>
        private readonly List<string> _keys = new List<string>();
        private readonly List<string> _references = new List<string>();

        public BmlTie(int behaviour, int element, bool isRequired)
        {
            Behaviour = behaviour;
            Element = element;
            IsRequired = isRequired;
        }

        public void Add(string key, string reference, BmlMoment earlier, BmlMoment later)
        {
            Rules.Add(BmlNetwork.Between(earlier, later));
            _keys.Add(key);
            _references.Add(reference);
        }

        /// <summary>
        /// Of one that cannot hold, says which rule is the first to fail. Those before it still anchor their points.
        /// </summary>
        public string Blame(BmlNetwork network)
        {
            network.Keep();
            int i = 0;
            while (network.OrderAll(new List<BmlRule> { Rules[i] }))
                i++;
            network.Undo();
            bool isUnknown = Rules[i].From < 0 || Rules[i].To < 0;
            return _keys[i] + "=" + Problem.Quote(_references[i])
                + (isUnknown ? " is neither a time nor a known sync point"
                : " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
        }
    }
}
