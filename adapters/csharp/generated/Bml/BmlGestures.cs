// Generated from mien/bml/BmlGestures.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads <c>Gesture</c>, <c>Head</c> and <c>pointing</c>, and takes their controllers through each phase at its own
    /// time.
    /// </summary>
    internal static class BmlGestures
    {
        /// <summary>Places among their seven sync points.</summary>
        private const int Ready = 1;
        private const int StrokeStart = 2;
        private const int Stroke = 3;
        private const int StrokeEnd = 4;

        /// <summary>A beat, a wave, a shrug, and then a hand raised in each HandShape but the first.</summary>
        public const string Lexemes = "BEAT WAVE SHRUG OPEN_HAND FLAT_HAND FIST INDEX_UP THUMBS_UP "
            + "VICTORY PINCH CUPPED_HAND";
        private static readonly Move[] Moves = { Move.Beat, Move.Wave, Move.Shrug };
        private const string HeadLexemes = "NOD SHAKE TILT";
        private static readonly Move[] HeadMoves = { Move.Nod, Move.Shake, Move.Tilt };
        private const string Modes = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
        private static readonly Hand[] Hands = { Hand.Auto, Hand.Left, Hand.Right, Hand.Both };

        /// <summary><c>lexeme</c> is a place in LEXEMES.</summary>
        public static void ReadGesture(BmlBehaviour behaviour, BmlElement element, int lexeme,
            GestureController gesture)
        {
            behaviour.Move = lexeme < Moves.Length ? Moves[lexeme] : Move.Sign;
            behaviour.Shape = lexeme < Moves.Length ? HandShape.Open : (HandShape)(lexeme - Moves.Length + 1);
            ReadMode(behaviour, element, behaviour.Move == Move.Shrug ? Hand.Both : gesture.Preferred());
            Rhythm rhythm = Rhythm.OfMoves[(int)behaviour.Move];
            AddPhases(behaviour, GestureTrack.QuickestRise, behaviour.Move == Move.Beat ? rhythm.Swing : rhythm.Hold,
                0.0);
            behaviour.Hold = Stroke;
            behaviour.Amount = BmlAttributes.Number(behaviour, element, "amount", 1.0, 0.0, 2.0);
            BmlAttributes.Expect(behaviour, element, "lexeme mode amount");
        }

        public static void ReadHead(BmlBehaviour behaviour, BmlElement element)
        {
            int lexeme = BmlAttributes.Choice(behaviour, element, "lexeme", Words.Split(HeadLexemes), -1);
            int axis = lexeme < 0 ? 0 : lexeme;
            behaviour.Move = HeadMoves[axis];
            behaviour.Parts = BmlBehaviour.Head << axis;
            behaviour.Amount = BmlAttributes.Number(behaviour, element, "amount", 1.0, 0.0, 2.0);

            // The stroke is the first nod, or half of the first shake. A tilt is held, and not repeated.
            double repetition = Math.Floor(BmlAttributes.Number(behaviour, element, "repetition", 1.0, 1.0, 100.0));
            Rhythm rhythm = Rhythm.OfMoves[(int)behaviour.Move];
            double swinging = rhythm.Swing * (2.0 * repetition - (behaviour.Move == Move.Nod ? 2.0 : 1.0));
            bool isTilt = behaviour.Move == Move.Tilt;
            AddPhases(behaviour, GestureTrack.Quickest, isTilt ? rhythm.Hold : swinging, isTilt ? 0.0 : 0.5 * swinging);
            BmlAttributes.Expect(behaviour, element, isTilt ? "lexeme amount" : "lexeme amount repetition");
        }

        /// <summary>The finger is on its target from ready until relax.</summary>
        public static void ReadPointing(BmlBehaviour behaviour, BmlElement element, Hand nearer)
        {
            ReadMode(behaviour, element, nearer);
            behaviour.AddSync("ready", GestureTrack.QuickestRise, PointController.Lead);
            foreach (string name in new List<string> { "strokeStart", "stroke", "strokeEnd" })
                behaviour.AddSync(name, 0.0, 0.0);
            behaviour.AddSync("relax", 0.0, 1.0);
            behaviour.AddSync("end", 0.25, PointingArm.Retraction);
            behaviour.Hold = StrokeEnd;
            BmlAttributes.Expect(behaviour, element, "target mode");
        }

        /// <summary>Gives a behaviour the seven sync points of its move.</summary>
        public static void AddPhases(BmlBehaviour behaviour, double quickest, double swinging, double leastSwinging)
        {
            Rhythm rhythm = Rhythm.OfMoves[(int)behaviour.Move];
            double preparation = rhythm.Lead - rhythm.Stroke;
            double leastPreparation = Support.Min(preparation, 0.6 * quickest);
            behaviour.AddSync("ready", leastPreparation, preparation);
            behaviour.AddSync("strokeStart", 0.0, 0.0);
            behaviour.AddSync("stroke", quickest - leastPreparation, rhythm.Stroke);
            behaviour.AddSync("strokeEnd", leastSwinging, swinging);
            behaviour.AddSync("relax", 0.0, 0.0);
            behaviour.AddSync("end", 0.7 * quickest, rhythm.Retraction);
        }

        private static void ReadMode(BmlBehaviour behaviour, BmlElement element, Hand usual)
        {
            Hand hand = Hands[BmlAttributes.Choice(behaviour, element, "mode", Words.Split(Modes), 0)];
            behaviour.Hand = hand == Hand.Auto ? usual : hand;
            behaviour.Parts = (behaviour.Hand == Hand.Right ? 0 : BmlBehaviour.LeftArm)
                + (behaviour.Hand == Hand.Left ? 0 : BmlBehaviour.RightArm);
        }

        public static void Begin(BmlBehaviour behaviour, Stage stage, GestureController gesture)
        {
            var plan = new GesturePlan(behaviour.Move, behaviour.Hand, behaviour.Shape, true, behaviour.Amount,
                behaviour.Times[Stroke], EventQueue.Never);
            if (behaviour.Amount == 0.0)
                return;
            if (plan.UsesHead())
                gesture.BeginHead(stage, plan, behaviour.Amount, true);
            else
                gesture.BeginArms(stage, plan, behaviour.Amount);
            gesture.IsGesturing = true;
            Retime(behaviour, gesture._left.Track);
            Retime(behaviour, gesture._right.Track);
            foreach (GestureTrack track in gesture._head)
                Retime(behaviour, track);
        }

        /// <summary>
        /// An arm swings at its own pace for as long as it is given. The head keeps the count of its nods.
        /// </summary>
        private static void Retime(BmlBehaviour behaviour, GestureTrack track)
        {
            if (!IsPlaying(behaviour, track))
                return;
            double seconds = behaviour.Times[StrokeEnd + 1] - behaviour.Times[Stroke];
            bool isCounted = behaviour.Kind == BmlKind.Head && seconds > 0.0;
            double pace = isCounted ? Support.Max(behaviour.Spans[Stroke].Natural / seconds, 1e-6) : 1.0;
            track.Retime(behaviour.Times[Ready], behaviour.Times[StrokeStart], pace);
        }

        /// <summary>Retracts it by the time <c>until</c>, wherever nothing else has taken over.</summary>
        public static void Release(BmlBehaviour behaviour, double now, double until, GestureController gesture,
            PointController point)
        {
            if (behaviour.Kind == BmlKind.Pointing)
            {
                Lower(behaviour, until, point._left);
                Lower(behaviour, until, point._right);
                return;
            }
            Retract(behaviour, gesture._left.Track, now, until);
            Retract(behaviour, gesture._right.Track, now, until);
            foreach (GestureTrack track in gesture._head)
                Retract(behaviour, track, now, until);
        }

        private static void Retract(BmlBehaviour behaviour, GestureTrack track, double now, double until)
        {
            // A shrug brings a tilt of the head with it.
            bool isEscort = behaviour.Move == Move.Shrug && track.Plan.Move == Move.Tilt && !track.Plan.IsExplicit;
            if (IsPlaying(behaviour, track) || (isEscort && track.IsEngaged() && track.Plan.Hold == EventQueue.Never))
            {
                track.Retract(now);
                track.Glide.Arrival = until;
            }
        }

        private static bool IsPlaying(BmlBehaviour behaviour, GestureTrack track)
            => track.IsEngaged() && track.Plan.Move == behaviour.Move && track.Plan.Stroke == behaviour.Times[Stroke];

        /// <summary>Begins to point, or follows a target that has moved. It leaves the eyes to the planner.</summary>
        public static void Aim(BmlBehaviour behaviour, Stage stage, Vec3 target, PointController point)
        {
            var plan = new PointPlan(target, behaviour.Hand, false, behaviour.Times[Ready], EventQueue.Never);
            if (behaviour.Hand != Hand.Right)
                point._left.Begin(stage, point._events, plan);
            if (behaviour.Hand != Hand.Left)
                point._right.Begin(stage, point._events, plan);
            point.IsPointing = true;
        }

        private static void Lower(BmlBehaviour behaviour, double until, PointingArm arm)
        {
            if (arm.IsEngaged() && arm.Plan.Stroke == behaviour.Times[Ready] && arm.Plan.Hand == behaviour.Hand)
                arm.RetractBy(until);
        }
    }
}
