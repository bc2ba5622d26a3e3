// The core's blink as one would write it for a single game: see blink.hpp.
using System;
using static ByHand.M;

namespace ByHand
{
    internal sealed class Blink
    {
        private const double Closing = 0.066;

        public double PerMinute = 17.0, SpeakingFactor = 1.53, PartialShare = 0.53, ShiftChance = 0.7, LidFollow = 1.0;

        private readonly Mien.RandomStream _random = new Mien.RandomStream();
        private double _wait, _start = LongAgo, _end = LongAgo, _depth, _holding, _opening = 0.1;

        public Blink(int seed)
        {
            _random.Restart(seed, "blink");
            _wait = _random.Between(0.1, 1.0);
        }

        public void Step(Clock clock)
        {
            _wait -= PerMinute * (clock.IsSpeaking ? SpeakingFactor : 1.0) * (Tick / 60.0);
            if (clock.TickStart < _end)
            {
                _wait = Max(_wait, -0.5);
                return;
            }
            double chance = ShiftChance * Ramp(clock.GazeShift, 15.0 * Degree, 33.0 * Degree);
            if (chance > 0.0 && _random.Uniform() < chance)
            {
                Begin(clock.TickStart, 1.0);
                _wait = NextInterval();
            }
            else if (_wait <= 0.0)
            {
                Begin(clock.TickStart, _random.Uniform() < PartialShare ? _random.Between(0.65, 0.88) : 1.0);
                _wait += NextInterval();
            }
        }

        public void Apply(Clock clock, Face face)
        {
            double shut = clock.Now < _end ? Closure(clock.Now - _start) : 0.0;
            double[] channels = face.Channels;
            for (int eye = 0; eye < 2; eye++)
            {
                double lift = LidFollow * (3.0 / Pi) * face.Bones[Face.LeftEye + eye].Forward().Pitch();
                int first = Face.PerEye * eye, moved = first + (lift > 0.0 ? Face.Wide : Face.Blink);
                channels[moved] = Mix(channels[moved], 1.0, Min(Math.Abs(lift), 1.0));
                if (shut > 0.0)
                {
                    channels[first + Face.Blink] = Mix(channels[first + Face.Blink], 1.0, shut);
                    channels[first + Face.Wide] *= 1.0 - shut;
                }
            }
        }

        private double NextInterval() => Mien.Exponential.Exp(0.7 * (_random.Normal() - 0.35));

        private void Begin(double start, double depth)
        {
            _start = start;
            _depth = depth;
            _holding = depth < 1.0 ? 0.008 : 0.044;
            _opening = _random.Between(0.16, 0.22);
            _end = start + Closing + _holding + _opening;
        }

        private double Closure(double elapsed)
        {
            if (elapsed < Closing)
                return _depth * Smooth(elapsed * (1.0 / Closing));
            double left = 1.0 - Ramp(elapsed - Closing - _holding, 0.0, _opening);
            return _depth * left * left * left * (4.0 - 3.0 * left);
        }
    }
}
