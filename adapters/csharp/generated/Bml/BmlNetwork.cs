// Generated from mien/bml/BmlNetwork.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The earliest times that meet a set of rules, each that one point comes at least so long after another.
    ///
    /// Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact. Taken one
    /// by one, each rule may move all that comes after it; many are solved together for little more than the cost of
    /// one.
    /// </summary>
    internal sealed class BmlNetwork
    {
        private const int Unmoved = -1;
        private const int Overtaken = -2;

        public readonly List<double> Times = new List<double> { 0.0 };

        /// <summary>Whether anything refers to a point. The others are spaced out between those afterwards.</summary>
        public readonly List<bool> IsAnchor = new List<bool> { true };

        /// <summary>The point of each move since <c>Keep</c>, and the time and the parent that it had.</summary>
        public readonly List<int> Moved = new List<int>();
        private readonly List<double> _movedFrom = new List<double>();
        private readonly List<int> _formerParents = new List<int>();
        private readonly List<BmlRule> _rules = new List<BmlRule>();

        /// <summary>Each point's newest rule, and each rule's next older one from the same point; or -1.</summary>
        private readonly List<int> _newest = new List<int> { -1 };
        private readonly List<int> _older = new List<int>();

        /// <summary>The point that gave each its time.</summary>
        private readonly List<int> _parents = new List<int> { 0 };

        /// <summary>While solving, the rule that last moved each point.</summary>
        private readonly List<int> _movers = new List<int> { Unmoved };
        private int _solvedRules = 0;
        private int _keptRules = 0;

        public static double Milliseconds(double seconds) => Math.Floor(seconds * 1000.0 + 0.5);

        public int AddPoint(bool isAnchored)
        {
            Times.Add(0.0);
            IsAnchor.Add(isAnchored);
            _newest.Add(-1);
            _parents.Add(0);
            _movers.Add(Unmoved);
            return Times.Count - 1;
        }

        public double TimeOf(BmlMoment moment) => Times[moment.Point] + moment.Offset;

        /// <summary>
        /// Puts <c>to</c> at least <c>gap</c> after <c>from</c>. If the other rules forbid that, it changes nothing and
        /// gives false.
        /// </summary>
        public bool Demand(int from, int to, double gap)
        {
            Suppose(new BmlRule(from, to, gap));
            return Solve() == 0.0;
        }

        /// <summary>
        /// Puts one moment no later than another, and anchors both; or changes nothing and gives false.
        /// </summary>
        public bool Order(BmlMoment earlier, BmlMoment later)
            => OrderAll(new List<BmlRule> { Between(earlier, later) });

        public static BmlRule Between(BmlMoment earlier, BmlMoment later)
            => new BmlRule(earlier.Point, later.Point, earlier.Offset - later.Offset);

        /// <summary>Takes every rule and anchors its points; or changes nothing and gives false.</summary>
        public bool OrderAll(List<BmlRule> wanted)
        {
            if (!DemandAll(wanted))
                return false;
            Anchor(wanted);
            return true;
        }

        /// <summary>Takes every rule; or changes nothing and gives false. A point may be unknown.</summary>
        public bool DemandAll(List<BmlRule> wanted)
        {
            foreach (BmlRule rule in wanted)
            {
                if (rule.From < 0 || rule.To < 0)
                    return false;
            }
            int index = 0;
            while (index < wanted.Count)
            {
                BmlRule rule = wanted[index];
                index++;
                Suppose(rule);
            }
            return Solve() == 0.0;
        }

        public void Anchor(List<BmlRule> taken)
        {
            foreach (BmlRule rule in taken)
            {
                IsAnchor[rule.From] = true;
                IsAnchor[rule.To] = true;
            }
        }

        /// <summary>
        /// Takes the wishes from <c>first</c> up to <c>end</c> in turn, each for as much of its gap as the other rules
        /// allow.
        /// </summary>
        public void Prefer(List<BmlRule> wishes, int first, int end)
        {
            Keep();
            for (int i = first; i < end; i++)
                Suppose(wishes[i]);
            double excess = Solve();
            if (excess > 0.0 && end - first > 1)
            {
                Prefer(wishes, first, (first + end) >> 1);
                Prefer(wishes, (first + end) >> 1, end);
                return;
            }
            double missing = 0.0;
            while (excess > 0.0)
            {
                missing += excess;
                Suppose(new BmlRule(wishes[first].From, wishes[first].To, wishes[first].Gap - missing));
                excess = Solve();
            }
        }

        /// <summary>Notes the state that <c>Undo</c> goes back to.</summary>
        public void Keep()
        {
            Moved.Clear();
            _movedFrom.Clear();
            _formerParents.Clear();
            _keptRules = _rules.Count;
        }

        public void Undo() => Rewind(0, _keptRules);

        /// <summary>
        /// Adds a rule that <c>Solve</c> has yet to meet. One from point 0 that holds already says nothing new.
        /// </summary>
        private void Suppose(BmlRule rule)
        {
            if (rule.From == 0 && Times[rule.To] >= rule.Gap)
                return;
            _older.Add(_newest[rule.From]);
            _newest[rule.From] = _rules.Count;
            _rules.Add(rule);
        }

        /// <summary>
        /// Meets the new rules and gives 0. If a delay comes round to where it began, or to point 0, it withdraws them
        /// and gives by how much that cycle is too long. This is Bellman and Ford's method, with Tarjan's subtree
        /// disassembly.
        /// </summary>
        private double Solve()
        {
            int firstMove = Moved.Count;
            var due = new List<int>();
            for (int index = _solvedRules; index < _rules.Count; index++)
                due.Add(index);
            double excess = 0.0;
            int next = 0;
            while (excess == 0.0 && next < due.Count)
            {
                BmlRule rule = _rules[due[next]];
                double delay = Times[rule.From] + rule.Gap - Times[rule.To];
                if (delay > 0.0 && _movers[rule.From] != Overtaken)
                {
                    if (rule.To == 0 || IsNearAncestor(rule.To, rule.From) || Overtake(rule.To, rule.From))
                        excess = delay;
                    else
                        Move(due[next], delay, due);
                }
                next++;
            }
            for (int i = firstMove; i < Moved.Count; i++)
                _movers[Moved[i]] = Unmoved;
            if (excess > 0.0)
                Rewind(firstMove, _solvedRules);
            _solvedRules = _rules.Count;
            return excess;
        }

        private void Move(int mover, double delay, List<int> due)
        {
            int point = _rules[mover].To;
            Moved.Add(point);
            _movedFrom.Add(Times[point]);
            _formerParents.Add(_parents[point]);
            Times[point] += delay;
            _parents[point] = _rules[mover].From;
            _movers[point] = mover;
            int index = _newest[point];
            while (index >= 0)
            {
                due.Add(index);
                index = _older[index];
            }
        }

        /// <summary>
        /// Finds a cycle before a point with many rules has moved them all. It looks back one step for each of them.
        /// </summary>
        private bool IsNearAncestor(int point, int source)
        {
            int ancestor = source;
            int index = _newest[point];
            while (index >= 0 && ancestor != point && ancestor != 0)
            {
                ancestor = _parents[ancestor];
                index = _older[index];
            }
            return ancestor == point;
        }

        /// <summary>
        /// What a point has moved will move again with it, and waits till then. True if <c>source</c> is among that.
        /// </summary>
        private bool Overtake(int first, int source)
        {
            var points = new List<int> { first };
            int next = 0;
            while (next < points.Count && points[next] != source)
            {
                int index = _newest[points[next]];
                while (index >= 0)
                {
                    if (_movers[_rules[index].To] == index)
                    {
                        _movers[_rules[index].To] = Overtaken;
                        points.Add(_rules[index].To);
                    }
                    index = _older[index];
                }
                next++;
            }
            return next < points.Count;
        }

        private void Rewind(int moveCount, int ruleCount)
        {
            while (Moved.Count > moveCount)
            {
                Times[Moved[Moved.Count - 1]] = _movedFrom[Moved.Count - 1];
                _parents[Moved[Moved.Count - 1]] = _formerParents[Moved.Count - 1];
                Support.Pop(Moved);
                Support.Pop(_movedFrom);
                Support.Pop(_formerParents);
            }
            while (_rules.Count > ruleCount)
            {
                _newest[_rules[_rules.Count - 1].From] = _older[_rules.Count - 1];
                Support.Pop(_older);
                Support.Pop(_rules);
            }
            _solvedRules = ruleCount;
        }
    }
}
