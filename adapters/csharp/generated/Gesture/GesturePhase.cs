// Generated from mien/gesture/GesturePhase.hx. Do not edit.

namespace Mien
{
    /// <summary>How far a gesture has got.</summary>
    public enum GesturePhase
    {
        Rest,
        Preparation,
        Stroke,
        Hold,
        Retraction,
    }
}
