// Generated from mien/behaviour/History.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The latest content words that have been said, as hashes of their stems.</summary>
    internal sealed class History
    {
        internal const int MostWords = 200;

        internal readonly List<int> _hashes = new List<int>();
        internal int _oldest = 0;

        /// <summary>Notes a word, and returns whether it was new.</summary>
        public bool Add(string stem)
        {
            int hash = Noise.HashText(0, stem);
            bool isNew = !_hashes.Contains(hash);
            if (_hashes.Count < MostWords)
            {
                _hashes.Add(hash);
            }
            else
            {
                _hashes[_oldest] = hash;
                _oldest = (_oldest + 1) % MostWords;
            }
            return isNew;
        }

        public void Clear()
        {
            _hashes.Clear();
            _oldest = 0;
        }
    }
}
