// Generated from mien/control/Stage.hx. Do not edit.
import { Manner } from "./Manner.js";
import { Status } from "./Status.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Figure } from "../pose/Figure.js";
import { Skeleton } from "../pose/Skeleton.js";

/**
 * The clock, and the facts that controllers tell each other as they tick.
 *
 * Whatever has memory moves in fixed ticks, one tick ahead of the time asked for, and a pose lies between the last
 * two. A tick runs once time has passed its start, so it sees the same inputs at every frame rate.
 */
export class Stage {
  static TICKS_PER_SECOND = 60.0;

  /** The length of a tick, in seconds. */
  static TICK = 1.0 / Stage.TICKS_PER_SECOND;

  /** A sealed lip or a shut lid holds this long, so that 24 frames a second cannot miss it. */
  static SHORTEST_HOLD = 0.044;

  /** The most seconds that one call may advance. */
  static LONGEST_STEP = 3600.0;

  /** The age in seconds, almost a year, past which a character will not go. */
  static LONGEST_LIFE = 30000000.0;

  /** A time before any character was made. */
  static LONG_AGO = -1000.0;

  /** The body that the character moves. */
  figure = new Figure();

  /** Starts each tick as new. Controllers multiply it in `_direct`, and read it in `_tick`. */
  manner = new Manner();

  /** The time of the pose, in seconds. */
  now = 0.0;

  /** How many ticks have begun. */
  ticks = 0;

  /** When the latest tick starts. */
  tickStart = 0.0;

  /** When the latest tick ends. */
  tickEnd = 0.0;

  /** How far `now` is through the latest tick, from 0 to 1. */
  blend = 1.0;

  /** Where the character stands at the end of the tick. */
  root = Placement.ORIGIN;

  /** Whether the host has the root, as it does from a root sample until the next walk. */
  hostOwnsRoot = false;

  /** Whether a root sample arrived since the last tick. */
  hostMovedRoot = false;

  /** The head as the host's animation has it, relative to the root. */
  head = new Placement(Skeleton.HEAD_AT_REST, Quat.IDENTITY);

  /** The head's turn on the chest, as the host's animation has it. */
  headTurn = Quat.IDENTITY;
  isSpeaking = false;

  /** The size in radians of a gaze shift that begins on this tick, or 0. */
  gazeShift = 0.0;

  /** Whether the clock may go to `seconds`. */
  admit(seconds) {
    if (!(Math.abs(seconds) <= Stage.LONGEST_LIFE && seconds - this.now <= Stage.LONGEST_STEP))
      return Status.OutOfRange;
    return seconds < this.now ? Status.TimeReversed : Status.Ok;
  }

  /** Begins the next tick if the time `seconds` needs it. If not, it sets the clock and returns false. */
  tickToward(seconds) {
    if (seconds <= this.tickEnd) {
      this.now = seconds + 0.0;
      this.blend = Scalar.ramp(seconds, this.tickStart, this.tickEnd);
      return false;
    }
    this.ticks++;
    this.manner.reset();
    this.tickStart = this.tickEnd;
    this.tickEnd = this.ticks / Stage.TICKS_PER_SECOND;
    return true;
  }
}
