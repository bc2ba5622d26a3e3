// Generated from mien/gaze/HeadTurn.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// What the neck and the torso add to a gaze shift. The limits are comfortable ones, tuned by eye.
    /// </summary>
    internal sealed class HeadTurn
    {
        private const double NeckYaw = 70.0 * Trig.Degree;
        private const double NeckPitch = 45.0 * Trig.Degree;
        private const double TorsoYaw = 40.0 * Trig.Degree;
        private const double TorsoPitch = 15.0 * Trig.Degree;

        /// <summary>The torso joins in once the head must turn further than this.</summary>
        private const double EasyTurn = 35.0 * Trig.Degree;

        /// <summary>With this rate the head has covered about 13% of a 50 degree shift when the eyes land.</summary>
        private const double NeckRate = 10.0;
        private const double TorsoRate = 5.0;

        /// <summary>How many seconds the torso starts after the head.</summary>
        private const double TorsoLag = 0.12;

        /// <summary>A goal that moves by less than this in a tick is moving smoothly.</summary>
        private const double Smooth = 8.0 * Trig.Degree;

        internal readonly Spring _neckYaw = new Spring();
        internal readonly Spring _neckPitch = new Spring();
        internal readonly Spring _torsoYaw = new Spring();
        internal readonly Spring _torsoPitch = new Spring();
        internal Angles _goal = Angles.Ahead;
        internal Angles _torsoGoal = Angles.Ahead;
        internal double _neckStart = Stage.LongAgo;
        internal double _torsoStart = Stage.LongAgo;

        /// <summary>
        /// Holds the head back behind the eyes: 139 ms for a shift of 10 degrees, 50 ms for one of 40.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void LagBehind(double start, double shift)
        {
            // An earlier wait is not prolonged, or a target that keeps jumping would freeze the head.
            if (start < _torsoStart)
                return;
            _neckStart = start + Scalar.Lerp(0.139, 0.05, Scalar.Ramp(shift, 10.0 * Trig.Degree, 40.0 * Trig.Degree));
            _torsoStart = _neckStart + TorsoLag;
        }

        /// <summary>Moves toward a total turn of <c>wanted</c>.</summary>
        public void Tick(Stage stage, Angles wanted, bool useNeck, bool useTorso)
        {
            Angles used = Angles.Of(stage.HeadTurn.Forward());
            Angles before = NeckGoal(used, useNeck);
            if (stage.TickEnd > _neckStart)
                _goal = wanted;
            if (stage.TickEnd > _torsoStart)
            {
                double slack = useNeck ? EasyTurn : 0.0;
                double gain = !useTorso ? 0.0 : useNeck ? 0.5 : 1.0;
                _torsoGoal = new Angles(Excess(_goal.Yaw, slack, gain, TorsoYaw),
                    Excess(_goal.Pitch, slack, gain, TorsoPitch));
            }

            // Smooth changes, as when the body turns under the head, are partly met at once.
            Angles after = NeckGoal(used, useNeck);
            double carry = stage.TickStart > _torsoStart && before.SquaredDistanceTo(after) < Smooth * Smooth
                ? 0.5 : 0.0;
            _neckYaw.Chase(after.Yaw, NeckRate, Stage.Tick, carry * (after.Yaw - before.Yaw));
            _neckPitch.Chase(after.Pitch, NeckRate, Stage.Tick, carry * (after.Pitch - before.Pitch));
            _torsoYaw.Chase(_torsoGoal.Yaw, TorsoRate, Stage.Tick);
            _torsoPitch.Chase(_torsoGoal.Pitch, TorsoRate, Stage.Tick);
        }

        /// <summary>The whole turn at the end of the tick.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Angles Total() => new Angles(_neckYaw.Value + _torsoYaw.Value, _neckPitch.Value + _torsoPitch.Value);

        public void Apply(Mixer mixer, double blend)
        {
            double twist = _torsoYaw.At(blend);
            double bend = _torsoPitch.At(blend);
            if (twist != 0.0 || bend != 0.0)
            {
                Quat third = Quat.FromAngles(twist * (1.0 / 3.0), bend * (1.0 / 3.0));
                mixer.Rotate(Bone.Spine, third);
                mixer.Rotate(Bone.Chest, third);
                mixer.Rotate(Bone.UpperChest, third);
            }

            double yaw = _neckYaw.At(blend);
            double pitch = _neckPitch.At(blend);
            if (yaw != 0.0 || pitch != 0.0)
            {
                // The head takes whatever the neck leaves, so that the two together do not tilt it.
                Quat neck = Quat.FromAngles(0.4 * yaw, 0.4 * pitch);
                mixer.Rotate(Bone.Neck, neck);
                mixer.Rotate(Bone.Head, neck.Inverse().Times(Quat.FromAngles(yaw, pitch)));
            }
        }

        /// <summary>
        /// What the torso leaves, within the reach that the host's own head turn, <c>used</c>, leaves.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Angles NeckGoal(Angles used, bool useNeck)
        {
            if (!useNeck)
                return Angles.Ahead;
            return new Angles(Spare(_goal.Yaw - _torsoYaw.Value, _goal.Yaw, used.Yaw, NeckYaw),
                Spare(_goal.Pitch - _torsoPitch.Value, _goal.Pitch, used.Pitch, NeckPitch));
        }

        /// <summary>
        /// Never turns against <c>whole</c>, so the neck does not swing back while the torso is still unwinding.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Spare(double turn, double whole, double used, double limit)
        {
            if (turn * whole <= 0.0)
                return 0.0;
            return Scalar.Clamp(turn, Support.Min(0.0, -limit - used), Support.Max(0.0, limit - used));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Excess(double turn, double slack, double gain, double limit)
            => Scalar.Signed(Scalar.Clamp(gain * (Math.Abs(turn) - slack), 0.0, limit), turn);
    }
}
