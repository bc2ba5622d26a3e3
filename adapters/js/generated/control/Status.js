// Generated from mien/control/Status.hx. Do not edit.

/** How a command ended. Unless it is Ok, the command changed nothing. */
export const Status = Object.freeze({
  /** Done. */
  Ok: 0,
  /** A number is not finite, or lies outside its range. */
  OutOfRange: 1,
  /** Time cannot run backwards. */
  TimeReversed: 2,
  /** A name is not known. */
  UnknownName: 3,
  /** A required argument is missing. */
  MissingArgument: 4,
  /** An argument has the wrong kind or number of values. */
  Malformed: 5,
  /** A list is empty, or longer than its limit. */
  WrongLength: 6,
  /** A phone ends before it starts. */
  OutOfOrder: 7,
  /** This is not a snapshot, or it has been cut short or altered. */
  Damaged: 8,
  /** It was saved by a newer Mien. */
  NewerVersion: 9,
  /** No line is open to add this to. Call `_begin` first for timings, or `listen` for audio. */
  NotOpen: 10,
  /** The snapshot needs a clip that this character has not been given. Add it first. */
  MissingClip: 11,
  /** A clip has no left and right step that walk forward, or that turn the way it is meant to. */
  NoSteps: 12,
});
