// Generated from mien/markup/Lexicon.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Pronunciations by context and by day. A context is a path such as "gov.military", under the root "".
    /// </summary>
    internal sealed class Lexicon
    {
        private const int MostEntries = 20000;
        private const int MostContexts = 1000;

        /// <summary>Later than any day.</summary>
        public const int Latest = 100000000;
        internal const int LongestText = 200;
        internal const int Buckets = 1024;

        /// <summary>Every one that has been named, with its ancestors, but not the root.</summary>
        public readonly List<string> Contexts = new List<string>();
        public readonly List<Pronunciation> Entries = new List<Pronunciation>();

        /// <summary>A hash table: each bucket's latest entry, and for each entry the one before it, or -1.</summary>
        internal readonly List<int> _heads = new List<int>();
        internal readonly List<int> _links = new List<int>();

        /// <summary>Why an entry cannot be added, or "".</summary>
        public static string Judge(Pronunciation entry)
        {
            List<int> codes = Support.CodePoints(entry.Written);
            if (codes.Count > LongestText || Support.TextLength(entry.Spoken) > LongestText)
                return "a word and its pronunciation may each have 200 characters at most";
            if (codes.Count == 0 || !Writing.IsLetter(codes[0]) || Writing.Tidy(entry.Written) != entry.Written
                || codes.Contains(' '))
            {
                return Problem.Quote(entry.Written) + " must be one word, and begin with a letter or a digit";
            }
            return entry.Since < 0 ? "a revision's date must be a day such as 2010-06-30" : JudgeContext(entry.Context);
        }

        public static string JudgeContext(string context)
        {
            List<string> steps = Words.Split(context, '.');
            bool isPath = steps.Count <= 16 && !steps.Contains("") && Writing.Tidy(context) == context;
            if (context == "" || (isPath && Support.TextLength(context) <= LongestText))
                return "";
            return Problem.Quote(context)
                + " is no context; write up to 16 names with dots between, as in gov.military";
        }

        public void Clear()
        {
            Contexts.Clear();
            Entries.Clear();
            _heads.Clear();
            _links.Clear();
        }

        /// <summary>Why it is too large, or would be with another's entries; or "".</summary>
        public string Excess(int moreEntries = 0, int moreContexts = 0)
        {
            if (Entries.Count + moreEntries <= MostEntries && Contexts.Count + moreContexts <= MostContexts)
                return "";
            return "a lexicon may have 20,000 pronunciations and 1,000 contexts at most";
        }

        /// <summary>Takes in all of another, or else nothing; and returns why not, or "".</summary>
        public string Merge(Lexicon other)
        {
            int newEntries = 0;
            int newContexts = 0;
            foreach (Pronunciation entry in other.Entries)
                newEntries += IndexOf(entry) < 0 ? 1 : 0;
            foreach (string context in other.Contexts)
                newContexts += HasContext(context) ? 0 : 1;
            if (Excess(newEntries, newContexts) != "")
                return Excess(newEntries, newContexts);
            List<string> items = other.Contexts;
            int index = 0;
            while (index < items.Count)
            {
                string context = items[index];
                index++;
                AddContext(context);
            }
            List<Pronunciation> items2 = other.Entries;
            int index2 = 0;
            while (index2 < items2.Count)
            {
                Pronunciation entry = items2[index2];
                index2++;
                Add(entry);
            }
            return "";
        }

        public bool HasContext(string context) => context == "" || Contexts.Contains(context);

        public void AddContext(string context)
        {
            if (!HasContext(context))
            {
                Contexts.Add(context);
                AddContext(ParentOf(context));
            }
        }

        /// <summary>
        /// It takes the place of one with the same word, context and day, and returns whether there was one.
        /// </summary>
        public bool Add(Pronunciation entry)
        {
            AddContext(entry.Context);
            while (_heads.Count < Buckets)
                _heads.Add(-1);
            int same = IndexOf(entry);
            if (same >= 0)
            {
                Entries[same] = entry;
                return true;
            }
            int bucket = BucketOf(entry.Written, entry.Context);
            _links.Add(_heads[bucket]);
            _heads[bucket] = Entries.Count;
            Entries.Add(entry);
            return false;
        }

        /// <summary>
        /// What the nearest context said of a word on that day, or "". An entry in small letters fits capitals too.
        /// </summary>
        public string LookUp(string written, string context, int day)
        {
            int index = Find(written, context, day);
            if (index < 0)
                index = Find(Writing.Small(written), context, day);
            if (index >= 0 && Entries[index].Spoken != "")
                return Entries[index].Spoken;
            return context == "" ? "" : LookUp(written, ParentOf(context), day);
        }

        private int IndexOf(Pronunciation entry)
        {
            int index = Find(entry.Written, entry.Context, entry.Since);
            return index >= 0 && Entries[index].Since == entry.Since ? index : -1;
        }

        /// <summary>The latest revision in that very context that is no later than the day, or -1.</summary>
        private int Find(string written, string context, int day)
        {
            int found = -1;
            int index = _heads.Count == 0 ? -1 : _heads[BucketOf(written, context)];
            while (index >= 0)
            {
                Pronunciation entry = Entries[index];
                if (entry.Since <= day && entry.Written == written && entry.Context == context
                    && (found < 0 || entry.Since > Entries[found].Since))
                {
                    found = index;
                }
                index = _links[index];
            }
            return found;
        }

        private static string ParentOf(string context)
        {
            List<int> codes = Support.CodePoints(context);
            int end = codes.Count - 1;
            while (end > 0 && codes[end] != '.')
                end--;
            return Writing.Part(codes, 0, end);
        }

        private static int BucketOf(string written, string context)
        {
            int hash = 0;
            foreach (int code in Support.CodePoints(written + context))
                hash = Support.WrappingAdd(Support.WrappingMul(hash, 31), code);
            return hash & (Buckets - 1);
        }
    }
}
