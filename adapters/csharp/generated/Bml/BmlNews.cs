// Generated from mien/bml/BmlNews.hx. Do not edit.

namespace Mien
{
    /// <summary>The kinds of feedback, numbered as BmlController's events.</summary>
    public enum BmlNews
    {
        Prediction,
        BlockStart,
        SyncPoint,
        BlockEnd,
        Warning,
        /// <summary>It has an event, and no XML.</summary>
        Speech,
    }
}
