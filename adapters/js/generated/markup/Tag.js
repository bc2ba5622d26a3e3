// Generated from mien/markup/Tag.hx. Do not edit.
import * as support from "../support.js";
import { Problem } from "./Problem.js";
import { Writing } from "./Writing.js";
import { XmlAttribute } from "./XmlAttribute.js";
import { Words } from "../rig/Words.js";
import { NumberText } from "../script/NumberText.js";

const NO_NUMBER = 1e300;

/** The attributes of the tag just read, as checked values. A bad one is noted, and gives its fallback. */
export class Tag {
  /** In lower case. */
  name = "";
  line = 0;
  column = 0;
  isEmpty = false;
  problem = new Problem();
  _attributes = [];

  /** A decimal, or what NumberText writes; NO_NUMBER for anything else. */
  static numberIn(text) {
    const codes = support.codePoints(text);
    const unsigned = Writing.part(codes, codes.length > 0 && codes[0] === 0x2B /* + */ ? 1 : 0, codes.length);
    const exact = NumberText.parse(unsigned, NO_NUMBER);
    return Math.abs(exact) < NO_NUMBER ? exact : NumberText.parseDecimal(unsigned, NO_NUMBER);
  }

  take(tokens, known) {
    this.name = known;
    this.line = tokens.line;
    this.column = tokens.column;
    this.isEmpty = tokens.isEmpty;
    this._attributes.length = 0;
    for (const given of tokens.attributes) {
      // Namespaces, xml:lang and vendors' own attributes mean nothing here.
      if (given.key !== "xmlns" && !support.codePoints(given.key).includes(0x3A /* : */))
        this._attributes.push(new XmlAttribute(Writing.folded(given.key), given.value, given.line, given.column));
    }
  }

  /** Notes any attribute that is not among `keys`, which spaces part. */
  allow(keys) {
    const known = Words.split(keys);
    const folded = [];
    for (const key of known)
      folded.push(Writing.folded(key));
    for (let i = 0; i < this._attributes.length; i++) {
      const given = this._attributes[i];
      if (keys === "")
        this.problem.add(given.line, given.column, "<" + this.name + "> takes no attributes; remove " + given.key);
      else if (!folded.includes(given.key))
        this.problem.addUnknown(given.line, given.column, "<" + this.name + "> attribute", given.key, known);
    }
  }

  has(key) {
    return this._find(key) >= 0;
  }

  text(key) {
    const index = this._find(key);
    return index < 0 ? "" : Writing.tidy(this._attributes[index].value);
  }

  required(key) {
    if (this.text(key) === "")
      this.problem.add(this.line, this.column, "<" + this.name + "> needs " + key + "=\"...\"");
    return this.text(key);
  }

  /** Where an attribute stands, or else its tag. */
  place(key) {
    const index = this._find(key);
    return index < 0 ? new XmlAttribute(key, "", this.line, this.column) : this._attributes[index];
  }

  number(key, low, high, fallback) {
    if (!this.has(key))
      return fallback;
    const value = this.unit(key, "%") ? 0.01 * this.before(key, "%") : Tag.numberIn(this.text(key));
    return this.within(key, value, low, high, fallback, "a number");
  }

  /** "1.5", "1.5s" or "1500ms". */
  seconds(key, high, fallback) {
    if (!this.has(key))
      return fallback;
    const value = this.unit(key, "ms")
      ? this.before(key, "ms") / 1000.0 : this.before(key, this.unit(key, "s") ? "s" : "");
    return this.within(key, value, 0.0, high, fallback, "a time such as 0.5s or 500ms, in seconds");
  }

  /** The place of its value among `names`, which spaces part; or -1. */
  match(key, names) {
    const folded = [];
    for (const each of Words.split(names))
      folded.push(Writing.folded(each));
    return this.has(key) ? folded.indexOf(Writing.folded(this.text(key))) : -1;
  }

  /** As `match`, but any other value is a problem. */
  choice(key, names, fallback) {
    const index = this.match(key, names);
    const at = this.place(key);
    if (index < 0 && this.has(key))
      this.problem.addUnknown(at.line, at.column, key, this.text(key), Words.split(names));
    return index < 0 ? fallback : index;
  }

  /** Whether its value ends in a unit. */
  unit(key, ending) {
    const codes = support.codePoints(this.text(key));
    const wanted = support.codePoints(ending);
    for (let i = 0; i < wanted.length; i++) {
      if (codes.length < wanted.length || (codes[codes.length - wanted.length + i] | 32) !== wanted[i])
        return false;
    }
    return true;
  }

  /** The number before its unit. */
  before(key, ending) {
    const codes = support.codePoints(this.text(key));
    return Tag.numberIn(Writing.tidy(Writing.part(codes, 0, codes.length - support.textLength(ending))));
  }

  within(key, value, low, high, fallback, kind) {
    if (value >= low && value <= high)
      return value;
    this.refuse(key, kind + " from " + NumberText.format(low) + " to " + NumberText.format(high));
    return fallback;
  }

  refuse(key, wanted) {
    const at = this.place(key);
    this.problem.add(at.line, at.column, key + " is " + Problem.quote(this.text(key)) + "; write " + wanted);
  }

  _find(key) {
    const wanted = key === "interpret-as" ? "interpretas" : key;
    for (let i = 0; i < this._attributes.length; i++) {
      if (this._attributes[i].key === wanted)
        return i;
    }
    return -1;
  }
}
