// Generated from mien/speech/Reading.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Alphabet } from "./Alphabet.js";
import { Utterance } from "./Utterance.js";
import { Languages } from "../text/Languages.js";
import { Pacing } from "../text/Pacing.js";
import { Passage } from "../text/Passage.js";
import { Reader } from "../text/Reader.js";
import { Transcript } from "../text/Transcript.js";

/** In characters: ten for each phone that a line may hold. */
const LONGEST_TEXT = 2000000;

/** Turns writing into timed phones. Each Reading reads one line. */
export class Reading {
  /** The phones, in order and within an Utterance's limits, with the alphabet and the language set. */
  utterance = new Utterance();

  /** Whether some of it was in a script or a language that has no rules here. */
  isGuess = false;

  constructor() {
    this.utterance.alphabet = Alphabet.Ipa;
  }

  /** `given` is valid, and its alphabet is Words or Characters. */
  readTimed(given) {
    const rows = given.phones;
    const areWords = given.alphabet === Alphabet.Words;
    const whole = new Passage();
    for (let i = 0; i < rows.length; i++) {
      if (!areWords || whole.letters.length < Languages.ENOUGH)
        whole.append(areWords ? rows[i].symbol + " " : rows[i].symbol, i);
    }
    const reader = new Reader(this._choose(given.language, whole));
    if (areWords) {
      const end = rows.length;
      for (let i = 0; i < end; i++) {
        const transcript = new Transcript();
        reader.readText(rows[i].symbol, 0, transcript);
        const end2 = i + 1 < rows.length ? Math.min(rows[i].end, rows[i + 1].start) : rows[i].end;
        Pacing.fill(transcript, rows[i].start, end2, this.utterance.phones);
        if (this.utterance.phones.length > Utterance.MOST_PHONES)
          break;
      }
    } else {
      const transcript = new Transcript();
      reader.read(whole, transcript);
      Pacing.follow(transcript, rows, this.utterance.phones);
    }
    this.isGuess = reader.isGuess;
    return this.utterance.validate();
  }

  /** Spreads a text over some seconds, or takes a natural pace if they are 0. */
  readText(text, seconds, language) {
    if (support.textLength(text) > LONGEST_TEXT)
      return Status.WrongLength;
    const passage = new Passage();
    passage.append(text, 0);
    const reader = new Reader(this._choose(language, passage));
    const transcript = new Transcript();
    reader.read(passage, transcript);
    transcript.gap(0.0, 0);
    Pacing.fill(transcript, 0.0, seconds > 0.0 ? seconds : Pacing.naturalSeconds(transcript), this.utterance.phones);
    this.isGuess = reader.isGuess;
    return this.utterance.validate();
  }

  /** How many seconds each word of a text takes at a natural pace. It settles the utterance's language too. */
  measure(words, language) {
    const whole = new Passage();
    for (const word of words) {
      if (whole.letters.length < Languages.ENOUGH)
        whole.append(word + " ", 0);
    }
    const reader = new Reader(this._choose(language, whole));
    const lengths = [];
    let index = 0;
    while (index < words.length) {
      const word = words[index];
      index++;
      const transcript = new Transcript();
      reader.readText(word, 0, transcript);
      lengths.push(Pacing.naturalSeconds(transcript));
    }
    return lengths;
  }

  _choose(language, passage) {
    this.utterance.language = language === "" ? Languages.detect(passage) : language;
    return this.utterance.language;
  }
}
