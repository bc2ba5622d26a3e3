// Generated from mien/control/Detail.hx. Do not edit.

/** The level of detail from which each thing is left out. */
export class Detail {
  static EYES = 1;
  static FINGERS = 1;
  static FACE = 2;
  static IDLE = 3;
  static NEVER = 4;

  /** For each Layer. */
  static LAYERS = [Detail.NEVER, Detail.IDLE, Detail.NEVER, Detail.NEVER, Detail.NEVER, Detail.NEVER, Detail.FACE,
    Detail.FACE, Detail.EYES];
}
