// Generated from mien/markup/Pronouncer.hx. Do not edit.
import * as support from "../support.js";
import { Ending } from "./Ending.js";
import { MarkKind } from "./MarkKind.js";
import { ScriptLimits } from "./ScriptLimits.js";
import { Writing } from "./Writing.js";

/** A word that is longer is not looked up. */
const LONGEST_WORD = 220;

/** Nor is a part with more signs in it than this, which bounds the work for each word. */
const MOST_SIGNS = 8;

/** Gives a Script's words the pronunciations of the contexts that they stand in. */
export class Pronouncer {
  /** The contexts that hold, innermost last: each one's name, its day, and the word before which it ends. */
  _names = [];
  _days = [];
  _ends = [];

  /** Whether the latest entry that was found took a full stop with it, as "Dr." does. */
  _tookStop = false;

  constructor(context, day) {
    this._names.push(context);
    this._days.push(day);
    this._ends.push(ScriptLimits.MOST_WORDS + 1);
  }

  /** A word that a tag has given a pronunciation keeps it. */
  apply(lexicon, script) {
    let count = 0;
    let next = 0;
    for (let i = 0; i < script.words.length; i++) {
      if (script.words[i].written === "")
        continue;
      while (this._ends[this._ends.length - 1] <= count) {
        this._names.pop();
        this._days.pop();
        this._ends.pop();
      }
      while (next < script.marks.length && script.marks[next].word <= count) {
        if (script.marks[next].kind === MarkKind.Context)
          this._enter(script.marks[next]);
        next++;
      }
      count++;
      if (script.words[i].spoken === script.words[i].written)
        this._pronounce(lexicon, script.words[i], i === script.words.length - 1);
    }
    script._countSentences();
  }

  _enter(mark) {
    const outer = this._ends.length - 1;
    const name = mark.name === "" ? this._names[outer] : mark.name;
    const day = mark.date === "" ? this._days[outer] : Writing.day(mark.date);
    const end = mark.words > 0 && mark.word + mark.words < this._ends[outer]
      ? mark.word + mark.words : this._ends[outer];
    this._names.push(name);
    this._days.push(day);
    this._ends.push(end);
  }

  _pronounce(lexicon, word, isLast) {
    const codes = support.codePoints(word.written);
    this._tookStop = false;
    if (codes.length <= LONGEST_WORD)
      word.spoken = this._replaced(lexicon, codes, 0);
    if (this._tookStop) {
      word.spoken += isLast && Writing.ending(word.spoken) === Ending.None ? "." : "";
      word.ending = Writing.ending(word.spoken);
    }
  }

  /** The longest entry wins: "C++" before "C", and "RAAF" within "(RAAF-led)," or "RAAF's" but not in "RAAFA". */
  _replaced(lexicon, codes, from) {
    let start = from;
    while (start < codes.length && !Writing.isLetter(codes[start]))
      start++;
    const lead = Writing.part(codes, from, start);
    let end = start;
    let signs = 0;
    while (end < codes.length && (Writing.isLetter(codes[end]) || signs < MOST_SIGNS)) {
      signs += Writing.isLetter(codes[end]) ? 0 : 1;
      end++;
    }
    let shortest = end;
    while (end > start) {
      if (end === codes.length || (!Writing.isLetter(codes[end]) && !Pronouncer._joins(codes, end))) {
        const said = lexicon.lookUp(Writing.part(codes, start, end), this._names[this._names.length - 1],
          this._days[this._days.length - 1]);
        if (said !== "") {
          this._tookStop = codes[end - 1] === 0x2E /* . */;
          return lead + said + this._rest(lexicon, codes, end);
        }
        shortest = end;
      }
      end--;
    }
    if (start === codes.length)
      return lead;
    return lead + Writing.part(codes, start, shortest) + this._rest(lexicon, codes, shortest);
  }

  _rest(lexicon, codes, from) {
    if (from < codes.length && Pronouncer._isApostrophe(codes[from]))
      return Writing.part(codes, from, codes.length);
    return this._replaced(lexicon, codes, from);
  }

  /** The stop in "example.com" parts nothing, and nor does the apostrophe in "don't". That in "RAAF's" does. */
  static _joins(codes, at) {
    if (at + 1 === codes.length || !Writing.isLetter(codes[at + 1]))
      return false;
    return codes[at] === 0x2E /* . */ || (Pronouncer._isApostrophe(codes[at]) && codes[at + 1] !== 0x73 /* s */);
  }

  static _isApostrophe(code) {
    return code === 0x27 /* ' */ || code === 0x2019;
  }
}
