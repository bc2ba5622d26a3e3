// Generated from mien/markup/XmlToken.hx. Do not edit.

/** What XmlTokens has just read. */
export const XmlToken = Object.freeze({
  Text: 0,
  /** An opening tag, or an empty one. */
  Open: 1,
  Close: 2,
  /** Something that is not XML. Reading may go on after it. */
  Fault: 3,
  End: 4,
});
