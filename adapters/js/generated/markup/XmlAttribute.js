// Generated from mien/markup/XmlAttribute.hx. Do not edit.

/** An attribute of a tag, and where it starts. */
export class XmlAttribute {
  constructor(key, value, line, column) {
    /** As written, with any prefix. */
    this.key = key;
    this.value = value;
    this.line = line;
    this.column = column;
  }
}
