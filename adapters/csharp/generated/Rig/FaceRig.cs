// Generated from mien/rig/FaceRig.hx. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>Turns the face's channels and expressions into the weights of an avatar's shapes.</summary>
    internal sealed class FaceRig
    {
        public string Speech { get; private set; } = "none";
        private readonly List<Drive> _channels = new List<Drive>();
        private readonly List<Drive> _expressions = new List<Drive>();

        /// <summary>
        /// The drives by which a host's own weight for a shape can be read as a channel, and those of every other
        /// shape.
        /// </summary>
        private readonly List<Drive> _direct = new List<Drive>();
        private readonly List<Drive> _indirect = new List<Drive>();

        /// <summary>
        /// Returns what is wrong with the map, or "". With <c>turnsEyes</c>, the eyeLook channels are left out.
        /// </summary>
        public string Build(Avatar avatar, RigMap map, bool turnsEyes, bool hasJaw)
        {
            var links = new List<Link>();
            foreach (Link link in map.Face)
                links.Add(new Link(link.Ours, link.Theirs, ShareOf(link, map)));
            foreach (Link link in map.Approximated)
                links.Add(link);
            var spoken = new List<string>();
            bool opensJaw = false;
            foreach (Link link in links)
            {
                if (!(Array.IndexOf(Names.Channel, link.Ours) >= 0))
                    return Json.Quoted(link.Ours) + " is no channel";
                if (Array.IndexOf(Names.Channel, link.Ours) >= (int)Channel.VisemePP + 0)
                    spoken.Add(link.Theirs);
                opensJaw = opensJaw || link.Ours == "jawOpen";
            }
            string best = spoken.Count > 0 ? "visemes" : opensJaw ? "arkit" : hasJaw ? "jaw" : "none";
            Speech = map.Speech == "" || map.Speech == "none" ? best : map.Speech;

            for (int index = 0; index < links.Count; index++)
            {
                Link link = links[index];
                Channel channel = (Channel)Array.IndexOf(Names.Channel, link.Ours);
                int part = Part.OfChannel(channel);
                bool isViseme = (int)channel >= (int)Channel.VisemeSil;
                if (!avatar.ShapeNames.Contains(link.Theirs))
                    return Missing(avatar, link);
                if ((isViseme && Speech != "visemes") || (part == Part.Eyes && turnsEyes))
                    continue;
                bool opensMouth = !isViseme && spoken.Contains(link.Theirs);
                _channels.Add(new Drive((int)channel, avatar.ShapeNames.IndexOf(link.Theirs), link.Weight, opensMouth,
                    false));
                if (index < map.Face.Count && !isViseme && !opensMouth)
                    _direct.Add(_channels[_channels.Count - 1]);
            }
            foreach (Link link in map.Expressions)
            {
                if (!avatar.ShapeNames.Contains(link.Theirs))
                    return Missing(avatar, link);

                // VRoid keeps the brows, eyes and mouth of an emotion apart. Any other shape may hold all three.
                var words = new Words(link.Theirs);
                bool isBrows = words.All.Contains("brw");
                bool movesLips = !isBrows && !words.All.Contains("eye");
                bool movesLids = !isBrows && !words.All.Contains("mth");
                int shape = avatar.ShapeNames.IndexOf(link.Theirs);
                _expressions.Add(new Drive(Noise.HashText(0, link.Ours), shape, link.Weight, movesLips, movesLids));
            }
            FindIndirect();
            return "";
        }

        private void FindIndirect()
        {
            var taken = new List<int>();
            foreach (Drive drive in _direct)
                taken.Add(drive.Shape);
            foreach (Drive drive in _channels)
            {
                bool isMouth = Part.OfChannel((Channel)drive.Source) == Part.Mouth;
                if (!taken.Contains(drive.Shape))
                    _indirect.Add(new Drive(drive.Source, drive.Shape, drive.Weight, isMouth, false));
            }
            foreach (Drive drive in _expressions)
            {
                if (!taken.Contains(drive.Shape))
                    _indirect.Add(drive);
            }
        }

        /// <summary>A shape for both sides, such as one blink for two eyes, is driven by each side in part.</summary>
        private static double ShareOf(Link link, RigMap map)
        {
            int sharers = 0;
            foreach (Link other in map.Face)
                sharers += other.Theirs == link.Theirs && new Words(other.Ours).Side() != "" ? 1 : 0;
            return new Words(link.Ours).Side() == "" ? 1.0 : 1.0 / sharers;
        }

        private static string Missing(Avatar avatar, Link link)
        {
            string hint = Nearest.Hint(link.Theirs, avatar.ShapeNames);
            return "the rig map's " + Json.Quoted(link.Ours) + " names a shape that the avatar lacks, "
                + Json.Quoted(link.Theirs) + hint;
        }

        public bool IsEmpty() => _channels.Count + _expressions.Count == 0;

        public bool Uses(Channel channel)
        {
            foreach (Drive drive in _channels)
            {
                if (drive.Source == (int)channel)
                    return true;
            }
            return false;
        }

        public void MarkDriven(List<bool> shapes)
        {
            foreach (Drive drive in _channels)
                shapes[drive.Shape] = true;
            foreach (Drive drive in _expressions)
                shapes[drive.Shape] = true;
        }

        public void Apply(Pose pose, double[] weights)
        {
            for (int shape = 0; shape < weights.Length; shape++)
                weights[shape] = 0.0;
            double apart = LipsApart(pose);
            bool isWithin = true;

            // Speech takes one route: with any other, the ARKit channels bring only what lies beneath it.
            bool speaksArkit = Speech == "arkit";
            foreach (Drive drive in _channels)
            {
                Channel channel = (Channel)drive.Source;
                double value = speaksArkit || (int)channel >= (int)Channel.VisemeSil
                    ? pose.Weight(channel) : pose.SilentWeight(channel);
                if (value != 0.0)
                {
                    weights[drive.Shape] += value * drive.Weight * (drive.YieldsToLips && !speaksArkit ? apart : 1.0);
                    isWithin = isWithin && IsWeight(weights[drive.Shape]);
                }
            }
            foreach (Drive drive in _expressions)
            {
                weights[drive.Shape] += pose.ExpressionWeight(drive.Source) * drive.Weight * Room(pose, drive);
                isWithin = isWithin && IsWeight(weights[drive.Shape]);
            }
            if (isWithin)
                return;
            for (int shape = 0; shape < weights.Length; shape++)
                weights[shape] = Scalar.Clamp(weights[shape], 0.0, 1.0);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool IsWeight(double value) => value >= 0.0 && value <= 1.0;

        /// <summary>
        /// Gives the host's own weights as the channels that they stand for, so that the layers act on top.
        /// </summary>
        public void Give(double[] given, HostController host)
        {
            foreach (Drive drive in _direct)
                host.TrySetChannel((Channel)drive.Source, given[drive.Shape]);
        }

        /// <summary>
        /// Keeps those of the host's weights that stand for no one channel, unless they would part lips or lids.
        /// </summary>
        public void Keep(Pose pose, double[] given, double[] weights)
        {
            foreach (Drive drive in _indirect)
                weights[drive.Shape] = Support.Max(weights[drive.Shape], given[drive.Shape] * Room(pose, drive));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double LipsApart(Pose pose)
            => 1.0 - Support.Max(pose.Weight(Channel.VisemePP), pose.Weight(Channel.VisemeFF));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Room(Pose pose, Drive drive)
        {
            double open = 1.0 - Support.Max(pose.Weight(Channel.EyeBlinkLeft), pose.Weight(Channel.EyeBlinkRight));
            return (drive.YieldsToLips ? LipsApart(pose) : 1.0) * (drive.YieldsToLids ? open : 1.0);
        }
    }
}
