// Generated from mien/behaviour/Interests.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Named places that draw an idle glance.</summary>
    internal sealed class Interests
    {
        public const int Most = 32;

        public readonly List<string> Names = new List<string>();
        internal readonly List<Vec3> _points = new List<Vec3>();
        internal readonly List<double> _weights = new List<double>();

        /// <summary>The one that it looks at, or -1; and the one before.</summary>
        internal int _chosen = -1;
        internal int _previous = -1;

        /// <summary>Whether a point is far enough round to the front to look at in comfort.</summary>
        public static bool IsInView(Placement root, Vec3 point)
        {
            Vec3 seen = root.ToLocal(point);
            return seen.Z > -0.35 * Math.Abs(seen.X);
        }

        /// <summary>Adds one, or moves it. With no weight it is removed.</summary>
        public void Put(string name, Vec3 point, double weight)
        {
            if (!Names.Contains(name))
            {
                Names.Add(name);
                _points.Add(point);
                _weights.Add(weight);
            }
            int index = Names.IndexOf(name);
            int last = Names.Count - 1;
            _points[index] = weight > 0.0 ? point : _points[last];
            _weights[index] = weight > 0.0 ? weight : _weights[last];
            if (weight > 0.0)
                return;
            string moved = Support.Pop(Names);
            Support.Pop(_points);
            Support.Pop(_weights);
            if (index < last)
                Names[index] = moved;
            _chosen = _chosen == index ? -1 : _chosen == last ? index : _chosen;
        }

        /// <summary>Picks one in view by weight. The one that it saw last is less likely.</summary>
        public void Choose(Placement root, RandomStream random)
        {
            _previous = _chosen;
            _chosen = -1;
            double total = 0.0;
            for (int i = 0; i < _points.Count; i++)
            {
                double weight = !IsInView(root, _points[i]) ? 0.0 : i == _previous ? 0.4 * _weights[i] : _weights[i];
                total += weight;
                if (random.Uniform() * total < weight)
                    _chosen = i;
            }
        }

        public bool HasChoice() => _chosen >= 0;

        public Vec3 Choice() => _points[_chosen];
    }
}
