// Generated from mien/behaviour/Aversion.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// When the eyes leave a partner, where they go, and when they come back.
    ///
    /// The lengths and the directions are those of Andrist, Mutlu and Gleicher 2013. The angles are tuned by eye.
    /// </summary>
    internal sealed class Aversion
    {
        /// <summary>The mean seconds of a look away, in each Role. An idle one is tuned by eye.</summary>
        private static readonly double[] Seconds = { 1.7, 1.14, 3.54, 1.96 };

        /// <summary>The share of turns that open with one, and how far into the turn that lasts.</summary>
        private const double OpeningChance = 0.73;
        private const double OpeningSeconds = 1.27;

        /// <summary>The eyes stay at least this long wherever they go.</summary>
        private const double ShortestSpell = 0.6;

        /// <summary>The least mean length of a look at the partner, in seconds.</summary>
        private const double LeastContact = 1.1;

        public bool IsAway { get; internal set; } = false;

        /// <summary>Counts the looks away.</summary>
        public int Count { get; internal set; } = 0;

        /// <summary>What is left of this spell, in units of its mean, so that a new share counts at once.</summary>
        internal double _left = 1.0;
        internal double _changed = Stage.LongAgo;
        internal double _nextShift = 0.0;

        /// <summary>Where it looks, as tangents to the left of the partner and above.</summary>
        internal double _across = 0.0;
        internal double _up = 0.0;

        /// <summary>Takes up a new role. <c>share</c> is how much of its time it may look away.</summary>
        public void Enter(Role role, double share, double time, RandomStream random)
        {
            bool opens = role == Role.Speaking && random.Uniform() < OpeningChance * Scalar.Ramp(share, 0.0, 0.5);
            if (!opens && (role != Role.Thinking || share == 0.0))
            {
                ComeBack(time, random);
                return;
            }
            if (!IsAway)
                Leave(role == Role.Thinking, time, random);
            _left = random.Between(0.7, 1.3) * (opens ? OpeningSeconds / Seconds[(int)role] : 1.0);
        }

        /// <summary>Alternates, so as to be away for <c>share</c> of the time.</summary>
        public void Wander(Role role, double share, double time, RandomStream random)
        {
            // Looks at the partner that were very short would seem furtive, so the looks away lengthen instead.
            double odds = share / (1.0 - share);
            _left -= Stage.Tick / Support.Max(Seconds[(int)role], LeastContact * odds) * (IsAway ? 1.0 : odds);
            if (_left <= 0.0 && !IsAway && time >= _changed + ShortestSpell)
            {
                Leave(role == Role.Thinking, time, random);
            }
            else if (IsAway && (_left <= 0.0 || share == 0.0))
            {
                ComeBack(time, random);
            }
            else if (IsAway && time >= _nextShift && _left > 0.3)
            {
                // Eyes that are away do not stare: they move on a little, about the same place.
                double step = random.Between(0.05, 0.08);
                _across = Scalar.Signed(Math.Abs(_across) + (Math.Abs(_across) > 0.27 ? -step : step), _across);
                _nextShift = time + random.Between(0.9, 1.6);
            }
        }

        /// <summary>Looks at the partner as soon as it may, and stays a little.</summary>
        public void Attend(double time, RandomStream random)
        {
            if (!IsAway)
                _left = Support.Max(_left, 0.3);
            else if (time >= _changed + ShortestSpell)
                ComeBack(time, random);
        }

        /// <summary>Looks away as if searching for a word, and stays a little.</summary>
        public void Search(double time, RandomStream random)
        {
            if (IsAway)
            {
                _left = Support.Max(_left, 0.15);
            }
            else if (time >= _changed + ShortestSpell)
            {
                Leave(true, time, random);
                _left = 0.35;
            }
        }

        /// <summary>Where to look, given that the eyes are at <c>eye</c>.</summary>
        public Vec3 Point(Vec3 eye, Vec3 partner)
        {
            if (!IsAway)
                return partner;
            Vec3 sight = partner.Minus(eye);
            return partner.Plus(new Vec3(sight.Z * _across, sight.Length() * _up, -sight.X * _across));
        }

        private void ComeBack(double time, RandomStream random)
        {
            _changed = IsAway ? time : _changed;
            IsAway = false;
            _left = random.Between(0.6, 1.4);
        }

        private void Leave(bool isThought, double time, RandomStream random)
        {
            double way = random.Uniform();
            double size = random.Between(0.22, 0.36);
            double side = random.Uniform() < 0.5 ? -size : size;
            bool isUp = way < 0.29;
            bool isDown = !isUp && way < (isThought ? 0.69 : 0.43);
            _across = isUp || isDown ? 0.6 * side : side;
            _up = size * (isUp ? 0.55 : isDown ? -0.8 : -0.15);
            IsAway = true;
            Count++;
            _changed = time;
            _nextShift = time + random.Between(0.9, 1.6);
            _left = random.Between(0.7, 1.3);
        }
    }
}
