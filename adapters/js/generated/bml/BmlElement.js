// Generated from mien/bml/BmlElement.hx. Do not edit.
import { NumberText } from "../script/NumberText.js";

/** An element of a BmlDocument, or a run of its text. */
export class BmlElement {
  /** Without its prefix; "" for text. */
  name = "";
  prefix = "";
  text = "";
  line = 0;
  column = 0;
  attributes = [];

  /** The index of the first element that is not inside it. */
  after = 0;

  value(key, fallback) {
    for (const attribute of this.attributes) {
      if (attribute.key === key)
        return attribute.value;
    }
    return fallback;
  }

  /** Words for a user, with the place in front. */
  located(cause) {
    return "line " + NumberText.format(this.line) + ", column " + NumberText.format(this.column) + ": " + cause;
  }
}
