// Generated from mien/behaviour/Stresses.hx. Do not edit.
import * as support from "../support.js";
import { Stress } from "./Stress.js";
import { Ending } from "../markup/Ending.js";
import { Scalar } from "../math/Scalar.js";
import { Letters } from "../speech/Letters.js";

/** A timed line's stressed syllables, in order: its script's, or else those given for it, or else its long vowels. */
export class Stresses {
  /** The lines that were given stresses, and how many each has in `_given`. */
  _lines = [];
  _counts = [];
  _given = [];

  /** Keeps the marked phones for the latest line, and forgets those of lines that are over. */
  add(speech, phones) {
    const oldLines = this._lines.slice();
    const oldCounts = this._counts.slice();
    const old = this._given.slice();
    this._lines.length = 0;
    this._counts.length = 0;
    this._given.length = 0;
    let first = 0;
    for (let i = 0; i < oldLines.length; i++) {
      if (oldLines[i] >= speech._current() && oldLines[i] !== speech._lines) {
        this._lines.push(oldLines[i]);
        this._counts.push(oldCounts[i]);
        for (let k = first; k < first + oldCounts[i]; k++)
          this._given.push(old[k]);
      }
      first += oldCounts[i];
    }
    const before = this._given.length;
    for (const phone of phones) {
      const length = phone.end - phone.start;
      if (Stresses.isMarked(phone.symbol))
        this._given.push(new Stress(Stresses._onset(phone.start, phone.end), phone.end,
          0.6 + 0.4 * Stresses._weigh(length)));
    }
    this._lines.push(speech._lines);
    this._counts.push(this._given.length - before);
  }

  /** Whether the playing line was given any, or none on purpose. */
  covers(speech) {
    return this._lines.length > 0 && speech.isSpeaking && this._lines.includes(speech._current());
  }

  /** Whether they are known ahead, as those of audio are not. */
  areTimed(moment, speech) {
    return moment.isScripted || !speech._feed.isAudio || this._givenFor(moment.line) > 0;
  }

  count(moment, act, speech) {
    if (moment.isScripted)
      return act._script.words.length;
    return this._givenFor(moment.line) > 0 ? this._givenFor(moment.line) : speech._track._segments.length;
  }

  at(i, moment, act, speech) {
    if (moment.isScripted)
      return Stresses._ofWord(act, i);
    if (this._givenFor(moment.line) === 0)
      return Stresses._ofSound(speech, i);
    let first = 0;
    for (let k = 0; k < this._lines.indexOf(moment.line); k++)
      first += this._counts[k];
    return this._given[first + i];
  }

  _givenFor(line) {
    const index = this._lines.indexOf(line);
    return index < 0 ? 0 : this._counts[index];
  }

  /** Of a phrase's new words, the last takes the main accent. */
  static _ofWord(act, i) {
    const word = act._script.words[i];
    const usual = word.novelty * (word.ending === Ending.None ? 1.0 : Stress.HEAVIEST);
    const least = word.ending === Ending.Exclamation ? 1.0 : 0.0;
    const weight = word.emphasis > 0.0 ? Stress.HEAVIEST + word.emphasis : Math.max(usual, least);
    return new Stress(word.stress, word.end, word.isFiller ? 0.0 : weight);
  }

  /** A vowel counts with the one that it glides on to, and a weak one hardly at all. */
  static _ofSound(speech, i) {
    const own = speech._track._segments[i];
    const next = speech._track._segments[i + 1 < speech._track._segments.length ? i + 1 : i];
    const end = next.sound.isVowel() && next.start < own.end + 0.01 ? next.end : own.end;
    const weight = own.sound.isVowel() ? own.sound.strength * Stresses._weigh(end - own.start) : 0.0;
    return new Stress(Stresses._onset(own.start, own.end), end, weight);
  }

  /** An accent lands early in its vowel. */
  static _onset(start, end) {
    return start + Math.min(0.5 * (end - start), 0.05);
  }

  static _weigh(seconds) {
    return Scalar.ramp(seconds, 0.05, 0.16);
  }

  /** As IPA, SAMPA and ARPAbet mark a main stress. */
  static isMarked(symbol) {
    const codes = support.codePoints(symbol);
    return (codes.length > 0 && Letters.has("ˈ'\"", codes[0]))
      || (codes.length > 1 && codes[codes.length - 1] === 0x31 /* 1 */);
  }
}
