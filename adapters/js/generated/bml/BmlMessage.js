// Generated from mien/bml/BmlMessage.hx. Do not edit.

/** A piece of feedback. */
export class BmlMessage {
  constructor(code, value, time, xml, ticket) {
    this.code = code;
    /** Its block's number. */
    this.value = value;
    this.time = time;
    this.xml = xml;
    /** For a warning that may yet be withdrawn, its behaviour's ticket; otherwise 0. */
    this.ticket = ticket;
  }
}
