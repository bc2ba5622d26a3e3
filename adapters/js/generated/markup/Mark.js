// Generated from mien/markup/Mark.hx. Do not edit.

/** A tag of a Script that makes something happen at a word. */
export class Mark {
  name = "";

  /** How many written words come before it. Fillers are not counted, so inserting them moves no mark. */
  word = 0;
}
