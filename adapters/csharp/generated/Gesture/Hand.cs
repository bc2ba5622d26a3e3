// Generated from mien/gesture/Hand.hx. Do not edit.

namespace Mien
{
    /// <summary>Which of the character's own hands to use.</summary>
    public enum Hand
    {
        /// <summary>Whichever suits: the nearer one, or one that is free.</summary>
        Auto,
        Left,
        Right,
        Both,
    }
}
