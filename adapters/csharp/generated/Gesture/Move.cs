// Generated from mien/gesture/Move.hx. Do not edit.

namespace Mien
{
    /// <summary>A kind of gesture. It is the value of the gesture's events.</summary>
    public enum Move
    {
        Wave,
        Shrug,
        Beat,
        Nod,
        Shake,
        Tilt,
        /// <summary>A hand raised to show its shape.</summary>
        Sign,
    }
}
