// Generated from mien/markup/Mark.hx. Do not edit.
import { MarkKind } from "./MarkKind.js";

/** A tag of a Script that makes something happen at a word. */
export class Mark {
  kind = MarkKind.Signal;

  /** The mark, expression, emotion, gesture, shape, clip, place or context that it names. */
  name = "";

  /** How many written words come before it. Fillers are not counted, so inserting them moves no mark. */
  word = 0;

  /** How many written words it spans, or 0. */
  words = 0;

  /** The seconds of pause that lie between it and its word. */
  early = 0.0;

  /** Its strength, its size or a clip's speed. */
  amount = 1.0;

  /** How long it lasts; 0 is the length of its span, or its natural length. */
  seconds = 0.0;

  /** The hand or the clip's track that it names, or "". */
  part = "";

  /** The day that a context is read as of, such as "2010-06-30", or "". */
  date = "";

  /** Where its name is written, counted from 1. */
  line = 0;
  column = 0;

  /** Seconds into the line, once it is timed. */
  time = 0.0;

  copy() {
    const mark = new Mark();
    mark.kind = this.kind;
    mark.name = this.name;
    mark.word = this.word;
    mark.words = this.words;
    mark.early = this.early;
    mark.amount = this.amount;
    mark.seconds = this.seconds;
    mark.part = this.part;
    mark.date = this.date;
    mark.line = this.line;
    mark.column = this.column;
    mark.time = this.time;
    return mark;
  }

  /** Whether it holds for its span, so that giving it again shows no second start. */
  _isState() {
    return this.kind !== MarkKind.Signal && this.kind !== MarkKind.Gesture && this.kind !== MarkKind.Clip
      && this.kind !== MarkKind.Walk && this.kind !== MarkKind.Turn;
  }
}
