// One playing of a scenario on a new character.
import { Character, Stage } from "../generated/index.js";
import { SoundClock } from "./clock.js";
import { run } from "./commands.js";

/**
 * @typedef {object} Script
 * @property {number} seed
 * @property {[clips: import("./commands.js").Command[], snapshot: string] | null} [opening] What it starts from.
 * @property {[at: number, command: import("./commands.js").Command][]} commands
 * @property {number[]} voiced The times of the lines that are in the sound.
 */

export class Playback {
  /** Seconds into the scenario. It falls behind the character's own time while the sound stalls. */
  position = 0;
  /** When the line that is being heard began. @type {number | undefined} */
  lineStart;
  /** @private */
  played = 0;
  /** @private */
  clock = new SoundClock();

  /** @param {Script} script @param {import("../generated/index.js").Rig} rig */
  constructor(script, rig) {
    this.script = script;
    this.character = new Character(script.seed);
    this.character.fit(rig);
    if (script.opening) {
      const [clips, snapshot] = script.opening;
      for (const command of clips) run(this.character, command);
      this.character.restore(snapshot);
    }
    /** The character's time at the scenario's start. Commands are timed by its clock. @private */
    this.start = this.character.time;
  }

  /** Goes on to the start of another script, with the character as it is. @param {Script} script */
  begin(script) {
    Object.assign(this, { script, position: 0, played: 0, lineStart: undefined, clock: new SoundClock() });
  }

  /**
   * Plays up to a place in the scenario. With `time` left out, the poses are those of any other output.
   * @param {number} position @param {number} time The character's own time there.
   */
  playTo(position, time = this.start + position) {
    const { commands, voiced } = this.script;
    const due = this.start + position;
    for (; this.played < commands.length && commands[this.played][0] <= due; this.played++) {
      const [at, command] = commands[this.played];
      this.advanceTo(at + (time - due));
      run(this.character, command);
      if (command[0] === "speech.say") this.lineStart = voiced.includes(at) ? at - this.start : undefined;
    }
    this.advanceTo(time);
    this.position = position;
  }

  /** A frame with no sound to follow. @param {number} seconds */
  runOn(seconds) {
    this.playTo(this.position + seconds, this.character.time + seconds);
  }

  /** A frame that follows the sound. @param {number} position The sound's. @param {number} seconds Since the last frame. */
  follow(position, seconds) {
    const step = this.clock.read(position, seconds);
    this.playTo(position, this.character.time + step);
    if (this.lineStart !== undefined) this.character.speech.trySync(position - this.lineStart);
  }

  /** @private @param {number} time */
  advanceTo(time) {
    const { character } = this;
    while (time - character.time > Stage.LONGEST_STEP) character.tryAdvance(Stage.LONGEST_STEP / 2);
    if (time > character.time) character.tryAdvanceTo(time);
  }
}
