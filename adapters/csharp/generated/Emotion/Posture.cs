// Generated from mien/emotion/Posture.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// How the spine, the shoulders, the head and the eyes are held: the first columns of <c>Bearing</c>.
    /// </summary>
    internal sealed class Posture
    {
        public const int Count = 8;

        /// <summary>A body takes half a second to follow a face, and the eyes a quarter.</summary>
        private const double BodyRate = 9.0;
        private const double EyeRate = 19.0;

        /// <summary>Whether it changes nothing.</summary>
        public bool IsPlain { get; internal set; } = true;
        internal readonly List<Spring> _angles = new List<Spring>();
        internal double _eyeRange = 0.0;
        internal double _fullLook = 1.0;

        public Posture()
        {
            for (int item = 0; item < Count; item++)
                _angles.Add(new Spring());
        }

        /// <summary><c>goals</c> are in degrees.</summary>
        public void Step(double[] goals, Stage stage, GazeController gaze)
        {
            _eyeRange = Support.Min(gaze.EyeRange, stage.Figure.EyeRange) * Trig.Degree;
            _fullLook = gaze.FullLookAngle * Trig.Degree;
            IsPlain = true;
            for (int i = 0; i < Count; i++)
            {
                _angles[i].Chase(goals[i] * Trig.Degree, i < Bearing.EyeYaw ? BodyRate : EyeRate, Stage.Tick);
                IsPlain = IsPlain && _angles[i].At(0.0) == 0.0 && _angles[i].Value == 0.0;
            }
        }

        public void Apply(double blend, Mixer mixer)
        {
            double stoop = _angles[Bearing.Stoop].At(blend);
            double lift = _angles[Bearing.ShoulderLift].At(blend);
            double rounding = _angles[Bearing.ShoulderRounding].At(blend);

            // The arms give it all back, and so still hang; the head gives it back too, and so has only its own angles.
            Turn(mixer, Bone.Spine, 0.35 * stoop, 0.0, 0.0);
            Turn(mixer, Bone.Chest, 0.65 * stoop, 0.0, 0.0);
            Turn(mixer, Bone.LeftShoulder, 0.0, -rounding, lift);
            Turn(mixer, Bone.RightShoulder, 0.0, rounding, -lift);
            Turn(mixer, Bone.LeftUpperArm, -stoop, 0.0, -lift);
            Turn(mixer, Bone.RightUpperArm, -stoop, 0.0, lift);

            double yaw = _angles[Bearing.HeadYaw].At(blend);
            double drop = -_angles[Bearing.HeadPitch].At(blend);
            double tilt = _angles[Bearing.HeadTilt].At(blend);
            Turn(mixer, Bone.Neck, 0.4 * drop - 0.2 * stoop, 0.4 * yaw, 0.4 * tilt);
            Turn(mixer, Bone.Head, 0.6 * drop - 0.8 * stoop, 0.6 * yaw, 0.6 * tilt);

            double aside = _angles[Bearing.EyeYaw].At(blend);
            double up = _angles[Bearing.EyePitch].At(blend);
            if (aside != 0.0 || up != 0.0)
            {
                Angles beneath = Eyes.Current(mixer);
                Eyes.Aim(mixer, new Angles(beneath.Yaw + aside, beneath.Pitch + up), 0.0, _eyeRange, _fullLook);
            }
        }

        /// <summary>A bone with no turn stays the host's.</summary>
        private static void Turn(Mixer mixer, Bone bone, double x, double y, double z)
        {
            if (x != 0.0 || y != 0.0 || z != 0.0)
                mixer.Rotate(bone, Quat.Slight(x, y, z));
        }
    }
}
