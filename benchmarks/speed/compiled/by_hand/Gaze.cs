// The core's gaze as one would write it for a single game: see gaze.hpp.
using System;
using System.Runtime.CompilerServices;
using static ByHand.M;

namespace ByHand
{
    internal sealed class Gaze
    {
        private const double Pursuit = 100.0 * Degree, CatchUp = 2.5 * Degree;
        private const double Fast = 10.0 * Tick, FastDecay = 1.0 / (1.0 + Fast * (1.0 + Fast * (0.5 + Fast / 6.0)));
        private const double Slow = 5.0 * Tick, SlowDecay = 1.0 / (1.0 + Slow * (1.0 + Slow * (0.5 + Slow / 6.0)));

        public double ReactionTime = 0.18, Alignment = 0.0, Range = 54.0 * Degree, FullLook = 35.0 * Degree;

        private readonly Vec _centre, _aside;
        private readonly double _radius, _nearest;
        private Vec _viewpoint = new Vec(0.0, 1.605, 0.08), _target, _velocity, _fixation, _fixationBefore, _origin;
        private double _sampled = LongAgo, _overdue = 2.0 * Tick, _side, _hold, _holdBefore, _originSide, _originHold;
        private double _jumpTime, _jumpStart = LongAgo, _jumpEnd = LongAgo, _neckStart = LongAgo, _torsoStart = LongAgo;
        private Angles _goal, _torsoGoal;
        private Spring _yaw, _pitch, _twist, _bend;
        private bool _isLooking, _isJumpDue, _isOnTarget;

        public Gaze(Face face)
        {
            _centre = (face.Offsets[Face.LeftEye] + face.Offsets[Face.RightEye]) * 0.5;
            _aside = face.Offsets[Face.LeftEye] - _centre;
            _radius = 1.22 * _centre.Length();
            _nearest = 3.0 * _aside.Length() + 0.004;
        }

        public void Track(Vec point, double now)
        {
            double elapsed = now - _sampled, most = 2.0 * Pursuit * Max(elapsed, 0.002);
            if (elapsed > 0.5 || !(point - _viewpoint).IsWithin(_target - _viewpoint, most))
            {
                _velocity = default(Vec);
                Schedule(now + ReactionTime);
            }
            else if (elapsed >= 0.001)
            {
                _velocity = (point - _target) * (1.0 / elapsed);
                _overdue = 1.5 * elapsed + 2.0 * Tick;
            }
            _target = point;
            _sampled = now;
            _isLooking = true;
        }

        public void Step(Clock clock, Face face)
        {
            double now = clock.TickStart, elapsed = clock.TickEnd - _sampled;
            Vec pivot = face.RootPosition + face.Root * face.HeadPosition;
            Turn rest = face.Root * face.HeadRotation;
            Turn turned = rest * Turn.Toward(_yaw.Value + _twist.Value, _pitch.Value + _bend.Value);
            _viewpoint = pivot + turned * _centre;

            double lead = Min(elapsed, _overdue) * (1.0 - Ramp(elapsed, _overdue, 2.0 * _overdue));
            Vec point = _target + _velocity * lead, line = point - pivot;
            double radius = _isOnTarget ? _radius : 1.1 * _radius;
            bool isVisible = _isLooking && line.Dot(line) > radius * radius;
            Vec wanted = isVisible ? point : Ahead(pivot, rest);
            Angles look = Seen(pivot, rest, wanted);
            if (isVisible != _isOnTarget || Math.Abs(look.Yaw - _side) > Pi)
                Schedule(now);

            _fixationBefore = _fixation;
            _holdBefore = _hold;
            clock.GazeShift = 0.0;
            bool hasArrived = false;
            if (_isJumpDue && now >= _jumpTime && now >= _jumpEnd)
            {
                _isJumpDue = false;
                hasArrived = isVisible || _hold > 0.0;
                if (hasArrived)
                {
                    Jump(clock, pivot, turned, wanted, look.Yaw);
                    _isOnTarget = isVisible;
                }
            }
            else if (!_isOnTarget)
            {
                _fixation = Ahead(pivot, rest);
                _hold = now > _jumpStart + 0.8 ? Max(0.0, _hold - 2.0 * Tick) : _hold;
            }
            else if (!_isJumpDue)
            {
                hasArrived = Pursue(now, wanted);
            }
            if (!hasArrived)
                look = Seen(pivot, rest, _fixation);
            _side = look.Yaw;
            TurnHead(clock, face, _isOnTarget ? look.Calmed() : default(Angles));
        }

