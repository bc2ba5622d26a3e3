// Generated from mien/markup/Span.hx. Do not edit.
import { ScriptWord } from "./ScriptWord.js";

/** A tag that is open. */
export class Span {
  name = "";
  line = 0;
  column = 0;

  /** The index of its Mark, or -1. */
  mark = -1;

  /** The style outside it. */
  outer = new ScriptWord();
}
