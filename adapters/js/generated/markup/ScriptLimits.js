// Generated from mien/markup/ScriptLimits.hx. Do not edit.

/** How large a Script may be. */
export class ScriptLimits {
  /** In characters. A prepared word may take 200. */
  static LONGEST = 2000000;

  /** The most words, and the most marks. */
  static MOST_WORDS = 10000;
  static LONGEST_PAUSE = 600.0;
}
