// Generated from mien/act/Brows.hx. Do not edit.

namespace Mien
{
    /// <summary>Raises the brows, or with an amount under 0 lowers them, for a while.</summary>
    internal sealed class Brows
    {
        private const double Rise = 0.15;
        private const double Fall = 0.3;

        internal double _from = 0.0;
        internal double _amount = 0.0;
        internal double _start = Stage.LongAgo;
        internal double _release = Stage.LongAgo;

        public void Move(double now, double height, double seconds)
        {
            _from = LevelAt(now);
            _amount = height;
            _start = now;
            _release = now + Support.Max(seconds, Rise);
        }

        public bool IsMoving(double now) => now < _release + Fall;

        public void Apply(double now, Mixer mixer)
        {
            double level = LevelAt(now);
            if (level > 0.0)
            {
                mixer.SetChannel(Channel.BrowInnerUp, 1.0, level);
                mixer.SetChannel(Channel.BrowOuterUpLeft, 1.0, level);
                mixer.SetChannel(Channel.BrowOuterUpRight, 1.0, level);
            }
            else if (level < 0.0)
            {
                mixer.SetChannel(Channel.BrowDownLeft, 1.0, -level);
                mixer.SetChannel(Channel.BrowDownRight, 1.0, -level);
            }
        }

        private double LevelAt(double now)
        {
            double risen = Scalar.Lerp(_from, _amount, Scalar.Smoothstep(now, _start, _start + Rise));
            return risen * (1.0 - Scalar.Smoothstep(now, _release, _release + Fall));
        }
    }
}
