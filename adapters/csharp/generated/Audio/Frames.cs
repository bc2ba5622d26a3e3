// Generated from mien/audio/Frames.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The frames that <c>Shaper</c> has made: all, or the latest only. A value takes 10 bits, so an hour takes 9 MB.
    /// </summary>
    internal sealed class Frames
    {
        /// <summary>Each Int holds three values.</summary>
        internal const int Ints = 6;
        private const int Full = 1023;

        /// <summary>A Float, as a microphone may stay on for longer than an Int can count.</summary>
        public double Count { get; internal set; } = 0.0;
        internal readonly List<int> _packed = new List<int>();
        internal bool _keepsAll = false;

        /// <summary>
        /// With <c>latest</c> at 0 it keeps all. Otherwise it keeps that many, and allocates no more.
        /// </summary>
        public void Start(int latest)
        {
            Count = 0.0;
            _keepsAll = latest == 0;
            _packed.Clear();
            for (int item = 0; item < latest * Ints; item++)
                _packed.Add(0);
        }

        public void Add(double[] values)
        {
            if (_keepsAll)
            {
                for (int item = 0; item < Ints; item++)
                    _packed.Add(0);
            }
            for (int i = 0; i < Ints; i++)
            {
                int three = 0;
                for (int part = 0; part < 3; part++)
                    three = three | (Support.ToInt(values[3 * i + part] * Full + 0.5) << (10 * part));
                _packed[PlaceOf(Count) + i] = three;
            }
            Count += 1.0;
        }

        /// <summary>
        /// One value of the frame with that whole number. It is 0 if there is no such frame, or none any more.
        /// </summary>
        public double Value(double frame, int index)
        {
            if (frame < 0.0 || frame >= Count || frame < Count - Room())
                return 0.0;
            return (double)((_packed[PlaceOf(frame) + Support.ToInt(index / 3.0)] >> (10 * (index % 3))) & Full) / Full;
        }

        public int Room() => Support.ToInt((double)_packed.Count / Ints);

        private int PlaceOf(double frame) => Ints * Support.ToInt(frame - Room() * Math.Floor(frame / Room()));
    }
}
