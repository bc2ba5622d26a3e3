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
        private readonly BmlTurns _turns = new BmlTurns();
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
                    _turns.Respect(ClaimOf(behaviour, -1, first));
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
            var ties = new List<BmlTie>();
            for (int pass = 0; pass < 2; pass++)
            {
                bool isRequired = pass == 0;
                for (int i = 0; i < all.Count; i++)
                {
                    if (all[i].IsRequired == isRequired)
                        ties.Add(AttributesOf(all[i], i, document));
                }
                foreach (int constraint in outline.Constraints)
                {
                    if (outline.Required.Contains(constraint) == isRequired)
                        ties.Add(ConstraintAt(document, constraint, isRequired));
                }
            }
            Take(ties, 0, ties.Count, all, document);

            // Gestures hang on speech, so speech is put in order first.
            for (int pass = 0; pass < 2; pass++)
            {
                for (int i = 0; i < all.Count; i++)
                {
                    if (all[i].Parts != 0 && !all[i].HasFailed && (all[i].Parts <= BmlBehaviour.Legs) == (pass == 0))
                        _turns.MakeRoom(ClaimOf(all[i], i, firsts[i]), all, document, _network);
                }
            }
            for (int pass = 0; pass < 2; pass++)
            {
                var wishes = new List<BmlRule>();
                foreach (BmlBehaviour behaviour in all)
                    Relax(behaviour, document.Elements[behaviour.Element], pass == 0, wishes);
                _network.Prefer(wishes, 0, wishes.Count);
            }
            foreach (BmlBehaviour behaviour in all)
                Settle(behaviour);
        }

        private void Lay(BmlBehaviour behaviour)
        {
            behaviour.Point = _network.AddPoint(true);
            for (int i = 0; i < behaviour.Spans.Count; i++)
            {
                BmlSpan span = behaviour.Spans[i];
                int point = _network.AddPoint(i == behaviour.Spans.Count - 1);
                _network.Demand(point - 1, point, BmlNetwork.Milliseconds(span.Least));
                _network.Demand(point, point - 1, -BmlNetwork.Milliseconds(span.Most));
            }
            for (int sync = 0; sync < behaviour.Syncs.Count; sync++)
                _references.Add(_blockId, behaviour.Id, behaviour.Syncs[sync],
                    new BmlMoment(behaviour.Point + sync, 0.0));
            _network.Demand(behaviour.Point + behaviour.Spans.Count, 0, -BmlNetwork.Milliseconds(BmlSpan.Longest));
        }

        private BmlTie AttributesOf(BmlBehaviour behaviour, int index, BmlDocument document)
        {
            var tie = new BmlTie(index, behaviour.Element, behaviour.IsRequired);
            foreach (XmlAttribute attribute in document.Elements[behaviour.Element].Attributes)
            {
                int sync = behaviour.Syncs.IndexOf(attribute.Key);
                if (sync < 0)
                    continue;
                var own = new BmlMoment(behaviour.Point + sync, 0.0);
                BmlMoment moment = _references.Resolve(_blockId, attribute.Value);
                tie.Add(attribute.Key, attribute.Value, own, moment);
                tie.Add(attribute.Key, attribute.Value, moment, own);
            }
            return tie;
        }

        private BmlTie ConstraintAt(BmlDocument document, int index, bool isRequired)
        {
            BmlElement element = document.Elements[index];
            var refs = new List<string>();
            if (element.Name != "synchronize" || element.Value("ref", "") != "")
                refs.Add(element.Value("ref", ""));
            foreach (int child in document.Children(index))
                refs.Add(document.Elements[child].Name == "sync" ? document.Elements[child].Value("ref", "") : "");
            var tie = new BmlTie(-1, index, isRequired);
            BmlMoment pivot = BmlMoment.Unknown;
            for (int i = 0; i < refs.Count; i++)
            {
                BmlMoment moment = _references.Resolve(_blockId, refs[i]);
                pivot = i == 0 ? moment : pivot;
                if (element.Name != "before")
                    tie.Add("ref", refs[i], pivot, moment);
                if (element.Name != "after")
                    tie.Add("ref", refs[i], moment, pivot);
            }
            return tie;
        }

        /// <summary>
        /// Takes the ties from <c>first</c> up to <c>end</c> in turn; or all at once, if none of them fails.
        /// </summary>
        private void Take(List<BmlTie> ties, int first, int end, List<BmlBehaviour> all, BmlDocument document)
        {
            var rules = new List<BmlRule>();
            for (int i = first; i < end; i++)
            {
                foreach (BmlRule rule in ties[i].Rules)
                    rules.Add(rule);
            }
            if (_network.OrderAll(rules))
                return;
            if (end - first > 1)
            {
                Take(ties, first, (first + end) >> 1, all, document);
                Take(ties, (first + end) >> 1, end, all, document);
                return;
            }
            BmlTie tie = ties[first];
            string cause = tie.Blame(_network);
            if (tie.Behaviour >= 0)
            {
                all[tie.Behaviour].Fail(BmlWarning.Schedule, document.Elements[tie.Element], cause);
            }
            else
            {
                Warnings.Add(new BmlWarning(BmlWarning.Schedule, document.Elements[tie.Element].Located(cause)));
                Failure = tie.IsRequired ? Warnings[Warnings.Count - 1].Text : Failure;
            }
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

        /// <summary>Wishes each stretch between anchors toward its natural length, from below or from above.</summary>
        private void Relax(BmlBehaviour behaviour, BmlElement element, bool isGrowing, List<BmlRule> wishes)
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
                if (_network.IsAnchor[to])
                {
                    wishes.Add(isGrowing ? new BmlRule(from, to, natural) : new BmlRule(to, from, -natural));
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
                if (_network.IsAnchor[behaviour.Point + to])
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
