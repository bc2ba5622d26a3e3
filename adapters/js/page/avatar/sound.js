// Keeps a line's sound where the mouth is. The server owns the clock, so here it is the sound that follows.
import { decode } from "../dom.js";

/** Seconds out of step at which the sound is started again. */
const SLACK = 0.08;
/** A sound this near its start is played from there, so that no slow frame clips its first word. */
const GRACE = 0.04;

/** One for the page. @type {AudioContext | undefined} */
let shared;

function context() {
  if (!shared) {
    shared = new AudioContext();
    for (const type of ["click", "keydown"]) addEventListener(type, () => shared?.resume(), { capture: true });
  }
  return shared;
}

export class Sound {
  /** Browsers play nothing until the page has had a click or a key. */
  static get isBlocked() {
    return context().state !== "running";
  }

  /** @type {import("./mirror.js").Line | undefined} */
  #line;
  /** @type {AudioBuffer | undefined} */
  #buffer;
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  /** The context's time at the start of the sound. */
  #zero = 0;

  /** @param {import("./mirror.js").Line | undefined} line @param {number} position Seconds into it. */
  follow(line, position) {
    if (line !== this.#line) this.#change(line);
    if (!this.#buffer || Sound.isBlocked) return;
    const audio = context();
    const wanted = position + (audio.outputLatency ?? 0);
    if (this.#source && Math.abs(audio.currentTime - this.#zero - wanted) < SLACK) return;
    const from = wanted < GRACE ? 0 : wanted;
    this.#source?.stop();
    this.#source = new AudioBufferSourceNode(audio, { buffer: this.#buffer });
    this.#source.connect(audio.destination);
    this.#source.start(0, from);
    this.#zero = audio.currentTime - from;
  }

  /** @param {import("./mirror.js").Line | undefined} line */
  #change(line) {
    this.#source?.stop();
    this.#source = this.#buffer = undefined;
    this.#line = line;
    if (line) {
      context().decodeAudioData(decode(line.sound)).then((buffer) => {
        if (line === this.#line) this.#buffer = buffer;
      });
    }
  }
}
