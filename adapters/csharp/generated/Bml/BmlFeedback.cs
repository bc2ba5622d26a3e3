// Generated from mien/bml/BmlFeedback.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The standard's feedback. It is all written when a block is scheduled, so that telling it allocates nothing.
    /// </summary>
    internal sealed class BmlFeedback
    {
        /// <summary>The time of an answer to a command, which is told before anything that waits for a tick.</summary>
        public const double AtOnce = -1.0;
        private const int MostUncollected = 4096;
        private const string Namespace = "http://www.bml-initiative.org/bml/bml-1.0";

        /// <summary>The first warning about the latest request, or "".</summary>
        public string Problem = "";

        /// <summary>In order of time. The first <c>Told</c> have had their events.</summary>
        internal readonly List<BmlMessage> _messages = new List<BmlMessage>();

        /// <summary>The tickets of the warnings that have not been withdrawn.</summary>
        internal readonly List<int> _open = new List<int>();
        internal int _told = 0;
        internal int _tickets = 0;

        /// <summary><c>id</c> is the block's, or a behaviour's with the block's in front.</summary>
        public void Warn(BmlBlock block, string id, BmlWarning warning)
        {
            Problem = Problem == "" ? warning.Text : Problem;
            Add(BmlNews.Warning, block, AtOnce, WarningText(block, id, warning));
        }

        /// <summary>Writes a block's prediction and all its progress.</summary>
        public void Announce(BmlBlock block)
        {
            string predicted = "<bml" + Text("id", block.Id) + Number("globalStart", block.Start)
                + Number("globalEnd", block.End) + "/>";
            for (int i = 0; i < block.Behaviours.Count; i++)
            {
                if (!block.Behaviours[i].HasFailed)
                    predicted += Prediction(block, block.Behaviours[i]);
            }
            string xml = Head("predictionFeedback", block) + ">" + predicted + "</predictionFeedback>";
            Add(BmlNews.Prediction, block, AtOnce, xml);
            Progress(BmlNews.BlockStart, block, block.Start, block.Start);
            int first = _messages.Count;
            for (int i = 0; i < block.Behaviours.Count; i++)
            {
                if (!block.Behaviours[i].HasFailed)
                    PushSyncs(block, i);
            }
            Sort(first, _messages.Count);
            Merge(_told, first, _messages.Count);
            Progress(BmlNews.BlockEnd, block, block.End, block.End);
        }

        public void Progress(BmlNews code, BmlBlock block, double time, double due)
        {
            string id = block.Id + (code == BmlNews.BlockStart ? ":start" : ":end");
            Add(code, block, due, Head("blockProgress", block) + Text("id", id) + Number("globalTime", time) + "/>");
        }

        /// <summary>Reports what is due before <c>horizon</c>.</summary>
        public void Tell(EventQueue events, double now, double horizon)
        {
            while (_told < _messages.Count && _messages[_told].Time <= horizon)
            {
                if (Stands(_told))
                    events.Add((int)_messages[_told].Code, now, _messages[_told].Value);
                _told++;
            }
        }

        /// <summary>Takes back the warning that waited for a behaviour's end.</summary>
        public void Withdraw(int ticket)
        {
            int place = _open.IndexOf(ticket);
            if (place >= 0)
            {
                _open[place] = _open[_open.Count - 1];
                Support.Pop(_open);
            }
        }

        public bool IsPending(BmlNews code, BmlBlock block)
        {
            for (int i = _told; i < _messages.Count; i++)
            {
                if (_messages[i].Code == code && _messages[i].Value == block.Number)
                    return true;
            }
            return false;
        }

        public void DropUntold()
        {
            while (_messages.Count > _told)
            {
                Withdraw(_messages[_messages.Count - 1].Ticket);
                Support.Pop(_messages);
            }
        }

        /// <summary>Removes what has been told, and returns its texts.</summary>
        public List<string> Collect()
        {
            var texts = new List<string>();
            for (int i = 0; i < _told; i++)
            {
                if (Stands(i))
                    texts.Add(_messages[i].Xml);
            }
            Forget(_told);
            return texts;
        }

        /// <summary>Keeps a host that never collects from filling the memory.</summary>
        public void Trim()
        {
            if (_told > MostUncollected)
                Forget(_told - MostUncollected);
        }

        private bool Stands(int index) => _messages[index].Ticket == 0 || _open.Contains(_messages[index].Ticket);

        private void Forget(int count)
        {
            for (int i = 0; i < count; i++)
                Withdraw(_messages[i].Ticket);
            int end = _messages.Count;
            for (int i = count; i < end; i++)
                _messages[i - count] = _messages[i];
            for (int item = 0; item < count; item++)
                Support.Pop(_messages);
            _told -= count;
        }

        private void PushSyncs(BmlBlock block, int index)
        {
            BmlBehaviour behaviour = block.Behaviours[index];
            string id = block.Id + ":" + behaviour.Id;
            if (behaviour.Kind == BmlKind.Speech || behaviour.Kind == BmlKind.Locomotion)
            {
                _tickets++;
                behaviour.Ticket = _tickets;
                _open.Add(_tickets);
                var late = new BmlWarning(BmlWarning.Schedule, "it was interrupted or held up, and is not complete");
                string xml = WarningText(block, id, late);
                _messages.Add(new BmlMessage(BmlNews.Warning, block.Number, behaviour.End(), xml, _tickets));
            }
            for (int i = 0; i < behaviour.Syncs.Count; i++)
            {
                double time = behaviour.Times[i];
                string xml = Head("syncPointProgress", block) + Text("id", id + ":" + behaviour.Syncs[i])
                    + Number("time", time - block.Start) + Number("globalTime", time) + "/>";
                _messages.Add(new BmlMessage(BmlNews.SyncPoint, block.Number, time, xml, 0));
            }
        }

        private void Add(BmlNews code, BmlBlock block, double time, string xml)
        {
            _messages.Add(new BmlMessage(code, block.Number, time, xml, 0));
            Merge(_told, _messages.Count - 1, _messages.Count);
        }

        private void Sort(int first, int end)
        {
            int middle = (first + end) >> 1;
            if (middle > first)
            {
                Sort(first, middle);
                Sort(middle, end);
                Merge(first, middle, end);
            }
        }

        /// <summary>
        /// Joins two runs of messages that are each in order. Those of the same time keep their order.
        /// </summary>
        private void Merge(int first, int middle, int end)
        {
            var late = new List<BmlMessage>();
            for (int i = middle; i < end; i++)
                late.Add(_messages[i]);
            int early = middle;
            while (late.Count > 0)
            {
                int place = early + late.Count - 1;
                if (early > first && _messages[early - 1].Time > late[late.Count - 1].Time)
                {
                    early--;
                    _messages[place] = _messages[early];
                }
                else
                {
                    _messages[place] = late[late.Count - 1];
                    Support.Pop(late);
                }
            }
        }

        private static string Prediction(BmlBlock block, BmlBehaviour behaviour)
        {
            string xml = "<" + behaviour.Tag + Text("id", block.Id + ":" + behaviour.Id) + behaviour.Echo;
            string spoken = "";
            for (int i = 0; i < behaviour.Syncs.Count; i++)
            {
                double time = behaviour.Times[i] - block.Start;
                if (i > 0 && i < behaviour.Runs.Count)
                    spoken += "<sync" + Text("id", behaviour.Syncs[i]) + Number("time", time) + "/>";
                else
                    xml += Number(behaviour.Syncs[i], time);
                spoken += i < behaviour.Runs.Count ? XmlTokens.Escape(behaviour.Runs[i]) : "";
            }
            return xml + (behaviour.Kind == BmlKind.Speech ? "><text>" + spoken + "</text></speech>" : "/>");
        }

        private static string WarningText(BmlBlock block, string id, BmlWarning warning)
            => Head("warningFeedback", block) + Text("id", id) + Text("type", warning.Type) + ">"
            + XmlTokens.Escape(warning.Text) + "</warningFeedback>";

        private static string Head(string name, BmlBlock block)
        {
            string character = block.CharacterId == "" ? "" : Text("characterId", block.CharacterId);
            return "<" + name + Text("xmlns", Namespace) + character;
        }

        public static string Text(string key, string value) => " " + key + "=\"" + XmlTokens.Escape(value) + "\"";

        private static string Number(string key, double seconds)
            => Text(key, NumberText.Format(BmlNetwork.Milliseconds(seconds) / 1000.0));
    }
}
