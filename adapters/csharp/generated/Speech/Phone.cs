// Generated from mien/speech/Phone.hx. Do not edit.

namespace Mien
{
    /// <summary>One speech sound, timed in seconds from the start of its line.</summary>
    public readonly struct Phone
    {
        public readonly string Symbol;
        public readonly double Start;
        public readonly double End;

        public Phone(string symbol, double start, double end)
        {
            Symbol = symbol;
            Start = start;
            End = end;
        }
    }
}
