// Generated from mien/gaze/Target.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>A point in the world, known from samples that may come at any rate.</summary>
    internal sealed class Target
    {
        /// <summary>Smooth pursuit cannot keep up with more than this many radians a second.</summary>
        public const double FastestPursuit = 100.0 * Trig.Degree;

        internal Vec3 _position = Vec3.Zero;
        internal Vec3 _velocity = Vec3.Zero;
        internal double _sampled = Stage.LongAgo;
        internal double _gap = 0.0;

        /// <summary>
        /// Takes a sample, and returns whether it continues a movement that an eye at <c>eye</c> could follow. It does
        /// not if more than <c>longestGap</c> seconds have passed.
        /// </summary>
        public bool Sample(Vec3 point, double time, double longestGap, Vec3 eye)
        {
            double elapsed = time - _sampled;
            double most = 2.0 * FastestPursuit * Support.Max(elapsed, 0.002);
            bool continues = elapsed <= longestGap && AreWithin(point.Minus(eye), _position.Minus(eye), most);
            if (!continues)
            {
                _velocity = Vec3.Zero;
            }
            else if (elapsed >= 0.001)
            {
                _velocity = point.Minus(_position).Scaled(1.0 / elapsed);
                _gap = elapsed;
            }
            _position = point;
            _sampled = time;
            return continues;
        }

        /// <summary>
        /// Whether two directions are no more than <c>angle</c> apart. Well inside it, their tangent settles that.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool AreWithin(Vec3 a, Vec3 b, double angle)
        {
            Vec3 across = a.Cross(b);
            double bound = 0.99 * angle * a.Dot(b);
            return (bound > 0.0 && across.Dot(across) < bound * bound) || a.AngleTo(b) <= angle;
        }

        /// <summary>Makes the next sample count as a new target.</summary>
        public void Forget()
        {
            _sampled = Stage.LongAgo;
        }

        /// <summary>
        /// Where it should be by then. Once a sample is overdue, the guess returns to the last one given.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec3 At(double time)
        {
            double elapsed = time - _sampled;
            double overdue = 1.5 * _gap + 2.0 * Stage.Tick;
            double lead = Support.Min(elapsed, overdue) * (1.0 - Scalar.Ramp(elapsed, overdue, 2.0 * overdue));
            return _position.Plus(_velocity.Scaled(lead));
        }
    }
}
