// Generated from mien/bml/BmlMessage.hx. Do not edit.

namespace Mien
{
    /// <summary>A piece of feedback.</summary>
    internal readonly struct BmlMessage
    {
        public readonly BmlNews Code;

        /// <summary>Its block's number.</summary>
        public readonly int Value;
        public readonly double Time;
        public readonly string Xml;

        /// <summary>For a warning that may yet be withdrawn, its behaviour's ticket; otherwise 0.</summary>
        public readonly int Ticket;

        public BmlMessage(BmlNews code, int value, double time, string xml, int ticket)
        {
            Code = code;
            Value = value;
            Time = time;
            Xml = xml;
            Ticket = ticket;
        }
    }
}
