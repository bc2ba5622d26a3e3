// Generated from mien/act/Deed.hx. Do not edit.

namespace Mien
{
    /// <summary>A Mark with its names looked up and its times worked out, so that doing it allocates nothing.</summary>
    internal sealed class Deed
    {
        public MarkKind Kind = MarkKind.Signal;

        /// <summary>
        /// The expression, emotion, move or clip, as its controller numbers them; for a signal, its event's value.
        /// </summary>
        public int Handle = 0;

        /// <summary>A hand's shape, or a clip's track.</summary>
        public int Detail = 0;
        public Hand Hand = Hand.Auto;
        public Spot Spot = Spot.Nowhere;
        public double Amount = 1.0;

        /// <summary>Seconds into the line at which it shows, and how long before that it must begin.</summary>
        public double Time = 0.0;
        public double Lead = 0.0;

        /// <summary>How long it holds from <c>Time</c>, or 0 for its natural length.</summary>
        public double Seconds = 0.0;

        /// <summary>Whether a seek into the middle of it takes it up.</summary>
        public bool IsState = false;
        public bool IsDone = false;
    }
}
