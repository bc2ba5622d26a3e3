// Generated from mien/bml/BmlVoice.hx. Do not edit.
import { Status } from "../control/Status.js";
import { Alphabet } from "../speech/Alphabet.js";
import { Utterance } from "../speech/Utterance.js";

/** A host's timed line for one `speech` element. */
export class BmlVoice {
  /** Which of the request's speeches it is for, from 0; and which `_voice` command gave it, from 1. */
  index = 0;
  number = 0;
  line = new Utterance();
  words = new Utterance();

  /** With no phones, the mouth follows the words. */
  take(phones, rows, alphabet, language, seconds) {
    let index = 0;
    while (index < phones.length) {
      const phone = phones[index];
      index++;
      this.line.phones.push(phone);
    }
    let index2 = 0;
    while (index2 < rows.length) {
      const row = rows[index2];
      index2++;
      this.words.phones.push(row);
      if (phones.length === 0)
        this.line.phones.push(row);
    }
    this.line.alphabet = phones.length === 0 ? Alphabet.Words : alphabet;
    this.line.language = language;
    this.line.audioSeconds = seconds;
    const status = this.line.validate();
    return status === Status.Ok ? this.words.validate() : status;
  }
}
