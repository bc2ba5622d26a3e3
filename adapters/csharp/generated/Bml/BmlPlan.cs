// Generated from mien/bml/BmlPlan.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The blocks that are playing or waiting, and their feedback.</summary>
    internal sealed class BmlPlan
    {
        private const int MostBlocks = 256;
        private const int MostBehaviours = 2048;

        /// <summary>In no order: one that is over gives its place to a new one.</summary>
        public readonly List<BmlBlock> Blocks = new List<BmlBlock>();
        public readonly BmlFeedback Feedback = new BmlFeedback();

        /// <summary>When the last block ends, and when nothing of any block shows.</summary>
        public double End { get; internal set; } = Stage.LongAgo;
        public double Gone { get; internal set; } = Stage.LongAgo;
        internal int _count = 0;

        /// <summary>Numbers a new block, which may be one that cannot be read.</summary>
        public BmlBlock Open(string id, string characterId)
        {
            _count++;
            Feedback.Trim();
            var block = new BmlBlock();
            block.Id = id;
            block.CharacterId = characterId;
            block.Number = _count;
            return block;
        }

        /// <summary>Forgets what is over, gives the outline's warnings, and says whether the block may go on.</summary>
        public bool Admit(BmlBlock block, BmlOutline outline, double now)
        {
            int live = 0;
            int total = outline.Behaviours.Count;
            int end = Blocks.Count;
            for (int i = 0; i < end; i++)
            {
                if (Blocks[i].Number != 0 && Blocks[i].IsOver(now))
                    Blocks[i] = new BmlBlock();
                live += Blocks[i].Number == 0 ? 0 : 1;
                total += Blocks[i].Behaviours.Count;
            }
            foreach (BmlWarning warning in outline.Warnings)
                Feedback.Warn(block, block.Id, warning);
            bool fits = outline.Replaces || (live < MostBlocks && total <= MostBehaviours);
            if (!fits)
                Drop(block, "256 blocks or 2048 behaviours may wait at most");
            return fits && !outline.HasFailed;
        }

        /// <summary>Times a block, and gives its warnings. False if something that it requires has failed.</summary>
        public bool Schedule(BmlBlock block, BmlDocument document, BmlOutline outline)
        {
            var scheduler = new BmlScheduler(block.Id, block.Start);
            foreach (BmlBlock earlier in Blocks)
            {
                if (!earlier.IsReplaced)
                    scheduler.Respect(earlier);
            }
            scheduler.Schedule(block.Behaviours, document, outline);
            foreach (BmlWarning warning in scheduler.Warnings)
                Feedback.Warn(block, block.Id, warning);
            string missing = scheduler.Failure;
            block.End = block.Start;
            foreach (BmlBehaviour behaviour in block.Behaviours)
            {
                foreach (BmlWarning warning in behaviour.Warnings)
                    Feedback.Warn(block, block.Id + ":" + behaviour.Id, warning);
                if (!behaviour.HasFailed)
                    block.End = Support.Max(block.End, behaviour.End());
                else if (behaviour.IsRequired && missing == "")
                    missing = behaviour.Failure;
            }
            if (missing != "")
                Drop(block, "it requires what fails at " + missing);
            return missing == "";
        }

        public void Add(BmlBlock block)
        {
            Feedback.Announce(block);
            End = Support.Max(End, block.End);
            Gone = Support.Max(Gone, block.GoneAt());
            int place = 0;
            while (place < Blocks.Count && Blocks[place].Number != 0)
                place++;
            if (place == Blocks.Count)
                Blocks.Add(new BmlBlock());
            Blocks[place] = block;
        }

        /// <summary>
        /// Ends every block now. What has begun fades out by <c>until</c>, and the rest never begins.
        /// </summary>
        public void Replace(double now, double until)
        {
            var isUnbegun = new List<bool>();
            foreach (BmlBlock block in Blocks)
                isUnbegun.Add(Feedback.IsPending(BmlNews.BlockStart, block));
            var isUnended = new List<bool>();
            foreach (BmlBlock block in Blocks)
                isUnended.Add(Feedback.IsPending(BmlNews.BlockEnd, block));
            Feedback.DropUntold();
            for (int i = 0; i < Blocks.Count; i++)
            {
                if (isUnbegun[i])
                    Feedback.Progress(BmlNews.BlockStart, Blocks[i], now, BmlFeedback.AtOnce);
                if (isUnended[i])
                    Feedback.Progress(BmlNews.BlockEnd, Blocks[i], now, BmlFeedback.AtOnce);
                Blocks[i].IsReplaced = true;
                Blocks[i].End = Support.Min(Blocks[i].End, now);
                foreach (BmlBehaviour behaviour in Blocks[i].Behaviours)
                {
                    behaviour.Cut(now, until);
                    behaviour.HasFailed = behaviour.HasFailed || behaviour.Reached == 0;
                }
            }
            End = Support.Min(End, now);
            FindGone();
        }

        /// <summary>Fades the shifts of a kind out, as a new one comes in.</summary>
        public void CutShifts(BmlKind kind, double from, double until)
        {
            foreach (BmlBlock block in Blocks)
            {
                foreach (BmlBehaviour behaviour in block.Behaviours)
                {
                    if (behaviour.IsShift && behaviour.Kind == kind && behaviour.Reached > 0)
                        behaviour.Cut(from, until);
                }
            }
            FindGone();
        }

        /// <summary>
        /// Starts a walk from where the last one planned will end, facing the way that one went; or else from here.
        /// </summary>
        public void PlaceWalk(BmlBehaviour walk, BmlBlock block, Stage stage)
        {
            walk.Origin = stage.Root.Position;
            walk.Yaw = stage.Root.Rotation.Forward().Yaw();
            double latest = stage.Now;
            foreach (BmlBlock earlier in Blocks)
            {
                foreach (BmlBehaviour other in earlier.Behaviours)
                {
                    if (!earlier.IsReplaced && other.End() > latest && ContinueWalk(walk, other))
                        latest = other.End();
                }
            }
            foreach (BmlBehaviour other in block.Behaviours)
                ContinueWalk(walk, other);
        }

        private static bool ContinueWalk(BmlBehaviour walk, BmlBehaviour other)
        {
            if (other.Kind != BmlKind.Locomotion || other.HasFailed)
                return false;
            walk.Origin = other.Target.WithY(walk.Origin.Y);
            walk.Yaw = other.Target.Minus(other.Origin).Yaw();
            return true;
        }

        private void Drop(BmlBlock block, string cause)
            => Feedback.Warn(block, block.Id, new BmlWarning(BmlWarning.Schedule, "the block is dropped: " + cause));

        private void FindGone()
        {
            Gone = Stage.LongAgo;
            foreach (BmlBlock block in Blocks)
                Gone = Support.Max(Gone, block.GoneAt());
        }
    }
}
