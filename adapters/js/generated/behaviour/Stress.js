// Generated from mien/behaviour/Stress.hx. Do not edit.

/** A stressed syllable that might be accented, timed in seconds into its line. */
export class Stress {
  /** A weight over this is an emphasis that was asked for. */
  static HEAVIEST = 1.2;

  constructor(time, end, weight) {
    this.time = time;
    /** When its word or its vowel ends. */
    this.end = end;
    /** How much it deserves an accent: 0.5 is enough. */
    this.weight = weight;
  }
}
