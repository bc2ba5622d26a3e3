// Generated from mien/bml/BmlGazes.hx. Do not edit.

namespace Mien
{
    /// <summary>Reads and plays <c>Gaze</c>, <c>GazeShift</c> and <c>headDirectionShift</c>.</summary>
    internal static class BmlGazes
    {
        private const string Influences = "UNSPECIFIED EYES HEAD NECK SHOULDER WAIST WHOLE";
        private static readonly GazeReach[] Reaches = { GazeReach.Usual, GazeReach.Eyes, GazeReach.Head, GazeReach.Head,
            GazeReach.Torso, GazeReach.Torso, GazeReach.Torso };

        /// <summary>Each an eighth of a turn on from the last.</summary>
        private const string Directions = "RIGHT UPRIGHT UP UPLEFT LEFT DOWNLEFT DOWN DOWNRIGHT";

        /// <summary>Seconds by which the eyes have made the widest jump, and the head has all but followed.</summary>
        private const double Quickest = 0.15;
        private const double Natural = 0.5;
        private const double MostYaw = 70.0 * Trig.Degree;
        private const double MostPitch = 45.0 * Trig.Degree;

        public static void ReadGaze(BmlBehaviour behaviour, BmlElement element)
        {
            behaviour.AddEnvelope("ready", Natural, 1.5, Natural, Quickest);
            behaviour.Parts = behaviour.IsShift ? 0 : BmlBehaviour.Eyes;
            int influence = BmlAttributes.Choice(behaviour, element, "influence", Words.Split(Influences), 0);
            behaviour.Reach = Reaches[influence];
            if (influence == Reaches.Length - 1)
                behaviour.Warn(BmlWarning.Attribute, element, "influence=\"WHOLE\" turns the torso, and not the feet");
            double angle = BmlAttributes.Number(behaviour, element, "offsetAngle", 0.0, -180.0, 180.0) * Trig.Degree;
            if (angle != 0.0)
            {
                int eighths = BmlAttributes.Choice(behaviour, element, "offsetDirection", Words.Split(Directions), 0);
                double way = 0.25 * Trig.Pi * eighths;
                behaviour.Yaw = -angle * Trig.Cos(way);
                behaviour.Pitch = angle * Trig.Sin(way);
            }
            BmlAttributes.Expect(behaviour, element, "target influence offsetAngle offsetDirection");
        }

        public static void ReadHeadDirection(BmlBehaviour behaviour, BmlElement element)
        {
            behaviour.AddEnvelope("ready", 0.6, 0.0, 0.0, Quickest);
            BmlAttributes.Expect(behaviour, element, "target");
        }

        /// <summary>Begins to look, or follows a target that has moved. A shift lies beneath any glance.</summary>
        public static void Look(BmlBehaviour behaviour, double now, GazeController gaze)
        {
            Vec3 line = behaviour.Target.Minus(gaze._viewpoint);
            Vec3 way = Vec3.FromAngles(line.Yaw() + behaviour.Yaw, line.Pitch() + behaviour.Pitch);
            bool isOffset = behaviour.Yaw != 0.0 || behaviour.Pitch != 0.0;
            Vec3 point = isOffset ? gaze._viewpoint.Plus(way.Scaled(line.Length())) : behaviour.Target;
            if (!behaviour.IsShift)
            {
                gaze.TryGlance(point, Support.Max(0.0, behaviour.Times[2] - 0.5 * Stage.Tick - now));
                gaze._glanceReach = behaviour.Reach;
                return;
            }
            bool wasGlancing = gaze._isGlancing;
            if (behaviour.Reached == 0)
                gaze._target.Forget();
            gaze.TryTrack(point);
            gaze._isGlancing = wasGlancing;
            gaze._targetReach = behaviour.Reach;
            if (behaviour.Reached == 0)
                gaze.JumpAtOnce();
        }

        /// <summary>Ends it before its time.</summary>
        public static void Cut(BmlBehaviour behaviour, double now, GazeController gaze)
        {
            if (behaviour.Kind == BmlKind.HeadDirection)
                gaze._targetReach = GazeReach.Usual;
            else if (behaviour.IsShift)
                gaze.TryStop();
            else
                gaze._glanceEnd = now;
        }

        /// <summary>
        /// Works out the turn on the body that faces the target, as far as a neck goes. The eyes keep their own target.
        /// </summary>
        public static void FaceTarget(BmlBehaviour behaviour, Stage stage, GazeController gaze)
        {
            gaze._targetReach = GazeReach.Eyes;
            gaze._headGoal = Angles.Ahead;
            Vec3 line = stage.Head.ToLocal(stage.Root.ToLocal(behaviour.Target));
            Vec3 seen = line.WithY(line.Y - stage.Figure.EyeCentre().Y);
            behaviour.Yaw = Scalar.Clamp(seen.Yaw(), -MostYaw, MostYaw);
            behaviour.Pitch = Scalar.Clamp(seen.Pitch(), -MostPitch, MostPitch);
        }
    }
}
