// Generated from mien/act/Take.hx. Do not edit.
import { Move } from "../gesture/Move.js";
import { MarkKind } from "../markup/MarkKind.js";
import { Script } from "../markup/Script.js";

/** No deed begins longer than this before its time. */
const LONGEST_LEAD = 1.5;

/** What the audio's clock has jumped past by more than this is left out. */
const TOO_LATE = 0.5;

/** A clock that steps back by less than this is only being corrected, and repeats nothing. */
const CORRECTION = 0.25;

/** A script on its line, and how far it has been played. */
export class Take {
  script = new Script();

  /** One for each of the script's marks. */
  deeds = [];

  /** The number of its line in `speech`. */
  line = 0;

  /** The event value of its first mark. */
  firstMark = 0;
  hasBegun = false;

  /** The furthest that it has played since it last went back. It is under 0 while the line before plays. */
  reached = 0.0;
  _firstWord = 0;
  _firstDeed = 0;

  /** Times the marks and their deeds by the words. */
  schedule() {
    const written = [];
    for (let i = 0; i < this.script.words.length; i++) {
      if (this.script.words[i].written !== "")
        written.push(i);
    }
    const count = this.script.words.length;
    for (let i = 0; i < this.deeds.length; i++) {
      const mark = this.script.marks[i];
      const deed = this.deeds[i];
      const index = mark.word < written.length ? written[mark.word] : count;
      const earliest = index > 0 ? this.script.words[index - 1].end : 0.0;
      const start = index < count ? this.script.words[index].start : earliest + this.script.pause;
      mark.time = Math.min(start, Math.max(earliest, start - mark.early));
      const isAccent = deed.kind === MarkKind.Gesture && (deed.handle === Move.Beat || deed.handle === Move.Nod);
      deed.time = isAccent && index < count && mark.early === 0.0 ? this.script.words[index].stress : mark.time;
      const last = mark.word + mark.words < written.length ? mark.word + mark.words : written.length;
      const spanned = last > mark.word ? Math.max(0.01, this.script.words[written[last - 1]].end - deed.time) : 0.0;
      deed.seconds = mark.seconds > 0.0 ? mark.seconds : spanned;
    }
  }

  /** Counts all before that place as done and all after it as not; but for a look or the like that spans it. */
  seek(position) {
    this.hasBegun = true;
    this.reached = position;
    this._firstWord = 0;
    while (this._firstWord < this.script.words.length && this.script.words[this._firstWord].start < position)
      this._firstWord++;
    this._firstDeed = 0;
    for (const deed of this.deeds)
      deed.isDone = deed.time < position && !(deed.isState && deed.time + deed.seconds > position);
  }

  /** Follows a clock that may have jumped either way. */
  follow(position) {
    this.reached = this.hasBegun ? this.reached : Math.min(position, 0.0);
    this.hasBegun = true;
    if (position < this.reached - CORRECTION)
      this.seek(position);
    else if (position > this.reached + TOO_LATE)
      this.seek(position - TOO_LATE);
    this.reached = Math.max(this.reached, position);
  }

  /** The next word that begins before the horizon, or -1. */
  takeWord(horizon) {
    if (this._firstWord === this.script.words.length || this.script.words[this._firstWord].start >= horizon)
      return -1;
    this._firstWord++;
    return this._firstWord - 1;
  }

  /** The next deed that must begin before the horizon, or -1. */
  takeDeed(horizon) {
    while (this._firstDeed < this.deeds.length && this.deeds[this._firstDeed].isDone)
      this._firstDeed++;
    let index = this._firstDeed;
    while (index < this.deeds.length && this.script.marks[index].time < horizon + LONGEST_LEAD) {
      if (!this.deeds[index].isDone && this.deeds[index].time - this.deeds[index].lead < horizon) {
        this.deeds[index].isDone = true;
        return index;
      }
      index++;
    }
    return -1;
  }
}
