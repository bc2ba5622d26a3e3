// Generated from mien/control/Manner.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// How the character's state of mind colours its motion on this tick. Each is a factor, and 1 changes nothing.
    /// </summary>
    public sealed class Manner
    {
        public double BlinkRate = 1.0;
        public double BlinkLength = 1.0;
        public double BreathRate = 1.0;
        public double BreathDepth = 1.0;
        public double WalkSpeed = 1.0;

        /// <summary>The size and briskness of gestures and of the arms' swing.</summary>
        public double Energy = 1.0;

        public void Reset()
        {
            BlinkRate = 1.0;
            BlinkLength = 1.0;
            BreathRate = 1.0;
            BreathDepth = 1.0;
            WalkSpeed = 1.0;
            Energy = 1.0;
        }
    }
}
