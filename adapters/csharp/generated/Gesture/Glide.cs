// Generated from mien/gesture/Glide.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Numbers that come to rest on their goals at a set time. Each tick follows the cubic from their present values
    /// and speeds, so goals and time may change at any moment with no jump in either.
    /// </summary>
    internal sealed class Glide
    {
        /// <summary>When the goals are reached.</summary>
        public double Arrival = Stage.LongAgo;

        /// <summary>For each number: its value, its value a tick earlier, its speed and its goal.</summary>
        internal readonly double[] _state;

        public Glide(int count)
        {
            _state = new double[4 * count];
        }

        public double Value(int index) => _state[4 * index];

        /// <summary>A value part of the way through the last tick.</summary>
        public double At(int index, double blend) => Scalar.Lerp(_state[4 * index + 1], _state[4 * index], blend);

        public void SetGoal(int index, double goal)
        {
            _state[4 * index + 3] = goal;
        }

        /// <summary>Moves a value outright, keeping its speed and its goal.</summary>
        public void Shift(int index, double change)
        {
            _state[4 * index] += change;
        }

        /// <summary>Puts the numbers from <c>first</c> on at their goals at once.</summary>
        public void Skip(int first)
        {
            for (int index = first; index < (_state.Length >> 2); index++)
            {
                _state[4 * index] = _state[4 * index + 3];
                _state[4 * index + 2] = 0.0;
            }
        }

        public void Tick(Stage stage)
        {
            double left = Support.Max(Arrival - stage.TickStart, Stage.Tick);
            double s = Stage.Tick / left;
            double rest = 1.0 - s;
            for (int index = 0; index < (_state.Length >> 2); index++)
            {
                int at = 4 * index;
                double gap = _state[at] - _state[at + 3];
                double speed = _state[at + 2];
                _state[at + 1] = _state[at];
                _state[at] = _state[at + 3] + rest * rest * (gap * (1.0 + 2.0 * s) + speed * Stage.Tick);
                _state[at + 2] = rest * (speed * (1.0 - 3.0 * s) - 6.0 * s * gap / left);
            }
        }
    }
}
