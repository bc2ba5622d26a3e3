// Generated from mien/generated/MotionEvent.hx. Do not edit.

namespace Mien
{
    /// <summary>Something that happened to a character.</summary>
    public readonly struct MotionEvent
    {
        public readonly EventKind Kind;

        /// <summary>The character's time when it happened.</summary>
        public readonly double Time;

        /// <summary>Which line or which walk it belongs to, counted from 1.</summary>
        public readonly int Value;

        public MotionEvent(EventKind kind, double time, int value)
        {
            Kind = kind;
            Time = time;
            Value = value;
        }

        /// <summary><c>first</c> is the kind of the controller's event 0.</summary>
        public static MotionEvent Of(Signal signal, EventKind first)
            => new MotionEvent((EventKind)((int)first + signal.Code), signal.Time, signal.Value);
    }
}
