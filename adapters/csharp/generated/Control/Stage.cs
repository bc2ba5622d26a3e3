// Generated from mien/control/Stage.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// The clock, and the facts that controllers tell each other as they tick.
    ///
    /// Whatever has memory moves in fixed ticks, one tick ahead of the time asked for, and a pose lies between the last
    /// two. A tick runs once time has passed its start, so it sees the same inputs at every frame rate.
    /// </summary>
    public sealed class Stage
    {
        public const double TicksPerSecond = 60.0;

        /// <summary>The length of a tick, in seconds.</summary>
        public const double Tick = 1.0 / TicksPerSecond;

        /// <summary>A sealed lip or a shut lid holds this long, so that 24 frames a second cannot miss it.</summary>
        public const double ShortestHold = 0.044;

        /// <summary>The most seconds that one call may advance.</summary>
        public const double LongestStep = 3600.0;

        /// <summary>The age in seconds, almost a year, past which a character will not go.</summary>
        public const double LongestLife = 30000000.0;

        /// <summary>A time before any character was made.</summary>
        public const double LongAgo = -1000.0;

        /// <summary>The body that the character moves.</summary>
        public readonly Figure Figure = new Figure();

        /// <summary>
        /// Starts each tick as new. Controllers multiply it in <c>Direct</c>, and read it in <c>Tick</c>.
        /// </summary>
        public readonly Manner Manner = new Manner();

        /// <summary>The time of the pose, in seconds.</summary>
        public double Now { get; internal set; } = 0.0;

        /// <summary>How many ticks have begun.</summary>
        public int Ticks { get; internal set; } = 0;

        /// <summary>When the latest tick starts.</summary>
        public double TickStart { get; internal set; } = 0.0;

        /// <summary>When the latest tick ends.</summary>
        public double TickEnd { get; internal set; } = 0.0;

        /// <summary>How far <c>Now</c> is through the latest tick, from 0 to 1.</summary>
        public double Blend { get; internal set; } = 1.0;

        /// <summary>Where the character stands at the end of the tick.</summary>
        public Placement Root = Placement.Origin;

        /// <summary>Whether the host has the root, as it does from a root sample until the next walk.</summary>
        public bool HostOwnsRoot = false;

        /// <summary>Whether a root sample arrived since the last tick.</summary>
        public bool HostMovedRoot = false;

        /// <summary>The head as the host's animation has it, relative to the root.</summary>
        public Placement Head = new Placement(Skeleton.HeadAtRest, Quat.Identity);

        /// <summary>The head's turn on the chest, as the host's animation has it.</summary>
        public Quat HeadTurn = Quat.Identity;
        public bool IsSpeaking = false;

        /// <summary>The size in radians of a gaze shift that begins on this tick, or 0.</summary>
        public double GazeShift = 0.0;

        /// <summary>Whether the clock may go to <c>seconds</c>.</summary>
        public Status Admit(double seconds)
        {
            if (!(Math.Abs(seconds) <= LongestLife && seconds - Now <= LongestStep))
                return Status.OutOfRange;
            return seconds < Now ? Status.TimeReversed : Status.Ok;
        }

        /// <summary>
        /// Begins the next tick if the time <c>seconds</c> needs it. If not, it sets the clock and returns false.
        /// </summary>
        public bool TickToward(double seconds)
        {
            if (seconds <= TickEnd)
            {
                Now = seconds + 0.0;
                Blend = Scalar.Ramp(seconds, TickStart, TickEnd);
                return false;
            }
            Ticks++;
            Manner.Reset();
            TickStart = TickEnd;
            TickEnd = Ticks / TicksPerSecond;
            return true;
        }
    }
}
