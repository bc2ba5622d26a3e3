// A copy of the server's character. It gets the same commands at the same times, and so has the same poses.
import { Character, EventKind } from "../../generated/index.js";
import { run } from "../commands.js";

/** @import { Command } from "../commands.js" */
/** @typedef {{cues: import("../captions.js").Cue[], sound: string}} Line */
/** @typedef {{at: number, commands: Command[], line: Line | null}} Step */

/** Seconds behind the server, so that uneven messages still make even motion. */
const TRAIL = 0.15;
/** How far each slow message moves the estimate of the server's clock. A quick one sets it. */
const YIELD = 0.05;

export class Mirror {
  /** @type {Character | undefined} */
  character;
  /** The line with a sound that it is speaking. @type {Line | undefined} */
  line;
  /** @type {Step[]} */
  #steps = [];
  #start;
  #latest = 0;
  /** The server's clock, less ours. */
  #offset = -Infinity;

  /** @param {{snapshot: string, commands: Command[], line: Line | null}} start The commands add its clips. */
  constructor(start) {
    this.#start = start;
  }

  /** Steps wait until this is called. @param {import("../../generated/index.js").Rig} rig */
  begin(rig) {
    const character = new Character(0);
    character.fit(rig);
    for (const command of this.#start.commands) run(character, command);
    character.restore(this.#start.snapshot);
    this.character = character;
    this.#notice(character, this.#start.line);
  }

  /** @param {Step} step */
  take(step) {
    const offset = step.at - performance.now() / 1000;
    this.#offset = offset > this.#offset ? offset : this.#offset + YIELD * (offset - this.#offset);
    this.#latest = step.at;
    if (step.commands.length > 0) this.#steps.push(step);
  }

  /** Plays up to now, but never past what the server has told. */
  advance() {
    const { character } = this;
    if (!character) return;
    const time = Math.min(performance.now() / 1000 + this.#offset - TRAIL, this.#latest);
    while (this.#steps.length > 0 && this.#steps[0].at <= time) {
      const { at, commands, line } = /** @type {Step} */ (this.#steps.shift());
      character.advanceTo(at);
      for (const command of commands) run(character, command);
      this.#notice(character, line);
    }
    if (time > character.time) character.advanceTo(time);
    this.#notice(character, null);
  }

  /** @param {Character} character @param {Line | null} begun */
  #notice(character, begun) {
    for (let event; (event = character.nextEvent()).kind !== EventKind.Nothing;)
      if (event.kind === EventKind.SpeechEnd) this.line = undefined;
    this.line = begun ?? this.line;
  }
}
