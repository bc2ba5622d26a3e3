// Generated from mien/bml/BmlKind.hx. Do not edit.

namespace Mien
{
    /// <summary>What a behaviour does. A shift has the kind of its passing form.</summary>
    public enum BmlKind
    {
        Wait,
        Speech,
        Face,
        Gaze,
        Gesture,
        Head,
        Pointing,
        HeadDirection,
        Locomotion,
        /// <summary>A posture, or a gesture that is a clip.</summary>
        Clips,
    }
}
