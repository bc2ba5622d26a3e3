package mien.control;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.pose.Figure;
import mien.pose.Skeleton;

/**
 * The clock, and the facts that controllers tell each other as they tick.
 *
 * Whatever has memory moves in fixed ticks, one tick ahead of the time asked for, and a pose lies between the last two.
 * A tick runs once time has passed its start, so it sees the same inputs at every frame rate.
 */
class Stage {
	public static final TICKS_PER_SECOND = 60.0;

	/** The length of a tick, in seconds. */
	public static final TICK = 1.0 / TICKS_PER_SECOND;

	/** A sealed lip or a shut lid holds this long, so that 24 frames a second cannot miss it. */
	public static final SHORTEST_HOLD = 0.044;

	/** The most seconds that one call may advance. */
	public static final LONGEST_STEP = 3600.0;

	/** The age in seconds, almost a year, past which a character will not go. */
	public static final LONGEST_LIFE = 30000000.0;

	/** A time before any character was made. */
	public static final LONG_AGO = -1000.0;

	/** The body that the character moves. */
	public final figure = new Figure();

	/** Starts each tick as new. Controllers multiply it in `direct`, and read it in `tick`. */
	public final manner = new Manner();

	/** The time of the pose, in seconds. */
	public var now(default, null) = 0.0;

	/** How many ticks have begun. */
	public var ticks(default, null) = 0;

	/** When the latest tick starts. */
	public var tickStart(default, null) = 0.0;

	/** When the latest tick ends. */
	public var tickEnd(default, null) = 0.0;

	/** How far `now` is through the latest tick, from 0 to 1. */
	public var blend(default, null) = 1.0;

	/** Where the character stands at the end of the tick. */
	public var root = Placement.ORIGIN;

	/** Whether the host has the root, as it does from a root sample until the next walk. */
	public var hostOwnsRoot = false;

	/** Whether a root sample arrived since the last tick. */
	public var hostMovedRoot = false;

	/** The head as the host's animation has it, relative to the root. */
	public var head = new Placement(Skeleton.HEAD_AT_REST, Quat.IDENTITY);

	/** The head's turn on the chest, as the host's animation has it. */
	public var headTurn = Quat.IDENTITY;

	public var isSpeaking = false;

	/** The size in radians of a gaze shift that begins on this tick, or 0. */
	public var gazeShift = 0.0;

	public function new() {}

	/** Whether the clock may go to `seconds`. */
	public function admit(seconds:Float):Status {
		if (!(Math.abs(seconds) <= LONGEST_LIFE && seconds - now <= LONGEST_STEP))
			return Status.OutOfRange;
		return seconds < now ? Status.TimeReversed : Status.Ok;
	}

	/** Begins the next tick if the time `seconds` needs it. If not, it sets the clock and returns false. */
	public function tickToward(seconds:Float):Bool {
		if (seconds <= tickEnd) {
			now = seconds + 0.0;
			blend = Scalar.ramp(seconds, tickStart, tickEnd);
			return false;
		}
		ticks++;
		manner.reset();
		tickStart = tickEnd;
		tickEnd = ticks / TICKS_PER_SECOND;
		return true;
	}
}
