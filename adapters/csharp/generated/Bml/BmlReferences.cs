// Generated from mien/bml/BmlReferences.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The sync points that a block may refer to.</summary>
    internal sealed class BmlReferences
    {
        private const int Buckets = 1024;

        public readonly List<BmlMoment> Moments = new List<BmlMoment>();

        /// <summary>Each as block:behaviour:sync.</summary>
        private readonly List<string> _names = new List<string>();

        /// <summary>A hash table: each bucket's latest name, and for each name the one before it, or -1.</summary>
        private readonly List<int> _heads = new List<int>();
        private readonly List<int> _links = new List<int>();

        public void Add(string block, string behaviour, string sync, BmlMoment moment)
        {
            _names.Add(block + ":" + behaviour + ":" + sync);
            Moments.Add(moment);
        }

        /// <summary>Reads <c>Seconds</c>, or <c>[block:]behaviour:sync</c> with any offset after it.</summary>
        public BmlMoment Resolve(string ownBlock, string reference)
        {
            double seconds = BmlAttributes.Parse(reference);
            if (Math.Abs(seconds) <= BmlSpan.Longest)
                return new BmlMoment(0, BmlNetwork.Milliseconds(seconds));

            // Ids may hold a minus, so the longest name that is known wins.
            List<int> letters = Support.CodePoints(reference);
            int cut = letters.Count;
            while (cut > 0)
            {
                if (cut == letters.Count || letters[cut] == '+' || letters[cut] == '-')
                {
                    var head = new List<int>();
                    for (int i = 0; i < cut; i++)
                        head.Add(letters[i]);
                    var tail = new List<int>();
                    for (int i = cut; i < letters.Count; i++)
                        tail.Add(letters[i]);
                    double offset = tail.Count == 0 ? 0.0 : BmlAttributes.Parse(Support.FromCodePoints(tail));
                    string name = Writing.Tidy(Support.FromCodePoints(head));
                    int index = Math.Abs(offset) <= BmlSpan.Longest ? Latest(name, ownBlock + ":" + name) : -1;
                    if (index >= 0)
                        return new BmlMoment(Moments[index].Point,
                            Moments[index].Offset + BmlNetwork.Milliseconds(offset));
                }
                cut--;
            }
            return BmlMoment.Unknown;
        }

        /// <summary>The last of either name, since a planner may use a block's id again; or -1.</summary>
        private int Latest(string name, string ownName)
        {
            // Hashed only now, since many blocks refer to nothing.
            while (_heads.Count < Buckets)
                _heads.Add(-1);
            for (int i = _links.Count; i < _names.Count; i++)
            {
                int bucket = BucketOf(_names[i]);
                _links.Add(_heads[bucket]);
                _heads[bucket] = i;
            }
            int index = Find(name);
            int ownIndex = Find(ownName);
            return index > ownIndex ? index : ownIndex;
        }

        private int Find(string name)
        {
            int index = _heads[BucketOf(name)];
            while (index >= 0 && _names[index] != name)
                index = _links[index];
            return index;
        }

        private static int BucketOf(string name) => Noise.HashText(0, name) & (Buckets - 1);
    }
}
