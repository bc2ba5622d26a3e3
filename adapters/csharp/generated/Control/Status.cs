// Generated from mien/control/Status.hx. Do not edit.

namespace Mien
{
    /// <summary>How a command ended. Unless it is Ok, the command changed nothing.</summary>
    public enum Status
    {
        /// <summary>Done.</summary>
        Ok,
        /// <summary>A number is not finite, or lies outside its range.</summary>
        OutOfRange,
        /// <summary>Time cannot run backwards.</summary>
        TimeReversed,
        /// <summary>A name is not known.</summary>
        UnknownName,
        /// <summary>A required argument is missing.</summary>
        MissingArgument,
        /// <summary>An argument has the wrong kind or number of values.</summary>
        Malformed,
        /// <summary>A list is empty, or longer than its limit.</summary>
        WrongLength,
        /// <summary>A phone ends before it starts.</summary>
        OutOfOrder,
        /// <summary>This is not a snapshot, or it has been cut short or altered.</summary>
        Damaged,
        /// <summary>It was saved by a newer Mien.</summary>
        NewerVersion,
        /// <summary>
        /// No line is open to add this to. Call <c>Begin</c> first for timings, or <c>Listen</c> for audio.
        /// </summary>
        NotOpen,
        /// <summary>The snapshot needs a clip that this character has not been given. Add it first.</summary>
        MissingClip,
        /// <summary>A clip has no left and right step that walk forward, or that turn the way it is meant to.</summary>
        NoSteps,
    }
}
