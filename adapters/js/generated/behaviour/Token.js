// Generated from mien/behaviour/Token.hx. Do not edit.
import * as support from "../support.js";
import { Passage } from "../text/Passage.js";

/** A written word, taken apart for the Tagger. */
export class Token {
  /** In lower case, without punctuation or a clitic. */
  base = "";

  /** Such as 's, 'll or n't; or nothing. */
  clitic = "";

  /** The base without -s, -ed, -ing or a last e, so that a word's forms compare equal. */
  stem = "";

  /** How many letters and digits the base has. */
  length = 0;
  isInflected = false;
  isNumber = false;
  isAscii = true;

  /** Five letters or more; or two, in a script that writes whole syllables. */
  isLong = false;

  /** Whether it has a capital that opening a sentence does not explain. */
  isName = false;
  _letters = [];

  constructor(text, opensSentence, isLast) {
    /** Whether punctuation parts it from the next word. */
    this.isLast = isLast;
    const tail = [];
    for (const code of support.codePoints(text)) {
      const isCapital = code >= 0x41 /* A */ && code <= 0x5A /* Z */;
      const letter = isCapital || (code >= 0xC0 && code < 0xDF) ? code + 32 : code;
      const isWritten = Passage.isDigit(letter) || Passage.isLetter(letter);
      if ((code === 0x27 /* ' */ || code === 0x2019 /* ’ */) && this._takesClitic() && tail.length === 0)
        tail.push(0x27 /* ' */);
      else if (isWritten && tail.length > 0)
        tail.push(letter);
      else if (isWritten)
        this._letters.push(letter);
      this.isName = this.isName || (isCapital && (this._letters.length > 1 || !opensSentence));
      this.isAscii = this.isAscii && (letter < 128 || !isWritten);
    }
    this._split(tail);
    this.base = support.fromCodePoints(this._letters);
    this.length = this._letters.length;
    this.isNumber = this.length > 0 && Passage.isDigit(this._letters[0]);
    this.isLong = this.length > 4 || (this.length > 1 && this._letters[0] >= 0x2E80);
    this.stem = this._stemmed();
  }

  /** Whether the base has that ending, after two letters at least. */
  endsWith(ending) {
    const codes = support.codePoints(ending);
    const start = this._letters.length - codes.length;
    for (let i = 0; i < codes.length; i++) {
      if (start < 2 || this._letters[start + i] !== codes[i])
        return false;
    }
    return true;
  }

  /** Of single letters only "I" takes a clitic: not the O of O'Brien. */
  _takesClitic() {
    return this._letters.length > 1 || (this._letters.length === 1 && this._letters[0] === 0x69 /* i */);
  }

  _split(tail) {
    this.clitic = tail.length > 1 ? support.fromCodePoints(tail) : "";
    if (this.clitic !== "'t")
      return;
    // "Don't" is "do", but "can't" is "can", and "won't" and "ain't" are listed as "wont" and "aint".
    this.clitic = "n't";
    const whole = support.fromCodePoints(this._letters);
    if (whole === "won" || whole === "ain")
      this._letters.push(0x74 /* t */);
    else if (whole !== "can")
      this._letters.pop();
  }

  _stemmed() {
    const kept = this._letters.slice();
    const cut = this.endsWith("ing") ? 3 : this.endsWith("ed") && !this.endsWith("eed")
      ? 2 : this.endsWith("s") && !this.endsWith("ss") ? 1 : 0;
    this.isInflected = cut > 0 && this.length > 3;
    for (let item = 0; item < (this.isInflected ? cut : 0); item++)
      kept.pop();
    const last = kept.length - 1;
    const isDoubled = cut > 1 && last > 2 && kept[last] === kept[last - 1] && kept[last] !== 0x6C /* l */
      && kept[last] !== 0x73 /* s */;
    if (isDoubled || (last > 1 && kept[last] === 0x65 /* e */))
      kept.pop();
    if (this.isInflected && kept[kept.length - 1] === 0x69 /* i */)
      kept[kept.length - 1] = 0x79 /* y */;
    return support.fromCodePoints(kept);
  }
}
