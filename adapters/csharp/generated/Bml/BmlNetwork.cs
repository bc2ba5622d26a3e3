// Generated from mien/bml/BmlNetwork.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The earliest times that meet a set of rules, each that one point comes at least so long after another.
    ///
    /// Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact.
    /// </summary>
    internal sealed class BmlNetwork
    {
        public List<double> Times { get; private set; } = new List<double> { 0.0 };

        /// <summary>Each point's newest rule, and each rule's next older one from the same point; or -1.</summary>
        private readonly List<int> _newest = new List<int> { -1 };
        private readonly List<int> _older = new List<int>();
        private readonly List<int> _earlier = new List<int>();
        private readonly List<int> _later = new List<int>();
        private readonly List<double> _gaps = new List<double>();
        private List<double> _keptTimes = new List<double>();
        private int _keptRules = 0;

        public static double Milliseconds(double seconds) => Math.Floor(seconds * 1000.0 + 0.5);

        public int AddPoint()
        {
            Times.Add(0.0);
            _newest.Add(-1);
            Demand(0, Times.Count - 1, 0.0);
            return Times.Count - 1;
        }

        /// <summary>
        /// Puts <c>to</c> at least <c>gap</c> after <c>from</c>. If the other rules forbid that, it changes nothing and
        /// gives false.
        /// </summary>
        public bool Demand(int from, int to, double gap) => Shortfall(from, to, gap) == 0.0;

        /// <summary>As <c>Demand</c>, for as much of the gap as the other rules allow.</summary>
        public void Prefer(int from, int to, double gap)
        {
            double missing = Shortfall(from, to, gap);
            if (missing > 0.0)
                Demand(from, to, gap - missing);
        }

        /// <summary>Notes the state that <c>Undo</c> goes back to.</summary>
        public void Keep()
        {
            _keptTimes = Support.Copy(Times);
            _keptRules = _gaps.Count;
        }

        public void Undo()
        {
            Times = Support.Copy(_keptTimes);
            while (_gaps.Count > _keptRules)
            {
                _newest[_earlier[_gaps.Count - 1]] = _older[_gaps.Count - 1];
                Support.Pop(_older);
                Support.Pop(_earlier);
                Support.Pop(_later);
                Support.Pop(_gaps);
            }
        }

        /// <summary>
        /// Delaying <c>to</c> delays what follows it. If that comes round to <c>from</c>, the gap is too long by that
        /// much.
        /// </summary>
        private double Shortfall(int from, int to, double gap)
        {
            if (Times[to] < Times[from] + gap)
            {
                List<double> before = Support.Copy(Times);
                Delay(to, Times[from] + gap);
                double missing = Times[from] - before[from];
                if (missing > 0.0)
                {
                    Times = Support.Copy(before);
                    return missing;
                }
            }
            _older.Add(_newest[from]);
            _newest[from] = _gaps.Count;
            _earlier.Add(from);
            _later.Add(to);
            _gaps.Add(gap);
            return 0.0;
        }

        private void Delay(int first, double until)
        {
            Times[first] = until;
            var moved = new List<int> { first };
            int next = 0;
            while (next < moved.Count)
            {
                int point = moved[next];
                next++;
                int rule = _newest[point];
                while (rule >= 0)
                {
                    if (Times[_later[rule]] < Times[point] + _gaps[rule])
                    {
                        Times[_later[rule]] = Times[point] + _gaps[rule];
                        moved.Add(_later[rule]);
                    }
                    rule = _older[rule];
                }
            }
        }
    }
}
