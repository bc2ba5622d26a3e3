// Generated from mien/bml/BmlScheduler.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Times one block's behaviours. It takes the constraints in turn, the required ones first; then keeps behaviours
    /// off each other's parts; then gives each as natural a length as is left. Everything comes as early as it can.
    ///
    /// Earlier blocks never move.
    /// </summary>
    internal sealed class BmlScheduler
    {
        /// <summary>What is wrong with the block's <c>constraint</c> elements.</summary>
        public readonly List<BmlWarning> Warnings = new List<BmlWarning>();

        /// <summary>Why a required constraint could not be met, or "".</summary>
        public string Failure { get; private set; } = "";
        private readonly BmlNetwork _network = new BmlNetwork();

        /// <summary>Whether anything refers to a point. The others are spaced out between those afterwards.</summary>
        private readonly List<bool> _isAnchor = new List<bool> { true };

        /// <summary>The parts that behaviours have been given so far, in this block and in earlier ones.</summary>
        private readonly List<BmlClaim> _claims = new List<BmlClaim>();
        private readonly BmlReferences _references = new BmlReferences();
        private readonly string _blockId;
        private readonly double _start;

        public BmlScheduler(string blockId, double start)
        {
            _blockId = blockId;
            _start = start;
        }

        /// <summary>Takes note of a block that is playing or waiting.</summary>
        public void Respect(BmlBlock block)
        {
            foreach (BmlBehaviour behaviour in block.Behaviours)
            {
                int first = _references.Moments.Count;
                for (int sync = 0; sync < behaviour.Syncs.Count; sync++)
                {
                    var moment = new BmlMoment(0, BmlNetwork.Milliseconds(behaviour.Times[sync] - _start));
                    _references.Add(block.Id, behaviour.Id, behaviour.Syncs[sync], moment);
                }
                if (behaviour.Parts != 0 && !behaviour.HasFailed && behaviour.End() > _start)
                    _claims.Add(ClaimOf(behaviour, -1, first));
            }
        }

        public void Schedule(List<BmlBehaviour> all, BmlDocument document, BmlOutline outline)
        {
            var firsts = new List<int>();
            foreach (BmlBehaviour behaviour in all)
            {
                firsts.Add(_references.Moments.Count);
                Lay(behaviour);
            }
            for (int pass = 0; pass < 2; pass++)
            {
                bool isRequired = pass == 0;
                foreach (BmlBehaviour behaviour in all)
                {
                    if (behaviour.IsRequired == isRequired)
                        Bind(behaviour, document.Elements[behaviour.Element]);
                }
                foreach (int constraint in outline.Constraints)
                {
                    if (outline.Required.Contains(constraint) == isRequired)
                        Constrain(document, constraint, isRequired);
                }
            }

            // Gestures hang on speech, so speech is put in order first.
            for (int pass = 0; pass < 2; pass++)
            {
                for (int i = 0; i < all.Count; i++)
                {
                    if (all[i].Parts != 0 && !all[i].HasFailed && (all[i].Parts <= BmlBehaviour.Legs) == (pass == 0))
                        MakeRoom(all, ClaimOf(all[i], i, firsts[i]), document);
                }
            }
            for (int pass = 0; pass < 2; pass++)
            {
                foreach (BmlBehaviour behaviour in all)
                    Relax(behaviour, document.Elements[behaviour.Element], pass == 0);
            }
            foreach (BmlBehaviour behaviour in all)
                Settle(behaviour);
        }

        private void Lay(BmlBehaviour behaviour)
        {
            behaviour.Point = _network.AddPoint();
            _isAnchor.Add(true);
            foreach (BmlSpan span in behaviour.Spans)
            {
                int point = _network.AddPoint();
                _isAnchor.Add(false);
                _network.Demand(point - 1, point, BmlNetwork.Milliseconds(span.Least));
                _network.Demand(point, point - 1, -BmlNetwork.Milliseconds(span.Most));
            }
            for (int sync = 0; sync < behaviour.Syncs.Count; sync++)
                _references.Add(_blockId, behaviour.Id, behaviour.Syncs[sync],
                    new BmlMoment(behaviour.Point + sync, 0.0));
            _isAnchor[_isAnchor.Count - 1] = true;
            _network.Demand(_isAnchor.Count - 1, 0, -BmlNetwork.Milliseconds(BmlSpan.Longest));
        }

        /// <summary>Takes a behaviour's own sync attributes: all of them, or none.</summary>
        private void Bind(BmlBehaviour behaviour, BmlElement element)
        {
            _network.Keep();
            foreach (XmlAttribute attribute in element.Attributes)
            {
                int sync = behaviour.Syncs.IndexOf(attribute.Key);
                if (sync < 0)
                    continue;
                BmlMoment moment = _references.Resolve(_blockId, attribute.Value);
                if (!Equate(new BmlMoment(behaviour.Point + sync, 0.0), moment))
                {
                    _network.Undo();
                    behaviour.Fail(BmlWarning.Schedule, element, Why(attribute.Key, attribute.Value, moment));
                    return;
                }
            }
        }

        /// <summary>Takes one <c>synchronize</c>, <c>Before</c> or <c>After</c>.</summary>
        private void Constrain(BmlDocument document, int index, bool isRequired)
        {
            BmlElement element = document.Elements[index];
            var refs = new List<string>();
            if (element.Name != "synchronize" || element.Value("ref", "") != "")
                refs.Add(element.Value("ref", ""));
            foreach (int child in document.Children(index))
                refs.Add(document.Elements[child].Name == "sync" ? document.Elements[child].Value("ref", "") : "");
            _network.Keep();
            BmlMoment pivot = BmlMoment.Unknown;
            for (int i = 0; i < refs.Count; i++)
            {
                BmlMoment moment = _references.Resolve(_blockId, refs[i]);
                pivot = i == 0 ? moment : pivot;
                bool holds = element.Name == "before" ? Order(moment, pivot) : element.Name == "after"
                    ? Order(pivot, moment) : Equate(pivot, moment);
                if (!holds)
                {
                    _network.Undo();
                    Warnings.Add(new BmlWarning(BmlWarning.Schedule, element.Located(Why("ref", refs[i], moment))));
                    Failure = isRequired ? Warnings[Warnings.Count - 1].Text : Failure;
                    return;
                }
            }
        }

        private static string Why(string key, string reference, BmlMoment moment)
            => key + "=" + Problem.Quote(reference)
            + (moment.Point < 0 ? " is neither a time nor a known sync point"
            : " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");

        private bool Order(BmlMoment earlier, BmlMoment later)
        {
            if (earlier.Point < 0 || later.Point < 0
                || !_network.Demand(earlier.Point, later.Point, earlier.Offset - later.Offset))
            {
                return false;
            }
            _isAnchor[earlier.Point] = true;
            _isAnchor[later.Point] = true;
            return true;
        }

        private bool Equate(BmlMoment one, BmlMoment other)
        {
            if (!Order(one, other))
                return false;
            return Order(other, one);
        }

        /// <summary><c>first</c> is the place of its start among the references.</summary>
        private BmlClaim ClaimOf(BmlBehaviour behaviour, int index, int first)
        {
            // Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a
            // walk.
            int last = behaviour.Syncs.Count - 1;
            int yields = behaviour.Parts <= BmlBehaviour.Legs ? last : last >> 1;
            List<BmlMoment> moments = _references.Moments;
            return new BmlClaim(behaviour.Id, index, behaviour.Parts, moments[first], moments[first + yields],
                moments[first + behaviour.ReleasePoint()]);
        }

        /// <summary>
        /// Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails.
        /// </summary>
        private void MakeRoom(List<BmlBehaviour> all, BmlClaim claim, BmlDocument document)
        {
            for (int i = 0; i < _claims.Count; i++)
            {
                BmlClaim other = _claims[i];
                if ((claim.Parts & other.Parts) == 0 || (other.Index >= 0 && all[other.Index].HasFailed))
                    continue;
                bool isAhead = TimeOf(claim.Yields) < TimeOf(other.Start);
                if (Follow(isAhead ? claim : other, isAhead ? other : claim))
                    continue;
                if (Follow(isAhead ? other : claim, isAhead ? claim : other))
                    continue;
                bool wins = other.Index >= 0 && all[claim.Index].IsRequired && !all[other.Index].IsRequired;
                int loser = wins ? other.Index : claim.Index;
                string winner = Problem.Quote(wins ? claim.Id : other.Id);
                all[loser].Fail(BmlWarning.Schedule, document.Elements[all[loser].Element],
                    "it needs the same part of the body as " + winner + ", at the same time");
                if (!wins)
                    return;
            }
            _claims.Add(claim);
        }

        /// <summary>
        /// Starts one behaviour once another has let go; or failing that, once it may be taken over from.
        /// </summary>
        private bool Follow(BmlClaim leader, BmlClaim follower)
        {
            if (Order(leader.Release, follower.Start))
                return true;
            return Order(leader.Yields, follower.Start);
        }

        private double TimeOf(BmlMoment moment) => _network.Times[moment.Point] + moment.Offset;

        /// <summary>Brings each stretch between anchors toward its natural length, from below or from above.</summary>
        private void Relax(BmlBehaviour behaviour, BmlElement element, bool isGrowing)
        {
            // A smile that is told to end with a short line must not delay the line, to be held for longer.
            bool isHoldGiven = false;
            foreach (XmlAttribute attribute in element.Attributes)
                isHoldGiven = isHoldGiven || behaviour.Syncs.IndexOf(attribute.Key) > behaviour.Hold;
            int from = behaviour.Point;
            double natural = 0.0;
            for (int i = 0; i < behaviour.Spans.Count; i++)
            {
                int to = behaviour.Point + i + 1;
                if (!(isGrowing && isHoldGiven && i == behaviour.Hold))
                    natural += BmlNetwork.Milliseconds(behaviour.Spans[i].Natural);
                if (_isAnchor[to])
                {
                    _network.Prefer(isGrowing ? from : to, isGrowing ? to : from, isGrowing ? natural : -natural);
                    from = to;
                    natural = 0.0;
                }
            }
        }

        private void Settle(BmlBehaviour behaviour)
        {
            int from = 0;
            behaviour.Times.Add(_start + _network.Times[behaviour.Point] / 1000.0);
            for (int to = 1; to < behaviour.Syncs.Count; to++)
            {
                if (_isAnchor[behaviour.Point + to])
                {
                    Spread(behaviour, from, to, _start + _network.Times[behaviour.Point + to] / 1000.0);
                    from = to;
                }
            }
        }

        /// <summary>
        /// Times the sync points up to an anchor. The hold gives or takes the difference, unless little would be left.
        /// </summary>
        private static void Spread(BmlBehaviour behaviour, int from, int to, double until)
        {
            double spare = until - behaviour.Times[from];
            for (int i = from; i < to; i++)
                spare -= behaviour.Spans[i].Natural;
            bool isHolding = behaviour.Hold >= from && behaviour.Hold < to;
            bool isHoldEnough = isHolding && spare > -0.7 * behaviour.Spans[behaviour.Hold].Natural;
            var shares = new List<double>();
            double total = 0.0;
            for (int i = from; i < to; i++)
            {
                BmlSpan span = behaviour.Spans[i];
                double growth = !isHolding ? span.Natural : i == behaviour.Hold ? 1.0 : 0.0;
                shares.Add(spare < 0.0 && !isHoldEnough ? span.Natural - span.Least : growth);
                total += shares[i - from];
            }
            for (int i = from; i < to - 1; i++)
            {
                double length = behaviour.Spans[i].Natural + (total > 0.0 ? spare * shares[i - from] / total : 0.0);
                behaviour.Times.Add(Support.Min(behaviour.Times[i] + Support.Max(length, 0.0), until));
            }
            behaviour.Times.Add(until);
        }
    }
}
