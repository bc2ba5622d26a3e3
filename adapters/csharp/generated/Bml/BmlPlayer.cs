// Generated from mien/bml/BmlPlayer.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Plays a plan. It shows faces and turns the head itself, and has the other controllers do the rest.
    /// </summary>
    internal sealed class BmlPlayer
    {
        /// <summary>The seconds in which what is replaced fades out.</summary>
        private const double Fade = 0.4;

        /// <summary>A line whose audio is this many seconds from its end, at its end, counts as spoken.</summary>
        private const double SpeechSlack = 0.25;

        public readonly BmlPostures Postures = new BmlPostures();

        /// <summary>The stage's head without a headDirectionShift, while it has one.</summary>
        public bool IsHeadTurned { get; internal set; } = false;
        internal Placement _unturnedHead = Placement.Origin;

        /// <summary>
        /// Plays each sync point on the tick that starts nearest to it. What lets go does so before what begins.
        /// </summary>
        public void Play(BmlPlan plan, bool mayBegin, EventQueue events, Stage stage, ActController act,
            BehaviourController manners, SpeechController speech, GazeController gaze, GestureController gesture,
            PointController point, WalkController walk, ClipsController clips)
        {
            double horizon = stage.TickStart + 0.5 * Stage.Tick;
            double postureFade = -1.0;
            for (int pass = 0; pass < 2; pass++)
            {
                foreach (BmlBlock block in plan.Blocks)
                {
                    foreach (BmlBehaviour behaviour in block.Behaviours)
                    {
                        bool isNew = behaviour.Reached == 0;
                        if (block.IsReplaced || behaviour.HasFailed || isNew != (pass == 1)
                            || behaviour.Start() > horizon)
                        {
                            continue;
                        }
                        behaviour.HasFailed = isNew && !mayBegin;
                        if (behaviour.HasFailed)
                            continue;
                        if (isNew && behaviour.IsShift)
                        {
                            plan.CutShifts(behaviour.Kind, behaviour.Start(), behaviour.End());
                            if (behaviour.Kind == BmlKind.Gaze && behaviour.Reach != GazeReach.Eyes)
                                plan.CutShifts(BmlKind.HeadDirection, behaviour.Start(), behaviour.End());
                        }
                        if (isNew || (behaviour.Spot.Index >= 0 && behaviour.IsHeld()))
                        {
                            Vec3 target = act._spots.Locate(behaviour.Spot, stage, manners);
                            bool hasMoved = target.Minus(behaviour.Target).Length() > 0.0;
                            behaviour.Target = target;
                            if (isNew || hasMoved)
                                Aim(behaviour, stage, gaze, point, walk);
                        }
                        if (isNew)
                            Begin(behaviour, events, stage, speech, gesture);
                        double fade = Advance(behaviour, horizon, plan.Feedback, stage, speech, gesture, point);
                        postureFade = Support.Max(postureFade, fade);
                        if (behaviour.Kind == BmlKind.Locomotion && BmlWalks.IsUnderWay(behaviour, walk))
                            stage.Manner.WalkSpeed *= behaviour.Pace;
                    }
                }
            }
            if (postureFade >= 0.0)
                Postures.Assume(plan.Blocks, postureFade, clips);
            plan.Feedback.Tell(events, stage.TickStart, horizon);
        }

        /// <summary>Ends all that is playing or waiting.</summary>
        public void Interrupt(BmlPlan plan, double now, SpeechController speech, GazeController gaze,
            GestureController gesture, PointController point, WalkController walk, ClipsController clips)
        {
            foreach (BmlBlock block in plan.Blocks)
            {
                foreach (BmlBehaviour behaviour in block.Behaviours)
                {
                    if (!behaviour.IsHeld())
                        continue;
                    if (behaviour.Kind == BmlKind.Speech && BmlSpeech.IsSaying(behaviour, speech))
                        speech.TryStop();
                    else if (behaviour.Kind == BmlKind.Locomotion && BmlWalks.IsUnderWay(behaviour, walk))
                        walk.TryStop();
                    else if (behaviour.Kind == BmlKind.Gaze || behaviour.Kind == BmlKind.HeadDirection)
                        BmlGazes.Cut(behaviour, now, gaze);
                    else if (behaviour.IsGesture())
                        BmlGestures.Release(behaviour, now, now + behaviour.Spans[5].Natural, gesture, point);
                }
            }
            plan.Replace(now, now + Fade);
            Postures.Assume(plan.Blocks, Fade, clips);
        }

        /// <summary>
        /// Tells gaze of a headDirectionShift, as if it were the host's own animation, until <c>RestoreHead</c>.
        /// </summary>
        public void TurnHead(BmlPlan plan, Stage stage, double shown)
        {
            Quat turn = HeadTurn(plan, stage.TickEnd, shown);
            IsHeadTurned = turn.W != 1.0;
            if (IsHeadTurned)
            {
                _unturnedHead = stage.Head;
                stage.Head = new Placement(stage.Head.Position, stage.Head.Rotation.Times(turn));
            }
        }

        public void RestoreHead(Stage stage)
        {
            stage.Head = _unturnedHead;
            IsHeadTurned = false;
        }

        public static void Show(BmlPlan plan, double now, Mixer mixer)
        {
            foreach (BmlBlock block in plan.Blocks)
            {
                foreach (BmlBehaviour behaviour in block.Behaviours)
                {
                    if (behaviour.Kind == BmlKind.Face && behaviour.Reached > 0 && now < behaviour.GoneAt())
                    {
                        double level = behaviour.Amount * behaviour.Level(now);
                        for (int i = 0; i < behaviour.Looks.Count; i++)
                            behaviour.Looks[i].Write(level * behaviour.Strengths[i], mixer);
                    }
                }
            }
            Quat turn = HeadTurn(plan, now, 1.0);
            if (turn.W != 1.0)
            {
                Quat neck = Quat.Identity.Blend(turn, 0.4);
                mixer.Rotate(Bone.Neck, neck);
                mixer.Rotate(Bone.Head, neck.Inverse().Times(turn));
            }
        }

        /// <summary>Begins what has a target, or follows a target that has moved.</summary>
        private static void Aim(BmlBehaviour behaviour, Stage stage, GazeController gaze, PointController point,
            WalkController walk)
        {
            if (behaviour.Kind == BmlKind.Gaze)
                BmlGazes.Look(behaviour, stage.TickStart, gaze);
            else if (behaviour.Kind == BmlKind.Pointing)
                BmlGestures.Aim(behaviour, stage, behaviour.Target, point);
            else if (behaviour.Kind == BmlKind.Locomotion)
                BmlWalks.Go(behaviour, walk);
            else if (behaviour.Kind == BmlKind.HeadDirection && behaviour.Reached == 0)
                BmlGazes.FaceTarget(behaviour, stage, gaze);
        }

        private static void Begin(BmlBehaviour behaviour, EventQueue events, Stage stage, SpeechController speech,
            GestureController gesture)
        {
            if (behaviour.Kind == BmlKind.Speech)
            {
                BmlSpeech.Say(behaviour, speech);
                events.Add((int)BmlNews.Speech, stage.TickStart, behaviour.Voice);
            }
            else if (behaviour.Kind == BmlKind.Gesture || behaviour.Kind == BmlKind.Head)
            {
                BmlGestures.Begin(behaviour, stage, gesture);
            }
        }

        /// <summary>
        /// Passes the sync points that are due. If that changes the postures, it gives the seconds to fade; or else -1.
        /// </summary>
        private static double Advance(BmlBehaviour behaviour, double horizon, BmlFeedback feedback, Stage stage,
            SpeechController speech, GestureController gesture, PointController point)
        {
            if (behaviour.Kind == BmlKind.Speech && behaviour.Ticket != 0 && BmlSpeech.IsSaying(behaviour, speech)
                && speech.Position + SpeechSlack >= behaviour.End() - behaviour.Start())
            {
                feedback.Withdraw(behaviour.Ticket);
                behaviour.Ticket = 0;
            }
            double fade = -1.0;
            while (behaviour.Reached < behaviour.Times.Count && behaviour.Times[behaviour.Reached] <= horizon)
            {
                int sync = behaviour.Reached;
                bool isRelease = sync == behaviour.ReleasePoint() && !behaviour.IsShift;
                behaviour.Reached++;
                if (behaviour.Kind == BmlKind.Clips && (sync == 0 || isRelease))
                    fade = Support.Max(0.0, behaviour.Times[sync + 1] - stage.TickStart);
                else if (behaviour.Kind == BmlKind.Locomotion && isRelease && BmlWalks.HasArrived(behaviour, stage))
                    feedback.Withdraw(behaviour.Ticket);
                else if (behaviour.IsGesture() && isRelease)
                    BmlGestures.Release(behaviour, stage.TickStart, behaviour.End(), gesture, point);
            }
            return fade;
        }

        private static Quat HeadTurn(BmlPlan plan, double at, double shown)
        {
            double yaw = 0.0;
            double pitch = 0.0;
            foreach (BmlBlock block in plan.Blocks)
            {
                foreach (BmlBehaviour behaviour in block.Behaviours)
                {
                    if (behaviour.Kind == BmlKind.HeadDirection && behaviour.Reached > 0)
                    {
                        yaw += behaviour.Level(at) * behaviour.Yaw;
                        pitch += behaviour.Level(at) * behaviour.Pitch;
                    }
                }
            }
            return yaw == 0.0 && pitch == 0.0 ? Quat.Identity : Quat.FromAngles(shown * yaw, shown * pitch);
        }
    }
}
