// Generated from mien/markup/Script.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Ending } from "./Ending.js";
import { MarkKind } from "./MarkKind.js";
import { Parser } from "./Parser.js";
import { ScriptLimits } from "./ScriptLimits.js";
import { ScriptText } from "./ScriptText.js";
import { XmlTokens } from "./XmlTokens.js";

/** A line as markup gives it: words, how each is said, and what happens at them. */
export class Script {
  words = [];

  /** In the order of their words. */
  marks = [];

  /** Seconds of silence after the last word. */
  pause = 0.0;

  /** Whether it has its pronunciations, disfluencies and tone of voice already. */
  isPrepared = false;

  /** The SSML that it passed over, such as "phoneme" or "prosody contour", each once; up to 32. */
  ignored = [];

  /** Why `read` refused its text, or the first thing that a lenient one dropped; or "". */
  problem = "";

  /** Where the problem is, counted from 1. */
  line = 0;
  column = 0;

  /** Markup for a text that is to be spoken just as it is. */
  static escape(plain) {
    return XmlTokens.escape(plain);
  }

  /** Reads plain text, markup or SSML, in place of what it held. A lenient reading drops bad tags. */
  read(text, isLenient = false) {
    this._clear();
    if (support.textLength(text) > ScriptLimits.LONGEST)
      return this._refuse(Status.WrongLength, "it has over 2,000,000 characters; split it into lines");
    const parser = new Parser(text);
    parser.read(this, isLenient);
    if (this._isTooLong())
      return this._refuse(Status.WrongLength, "it has over 10,000 words or tags; split it into lines");
    this.problem = parser.tag.problem.cause;
    this.line = parser.tag.problem.line;
    this.column = parser.tag.problem.column;
    if (this.problem !== "" && !isLenient) {
      this._clear();
      return Status.Malformed;
    }
    this._countSentences();
    return Status.Ok;
  }

  /** Markup that reads back the same. */
  write() {
    return ScriptText.write(this);
  }

  /**
   * The words from `first` up to `end`, with their marks. An expression, a look or a context that spans into them
   * begins again at the first; a gesture, a clip or a walk does not.
   */
  part(first, end) {
    const run = new Script();
    run.isPrepared = this.isPrepared;
    run.pause = end >= this.words.length ? this.pause : 0.0;
    let from = 0;
    let to = 0;
    const end2 = end < this.words.length ? end : this.words.length;
    for (let i = 0; i < end2; i++) {
      to += this.words[i].written === "" ? 0 : 1;
      from = i < first ? to : from;
      if (i >= first)
        run.words.push(this.words[i].copy());
    }
    const end3 = this.marks.length;
    for (let i = 0; i < end3; i++) {
      const mark = this.marks[i].copy();
      const until = mark.word + mark.words < to ? mark.word + mark.words : to;
      const isWithin = mark.word >= from && (mark.word < to || end >= this.words.length);
      if (isWithin || (mark.word < from && until > from && mark._isState())) {
        mark.word = isWithin ? mark.word - from : 0;
        mark.words = until - from - mark.word;
        mark.early = isWithin ? mark.early : 0.0;
        run.marks.push(mark);
      }
    }
    run._countSentences();
    return run;
  }

  _dropContexts() {
    const wanted = [];
    for (const mark of this.marks)
      wanted.push(mark.kind !== MarkKind.Context);
    this._keepMarks(wanted);
  }

  _keepMarks(wanted) {
    let kept = 0;
    const end = this.marks.length;
    for (let i = 0; i < end; i++) {
      if (wanted[i] && kept < i)
        this.marks[kept] = this.marks[i].copy();
      kept += wanted[i] ? 1 : 0;
    }
    while (this.marks.length > kept)
      this.marks.pop();
  }

  _isTooLong() {
    return this.words.length > ScriptLimits.MOST_WORDS || this.marks.length > ScriptLimits.MOST_WORDS;
  }

  _ignore(name) {
    if (this.ignored.length < 32 && !this.ignored.includes(name))
      this.ignored.push(name);
  }

  _countSentences() {
    let sentence = 0;
    for (const word of this.words) {
      word.sentence = sentence;
      sentence += word.ending === Ending.None || word.ending === Ending.Comma ? 0 : 1;
    }
  }

  _refuse(status, cause) {
    this._clear();
    this.problem = cause;
    this.line = 0;
    this.column = 0;
    return status;
  }

  _clear() {
    this.words.length = 0;
    this.marks.length = 0;
    this.ignored.length = 0;
    this.pause = 0.0;
    this.isPrepared = false;
  }
}
