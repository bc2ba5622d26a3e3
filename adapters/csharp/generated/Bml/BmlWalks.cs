// Generated from mien/bml/BmlWalks.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads <c>locomotion</c>, and finds out how long it takes by walking it on an empty, level floor.
    /// </summary>
    internal static class BmlWalks
    {
        private const double Longest = 120.0;

        /// <summary>The slowest pace, as a share of its own.</summary>
        private const double Slowest = 0.2;

        /// <summary>Nearer than this many metres, it has arrived.</summary>
        private const double Near = 0.1;

        /// <summary>The behaviour's origin, heading and target are set.</summary>
        public static void Read(BmlBehaviour behaviour, BmlElement element, Stage stage, WalkController walk)
        {
            double seconds = behaviour.HasFailed ? 1.0 : Rehearse(behaviour, stage, walk, 1.0, Longest);
            if (seconds > Longest)
                behaviour.Fail(BmlWarning.Creation, element, "the walk would take longer than the limit of 120 s");
            if (BmlAttributes.Find(element.Value("manner", "WALK"), new List<string> { "WALK" }) < 0)
                behaviour.Warn(BmlWarning.Attribute, element, "the only manner is WALK");
            behaviour.AddSync("end", seconds, seconds);
            behaviour.Parts = BmlBehaviour.Legs;
            BmlAttributes.Expect(behaviour, element, "target manner");

            // Makes room for the waypoint now, since it is given within a frame.
            walk._route._waypoints.Add(Vec3.Zero);
            Support.Pop(walk._route._waypoints);
        }

        /// <summary>Slows a walk that has been given time to spare, so that it arrives no later than its end.</summary>
        public static void FitPace(BmlBehaviour behaviour, Stage stage, WalkController walk)
        {
            double allowed = Support.Min(behaviour.End() - behaviour.Start(), Longest);
            double tooSlow = Slowest;
            for (int item = 0; item < (allowed > behaviour.Spans[0].Natural + 0.1 ? 7 : 0); item++)
            {
                double pace = 0.5 * (tooSlow + behaviour.Pace);
                if (Rehearse(behaviour, stage, walk, pace, allowed) > allowed)
                    tooSlow = pace;
                else
                    behaviour.Pace = pace;
            }
        }

        /// <summary>Sets out, or turns to a target that has moved.</summary>
        public static void Go(BmlBehaviour behaviour, WalkController walk)
        {
            if (behaviour.Reached == 0 || IsUnderWay(behaviour, walk))
            {
                walk.TryTo(behaviour.Target);
                behaviour.Serial = walk._errands;
            }
        }

        public static bool IsUnderWay(BmlBehaviour behaviour, WalkController walk)
            => walk._hasErrand && walk._errands == behaviour.Serial;

        public static bool HasArrived(BmlBehaviour behaviour, Stage stage)
            => stage.Root.Position.Minus(behaviour.Target).WithY(0.0).Length() < Near;

        /// <summary>The seconds until both feet are down on the target, or more than <c>limit</c>.</summary>
        private static double Rehearse(BmlBehaviour behaviour, Stage stage, WalkController walk, double pace,
            double limit)
        {
            var floor = new Stage();
            floor.Figure.CopyFrom(stage.Figure);
            var walker = new WalkController();
            walker._enabled = true;
            walker._speed = walk._speed;
            walker._events.Open();
            walker.Refit(floor);
            walker.TryPlace(behaviour.Origin, Trig.Wrap(behaviour.Yaw) / Trig.Degree);
            walker.TryTo(behaviour.Target);
            while (walker._hasErrand && floor.TickToward(limit + Stage.Tick))
            {
                floor.Manner.WalkSpeed = pace * stage.Manner.WalkSpeed;
                walker._time = floor.TickStart;
                walker.Step(floor);
            }
            return floor.TickEnd;
        }
    }
}
