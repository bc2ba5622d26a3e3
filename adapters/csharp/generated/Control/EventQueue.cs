// Generated from mien/control/EventQueue.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Events that wait for the host. It never grows: when it is full, the oldest is lost.</summary>
    public sealed class EventQueue
    {
        public const int Capacity = 32;

        /// <summary>The <c>NextTime</c> of an empty queue.</summary>
        public const double Never = 1e300;

        internal readonly List<Signal> _ring = new List<Signal>();
        internal int _first = 0;
        internal int _count = 0;

        /// <summary>Makes room, once, for a controller that has events.</summary>
        public void Open()
        {
            while (_ring.Count < Capacity)
                _ring.Add(new Signal(0, 0.0, 0));
        }

        public void Add(int code, double time, int value)
        {
            Open();
            _ring[(_first + _count) % Capacity] = new Signal(code, time, value);
            if (_count < Capacity)
                _count++;
            else
                _first = (_first + 1) % Capacity;
        }

        /// <summary>Removes the oldest event, of which there must be one.</summary>
        public Signal Take()
        {
            Signal oldest = _ring[_first];
            _first = (_first + 1) % Capacity;
            _count--;
            return oldest;
        }

        /// <summary>When the oldest waiting event happened.</summary>
        public double NextTime => _count > 0 ? _ring[_first].Time : Never;
    }
}
