// How far the talk has got: which step, what is being said, and which answers have been tried.
import { outline, within } from "./layout.js";

/** @import { Box } from "./layout.js" */
/**
 * @typedef {object} Speech
 * @property {number} duration
 * @property {import("../playback.js").Script["commands"]} commands
 * @property {number[]} voiced
 * @property {string} text
 * @property {import("../captions.js").Cue[]} cues
 * @property {Record<string, Box>} places
 * @property {[start: number, end: number, shape: Box][]} highlights
 * @property {string} sound In base64, or empty.
 * @property {string} soundType
 */
/** @typedef {{slide: number, speech: Speech, choices: {label: string, isRight: boolean, response: Speech}[]}} Step */

export class Talk {
  index = 0;
  /** What is being said. There is nothing before the start, after the end, or while it waits. @type {Speech | undefined} */
  speech;
  /** The indexes of this step's choices that have been given. @type {Set<number>} */
  tried = new Set();

  /** @param {Step[]} steps @param {import("./stage.js").Stage} stage */
  constructor(steps, stage) {
    this.steps = steps;
    this.stage = stage;
  }

  get step() {
    return this.steps[this.index];
  }

  get position() {
    return this.stage.playback.position;
  }

  /** Whether this step is a question that has no right answer yet. */
  get isOpen() {
    const { choices } = this.step;
    return choices.length > 0 && ![...this.tried].some((choice) => choices[choice].isRight);
  }

  /** The question's words, once it has been asked and until it is answered. */
  get question() {
    return this.isOpen && !this.speech ? this.step.speech.text : "";
  }

  /** @returns {{label: string, verdict: keyof typeof import("./layout.js").VERDICTS}[]} */
  get choices() {
    return this.step.choices.map(({ label, isRight }, choice) =>
      ({ label, verdict: !this.tried.has(choice) ? "open" : isRight ? "right" : "wrong" }));
  }

  /** Where in the picture to outline the shape that it points at, if any. */
  get highlight() {
    const latest = this.speech?.highlights.filter(([start]) => start <= this.position).at(-1);
    return latest && this.position < latest[1] ? outline(within(this.stage.slide, latest[2])) : undefined;
  }

  /** @param {number} index */
  go(index) {
    this.index = index;
    this.tried.clear();
    this.say(this.step.speech);
  }

  /** Falls silent, and attends to the audience. */
  wait() {
    this.speech = undefined;
    this.stage.character.behaviour.listen();
  }

  /** @param {number} choice */
  answer(choice) {
    this.tried.add(choice);
    this.say(this.step.choices[choice].response);
  }

  /** @private @param {Speech} speech */
  say(speech) {
    this.speech = speech;
    this.stage.begin(speech);
  }
}
