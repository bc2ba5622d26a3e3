// Generated from mien/body/Height.hx. Do not edit.

/** Heights that mean something. */
export class Height {
  /** Where there is no ground, or none is known yet. */
  static NOWHERE = -1000000000.0;

  /** The highest step that the standard body takes, up or down. */
  static TALLEST_STEP = 0.31;
}
