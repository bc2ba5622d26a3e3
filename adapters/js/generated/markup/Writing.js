// Generated from mien/markup/Writing.hx. Do not edit.
import * as support from "../support.js";
import { Ending } from "./Ending.js";
import { Words } from "../rig/Words.js";
import { NumberText } from "../script/NumberText.js";

const COMMAS = ",;:—–、､，；：،؛፣";
const STOPS = ".…。｡．۔।॥։።။។";
const QUESTIONS = "?？؟";
const EXCLAMATIONS = "!！";
const CLOSERS = "\"')]}»”’」』）*_-";

/** Their full stop ends no sentence. */
const TITLES = "mr mrs ms dr prof st mt lt capt col gen sgt rev fig vs cf eg ie";

/** What the characters of a word tell. */
export class Writing {
  /** A letter or a digit, in any script. */
  static isLetter(code) {
    if (code < 0xC0)
      return (code >= 0x30 /* 0 */ && code <= 0x39 /* 9 */)
        || ((code | 32) >= 0x61 /* a */ && (code | 32) <= 0x7A /* z */);
    const isSign = (code >= 0x2000 && code < 0x2C00) || (code >= 0x3000 && code < 0x3005)
      || (code >= 0x3008 && code < 0x3020) || (code >= 0xFE00 && code < 0xFF10) || (code >= 0x1F000 && code < 0x20000)
      || code === 0xD7 || code === 0xF7;
    return !isSign && (code < 0x580 || Writing.endingOf(code) === Ending.None);
  }

  static isSpace(code) {
    return code <= 0x20 /*   */ || code === 0xA0 || (code >= 0x2000 && code <= 0x200B) || code === 0x2028
      || code === 0x2029 || code === 0x202F || code === 0x3000;
  }

  static endingOf(code) {
    if (support.codePoints(COMMAS).includes(code))
      return Ending.Comma;
    if (support.codePoints(STOPS).includes(code))
      return Ending.Stop;
    if (support.codePoints(QUESTIONS).includes(code))
      return Ending.Question;
    return support.codePoints(EXCLAMATIONS).includes(code) ? Ending.Exclamation : Ending.None;
  }

  /** Whether the next letter begins a word though no space comes first, as in Chinese or after a dash. */
  static splitsAfter(code) {
    return code > 0x2013 && Writing.endingOf(code) !== Ending.None;
  }

  /** Whether it is only punctuation that belongs to the word before. */
  static trails(codes) {
    for (const code of codes) {
      if (Writing.endingOf(code) === Ending.None && !support.codePoints(CLOSERS).includes(code))
        return false;
    }
    return true;
  }

  static ending(word) {
    const codes = support.codePoints(word);
    let end = codes.length;
    let found = Ending.None;
    while (end > 0 && !Writing.isLetter(codes[end - 1])) {
      const own = Writing.endingOf(codes[end - 1]);
      // The full stop of "etc.," is not the sentence's.
      if (found === Ending.None || own === Ending.Question)
        found = own;
      end--;
    }
    if (found !== Ending.Stop || end !== codes.length - 1 || codes[end] !== 0x2E /* . */ || end > 5)
      return found;
    const isInitial = end === 1 && codes[0] >= 0x41 /* A */ && codes[0] <= 0x5A /* Z */ && codes[0] !== 0x49 /* I */;
    return isInitial || Words.split(TITLES).includes(Writing.folded(word)) ? Ending.None : found;
  }

  /** With Latin, Greek and Cyrillic capitals made small. */
  static small(text) {
    const codes = [];
    for (const code of support.codePoints(text))
      codes.push(Writing._smallOf(code));
    return support.fromCodePoints(codes);
  }

  /** Its letters and digits alone, made small. */
  static letters(text) {
    const kept = [];
    for (const code of support.codePoints(text)) {
      if (Writing.isLetter(code))
        kept.push(Writing._smallOf(code));
    }
    return kept;
  }

  static _smallOf(code) {
    const isCapital = (code >= 0x41 /* A */ && code <= 0x5A /* Z */) || (code >= 0xC0 && code < 0xDF)
      || (code >= 0x391 && code < 0x3AC) || (code >= 0x410 && code < 0x430);
    return isCapital ? code + 32 : code;
  }

  /** So that "thumbs-up", "Thumbs up" and "thumbsUp" are one name. */
  static folded(text) {
    return support.fromCodePoints(Writing.letters(text));
  }

  static part(codes, from, to) {
    const kept = [];
    for (let i = from; i < to; i++)
      kept.push(codes[i]);
    return support.fromCodePoints(kept);
  }

  /** With no space at either end, and single spaces within. */
  static tidy(text) {
    const kept = [];
    let isParted = false;
    for (const code of support.codePoints(text)) {
      if (isParted && !Writing.isSpace(code) && kept.length > 0)
        kept.push(0x20 /*   */);
      isParted = Writing.isSpace(code);
      if (!isParted)
        kept.push(code);
    }
    return support.fromCodePoints(kept);
  }

  static append(codes, text) {
    for (const code of support.codePoints(text))
      codes.push(code);
  }

  /** A day written as 2010-06-30, as the number 20100630; 0 for "", and -1 for anything else. */
  static day(text) {
    if (text === "")
      return 0;
    const codes = support.codePoints(text);
    if (codes.length !== 10 || codes[4] !== 0x2D /* - */ || codes[7] !== 0x2D /* - */)
      return -1;
    for (let i = 0; i < 10; i++) {
      if (i !== 4 && i !== 7 && NumberText.digitOf(codes[i]) > 9)
        return -1;
    }
    const whole = support.toInt(NumberText.parse(Writing.folded(text), 0.0));
    const year = support.toInt(whole / 10000.0);
    const month = (support.toInt(whole / 100.0) % 100) | 0;
    const isLeap = ((year % 4) | 0) === 0 && (((year % 100) | 0) !== 0 || ((year % 400) | 0) === 0);
    const days = month === 2 ? (isLeap ? 29 : 28) : 30 + (((month + (month >> 3)) % 2) | 0);
    return month >= 1 && month <= 12 && ((whole % 100) | 0) >= 1 && ((whole % 100) | 0) <= days ? whole : -1;
  }
}
