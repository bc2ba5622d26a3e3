// Generated from mien/markup/Problem.hx. Do not edit.
import * as support from "../support.js";
import { Nearest } from "../rig/Nearest.js";
import { Json } from "../script/Json.js";
import { NumberText } from "../script/NumberText.js";

const LONGEST_QUOTE = 60;

/** The first thing found wrong with a text, and where. */
export class Problem {
  cause = "";
  line = 0;
  column = 0;

  /** How many have been found. */
  count = 0;

  /** A user's text for a message: short, and on one line. */
  static quote(text) {
    const codes = support.codePoints(text);
    const kept = [];
    for (let i = 0; i < (codes.length < LONGEST_QUOTE ? codes.length : LONGEST_QUOTE); i++)
      kept.push(codes[i]);
    return Json.quoted(support.fromCodePoints(kept) + (codes.length > LONGEST_QUOTE ? "..." : ""));
  }

  /** Says that a name is not known, with the nearest that is, or else the first few. */
  static unknown(what, name, known) {
    let hint = Nearest.hint(name, known);
    if (hint === "") {
      for (let i = 0; i < (known.length < 16 ? known.length : 16); i++)
        hint += (i === 0 ? "; use one of " : ", ") + known[i];
    }
    return "unknown " + what + " " + Problem.quote(name) + (hint === "" ? "; there are none" : hint);
  }

  add(atLine, atColumn, why) {
    if (this.count === 0) {
      this.cause = why;
      this.line = atLine;
      this.column = atColumn;
    }
    this.count++;
  }

  /** A suggestion is costly to find, so only the first problem gets one. */
  addUnknown(atLine, atColumn, what, name, known) {
    this.add(atLine, atColumn, this.count === 0 ? Problem.unknown(what, name, known) : "");
  }

  clear() {
    this.cause = "";
    this.line = 0;
    this.column = 0;
    this.count = 0;
  }

  /** The cause, after its place if it has one. */
  message() {
    if (this.line === 0)
      return this.cause;
    return "line " + NumberText.format(this.line + 0.0) + ", column " + NumberText.format(this.column + 0.0) + ": "
      + this.cause;
  }
}
