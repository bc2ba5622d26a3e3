// Generated from mien/markup/Script.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { ScriptWord } from "./ScriptWord.js";

/** A line as markup gives it: words, how each is said, and what happens at them. */
export class Script {
  words = [];
  marks = [];

  /** Seconds of silence after the last word. */
  pause = 0.0;

  /** Why `read` refused its text, or "". */
  problem = "";

  /** Where the problem is, counted from 1. */
  line = 0;
  column = 0;

  /** Reads plain text, markup or SSML, in place of what it held. */
  read(text) {
    this.words.length = 0;
    const letters = [];
    let sentence = 0;
    for (const code of support.codePoints(text + " ")) {
      if (code > 0x20 /*   */) {
        letters.push(code);
      } else if (letters.length > 0) {
        const word = new ScriptWord();
        const sign = support.codePoints(",.?!").indexOf(letters[letters.length - 1]);
        word.written = support.fromCodePoints(letters);
        word.spoken = word.written;
        word.ending = sign + 1;
        word.sentence = sentence;
        sentence += sign > 0 ? 1 : 0;
        this.words.push(word);
        letters.length = 0;
      }
    }
    return Status.Ok;
  }

  /** Markup that reads back the same. */
  write() {
    let text = "";
    for (const word of this.words)
      text += (text === "" ? "" : " ") + word.spoken;
    return text;
  }
}
