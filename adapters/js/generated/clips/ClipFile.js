// Generated from mien/clips/ClipFile.hx. Do not edit.
import * as support from "../support.js";
import { ClipCheck } from "./ClipCheck.js";
import { ClipDraft } from "./ClipDraft.js";
import { Json } from "../script/Json.js";
import { NumberText } from "../script/NumberText.js";

/** The most characters that it reads: enough for the most numbers, as `write` gives them. */
const LONGEST = 32000000;
const NO_NUMBER = 1e300;
const NOT_A_CLIP = "this is not a clip: it must start with \"mien.clip 1\"";
const FOR_NOTHING = -1;
const FOR_VERSION = -2;
const FOR_RATE = -3;

/**
 * The text of a `._clip` file: `mien.clip 1`, perhaps `rate` and a number, then each curve's name and its numbers.
 * Spaces, commas and line ends only separate, and `#` starts a comment.
 */
export class ClipFile {
  static VERSION = 1;

  _names = [];
  _target = FOR_NOTHING;
  _hasVersion = false;
  _line = 1;

  constructor() {
    for (let curve = 0; curve < ClipDraft._CURVE_COUNT; curve++)
      this._names.push(ClipFile._folded(ClipCheck.nameOf(curve)));
  }

  static read(text) {
    const draft = new ClipDraft();
    if (support.textLength(text) > LONGEST) {
      draft._problem = "it has over 32,000,000 characters";
      return draft;
    }
    const file = new ClipFile();
    const fault = file._readWords(support.codePoints(text), draft);
    draft._problem = fault === "" ? "" : Json.at(file._line) + fault;
    return draft;
  }

  static write(draft) {
    const head = "mien.clip " + NumberText.format(ClipFile.VERSION) + "\nrate " + NumberText.format(draft.rate);
    const codes = support.codePoints(head);
    for (let curve = 0; curve < ClipDraft._CURVE_COUNT; curve++) {
      for (let i = 0; i < draft._curves[curve].length; i++) {
        const gap = i === 0 ? "\n" + ClipCheck.nameOf(curve) + " " : ((i % 12) | 0) === 0 ? "\n " : " ";
        for (const code of support.codePoints(gap + NumberText.format(draft._curves[curve][i])))
          codes.push(code);
      }
    }
    codes.push(0xA);
    return support.fromCodePoints(codes);
  }

  _readWords(codes, draft) {
    let start = 0;
    let isComment = false;
    const end = codes.length + 1;
    for (let at = 0; at < end; at++) {
      const code = at < codes.length ? codes[at] : 0x20 /*   */;
      if (!isComment && code > 0x20 /*   */ && code !== 0x2C /* , */ && code !== 0x23 /* # */ && code !== 0xFEFF)
        continue;
      if (at > start) {
        const fault = this._readWord(codes, start, at, draft);
        if (fault !== "")
          return fault;
      }
      start = at + 1;
      const isBeforeFeed = start < codes.length && codes[start] === 0xA;
      const endsLine = code === 0xA || (code === 0xD && !isBeforeFeed);
      isComment = (isComment || code === 0x23 /* # */) && !endsLine;
      this._line += endsLine && start < codes.length ? 1 : 0;
    }
    return !this._hasVersion ? NOT_A_CLIP : this._target === FOR_RATE ? "rate needs a number" : "";
  }

  _readWord(codes, start, end, draft) {
    if (end - start > 64)
      return this._hasVersion ? "a word has over 64 characters" : NOT_A_CLIP;
    const number = codes[start] <= 0x39 /* 9 */ ? ClipFile._numberIn(codes, start, end) : NO_NUMBER;
    if (number === NO_NUMBER)
      return this._readName(ClipFile._textIn(codes, start, end), draft);
    if (this._target >= 0) {
      draft._curves[this._target].push(number);
      return "";
    }
    const wanted = this._target;
    this._target = FOR_NOTHING;
    if (wanted === FOR_RATE) {
      draft.rate = number;
      return ClipCheck.isRate(number) ? "" : "the rate must be from 1 to 240";
    }
    if (wanted === FOR_NOTHING)
      return this._hasVersion ? "expected the name of a curve before this number" : NOT_A_CLIP;
    this._hasVersion = number === ClipFile.VERSION;
    if (number > ClipFile.VERSION)
      return "it has version " + NumberText.format(number) + ", which is newer than this Mien; upgrade Mien";
    return this._hasVersion ? "" : NOT_A_CLIP;
  }

  _readName(name, draft) {
    if (!this._hasVersion) {
      const isFirst = this._target === FOR_NOTHING;
      this._target = FOR_VERSION;
      return isFirst && ClipFile._folded(name) === "mien.clip" ? "" : NOT_A_CLIP;
    }
    if (this._target === FOR_RATE)
      return "rate needs a number";
    this._target = ClipFile._folded(name) === "rate" ? FOR_RATE : this._names.indexOf(ClipFile._folded(name));
    if (this._target === FOR_RATE)
      return "";
    if (this._target < 0)
      return Json.quoted(name) + " is not a number, a bone, a face channel, \"position\" or \"rate\"";
    const isRepeated = draft._lines[this._target] > 0;
    draft._lines[this._target] = this._line;
    return isRepeated ? name + " is given twice" : "";
  }

  /** Names match in any case, with or without underscores. */
  static _folded(name) {
    const letters = [];
    for (const code of support.codePoints(name)) {
      if (code !== 0x5F /* _ */)
        letters.push(code >= 0x41 /* A */ && code <= 0x5A /* Z */ ? code + 32 : code);
    }
    return support.fromCodePoints(letters);
  }

  static _textIn(codes, start, end) {
    const word = [];
    for (let i = start; i < end; i++)
      word.push(codes[i]);
    return support.fromCodePoints(word);
  }

  /** A short decimal is read in place, since a file is little else. */
  static _numberIn(codes, start, end) {
    const first = codes[start] === 0x2D /* - */ ? start + 1 : start;
    let digits = 0.0;
    let scale = 0.0;
    for (let at = first; at < end; at++) {
      const digit = codes[at] - 0x30 /* 0 */;
      if (digit >= 0 && digit <= 9 && at - first < 15) {
        digits = 10.0 * digits + digit;
        scale *= 10.0;
      } else if (codes[at] === 0x2E /* . */ && scale === 0.0 && end - first > 1) {
        scale = 1.0;
      } else {
        return NumberText.parseDecimal(ClipFile._textIn(codes, start, end), NO_NUMBER);
      }
    }
    return first === end ? NO_NUMBER : (first > start ? -digits : digits) / Math.max(scale, 1.0);
  }
}
