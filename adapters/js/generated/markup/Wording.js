// Generated from mien/markup/Wording.hx. Do not edit.
import * as support from "../support.js";
import { Ending } from "./Ending.js";
import { ScriptLimits } from "./ScriptLimits.js";
import { ScriptWord } from "./ScriptWord.js";
import { Writing } from "./Writing.js";

/** No more loose punctuation than this joins one word. */
const MOST_TRAILERS = 8;

/** Gathers text into a Script's words, each in the style that holds at its first letter. */
export class Wording {
  style = new ScriptWord();

  /** How many written words are complete. */
  count = 0;

  /** The emphasis of the next word alone, or -1. */
  accent = -1.0;
  _word = new ScriptWord();
  _written = [];
  _spoken = [];
  _hasLetters = false;
  _isSpaced = false;
  _trailers = 0;
  _pause = 0.0;

  /** The first mark that has no word yet. */
  _firstMark = 0;

  addText(text, script) {
    for (const code of support.codePoints(text)) {
      if (script._isTooLong())
        return;
      if (Writing.isSpace(code)) {
        this.endWord(script);
        this._isSpaced = true;
        continue;
      }
      if (Writing.isLetter(code)) {
        if (this._hasLetters && this._written.length > 0
            && Writing.splitsAfter(this._written[this._written.length - 1])) {
          this.endWord(script);
        }
        this._takeStyle();
      }
      this._written.push(code);
      this._spoken.push(code);
    }
  }

  /** Adds what is written one way and spoken another, as one word. Punctuation that touches it joins it. */
  addWhole(shown, said) {
    this._takeStyle();
    Writing.append(this._written, shown);
    Writing.append(this._spoken, said);
  }

  /** The silence goes before the next word. Marks that are waiting for that word happen before it. */
  addPause(seconds, script) {
    this.interrupt(script);
    this._pause = Math.min(this._pause + seconds, ScriptLimits.LONGEST_PAUSE);
  }

  /** Adds a mark at this place. */
  addMark(mark, script) {
    this.interrupt(script);
    mark.word = this.count;
    // Until its word comes, it keeps the pause so far, to learn how much follows.
    mark.time = this._pause;
    script.marks.push(mark);
  }

  /** Ends a word that has begun, but leaves an opening quote for the next. */
  interrupt(script) {
    if (this._hasLetters || (!this._isSpaced && this.count > 0))
      this.endWord(script);
  }

  endSentence(script) {
    this.endWord(script);
    const last = script.words.length - 1;
    if (last >= 0 && (script.words[last].ending === Ending.None || script.words[last].ending === Ending.Comma))
      script.words[last].ending = Ending.Stop;
  }

  finish(script) {
    this.endWord(script);
    script.pause = this._pause;
    this._settleMarks(script);
  }

  endWord(script) {
    if (this._written.length === 0 && this._spoken.length === 0) {
      this._hasLetters = false;
      return;
    }
    const last = script.words.length - 1;
    if (!this._hasLetters && last >= 0 && this._trailers < MOST_TRAILERS && Writing.trails(this._written)) {
      const text = (this._isSpaced ? " " : "") + support.fromCodePoints(this._written);
      script.words[last].written += script.words[last].written === "" ? "" : text;
      script.words[last].spoken += text;
      if (Writing.ending(text) !== Ending.None)
        script.words[last].ending = Writing.ending(text);
      this._trailers++;
    } else {
      if (!this._hasLetters)
        this._takeStyle();
      this._word.written = support.fromCodePoints(this._written);
      this._word.spoken = support.fromCodePoints(this._spoken);
      this._word.ending = Writing.ending(this._word.spoken);
      this._word.pause = this._pause;
      script.words.push(this._word.copy());
      if (this._written.length > 0) {
        this._settleMarks(script);
        this.count++;
      }
      this._pause = 0.0;
      this._trailers = 0;
    }
    this._written.length = 0;
    this._spoken.length = 0;
    this._hasLetters = false;
    this._isSpaced = false;
  }

  _takeStyle() {
    if (!this._hasLetters) {
      this._word.copyFrom(this.style);
      this._word.emphasis = this.accent < 0.0 ? this._word.emphasis : this.accent;
      this.accent = -1.0;
    }
    this._word.emphasis = Math.max(this._word.emphasis, this.style.emphasis);
    this._hasLetters = true;
  }

  _settleMarks(script) {
    for (let i = this._firstMark; i < script.marks.length; i++) {
      if (script.marks[i].early < 0.0)
        script.marks[i].early = Math.max(0.0, this._pause - script.marks[i].time);
      script.marks[i].time = 0.0;
    }
    this._firstMark = script.marks.length;
  }
}