        public void Apply(Clock clock, Face face)
        {
            double t = clock.Blend, twist = _twist.At(t), bend = _bend.At(t), yaw = _yaw.At(t), pitch = _pitch.At(t);
            Turn[] bones = face.Bones;
            if (twist != 0.0 || bend != 0.0)
            {
                Turn third = Turn.Toward(twist * (1.0 / 3), bend * (1.0 / 3));
                for (int bone = Face.Spine; bone <= Face.UpperChest; bone++)
                    bones[bone] = third * bones[bone];
            }
            if (yaw != 0.0 || pitch != 0.0)
            {
                Turn neck = Turn.Toward(0.4 * yaw, 0.4 * pitch);
                bones[Face.Neck] = neck * bones[Face.Neck];
                bones[Face.Head] = neck.Inverse() * Turn.Toward(yaw, pitch) * bones[Face.Head];
            }
            double held = Mix(_holdBefore, _hold, t);
            if (held == 0.0)
                return;

            Vec pivot = face.RootPosition;
            Turn head = face.Root;
            for (int bone = Face.Hips; bone <= Face.Head; bone++)
            {
                pivot += head * face.Offsets[bone];
                head *= bones[bone];
            }
            Vec sight = InHead(pivot, head, _fixationBefore + (_fixation - _fixationBefore) * t);
            Angles gaze = EyeAngles(sight, _side);
            if (held < 1.0)
                gaze = Beneath(bones).Toward(gaze, Smooth(held));
            double near = held / Max(sight.Length(), _nearest);
            if (clock.Now < _jumpStart + 0.35)
            {
                Vec origin = InHead(pivot, head, _origin);
                if (clock.Now < _jumpEnd)
                {
                    Angles start = Beneath(bones).Toward(EyeAngles(origin, _originSide), _originHold);
                    gaze = start.Toward(gaze, Jumped(clock));
                }
                double left = 1.0 - Ramp(clock.Now, _jumpStart, _jumpStart + 0.35);
                near = Mix(near, _originHold / Max(origin.Length(), _nearest), left * left * left);
            }

            Wave(gaze.Yaw, out double across, out double along);
            Wave(gaze.Pitch, out double up, out double level);
            var direction = new Vec(level * across, up, level * along);
            double scale = 1.0 / FullLook;
            double[] channels = face.Channels;
            for (int eye = 0; eye < 2; eye++)
            {
                double outward = eye == 0 ? 1.0 : -1.0;
                Angles aim = Angles.Of(direction - _aside * (outward * near)).Within(Range);
                bones[Face.LeftEye + eye] = Turn.Toward(aim.Yaw, aim.Pitch);
                int first = Face.PerEye * eye;
                channels[first + Face.LookOut] = Clamp(outward * aim.Yaw * scale, 0.0, 1.0);
                channels[first + Face.LookIn] = Clamp(-outward * aim.Yaw * scale, 0.0, 1.0);
                channels[first + Face.LookUp] = Clamp(aim.Pitch * scale, 0.0, 1.0);
                channels[first + Face.LookDown] = Clamp(-aim.Pitch * scale, 0.0, 1.0);
            }
        }

        private static Angles Beneath(Turn[] bones) =>
            Angles.Of(bones[Face.LeftEye].Forward() + bones[Face.RightEye].Forward());

