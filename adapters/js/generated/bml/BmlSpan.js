// Generated from mien/bml/BmlSpan.hx. Do not edit.

/** The seconds from one of a behaviour's sync points to its next. */
export class BmlSpan {
  /** No block lasts longer. */
  static LONGEST = 14400.0;

  constructor(least, natural, most) {
    this.least = least;
    this.natural = natural;
    this.most = most;
  }
}
