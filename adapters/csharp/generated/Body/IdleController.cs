// Generated from mien/body/IdleController.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
    /// eye.
    /// </summary>
    public sealed class IdleController : Controller
    {
        /// <summary>Breathing in takes this share of a breath at rest.</summary>
        private const double Inhaling = 0.4;

        /// <summary>Scales all of it. At 0 the body is still.</summary>
        public double Amount
        {
            get => _amount;
            set => _amount = Checks.Within(value, 0, 3, nameof(Amount));
        }
        internal double _amount = 1.0;

        /// <summary>People at rest take 12 to 20.</summary>
        public double BreathsPerMinute
        {
            get => _breathsPerMinute;
            set => _breathsPerMinute = Checks.Within(value, 0, 60, nameof(BreathsPerMinute));
        }
        internal double _breathsPerMinute = 15.0;

        /// <summary>Breaths taken, at the two ends of the tick.</summary>
        internal double _breaths = 0.0;
        internal double _breathsBefore = 0.0;

        protected override void Tick(Stage stage)
        {
            _breathsBefore = _breaths - Math.Floor(_breaths);
            double unevenness = 1.0 + 0.15 * _random.Wander(0, stage.TickStart / 9.0);
            _breaths = _breathsBefore + unevenness * _breathsPerMinute * stage.Manner.BreathRate / 60.0 * Stage.Tick;
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            double shown = _amount * (1.0 - mixer._stillness);
            double degree = shown * Trig.Degree;
            double sideways = _random.Wander(1, _time / 5.0);
            double lean = mixer.HostPosedLegs ? 0.0 : 0.8 * degree * sideways;
            if (!mixer.HostPosedLegs)
            {
                double reach = shown * stage.Figure.Size;
                Placement left = mixer.Placement(Bone.LeftFoot);
                Placement right = mixer.Placement(Bone.RightFoot);
                mixer.MoveHips(new Vec3(0.011 * sideways, 0.0, 0.008 * _random.Wander(2, _time / 3.7)).Scaled(reach));
                mixer.Rotate(Bone.Hips, Quat.Slight(0.0, 1.2 * degree * _random.Wander(3, _time / 6.1), lean));
                if (mixer._walkHasLegs && !mixer._legsInDemand)
                    Legs.Sink(mixer, left.Position, right.Position, 1.0, 0.0);
                else
                    Legs.Stand(mixer, left, right, 1.0);
            }

            // The chest lifts and opens, and the neck gives it back so that the head stays level.
            double breath = degree * stage.Manner.BreathDepth
                * Fullness(Scalar.Lerp(_breathsBefore, _breaths, stage.Blend) + _random.Wander(4, 0.0) * 4.0);
            mixer.Rotate(Bone.Spine, Quat.Slight(0.4 * breath, 0.0, -1.3 * lean));
            mixer.Rotate(Bone.Chest, Quat.Slight(-1.4 * breath, 0.0, 0.0));
            mixer.Rotate(Bone.Neck, Quat.Slight(0.8 * breath, 0.0, 0.3 * lean));
            double nod = 1.2 * _random.Wander(5, _time / 2.3);
            double turn = 1.6 * _random.Wander(6, _time / 3.1);
            mixer.Rotate(Bone.Head, Quat.Slight(degree * nod, degree * turn, degree * _random.Wander(7, _time / 4.3)));

            mixer.HoldArms();
            mixer.Rotate(Bone.LeftShoulder, Quat.Slight(0.0, 0.0, 1.2 * breath));
            mixer.Rotate(Bone.RightShoulder, Quat.Slight(0.0, 0.0, -1.2 * breath));
            mixer.Rotate(Bone.LeftUpperArm, Quat.Slight(1.5 * degree * _random.Wander(8, _time / 3.3), 0.0, -breath));
            mixer.Rotate(Bone.RightUpperArm, Quat.Slight(1.5 * degree * _random.Wander(9, _time / 3.5), 0.0, breath));
        }

        /// <summary>How full the lungs are, from 0 to 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Fullness(double cycles)
        {
            double phase = cycles - Math.Floor(cycles);
            return Scalar.Smoothstep(phase, 0.0, Inhaling) - Scalar.Smoothstep(phase, Inhaling, 1.0);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / Controller.FadeSeconds);
            }
            Tick(stage);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Mix(Stage stage, Mixer mixer)
        {
            double shown = _weight * Visibility(stage);
            if (shown > 0.0)
            {
                mixer.BeginLayer(shown, _mask);
                Apply(stage, mixer);
            }
        }
    }
}
