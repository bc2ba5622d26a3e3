// Generated from mien/markup/MarkKind.hx. Do not edit.

namespace Mien
{
    /// <summary>The tag that a Mark came from.</summary>
    public enum MarkKind
    {
        /// <summary><c>&lt;mark&gt;</c>, which only tells the host.</summary>
        Signal,
        Expression,
        Emotion,
        Gaze,
        Gesture,
        Point,
        Reach,
        Shape,
        Clip,
        Brows,
        Walk,
        Turn,
        Context,
    }
}
