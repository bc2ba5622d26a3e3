// Generated from mien/markup/Pronunciation.hx. Do not edit.

/** How a word is said in one context, from one day on. */
export class Pronunciation {
  constructor(written, spoken, context, since) {
    this.written = written;
    /** "" withdraws what the context had, so that its parent's holds. */
    this.spoken = spoken;
    this.context = context;
    /** As `Writing.day` gives it. */
    this.since = since;
  }
}