        private Vec Ahead(Vec pivot, Turn rest) => pivot + rest * (_centre + new Vec(0.0, 0.0, 100.0));

        [MethodImpl(Inline)]
        private Angles Seen(Vec pivot, Turn rest, Vec at) =>
            Angles.Of(rest.Inverse() * (at - pivot) - new Vec(0.0, _centre.Y, 0.0)).Kept(_side);

        [MethodImpl(Inline)]
        private Vec InHead(Vec pivot, Turn head, Vec at) => head.Inverse() * (at - pivot) - _centre;

        [MethodImpl(Inline)]
        private Angles EyeAngles(Vec sight, double side) => Angles.Of(sight).Kept(side).Calmed().Within(Range);

        private double Jumped(Clock clock)
        {
            double t = Ramp(clock.Now, _jumpStart, _jumpEnd), edge = Min(t, 1.0 - t);
            double covered = (edge < 0.24 ? edge * edge * (0.5 / 0.24) : edge - 0.12) * (1.0 / 0.76);
            return t < 0.5 ? covered : 1.0 - covered;
        }

        private void Schedule(double at)
        {
            _jumpTime = _isJumpDue ? _jumpTime : at;
            _isJumpDue = true;
        }

        private void Jump(Clock clock, Vec pivot, Turn head, Vec wanted, double wantedSide)
        {
            double now = clock.TickStart;
            Angles start = default(Angles).Toward(EyeAngles(InHead(pivot, head, _fixation), _side), _hold);
            double amplitude = Math.Sqrt(start.SquaredGap(EyeAngles(InHead(pivot, head, wanted), wantedSide)));
            clock.GazeShift = (_hold > 0.0 ? _fixation - _viewpoint : head.Forward()).AngleTo(wanted - _viewpoint);
            _jumpStart = now;
            _jumpEnd = now + 0.021 + amplitude * (0.0022 / Degree);
            _origin = _fixation;
            _originSide = _side;
            _originHold = _hold;
            if (amplitude > 2.0 * CatchUp && now >= _torsoStart)
            {
                _neckStart = now + Mix(0.139, 0.05, Ramp(amplitude, 10.0 * Degree, 40.0 * Degree));
                _torsoStart = _neckStart + 0.12;
            }
            _fixation = _fixationBefore = wanted;
            _hold = _holdBefore = 1.0;
        }

        private bool Pursue(double now, Vec wanted)
        {
            const double step = Pursuit * Tick;
            Vec sight = _fixation - _viewpoint, line = wanted - _viewpoint;
            if (sight.IsWithin(line, step))
            {
                _fixation = wanted;
                return true;
            }
            double error = sight.AngleTo(line);
            Vec from = sight.Unit();
            _fixation = _viewpoint + (from + (line.Unit() - from) * (step / error)).Unit() * line.Length();
            if (error - step > CatchUp && now > _jumpEnd + 0.1)
                Schedule(now);
            return false;
        }

        [MethodImpl(Inline)]
        private double Share(double angle, double threshold, double most)
        {
            double size = Math.Abs(angle), byEyes = 0.8 * Min(size, threshold) + 0.1 * Max(0.0, size - threshold);
            return Signed(size - Min(byEyes, most) * (1.0 - Alignment), angle);
        }

        [MethodImpl(Inline)]
        private static double Spare(double whole, double turn, double used, double limit) =>
            turn * whole <= 0.0 ? 0.0 : Clamp(turn, Min(0.0, -limit - used), Max(0.0, limit - used));

        [MethodImpl(Inline)]
        private static double Excess(double turn, double limit) =>
            Signed(Clamp(0.5 * (Math.Abs(turn) - 35.0 * Degree), 0.0, limit), turn);

