// Generated from mien/control/Signal.hx. Do not edit.

namespace Mien
{
    /// <summary>An event as its controller knows it, by that controller's own code.</summary>
    public readonly struct Signal
    {
        public readonly int Code;
        public readonly double Time;
        public readonly int Value;

        public Signal(int code, double time, int value)
        {
            Code = code;
            Time = time;
            Value = value;
        }
    }
}
