// Generated from mien/bml/BmlRule.hx. Do not edit.

/** That one point of a BmlNetwork comes at least so many milliseconds after another. */
export class BmlRule {
  constructor(from, to, gap) {
    this.from = from;
    this.to = to;
    this.gap = gap;
  }
}
