// Generated from mien/behaviour/Feedback.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// A listener's nods: at the partner's pauses while the host reports them, and otherwise every few seconds.
    /// </summary>
    internal sealed class Feedback
    {
        /// <summary>The fewest seconds between two answers.</summary>
        private const double Spacing = 1.5;

        /// <summary>It nods by itself only once no pause has been reported for this long.</summary>
        private const double Patience = 10.0;

        /// <summary>From a nod to its echo: 2.8 Hz, within the 2.6 to 6.5 of listeners (Hale et al. 2020).</summary>
        private const double Echo = 0.36;

        public double PausedAt = Stage.LongAgo;
        internal double _answered = Stage.LongAgo;
        internal double _next = 0.0;
        internal double _echo = 0.0;

        /// <summary>Puts off its own next nod.</summary>
        public void Wait(double time, RandomStream random)
        {
            _next = time + random.Between(2.5, 6.5);
        }

        /// <summary>Returns whether it has just answered a pause.</summary>
        public bool Tick(bool isListening, double size, double time, GestureController gesture, RandomStream random)
        {
            double lead = GestureController.LeadOf(Move.Nod);
            bool isPrompted = time < PausedAt + 0.05;
            if (size > 0.0 && time >= _answered + Spacing
                && (isPrompted || (isListening && time >= _next && time > PausedAt + Patience)))
            {
                double depth = size * random.Between(0.5, 0.8);
                gesture.Suggest(Move.Nod, Hand.Auto, depth, time + lead);
                _echo = random.Uniform() < 0.4 ? 0.7 * depth : 0.0;
                _answered = time;
                Wait(time, random);
            }
            else if (_echo > 0.0 && time >= _answered + Echo)
            {
                if (time < _answered + 2.0 * Echo)
                    gesture.Suggest(Move.Nod, Hand.Auto, _echo, time + lead);
                _echo = 0.0;
            }
            return isPrompted && _answered == time;
        }
    }
}
