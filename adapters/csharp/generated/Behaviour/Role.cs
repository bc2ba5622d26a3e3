// Generated from mien/behaviour/Role.hx. Do not edit.

namespace Mien
{
    /// <summary>A character's part in a conversation.</summary>
    public enum Role
    {
        Idle,
        Listening,
        Thinking,
        Speaking,
    }
}
