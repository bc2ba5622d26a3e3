// Generated from mien/markup/Ending.hx. Do not edit.

namespace Mien
{
    /// <summary>What follows a word. The last three end its sentence.</summary>
    public enum Ending
    {
        None,
        /// <summary>Also a colon, a semicolon or a dash.</summary>
        Comma,
        Stop,
        Question,
        Exclamation,
    }
}
