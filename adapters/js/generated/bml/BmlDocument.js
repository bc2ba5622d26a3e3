// Generated from mien/bml/BmlDocument.hx. Do not edit.
import * as support from "../support.js";
import { BmlElement } from "./BmlElement.js";
import { XmlToken } from "../markup/XmlToken.js";
import { XmlTokens } from "../markup/XmlTokens.js";
import { Letters } from "../speech/Letters.js";

const MOST_CHARACTERS = 250000;
const DEEPEST = 32;
const LONGEST_VALUE = 200;

/** Well-formed XML that holds BML blocks, as a list of its elements in the order in which they open. */
export class BmlDocument {
  elements = [];

  /** Where its `bml` elements are. They may follow each other, or lie in a planner's own wrapper. */
  blocks = [];

  /** Why it cannot be used, or "". */
  problem = "";

  /** The elements that have opened and not yet closed. */
  _unclosed = [];

  read(text) {
    if (support.textLength(text) > MOST_CHARACTERS) {
      this.problem = "line 1, column 1: it is longer than the limit of 250000 characters";
      return;
    }
    const tokens = new XmlTokens(text);
    let token = tokens.next();
    while (token !== XmlToken.End && this.problem === "") {
      this._take(token, tokens);
      token = tokens.next();
    }
    if (this.problem === "" && this._unclosed.length > 0) {
      const last = this.elements[this._unclosed[this._unclosed.length - 1]];
      this.problem = last.located("<" + last.name + "> is never closed");
    }
    let index = 0;
    while (this.problem === "" && index < this.elements.length) {
      if (this.elements[index].name === "bml")
        this.blocks.push(index);
      index = this.elements[index].name === "bml" ? this.elements[index].after : index + 1;
    }
    if (this.problem === "" && this.blocks.length === 0)
      this.problem = "line 1, column 1: there is no <bml> element";
  }

  /** What lies directly in an element, but for white space. */
  children(parent) {
    const found = [];
    let index = parent + 1;
    while (index < this.elements[parent].after) {
      if (this.elements[index].name !== "" || Letters.folded(this.elements[index].text, "") !== "")
        found.push(index);
      index = this.elements[index].after;
    }
    return found;
  }

  _take(token, tokens) {
    const element = new BmlElement();
    element.name = tokens.name;
    element.prefix = tokens.prefix;
    element.text = token === XmlToken.Text ? tokens.text : "";
    element.line = tokens.line;
    element.column = tokens.column;
    element.after = this.elements.length + 1;
    for (const attribute of tokens.attributes) {
      element.attributes.push(attribute);
      if (support.textLength(attribute.value) > LONGEST_VALUE)
        this.problem = element.located("the value of " + attribute.key + " is longer than 200 characters");
    }
    if (token === XmlToken.Fault) {
      this.problem = element.located(tokens.problem);
    } else if (token === XmlToken.Close) {
      this._close(element);
    } else if (token === XmlToken.Open && this._unclosed.length === DEEPEST) {
      this.problem = element.located("elements may nest 32 deep at most");
    } else {
      if (token === XmlToken.Open && !tokens.isEmpty)
        this._unclosed.push(this.elements.length);
      this.elements.push(element);
    }
  }

  _close(tag) {
    if (this._unclosed.length === 0) {
      this.problem = tag.located("</" + tag.name + "> closes nothing");
      return;
    }
    const index = this._unclosed[this._unclosed.length - 1];
    this._unclosed.pop();
    this.elements[index].after = this.elements.length;
    if (this.elements[index].name !== tag.name || this.elements[index].prefix !== tag.prefix)
      this.problem = tag.located("expected </" + this.elements[index].name + ">, not </" + tag.name + ">");
  }
}
