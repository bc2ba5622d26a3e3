// Generated from mien/bml/BmlReader.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// What reading any behaviour takes: its kind, its target, and the kinds that have no class of their own.
    /// </summary>
    internal static class BmlReader
    {
        private const string Tags = "wait speech face faceLexeme faceFacs faceShift gaze gazeShift gesture head pointing " + "headDirectionShift locomotion posture postureShift";
        private static readonly BmlKind[] Kinds = { BmlKind.Wait, BmlKind.Speech, BmlKind.Face, BmlKind.Face,
            BmlKind.Face, BmlKind.Face, BmlKind.Gaze, BmlKind.Gaze, BmlKind.Gesture, BmlKind.Head, BmlKind.Pointing,
            BmlKind.HeadDirection, BmlKind.Locomotion, BmlKind.Clips, BmlKind.Clips };

        /// <summary>Sets the kind, and the target if that kind has one. An element that is not known fails.</summary>
        public static void Classify(BmlBehaviour behaviour, BmlDocument document, Stage stage, ActController act,
            BehaviourController manners)
        {
            BmlElement element = document.Elements[behaviour.Element];
            List<string> tags = Words.Split(Tags);
            int index = tags.IndexOf(element.Name);
            behaviour.Tag = element.Name;
            if (index < 0)
            {
                behaviour.Fail(element.Prefix == "" ? BmlWarning.Behaviour : BmlWarning.CustomBehaviour, element,
                    Problem.Unknown("behaviour", element.Name, tags));
                BmlGestures.AddPhases(behaviour, 0.0, 0.0, 0.0);
                return;
            }
            BmlKind kind = Kinds[index];
            behaviour.Kind = kind;
            behaviour.IsShift = new List<string> { "faceShift", "gazeShift", "headDirectionShift",
                "postureShift" }.Contains(element.Name);
            foreach (XmlAttribute attribute in element.Attributes)
            {
                if (new List<string> { "lexeme", "target", "au" }.Contains(attribute.Key))
                    behaviour.Echo += BmlFeedback.Text(attribute.Key, attribute.Value);
            }
            if (new List<BmlKind> { BmlKind.Gaze, BmlKind.Pointing, BmlKind.HeadDirection,
                BmlKind.Locomotion }.Contains(kind))
            {
                ReadTarget(behaviour, element, stage, act, manners);
            }
            if (kind != BmlKind.Speech && kind != BmlKind.Face && kind != BmlKind.Clips)
            {
                foreach (int child in document.Children(behaviour.Element))
                    BmlAttributes.LeaveOut(behaviour, document.Elements[child]);
            }
        }

        /// <summary>Reads the rest of anything but a speech.</summary>
        public static void Read(BmlBehaviour behaviour, BmlDocument document, Stage stage, FaceController face,
            GestureController gesture, PointController point, WalkController walk, ClipsController clips)
        {
            BmlElement element = document.Elements[behaviour.Element];
            switch (behaviour.Kind)
            {
                case BmlKind.Face: BmlFaces.Read(behaviour, document, face); break;
                case BmlKind.Gaze: BmlGazes.ReadGaze(behaviour, element); break;
                case BmlKind.Gesture: ReadGesture(behaviour, element, gesture, clips); break;
                case BmlKind.Head: BmlGestures.ReadHead(behaviour, element); break;
                case BmlKind.Pointing:
                    BmlGestures.ReadPointing(behaviour, element,
                        point.Nearer(stage, behaviour.Target, gesture.LeftHanded));
                    break;
                case BmlKind.HeadDirection: BmlGazes.ReadHeadDirection(behaviour, element); break;
                case BmlKind.Locomotion: BmlWalks.Read(behaviour, element, stage, walk); break;
                case BmlKind.Clips: BmlPostures.ReadPosture(behaviour, document, clips); break;
                default:
                    if (!behaviour.HasFailed)
                        ReadWait(behaviour, element);
                    break;
            }
        }

        /// <summary>With no duration, it lasts from whatever starts it to whatever ends it.</summary>
        private static void ReadWait(BmlBehaviour behaviour, BmlElement element)
        {
            double seconds = BmlAttributes.Number(behaviour, element, "duration", 0.0, 0.0, BmlSpan.Longest);
            behaviour.AddSync("end", seconds, seconds, element.Value("duration", "") == "" ? BmlSpan.Longest : seconds);
            BmlAttributes.Expect(behaviour, element, "duration");
        }

        /// <summary>A clip of the lexeme's name takes the place of a gesture that is built in.</summary>
        private static void ReadGesture(BmlBehaviour behaviour, BmlElement element, GestureController gesture,
            ClipsController clips)
        {
            List<string> names = clips.Names();
            int count = names.Count;
            int clip = BmlAttributes.Find(element.Value("lexeme", ""), names);
            foreach (string name in Words.Split(BmlGestures.Lexemes))
                names.Add(name);
            if (clip >= 0)
            {
                BmlPostures.ReadClip(behaviour, element, names[clip], clips);
            }
            else
            {
                int index = BmlAttributes.Choice(behaviour, element, "lexeme", names, -1);
                BmlGestures.ReadGesture(behaviour, element, index < count ? 0 : index - count, gesture);
            }
        }

        private static void ReadTarget(BmlBehaviour behaviour, BmlElement element, Stage stage, ActController act,
            BehaviourController manners)
        {
            var mark = new Mark();
            mark.Name = element.Value("target", "");
            mark.Kind = behaviour.Kind == BmlKind.Locomotion ? MarkKind.Walk : MarkKind.Gaze;
            behaviour.Spot = act._spots.Find(mark);
            behaviour.Target = act._spots.Locate(behaviour.Spot, stage, manners);
            if (mark.Name == "")
            {
                behaviour.Fail(BmlWarning.Target, element, "<" + element.Name + "> needs a target");
            }
            else if (!behaviour.Spot.IsKnown())
            {
                var problem = new Problem();
                act._spots.Explain(mark, problem);
                behaviour.Fail(BmlWarning.Target, element, problem.Cause);
            }
        }
    }
}
