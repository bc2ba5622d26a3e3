// Generated from mien/bml/BmlNews.hx. Do not edit.

/** The kinds of feedback, numbered as BmlController's events. */
export const BmlNews = Object.freeze({
  Prediction: 0,
  BlockStart: 1,
  SyncPoint: 2,
  BlockEnd: 3,
  Warning: 4,
  /** It has an event, and no XML. */
  Speech: 5,
});
