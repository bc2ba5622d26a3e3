// Generated from mien/bml/BmlBlock.hx. Do not edit.
import { Stage } from "../control/Stage.js";

/** A block that has been asked for. */
export class BmlBlock {
  id = "";
  characterId = "";

  /** Counts the blocks from 1. */
  number = 0;

  /** The character's times. */
  start = 0.0;
  end = 0.0;
  behaviours = [];

  /** Whether a later block has taken its place. What is left of it is only fading. */
  isReplaced = false;

  /** Whether it can be forgotten: its last tick has run, or it was replaced before its first. */
  isOver(now) {
    return this.goneAt() + 2.0 * Stage.TICK < now || (this.isReplaced && this.start >= this.end);
  }

  /** When nothing of it shows any more. */
  goneAt() {
    let gone = this.end;
    for (const behaviour of this.behaviours)
      gone = behaviour.hasFailed ? gone : Math.max(gone, behaviour.goneAt());
    return gone;
  }
}
