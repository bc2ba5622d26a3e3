// Generated from mien/clips/Playing.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// One clip in one lane: how strongly it shows and where it has got to, both as closed forms of time.
    /// </summary>
    internal sealed class Playing
    {
        /// <summary>A loop whose ends differ closes the gap over these last seconds.</summary>
        private const double Seam = 0.3;

        /// <summary>A clip travels if it starts or ends with the hips farther than this from the root.</summary>
        private const double InPlace = 0.5;

        /// <summary>
        /// Below this level a fading clip is dropped, or quick switching would keep every one of them.
        /// </summary>
        private const double Unseen = 0.0001;

        /// <summary>Its clip's place in the library, or -1 when it is free.</summary>
        internal int _index = -1;
        internal int _lane = 0;
        internal int _serial = 0;

        /// <summary>False once it has ended or been stopped, though it may still be fading.</summary>
        internal bool _isLive = false;
        internal bool _loops = false;
        internal double _speed = 1.0;
        internal double _origin = 0.0;
        internal double _since = 0.0;
        internal double _source = 0.0;
        internal double _goal = 0.0;
        internal double _fadeStart = 0.0;
        internal double _fadeEnd = 0.0;

        /// <summary>When it reaches its last frame, and how long it then takes to fade.</summary>
        internal double _ends = EventQueue.Never;
        internal double _release = 0.0;

        internal double Level(double time)
        {
            double faded = Scalar.Lerp(_source, _goal, Scalar.Smoothstep(time, _fadeStart, _fadeEnd));
            return time <= _ends ? faded : faded * (1.0 - Scalar.Smoothstep(time, _ends, _ends + _release));
        }

        /// <summary>Starts from wherever it is, so that a change in mid-fade cannot pop.</summary>
        internal void FadeTo(double wanted, double time, double seconds)
        {
            _source = Level(time);
            _goal = wanted;
            _fadeStart = time;
            _fadeEnd = time + seconds;
            _ends = EventQueue.Never;
        }

        internal bool IsOver(double time) => !_isLive && Level(time) < Unseen;

        internal bool IsAdditive() => _lane >= Lanes.Adding;

        /// <summary>Goes on at another speed from where it is.</summary>
        internal void Pace(Clip clip, double wanted, double clock)
        {
            _origin = Position(clip, clock);
            _since = clock;
            _speed = wanted;
            bool runsOut = !_loops && clip.FrameCount > 1 && _speed > 1e-6;
            _ends = runsOut ? _since + (clip.Duration - _origin) / _speed : EventQueue.Never;
        }

        internal double Position(Clip clip, double clock)
        {
            double played = _origin + Support.Max(0.0, clock - _since) * _speed;
            return _loops ? played - Math.Floor(played / clip.Duration) * clip.Duration
                : Support.Min(played, clip.Duration);
        }

        /// <summary>How much of the gap between a loop's ends has been closed.</summary>
        internal double Closing(Clip clip, double seconds)
            => _loops ? Scalar.Smoothstep(seconds, Support.Max(0.0, clip.Duration - Seam), clip.Duration) : 0.0;

        /// <summary>
        /// If it is additive, this is the turn away from the first frame; for a pose, away from standing at rest.
        /// </summary>
        internal Quat Rotation(Clip clip, Bone bone, double seconds, double closed)
        {
            Quat turn = clip.Rotation(bone, seconds);
            if (closed > 0.0)
            {
                Quat gap = clip.Rotation(bone, clip.Duration).Inverse().Times(clip.Rotation(bone, 0.0));
                turn = turn.Times(Quat.Identity.Blend(gap, closed));
            }
            if (!IsAdditive())
                return turn;
            return (clip.FrameCount > 1 ? clip.Rotation(bone, 0.0) : RestPose.Rotation(bone)).Inverse().Times(turn);
        }

        internal double Weight(Clip clip, Channel channel, double seconds, double closed)
        {
            double first = clip.Weight(channel, 0.0);
            double value = clip.Weight(channel, seconds) + closed * (first - clip.Weight(channel, clip.Duration));
            return IsAdditive() && clip.FrameCount > 1 ? value - first : value;
        }

        /// <summary>
        /// How far the standard body's hips are from where they rest. Travel is taken out, so nothing can drift.
        /// </summary>
        internal Vec3 Shift(Clip clip, double seconds)
        {
            Vec3 first = clip.Hips(0.0);
            Vec3 last = clip.Hips(clip.Duration);
            Vec3 drift = last.Minus(first).Scaled(clip.FrameCount > 1 ? seconds / clip.Duration : 0.0);
            bool travels = IsAway(first) || IsAway(last);
            double level = _loops || travels ? 1.0 : 0.0;
            Vec3 kept = clip.Hips(seconds).Minus(new Vec3(level * drift.X, _loops ? drift.Y : 0.0, level * drift.Z));
            if (IsAdditive() && clip.FrameCount > 1)
                return kept.Minus(first);
            return kept.Minus(travels ? new Vec3(first.X, 0.0, first.Z)
                : Vec3.Zero).Minus(Skeleton.Offsets[(int)Bone.Hips]);
        }

        private static bool IsAway(Vec3 hips) => hips.X * hips.X + hips.Z * hips.Z > InPlace * InPlace;
    }
}
