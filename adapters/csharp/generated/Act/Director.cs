// Generated from mien/act/Director.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Turns marks into deeds, and gives the arms and the clips theirs.</summary>
    internal sealed class Director
    {
        /// <summary>The seconds that a pose holds when nothing says how long; and that a clip fades for.</summary>
        private const double PoseSeconds = 2.0;
        private const double Fade = 0.3;

        /// <summary>
        /// For each track of clips, when to stop what a tag started there. It is empty until a script has a clip.
        /// </summary>
        internal readonly List<double> _clipEnds = new List<double>();

        /// <summary>The mark's names have been checked.</summary>
        public Deed Bind(Mark mark, Spots spots, FaceController face, EmotionController emotion, ClipsController clips,
            WalkController walk)
        {
            var deed = new Deed();
            deed.Kind = mark.Kind;
            deed.Amount = mark.Amount;
            deed.IsState = mark.IsState();
            int hand = Repertoire.IndexIn(Words.Split(MarkTags.Hands), mark.Part);
            deed.Hand = hand < 0 ? Hand.Auto : (Hand)hand;
            switch (mark.Kind)
            {
                case MarkKind.Expression: deed.Handle = face.Prepare(mark.Name); break;
                case MarkKind.Emotion: deed.Handle = emotion.IndexOf(mark.Name); break;
                case MarkKind.Gaze: case MarkKind.Walk: case MarkKind.Turn: deed.Spot = spots.Find(mark); break;
                case MarkKind.Gesture:
                {
                    int index = Repertoire.IndexIn(Repertoire.Gestures(), mark.Name);
                    int sign = (int)Move.Sign;
                    deed.Handle = index < sign ? index : sign;
                    deed.Detail = index - deed.Handle;
                    deed.Lead = GestureController.LeadOf((Move)deed.Handle);
                    break;
                }
                case MarkKind.Point: case MarkKind.Reach:
                    deed.Spot = spots.Find(mark);
                    deed.Lead = PointController.Lead;
                    break;
                case MarkKind.Shape: deed.Detail = Repertoire.IndexIn(Repertoire.Shapes(), mark.Name); break;
                case MarkKind.Clip:
                    deed.Handle = clips.IndexOf(mark.Name);
                    deed.Detail = mark.Part == "" ? 0 : Repertoire.IndexIn(Repertoire.Tracks(), mark.Part);
                    while (_clipEnds.Count < Names.ClipTrack.Length)
                        _clipEnds.Add(EventQueue.Never);
                    break;
                default: break;
            }
            if (mark.Kind == MarkKind.Walk)
            {
                // Room for a waypoint, so that setting off in mid-frame allocates nothing.
                walk._route._waypoints.Add(Vec3.Zero);
                Support.Pop(walk._route._waypoints);
            }
            return deed;
        }

        /// <summary><c>seconds</c> counts from the stroke, and 0 is the natural length.</summary>
        public static void Gesture(Deed deed, double stroke, double seconds, GestureController gestures)
        {
            Move move = (Move)deed.Handle;
            double hold = seconds > 0.0 && move != Move.Beat ? seconds : GestureController.HoldOf(move, 0.0);
            HandShape shown = (HandShape)deed.Detail;
            HandShape shape = move == Move.Sign ? shown : HandShape.Open;
            gestures.Enqueue(new GesturePlan(move, deed.Hand, shape, true, deed.Amount, stroke, hold));
        }

        public static void Aim(Deed deed, Vec3 place, double stroke, double seconds, PointController point)
        {
            double natural = PointController.Length - PointController.Lead - PointingArm.Retraction;
            point.Enqueue(new PointPlan(place, deed.Hand, deed.Kind == MarkKind.Reach, stroke,
                stroke + (seconds > 0.0 ? seconds : natural)));
        }

        /// <summary>With a length, the clip loops until then.</summary>
        public void Play(Deed deed, double now, double seconds, ClipsController clips)
        {
            ClipTrack track = (ClipTrack)deed.Detail;
            double length = seconds > 0.0 || clips.LengthOf(deed.Handle) > 0.0 ? seconds : PoseSeconds;
            clips.Start(deed.Handle, track, length > 0.0, deed.Amount, 1.0, Fade, false);
            _clipEnds[deed.Detail] = length > 0.0 ? now + length : EventQueue.Never;
        }

        public void EndClips(double now, ClipsController clips)
        {
            int end = _clipEnds.Count;
            for (int track = 0; track < end; track++)
            {
                if (now >= _clipEnds[track])
                {
                    clips.TryStopTrack((ClipTrack)track, Fade);
                    _clipEnds[track] = EventQueue.Never;
                }
            }
        }
    }
}
