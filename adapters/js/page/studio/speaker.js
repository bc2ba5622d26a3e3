// Plays sentences in turn as the server makes them, with the mouth on the sound's clock.
import { SoundClock } from "../clock.js";
import { run } from "../commands.js";
import { setSound, showProblem } from "../dom.js";
import { ask, jsonLines } from "./server.js";

/** @import { Command } from "../commands.js" */
/** @import { Character } from "../../generated/index.js" */
/** @typedef {{command: Command, script: Command, cues: import("../captions.js").Cue[], sound: string}} Sentence */

export class Speaker {
  /** @type {Sentence | undefined} */
  sentence;
  /** @private @type {Sentence[]} */
  waiting = [];
  /** @private */
  request = new AbortController();
  /** @private */
  clock = new SoundClock();
  /** The sentence that the mouth was last given. @private @type {Sentence | undefined} */
  mouthed;

  /** @param {HTMLAudioElement} audio */
  constructor(audio) {
    this.audio = audio;
    audio.onended = () => this.next();
  }

  /** Settles when the last sentence has been made. @param {object} request The text, and who says it. */
  async say(request) {
    this.stop();
    const { signal } = (this.request = new AbortController());
    try {
      for await (const line of jsonLines(await ask("/say", request, signal))) {
        if (signal.aborted) return;
        if (line.error) throw new Error(line.error);
        this.waiting.push(line);
        if (!this.sentence) this.next();
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  stop() {
    this.request.abort();
    this.audio.pause();
    this.waiting = [];
    this.sentence = undefined;
  }

  /** Advances the character by one frame. @param {Character} character @param {number} seconds */
  advance(character, seconds) {
    const { sentence } = this;
    if (sentence !== this.mouthed) {
      if (sentence) for (const command of [sentence.command, sentence.script]) run(character, command);
      else character.speech.stop();
      this.mouthed = sentence;
      this.clock = new SoundClock();
    }
    const step = this.clock.read(sentence ? this.audio.currentTime : 0, seconds);
    character.tryAdvance(step);
    if (sentence) character.speech.trySync(this.clock.position);
  }

  /** @private */
  next() {
    this.sentence = this.waiting.shift();
    if (!this.sentence) return;
    setSound(this.audio, this.sentence.sound);
    this.audio.play().catch((error) => {
      if (error.name === "AbortError") return;
      this.stop();
      showProblem(`This browser did not play the sound: ${error.message}`);
    });
  }
}
