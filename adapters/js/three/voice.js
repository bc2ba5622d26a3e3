// Keeps a character's lines and their sounds together.
import { EventKind, Status, Utterance } from "../generated/core.js";
import { audioContext, isUrl, loadSound, partsOf } from "./line.js";
import { playerOf } from "./playing.js";
import { Clip } from "./samples.js";
import { Tap } from "./tap.js";

/** @import { Parts, Speakable } from "./line.js" */
/** @import { Speech } from "./samples.js" */
/** @typedef {{line?: Parts, settle: (begun?: Promise<void>) => void}} Waiting It has no line while that loads. */
/**
 * @typedef {object} Owner
 * @property {() => AudioNode | undefined} output
 * @property {() => void} takeEvents Passes the core's events to `notice`.
 * @property {(markup: string, spoken: import("../generated/core.js").Phone[]) => void} perform
 * @property {() => void} lineDropped For a line that the core never had.
 */

const MOST_WAITING = 30;

export class Voice {
  #speech;
  #owner;
  /** The latest sound, which may outlast its line. @type {import("./playing.js").Playing | undefined} */
  #playing;
  /** @type {Clip | Tap | undefined} */
  #analysis;
  /** The core can queue only utterances, so lines with a sound wait here. @type {Waiting[]} */
  #waiting = [];
  /** Whether the line lasts as long as its sound by itself. */
  #hasLength = false;
  #isHeld = false;
  #output = () => this.#owner.output() ?? audioContext().destination;

  /** Whether the character's line is the one that is playing. */
  isFollowed = false;

