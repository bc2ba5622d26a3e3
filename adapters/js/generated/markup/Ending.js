// Generated from mien/markup/Ending.hx. Do not edit.

/** What follows a word. The last three end its sentence. */
export const Ending = Object.freeze({
  None: 0,
  /** Also a colon, a semicolon or a dash. */
  Comma: 1,
  Stop: 2,
  Question: 3,
  Exclamation: 4,
});
