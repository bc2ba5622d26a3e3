// Generated from mien/bml/BmlPostures.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads <c>Posture</c>, <c>postureShift</c> and a gesture that is a clip, and keeps the clips' tracks in step with
    /// them.
    /// </summary>
    internal sealed class BmlPostures
    {
        /// <summary>In a behaviour's <c>Clips</c>: it leaves the track alone, or it wants nothing on it.</summary>
        private const int Any = -2;
        private const int Neutral = -1;
        internal static readonly ClipTrack[] Tracks = { ClipTrack.Body, ClipTrack.LeftArm, ClipTrack.RightArm,
            ClipTrack.Head };

        /// <summary>Each part or mode, and its tracks as bits.</summary>
        private const string Parts = "WHOLEBODY LEGS LEFT_LEG RIGHT_LEG ARMS LEFT_ARM RIGHT_ARM HEAD";
        private static readonly int[] PartTracks = { 1, 1, 1, 1, 6, 2, 4, 8 };
        private const string Modes = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
        private static readonly int[] ModeTracks = { 1, 2, 4, 6 };
        private const string Neutrals = "STANDING ARMS_NEUTRAL LEGS_NEUTRAL";

        /// <summary>What it has put on each track, and when that began.</summary>
        internal readonly List<int> _shown = new List<int>();
        internal readonly List<double> _ranks = new List<double>();

        public static void ReadPosture(BmlBehaviour behaviour, BmlDocument document, ClipsController clips)
        {
            behaviour.AddEnvelope("ready", 0.7, 2.0, 0.7, 0.1);
            behaviour.Loops = true;
            BmlAttributes.Expect(behaviour, document.Elements[behaviour.Element], "");
            Put(behaviour, 0, Any);
            foreach (int index in document.Children(behaviour.Element))
            {
                BmlElement child = document.Elements[index];
                if (child.Name != "stance" && child.Name != "pose")
                {
                    BmlAttributes.LeaveOut(behaviour, child);
                    continue;
                }
                bool isStance = child.Name == "stance";
                BmlAttributes.Expect(behaviour, child, isStance ? "type" : "part lexeme");
                int part = isStance ? 0 : BmlAttributes.Choice(behaviour, child, "part", Words.Split(Parts), 0);
                string given = child.Value(isStance ? "type" : "lexeme", "");
                List<string> names = clips.Names();
                int known = BmlAttributes.Find(given, names);
                bool isAkimbo = BmlAttributes.Find(given, new List<string> { "ARMS_AKIMBO" }) == 0;
                int named = known < 0 && isAkimbo ? names.IndexOf("hands_on_hips") : known;
                if (named >= 0)
                    Put(behaviour, PartTracks[part], clips.IndexOf(names[named]));
                else if (BmlAttributes.Find(given, Words.Split(Neutrals)) >= 0)
                    Put(behaviour, PartTracks[part], Neutral);
                else
                    behaviour.Fail(BmlWarning.Creation, child,
                        Problem.Quote(given) + " needs a clip or a pose of that name");
            }
        }

        /// <summary>
        /// A clip has no marked stroke, so its middle counts as one. It is played faster or slower to fit.
        /// </summary>
        public static void ReadClip(BmlBehaviour behaviour, BmlElement element, string name, ClipsController clips)
        {
            int clip = clips.IndexOf(name);
            double length = clips.LengthOf(clip) > 0.0 ? Support.Min(clips.LengthOf(clip), 3600.0) : 3.0;
            double fade = Support.Min(0.3, 0.25 * length);
            double half = 0.5 * length - fade;
            behaviour.Kind = BmlKind.Clips;
            behaviour.AddSync("ready", 0.25 * fade, fade);
            behaviour.AddSync("strokeStart", 0.0, 0.0);
            behaviour.AddSync("stroke", 0.25 * half, half);
            behaviour.AddSync("strokeEnd", 0.25 * half, half);
            behaviour.AddSync("relax", 0.0, 0.0);
            behaviour.AddSync("end", 0.25 * fade, fade);
            Put(behaviour, ModeTracks[BmlAttributes.Choice(behaviour, element, "mode", Words.Split(Modes), 0)], clip);
            BmlAttributes.Expect(behaviour, element, "lexeme mode");
        }

        private static void Put(BmlBehaviour behaviour, int tracks, int clip)
        {
            while (behaviour.Clips.Count < Tracks.Length)
                behaviour.Clips.Add(Any);
            for (int track = 0; track < Tracks.Length; track++)
            {
                if (((tracks >> track) & 1) == 1)
                    behaviour.Clips[track] = clip;
            }
        }

        /// <summary>Makes room, once.</summary>
        public void Open()
        {
            while (_shown.Count < Tracks.Length)
            {
                _shown.Add(Neutral);
                _ranks.Add(0.0);
            }
        }

        /// <summary>Fades each track to the latest passing behaviour that wants it, or else to the shift.</summary>
        public void Assume(List<BmlBlock> blocks, double fade, ClipsController clips)
        {
            int end = _shown.Count;
            for (int track = 0; track < end; track++)
            {
                int clip = Neutral;
                double rank = -1e300;
                bool loops = true;
                double seconds = 0.0;
                foreach (BmlBlock block in blocks)
                {
                    foreach (BmlBehaviour behaviour in block.Behaviours)
                    {
                        double own = behaviour.Start() - (behaviour.IsShift ? Stage.LongestLife : 0.0);
                        if (behaviour.Kind == BmlKind.Clips && behaviour.IsHeld() && behaviour.Clips[track] != Any
                            && own >= rank)
                        {
                            clip = behaviour.Clips[track];
                            rank = own;
                            loops = behaviour.Loops;
                            seconds = Support.Max(behaviour.End() - behaviour.Start(), Stage.Tick);
                        }
                    }
                }
                if (clip >= 0 && (clip != _shown[track] || (!loops && rank != _ranks[track])))
                    clips.Start(clip, Tracks[track], loops, loops ? 1.0 : clips.LengthOf(clip) / seconds, 1.0, fade,
                        false);
                else if (clip != _shown[track])
                    clips.TryStopTrack(Tracks[track], Support.Min(fade, 10.0));
                _shown[track] = clip;
                _ranks[track] = rank;
            }
        }
    }
}