        [MethodImpl(Inline)]
        private Angles NeckGoal(Angles used) => new Angles(
            Spare(_goal.Yaw, _goal.Yaw - _twist.Value, used.Yaw, 70.0 * Degree),
            Spare(_goal.Pitch, _goal.Pitch - _bend.Value, used.Pitch, 45.0 * Degree));

        private void TurnHead(Clock clock, Face face, Angles look)
        {
            Angles used = Angles.Of(face.HeadTurn.Forward()), before = NeckGoal(used);
            double reach = Max(0.0, Range - 5.0 * Degree);
            if (clock.TickEnd > _neckStart)
            {
                _goal = new Angles(
                    Share(look.Yaw, 20.0 * Degree, 0.5 * reach), Share(look.Pitch, 10.0 * Degree, 0.3 * reach));
            }
            if (clock.TickEnd > _torsoStart)
                _torsoGoal = new Angles(Excess(_goal.Yaw, 40.0 * Degree), Excess(_goal.Pitch, 15.0 * Degree));
            Angles after = NeckGoal(used);
            bool isSmooth = clock.TickStart > _torsoStart && before.SquaredGap(after) < 64.0 * Degree * Degree;
            double carry = isSmooth ? 0.5 : 0.0;
            _yaw.Chase(after.Yaw, 10.0, FastDecay, carry * (after.Yaw - before.Yaw));
            _pitch.Chase(after.Pitch, 10.0, FastDecay, carry * (after.Pitch - before.Pitch));
            _twist.Chase(_torsoGoal.Yaw, 5.0, SlowDecay, 0.0);
            _bend.Chase(_torsoGoal.Pitch, 5.0, SlowDecay, 0.0);
        }

        private struct Spring
        {
            public double Value;
            private double _previous, _velocity;

            [MethodImpl(Inline)] public double At(double blend) => Mix(_previous, Value, blend);

            [MethodImpl(Inline)]
            public void Chase(double goal, double rate, double decay, double carried)
            {
                double gap = Value + carried - goal, push = (_velocity + rate * gap) * Tick;
                _previous = Value;
                Value = goal + (gap + push) * decay;
                _velocity = (_velocity - rate * push) * decay;
                if (Math.Abs(Value - goal) + Math.Abs(_velocity) < 1e-9)
                {
                    Value = goal;
                    _velocity = 0.0;
                }
            }
        }

        private readonly struct Angles
        {
            public readonly double Yaw, Pitch;

            [MethodImpl(Inline)] public Angles(double yaw, double pitch) { Yaw = yaw; Pitch = pitch; }

            [MethodImpl(Inline)] public static Angles Of(Vec v) => new Angles(AngleOf(v.X, v.Z), v.Pitch());

            [MethodImpl(Inline)]
            public Angles Toward(Angles b, double t) => new Angles(Mix(Yaw, b.Yaw, t), Mix(Pitch, b.Pitch, t));

            [MethodImpl(Inline)]
            public double SquaredGap(Angles b) => (Yaw - b.Yaw) * (Yaw - b.Yaw) + (Pitch - b.Pitch) * (Pitch - b.Pitch);

            [MethodImpl(Inline)]
            public Angles Kept(double side) => Math.Abs(Yaw) > 155.0 * Degree && Yaw * side < 0.0
                ? new Angles(Yaw + Signed(2.0 * Pi, side), Pitch) : this;

            [MethodImpl(Inline)]
            public Angles Calmed() =>
                new Angles(Yaw * (1.0 - Smooth(Ramp(Math.Abs(Pitch), 68.0 * Degree, 85.0 * Degree))), Pitch);

            [MethodImpl(Inline)]
            public Angles Within(double range)
            {
                double tall = Pitch * (Pitch > 0.0 ? 1.0 / 0.7 : 1.0 / 0.85), square = Yaw * Yaw + tall * tall;
                return square > range * range ? default(Angles).Toward(this, range / Math.Sqrt(square)) : this;
            }
        }
    }
}
