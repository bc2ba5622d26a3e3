// Generated from mien/script/Record.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Lists of numbers and texts under keys: a command's arguments, or a snapshot.
    ///
    /// One walk over some data serves both ways. While the record is being written, <c>Number</c> and its kin store
    /// what they are given and return it. After <c>BeginReading</c> they return what was stored, and <c>Finish</c>
    /// reports any mismatch.
    /// </summary>
    public sealed class Record
    {
        /// <summary>
        /// No number of a snapshot is larger unless its range says so. Products of many such numbers are still finite.
        /// </summary>
        private const double Largest = 1000000000000000.0;
        private const int ManyKeys = 2000;

        public readonly List<string> Keys = new List<string>();
        public readonly List<Entry> Entries = new List<Entry>();
        public bool IsReading { get; private set; } = false;

        /// <summary>Why a clip given as text could not be read, or "".</summary>
        public string Problem { get; private set; } = "";

        /// <summary>The clips that its hashes stand for.</summary>
        internal readonly List<Clip> _clips = new List<Clip>();

        /// <summary>Whether it is reading a snapshot, and has found no fault so far.</summary>
        internal bool _isJudging = false;

        /// <summary>The key of a snapshot's first fault, or "".</summary>
        internal string _culprit = "";

        /// <summary>The range of the numbers being read from a snapshot.</summary>
        private double _low = 0.0;
        private double _high = 0.0;

        /// <summary>A snapshot's keys, with "" for each that has been opened.</summary>
        private List<string> _unread = new List<string>();

        /// <summary>A hash table of places in <c>Keys</c>, which is made if one of many must be searched for.</summary>
        private List<int> _places = new List<int>();
        private int _current = -1;
        private int _expected = 0;
        private int _nextNumber = 0;
        private int _nextText = 0;
        private int _opened = 0;
        private int _counted = 0;
        private Status _fault = Status.Ok;

        public void BeginReading()
        {
            IsReading = true;
            _places.Clear();
            _current = -1;
            _expected = 0;
            _opened = 0;
            _counted = 0;
            _fault = Status.Ok;
        }

        /// <summary>As <c>BeginReading</c>, and each number must be within its range.</summary>
        internal void BeginJudging()
        {
            BeginReading();
            _isJudging = true;
            _culprit = "";
            _unread = Support.Copy(Keys);
        }

        /// <summary>Starts a key's values. When reading, it is false if there is no such key.</summary>
        public bool Open(string key)
        {
            if (IsReading)
            {
                Close();
                // A snapshot is read in the order in which it was written, and searching a long one would take its
                // square.
                _current = _expected < Keys.Count && Keys[_expected] == key ? _expected : Find(key);
                _expected = _current < 0 ? _expected : _current + 1;
                _opened += _current < 0 ? 0 : 1;
                if (_isJudging && _current >= 0)
                    _unread[_current] = "";
                Limit();
            }
            else
            {
                _current = Keys.Count;
                Keys.Add(key);
                Entries.Add(new Entry());
            }
            _nextNumber = 0;
            _nextText = 0;
            return _current >= 0;
        }

        /// <summary>As <c>Open</c>, for numbers that have a range.</summary>
        internal bool Within(string key, double least, double most)
        {
            bool isThere = Open(key);
            Limit(least, most);
            return isThere;
        }

        /// <summary>
        /// Sets the range of the next numbers. If it ends at <c>EventQueue.Never</c>, a number beyond LARGEST must be
        /// that, or what its field starts with.
        /// </summary>
        internal void Limit(double least = -1000000000000000.0, double most = 1000000000000000.0)
        {
            _low = least;
            _high = most;
        }

        /// <summary>
        /// Takes what the invariants of the object at <c>key</c> returned: the rest of the key at fault, or "".
        /// </summary>
        internal void Blame(string key, string field)
        {
            if (field != "")
            {
                Close();
                FailAt(key + "." + field, Status.Damaged);
            }
        }

        /// <summary>As <c>Open</c>, but a missing key is a fault.</summary>
        public void Require(string key)
        {
            if (!Open(key))
                Fail(Status.MissingArgument);
        }

        /// <summary>Whether the open key has values not yet read.</summary>
        public bool HasMore()
        {
            if (_current < 0 || _fault != Status.Ok)
                return false;
            return _nextNumber < Entries[_current].Numbers.Count || _nextText < Entries[_current].Texts.Count;
        }

        public double Number(double value)
        {
            if (_current >= 0 && !IsReading)
            {
                Entries[_current].Numbers.Add(value);
            }
            else if (_current >= 0 && _nextNumber < Entries[_current].Numbers.Count)
            {
                _nextNumber++;
                double stored = Entries[_current].Numbers[_nextNumber - 1];
                if (!_isJudging || IsInRange(stored, value))
                    return stored;
                Fail(Status.OutOfRange);
            }
            else
            {
                Fail(Status.Malformed);
            }
            return value;
        }

        public string Text(string value)
        {
            if (_current >= 0 && !IsReading)
            {
                Entries[_current].Texts.Add(value);
            }
            else if (_current >= 0 && _nextText < Entries[_current].Texts.Count)
            {
                _nextText++;
                return Entries[_current].Texts[_nextText - 1];
            }
            else
            {
                Fail(Status.Malformed);
            }
            return value;
        }

        public int Integer(int value)
        {
            double stored = Number((double)value);
            if (Math.Abs(stored) <= 2147483648.0 && Support.ToInt(stored) == stored)
                return Support.ToInt(stored);
            Fail(Status.OutOfRange);
            return value;
        }

        /// <summary>A whole number from 0 up to, but not including, <c>count</c>.</summary>
        public int Choice(int value, int count)
        {
            int stored = Integer(value);
            if (stored >= 0 && stored < count)
                return stored;
            Fail(Status.OutOfRange);
            return 0;
        }

        /// <summary>
        /// The length of a list of objects. Each has keys of its own, so all lists together hold no more than there
        /// are.
        /// </summary>
        internal int Count(int value)
        {
            int stored = IsReading ? Choice(value, Keys.Count - _counted + 1) : Integer(value);
            _counted += stored;
            return stored;
        }

        public bool Flag(bool value) => Choice(value ? 1 : 0, 2) == 1;

        /// <summary>
        /// A clip by its hash. One that is read must be among <c>Clips</c>, or be a pose that is built in.
        /// </summary>
        internal Clip Clip(Clip value)
        {
            string hash = Text(value.Problem == "" ? value.Hash : "");
            if (!IsReading)
            {
                _clips.Add(value);
                return value;
            }
            foreach (Clip known in _clips)
            {
                if (known.Hash == hash)
                    return known;
            }
            for (int index = 0; index < (hash == "" ? 0 : Poses.Names.Length); index++)
            {
                Clip pose = Poses.Make(index);
                if (pose.Hash == hash)
                    return pose;
            }
            if (hash != "")
                Fail(Status.MissingClip);
            return Mien.Clip.Read("");
        }

        /// <summary>Reads a clip from the text of its file.</summary>
        internal Clip ClipText()
        {
            Clip read = Mien.Clip.Read(Text(""));
            Problem = read.Problem;
            return read;
        }

        /// <summary>Passes on the index at which a name was found. If it was not, that is a fault.</summary>
        public int Known(int index)
        {
            if (index < 0)
                Fail(Status.UnknownName);
            return index < 0 ? 0 : index;
        }

        /// <summary>The first fault in reading. A key that nothing asked for is one too.</summary>
        public Status Finish()
        {
            Close();
            for (int i = 0; i < _unread.Count; i++)
            {
                if (_unread[i] != "")
                    FailAt(Keys[i], Status.UnknownName);
            }
            if (_opened < Keys.Count)
                Fail(Status.UnknownName);
            return _fault;
        }

        private void Close()
        {
            if (HasMore())
                Fail(Status.Malformed);
            _current = -1;
        }

        /// <summary>
        /// The first such key's place, or -1. A long snapshot that lacks many keys would otherwise take its square.
        /// </summary>
        private int Find(string key)
        {
            if (Keys.Count < ManyKeys)
                return Keys.IndexOf(key);
            if (_places.Count == 0)
            {
                var items = new List<int>();
                for (int item = 0; item < 2 * Keys.Count; item++)
                    items.Add(-1);
                _places = items;
                for (int i = 0; i < Keys.Count; i++)
                {
                    int slot = SlotOf(Keys[i]);
                    _places[slot] = _places[slot] < 0 ? i : _places[slot];
                }
            }
            return _places[SlotOf(key)];
        }

        private int SlotOf(string key)
        {
            int slot = Support.ShiftRightUnsigned(Noise.HashText(0, key), 1) % _places.Count;
            while (_places[slot] >= 0 && Keys[_places[slot]] != key)
                slot = (slot + 1) % _places.Count;
            return slot;
        }

        private bool IsInRange(double value, double starting)
        {
            bool isUsual = Math.Abs(value) <= Largest || Math.Abs(value) == _high || value == starting;
            return value >= _low && value <= _high && (isUsual || _high != EventQueue.Never);
        }

        private void Fail(Status status) => FailAt(_current < 0 ? "" : Keys[_current], status);

        private void FailAt(string key, Status status)
        {
            if (_isJudging)
                _culprit = key;
            _isJudging = false;
            if (_fault == Status.Ok)
                _fault = status;
        }
    }
}
