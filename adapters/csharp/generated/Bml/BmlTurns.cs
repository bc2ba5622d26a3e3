// Generated from mien/bml/BmlTurns.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Makes behaviours that need the same part of the body take turns.</summary>
    internal sealed class BmlTurns
    {
        /// <summary>The parts that behaviours have been given so far, in earlier blocks and then in this one.</summary>
        private readonly List<BmlClaim> _claims = new List<BmlClaim>();

        /// <summary>
        /// For each claim, how many of the first are kept wholly apart from it by the rules, if they share a part.
        /// </summary>
        private readonly List<int> _apart = new List<int>();

        /// <summary>Whether each point of the network is the start of a claim.</summary>
        private readonly List<bool> _isStart = new List<bool>();

        /// <summary>Takes note of a claim of an earlier block, which never moves.</summary>
        public void Respect(BmlClaim claim)
        {
            _claims.Add(claim);
            _apart.Add(0);
        }

        /// <summary>
        /// Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails.
        /// </summary>
        public void MakeRoom(BmlClaim claim, List<BmlBehaviour> all, BmlDocument document, BmlNetwork network)
        {
            while (_isStart.Count < network.Times.Count)
                _isStart.Add(false);
            _apart.Add(_claims.Count);
            Place(claim, 0, _claims.Count, all, document, network);
            if (all[claim.Index].HasFailed)
            {
                Support.Pop(_apart);
            }
            else
            {
                _claims.Add(claim);
                _isStart[claim.Start.Point] = true;
            }
        }

        /// <summary>
        /// Settles with the claims from <c>first</c> up to <c>end</c> in turn; or all at once, where that comes to the
        /// same.
        /// </summary>
        private void Place(BmlClaim claim, int first, int end, List<BmlBehaviour> all, BmlDocument document,
            BmlNetwork network)
        {
            if (all[claim.Index].HasFailed || SlotIn(claim, first, end, all, network))
                return;
            if (end - first == 1)
            {
                Contest(claim, first, all, document, network);
            }
            else
            {
                Place(claim, first, (first + end) >> 1, all, document, network);
                Place(claim, (first + end) >> 1, end, all, document, network);
            }
        }

        /// <summary>
        /// Foresees each <c>Contest</c>, supposing that no rival moves or is overlapped. If not so, it changes nothing.
        /// </summary>
        private bool SlotIn(BmlClaim claim, int first, int end, List<BmlBehaviour> all, BmlNetwork network)
        {
            var leaders = new List<int>();
            var followers = new List<int>();
            double yields = network.TimeOf(claim.Yields);
            for (int i = first; i < end; i++)
            {
                BmlClaim other = _claims[i];
                if ((claim.Parts & other.Parts) == 0 || (other.Index >= 0 && all[other.Index].HasFailed))
                    continue;
                if (yields < network.TimeOf(other.Start))
                {
                    followers.Add(i);
                }
                else
                {
                    leaders.Add(i);
                    yields = Support.Max(yields, network.TimeOf(other.Release));
                }
            }
            var wanted = new List<BmlRule>();
            foreach (int i in Nearest(leaders, true, network))
                wanted.Add(BmlNetwork.Between(_claims[i].Release, claim.Start));
            List<int> next = Nearest(followers, false, network);
            foreach (int i in next)
                wanted.Add(BmlNetwork.Between(claim.Release, _claims[i].Start));
            network.Keep();
            bool holds = network.DemandAll(wanted);
            foreach (int point in network.Moved)
                holds = holds && !_isStart[point];
            foreach (int i in next)
                holds = holds && network.TimeOf(claim.Yields) < network.TimeOf(_claims[i].Start);
            if (holds)
                network.Anchor(wanted);
            else
                network.Undo();
            return holds;
        }

        /// <summary>
        /// Leaves out claims that the rules keep before a later one, or else after an earlier one: they need no more.
        /// </summary>
        private List<int> Nearest(List<int> rivals, bool isLatest, BmlNetwork network)
        {
            var found = new List<int>();
            foreach (int i in rivals)
            {
                BmlClaim claim = _claims[i];
                bool isNeeded = true;
                while (isNeeded && found.Count > 0 && found[found.Count - 1] < _apart[i])
                {
                    BmlClaim other = _claims[found[found.Count - 1]];
                    double lead = network.TimeOf(claim.Start) - network.TimeOf(other.Start);
                    if ((claim.Parts & other.Parts) == 0 || lead == 0.0)
                        break;
                    isNeeded = (lead > 0.0) == isLatest;
                    if (isNeeded)
                        Support.Pop(found);
                }
                if (isNeeded)
                    found.Add(i);
            }
            return found;
        }

        private void Contest(BmlClaim claim, int rival, List<BmlBehaviour> all, BmlDocument document,
            BmlNetwork network)
        {
            BmlClaim other = _claims[rival];
            bool isAhead = network.TimeOf(claim.Yields) < network.TimeOf(other.Start);
            if (Follow(isAhead ? claim : other, isAhead ? other : claim, rival, network))
                return;
            if (Follow(isAhead ? other : claim, isAhead ? claim : other, rival, network))
                return;
            bool wins = other.Index >= 0 && all[claim.Index].IsRequired && !all[other.Index].IsRequired;
            int loser = wins ? other.Index : claim.Index;
            string winner = Problem.Quote(wins ? claim.Id : other.Id);
            all[loser].Fail(BmlWarning.Schedule, document.Elements[all[loser].Element],
                "it needs the same part of the body as " + winner + ", at the same time");
        }

        /// <summary>
        /// Starts one behaviour once another has let go; or failing that, once it may be taken over from.
        /// </summary>
        private bool Follow(BmlClaim leader, BmlClaim follower, int rival, BmlNetwork network)
        {
            if (network.Order(leader.Release, follower.Start))
                return true;
            if (!network.Order(leader.Yields, follower.Start))
                return false;
            if (rival < _apart[_claims.Count])
                _apart[_claims.Count] = rival;
            return true;
        }
    }
}