  /** @param {Speech} speech @param {Owner} owner */
  constructor(speech, owner) {
    this.#speech = speech;
    this.#owner = owner;
    // Every way of giving a command ends in these. Watching them works even while a paused game calls no `update`.
    for (const name of ["trySay", "trySayText", "tryBegin", "tryListen", "tryStop"])
      after(speech, name, () => this.#interrupt());
    after(speech, "tryPause", () => this.#pause());
    after(speech, "tryResume", () => this.#resume());
    after(speech, "trySeek", (seconds) => this.isFollowed && this.#playing?.seek(seconds));
  }

  /** @param {Speakable} given */
  say(given) {
    const line = partsOf(given);
    if (!isUrl(line.sound)) return this.#start(line);
    this.#speech.stop();
    return this.queue(line);
  }

  /** @param {Speakable} given @returns {Promise<void>} */
  queue(given) {
    const line = partsOf(given);
    if (this.#waiting.length === MOST_WAITING) throw new RangeError(`only ${MOST_WAITING} lines may wait`);
    return new Promise((settle) => {
      /** @type {Waiting} */
      const entry = { line: isUrl(line.sound) ? undefined : line, settle };
      this.#waiting.push(entry);
      if (isUrl(line.sound)) this.#load(entry, line, line.sound);
      else this.#startNext();
    });
  }

  /** @param {import("./tap.js").Source} source */
  listen(source) {
    const tap = new Tap(this.#speech, source, this.#output);
    return this.#follow(tap, undefined, tap.started);
  }

  /** After the frame's events have been taken. */
  update() {
    // An element that has played its line is the host's again.
    if (!this.isFollowed && this.#playing?.hasEnded()) this.#playing = undefined;
    this.#startNext();
    const [speech, playing] = [this.#speech, this.#playing];
    if (!this.isFollowed || speech.isPaused) return;
    const [heard, hasEnded] = [playing?.position() ?? 0, playing?.hasEnded()];
    if (this.#analysis && (!this.#analysis.feed(heard) || hasEnded)) speech.finish();
    if (!playing || this.#analysis instanceof Tap) return;
    if (!hasEnded) speech.trySync(heard);
    else speech.trySync(this.#hasLength ? Math.max(heard, speech.position) : Utterance.LONGEST_SECONDS);
  }

  /** @param {EventKind} kind */
  notice(kind) {
    if (kind === EventKind.SpeechEnd) this.#release();
    if (kind === EventKind.SpeechOverrun) console.warn("Mien: a line's phones outlast its sound, and were cut.");
    if (kind === EventKind.SpeechUnordered) console.warn("Mien: a line's phones are out of order, and were sorted.");
    if (kind === EventKind.SpeechGuess) console.warn("Mien: no spelling rules fit a line, so its mouth is a guess.");
    if (kind === EventKind.SpeechUnknownPhone)
      console.warn(`Mien: a line has unknown phones: ${this.#speech.unknownPhones.join(" ")}. See speech.mapPhone.`);
  }

  /** @param {Waiting} entry @param {Parts} line @param {string | URL} url */
  async #load(entry, line, url) {
    try {
      entry.line = { ...line, sound: await loadSound(url) };
    } catch (error) {
      if (!this.#waiting.includes(entry)) return;
      this.#waiting.splice(this.#waiting.indexOf(entry), 1);
      entry.settle(Promise.reject(error));
    }
    this.#startNext();
  }

  #startNext() {
    const line = this.#waiting[0]?.line;
    if (!line || this.#isHeld || this.#speech.isSpeaking || this.#playing?.hasEnded() === false) return;
    // Starting a line drops the queue, so the others stand aside.
    const [first, ...others] = this.#waiting.splice(0);
    first.settle(this.#start(line));
    this.#waiting = others;
  }

  /** @param {Parts} line Its sound is no URL. */
  async #start({ utterance, text, language, sound: loaded, markup, spoken }) {
    const speech = this.#speech;
    const sound = /** @type {AudioBuffer | HTMLMediaElement | undefined} */ (loaded);
    const seconds = sound && sound.duration <= Utterance.LONGEST_SECONDS ? sound.duration : 0;
    let analysis;
    if (utterance) speech.say(Object.assign(new Utterance(), utterance, seconds ? { audioSeconds: seconds } : {}));
    else if (!sound || (text && seconds)) speech.sayText(text ?? "", seconds, language);
    else analysis = sound instanceof AudioBuffer ? new Clip(speech, sound) : new Tap(speech, sound, this.#output);
    if (markup) this.#owner.perform(markup, spoken ?? []);
    if (!sound) return;
    this.#hasLength = seconds > 0;
    const playing = playerOf(sound, this.#output);
    await this.#follow(analysis, playing, Promise.all([playing.play(), analysis instanceof Tap && analysis.started]));
  }

  /**
   * Takes on the line that has just begun.
   * @param {Clip | Tap | undefined} analysis @param {import("./playing.js").Playing | undefined} playing
   * @param {Promise<unknown>} started
   */
  async #follow(analysis, playing, started) {
    [this.#analysis, this.#playing, this.isFollowed] = [analysis, playing, true];
    await this.#endIfRefused(started);
  }

  /** @param {Promise<unknown>} started */
  async #endIfRefused(started) {
    const [analysis, playing] = [this.#analysis, this.#playing];
    try {
      await started;
    } catch (error) {
      // Pausing an element that has yet to start rejects too, and is no fault.
      if (analysis !== this.#analysis || playing !== this.#playing) return;
      if (error instanceof DOMException && error.name === "AbortError") return;
      this.#speech.stop();
      throw error;
    }
  }

  #pause() {
    this.#isHeld = Boolean(this.#waiting.length || this.#playing?.hasEnded() === false);
    this.#playing?.pause();
  }

  #resume() {
    if (this.#isHeld && this.#playing?.hasEnded() === false)
      this.#endIfRefused(this.#playing.play()).catch((error) => console.warn(`Mien: ${error}`));
    this.#isHeld = false;
  }

  #interrupt() {
    this.#owner.takeEvents();
    this.#release();
    this.#playing?.pause();
    this.#playing = undefined;
    this.#isHeld = false;
    for (const { settle } of this.#waiting.splice(0)) {
      this.#owner.lineDropped();
      settle();
    }
  }

  #release() {
    this.#analysis?.close();
    this.#analysis = undefined;
    this.isFollowed = false;
  }
}

/**
 * Calls `react` whenever a command has been accepted.
 * @param {any} speech @param {string} name @param {(...given: any[]) => unknown} react
 */
function after(speech, name, react) {
  const command = speech[name];
  speech[name] = (/** @type {any[]} */ ...given) => {
    const status = command.apply(speech, given);
    if (status === Status.Ok) react(...given);
    return status;
  };
}
