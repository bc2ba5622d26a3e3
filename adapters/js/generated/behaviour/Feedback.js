// Generated from mien/behaviour/Feedback.hx. Do not edit.
import { Stage } from "../control/Stage.js";
import { GestureController } from "../gesture/GestureController.js";
import { Hand } from "../gesture/Hand.js";
import { Move } from "../gesture/Move.js";

/** The fewest seconds between two answers. */
const SPACING = 1.5;

/** It nods by itself only once no pause has been reported for this long. */
const PATIENCE = 10.0;

/** From a nod to its echo: 2.8 Hz, within the 2.6 to 6.5 of listeners (Hale et al. 2020). */
const ECHO = 0.36;

/** A listener's nods: at the partner's pauses while the host reports them, and otherwise every few seconds. */
export class Feedback {
  pausedAt = Stage.LONG_AGO;
  _answered = Stage.LONG_AGO;
  _next = 0.0;
  _echo = 0.0;

  /** Puts off its own next nod. */
  wait(time, random) {
    this._next = time + random.between(2.5, 6.5);
  }

  /** Returns whether it has just answered a pause. */
  tick(isListening, size, time, gesture, random) {
    const lead = GestureController._leadOf(Move.Nod);
    const isPrompted = time < this.pausedAt + 0.05;
    if (size > 0.0 && time >= this._answered + SPACING
        && (isPrompted || (isListening && time >= this._next && time > this.pausedAt + PATIENCE))) {
      const depth = size * random.between(0.5, 0.8);
      gesture._suggest(Move.Nod, Hand.Auto, depth, time + lead);
      this._echo = random.uniform() < 0.4 ? 0.7 * depth : 0.0;
      this._answered = time;
      this.wait(time, random);
    } else if (this._echo > 0.0 && time >= this._answered + ECHO) {
      if (time < this._answered + 2.0 * ECHO)
        gesture._suggest(Move.Nod, Hand.Auto, this._echo, time + lead);
      this._echo = 0.0;
    }
    return isPrompted && this._answered === time;
  }
}
