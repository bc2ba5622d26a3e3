// Generated from mien/control/Signal.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>An event as its controller knows it, by that controller's own code.</summary>
    public readonly struct Signal
    {
        public readonly int Code;
        public readonly double Time;
        public readonly int Value;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Signal(int code, double time, int value)
        {
            Code = code;
            Time = time;
            Value = value;
        }
    }
}
