// Plays sentences in turn as the server makes them, with the mouth on the sound's clock.
import { SoundClock } from "../clock.js";
import { run } from "../commands.js";
import { setSound, showProblem } from "../dom.js";
import { ask, jsonLines } from "./server.js";

/** @import { Command } from "../commands.js" */
/** @import { Character } from "../../generated/index.js" */
/** @typedef {{text: string, commands: Command[], cues: import("../captions.js").Cue[], sound?: string}} Sentence */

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

  /** Told of each sentence as it begins. @private @type {((sentence: Sentence) => void) | undefined} */
  began;
  /** Whether the server is still making sentences. */
  isFetching = false;
  /** Those that have begun, and whose commands the character has yet to be given. @private @type {Sentence[]} */
  due = [];

  /** @param {HTMLAudioElement} audio */
  constructor(audio) {
    this.audio = audio;
    audio.onended = () => this.next();
  }

  /**
   * Settles when the last sentence has been made.
   * @param {object} request The text, and who says it. @param {(sentence: Sentence) => void} [began]
   */
  async say(request, path = "/say", began = undefined) {
    this.stop();
    this.began = began;
    this.isFetching = true;
    const { signal } = (this.request = new AbortController());
    try {
      for await (const line of jsonLines(await ask(path, request, signal))) {
        if (signal.aborted) return;
        if (line.error) throw new Error(line.error);
        this.waiting.push(line);
        if (!this.sentence) this.next();
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.isFetching = false;
    }
  }

  stop() {
    this.request.abort();
    this.audio.pause();
    this.isFetching = false;
    this.waiting = [];
    this.due = [];
    this.sentence = undefined;
  }

  /** Advances the character by one frame. @param {Character} character @param {number} seconds */
  advance(character, seconds) {
    const { sentence } = this;
    if (sentence !== this.mouthed) {
      if (!sentence) character.speech.stop();
      this.mouthed = sentence;
      this.clock = new SoundClock();
    }
    for (const { commands } of this.due.splice(0)) for (const command of commands) run(character, command);
    const step = this.clock.read(sentence ? this.audio.currentTime : 0, seconds);
    character.tryAdvance(step);
    if (sentence) character.speech.trySync(this.clock.position);
  }

  /** @private @returns {void} */
  next() {
    this.sentence = this.waiting.shift();
    if (!this.sentence) return;
    this.due.push(this.sentence);
    this.began?.(this.sentence);
    // A gesture alone has no sound.
    if (!this.sentence.sound) return this.next();
    setSound(this.audio, this.sentence.sound);
    this.audio.play().catch((error) => {
      if (error.name === "AbortError") return;
      this.stop();
      showProblem(`This browser did not play the sound: ${error.message}`);
    });
  }
}
