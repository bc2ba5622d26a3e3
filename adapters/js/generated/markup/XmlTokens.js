// Generated from mien/markup/XmlTokens.hx. Do not edit.
import * as support from "../support.js";
import { XmlAttribute } from "./XmlAttribute.js";
import { XmlToken } from "./XmlToken.js";
import { NumberText } from "../script/NumberText.js";

const ENTITIES = ["lt", "gt", "amp", "quot", "apos"];
const LONGEST_REFERENCE = 12;

/**
 * Reads XML a token at a time, in linear time. It passes over comments and declarations, knows only the five named
 * entities, and refuses a DOCTYPE. Whether tags match is left to its caller. A `<` or `&` that begins nothing is
 * text.
 */
export class XmlTokens {
  static MOST_ATTRIBUTES = 32;

  /** Where the token starts, counted from 1 in characters; for a Fault, where the fault is. */
  line = 1;
  column = 1;

  /** A tag's name without its prefix, and the prefix without its colon. */
  name = "";
  prefix = "";
  isEmpty = false;
  attributes = [];

  /** A Text's characters, with references resolved. */
  text = "";
  problem = "";

  /** Whether a Fault might be prose, as in `x<y then`. `takeAsText` then reads it so. */
  mayBeProse = false;
  _codes = [];
  _index = 0;
  _tokenStart = 0;

  /** Whether the tag in hand has had an equals sign. */
  _hasValue = false;

  /** Lines and columns are counted up to here. */
  _counted = 0;
  _countedLine = 1;
  _countedColumn = 1;

  constructor(source) {
    for (const code of support.codePoints(source)) {
      if (code !== 0xFEFF)
        this._codes.push(code);
    }
  }

  /** Text that reads back as itself, within a tag's quotes too. */
  static escape(plain) {
    const escaped = [];
    const signs = support.codePoints("<>&\"");
    for (const code of support.codePoints(plain)) {
      const sign = signs.indexOf(code);
      if (sign < 0) {
        escaped.push(code);
      } else {
        for (const letter of support.codePoints("&" + ENTITIES[sign] + ";"))
          escaped.push(letter);
      }
    }
    return support.fromCodePoints(escaped);
  }

  next() {
    this.name = "";
    this.prefix = "";
    this.isEmpty = false;
    this.mayBeProse = false;
    this.attributes.length = 0;
    while (this._at(this._index) === 0x3C /* < */ && !XmlTokens._isLetter(this._at(this._index + 1))
        && (this._has("<!--") || this._has("<?xml"))) {
      const start = this._index;
      const closer = this._has("<!--") ? "-->" : "?>";
      if (!this._skipPast(closer))
        return this._fail(start, "this is never closed; end it with " + closer);
    }
    this._tokenStart = this._index;
    this._locate(this._index);
    if (this._index === this._codes.length)
      return XmlToken.End;
    if (this._at(this._index + 1) === 0x21 /* ! */ && this._has("<![CDATA[")) {
      if (!this._skipPast("]]>"))
        return this._fail(this._tokenStart, "this is never closed; end it with ]]>");
      this.text = this._part(this._tokenStart + 9, this._index - 3);
      return XmlToken.Text;
    }
    if (this._at(this._index) === 0x3C /* < */ && this._at(this._index + 1) === 0x21 /* ! */
        && XmlTokens._isLetter(this._at(this._index + 2))) {
      this._skipDeclaration();
      return this._fail(this._tokenStart, "a DOCTYPE or an entity's declaration is not allowed; remove it");
    }
    if (this._at(this._index) === 0x3C /* < */
        && XmlTokens._isLetter(this._at(this._at(this._index + 1) === 0x2F /* / */
        ? this._index + 2 : this._index + 1))) {
      return this._readTag();
    }
    return this._readText();
  }

  /** The tag's attribute of that name, or `fallback`. */
  value(key, fallback) {
    for (const attribute of this.attributes) {
      if (attribute.key === key)
        return attribute.value;
    }
    return fallback;
  }

  /** Whether a Fault is a name that the text ends in, as where a model's output was cut off. */
  isCutOff() {
    return this._index === this._codes.length && XmlTokens._isLetter(this._at(this._index - 1))
      && this._index - this._tokenStart > 2 && this._index - this._tokenStart === support.textLength(this.name) + 1;
  }

  /** Makes a Text of the `<` that began a Fault, and goes on from there. */
  takeAsText() {
    this._index = this._tokenStart + 1;
    this.text = "<";
  }

  _readText() {
    const letters = [];
    while (this._index < this._codes.length
        && (this._index === this._tokenStart || this._codes[this._index] !== 0x3C /* < */)) {
      const start = this._index;
      const code = this._readCharacter();
      if (code < 0 && letters.length === 0)
        return this._fail(start, this._unknownReference(start));
      if (code < 0) {
        this._index = start;
        break;
      }
      letters.push(code);
    }
    this.text = support.fromCodePoints(letters);
    return XmlToken.Text;
  }

  /** Takes a character or a reference. One that is not allowed gives -1. */
  _readCharacter() {
    const start = this._index;
    this._index++;
    // A capital is no entity's start, so "AT&T; R&D;" stays as it is.
    if (this._codes[start] !== 0x26 /* & */
        || !(this._at(this._index) === 0x23 /* # */
        || (this._at(this._index) >= 0x61 /* a */ && this._at(this._index) <= 0x7A /* z */))) {
      return this._codes[start];
    }
    let end = this._index + 1;
    while (end - start < LONGEST_REFERENCE
        && (XmlTokens._isLetter(this._at(end)) || NumberText.digitOf(this._at(end)) < 10)) {
      end++;
    }
    if (this._at(end) !== 0x3B /* ; */)
      return this._codes[start];
    this._index = end + 1;
    if (this._codes[start + 1] === 0x23 /* # */)
      return this._numbered(start + 2, end);
    const entity = ENTITIES.indexOf(this._part(start + 1, end));
    return entity < 0 ? -1 : support.codePoints("<>&\"'")[entity];
  }

  _numbered(from, to) {
    const radix = (this._at(from) | 32) === 0x78 /* x */ ? 16 : 10;
    let code = 0;
    for (let i = radix === 16 ? from + 1 : from; i < to; i++) {
      const digit = NumberText.digitOf(this._codes[i] | 32);
      if (digit >= radix || code > 0x10FFFF)
        return -1;
      code = Math.imul(code, radix) + digit;
    }
    return code === 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? -1 : code;
  }

  _unknownReference(start) {
    return this._part(start, this._index) + " is not allowed; write the character itself, or &amp; for an ampersand";
  }

  _readTag() {
    const isClosing = this._at(this._index + 1) === 0x2F /* / */;
    this._index += isClosing ? 2 : 1;
    const start = this._index;
    this._skipName();
    let colon = start;
    while (colon < this._index && this._codes[colon] !== 0x3A /* : */)
      colon++;
    this.prefix = colon < this._index ? this._part(start, colon) : "";
    this.name = this._part(colon < this._index ? colon + 1 : start, this._index);
    const isSpaced = this._at(this._index) <= 0x20 /*   */;
    this._hasValue = false;
    this._skipSpace();
    while (!isClosing && XmlTokens._isLetter(this._at(this._index))) {
      const fault = this._readAttribute();
      if (fault !== "")
        return this._failTag(fault, isSpaced);
      this._skipSpace();
    }
    this.isEmpty = !isClosing && this._has("/>");
    const wanted = isClosing ? " must end with >" : " must go on with key=\"value\", > or />";
    if (!this.isEmpty && this._at(this._index) !== 0x3E /* > */)
      return this._failTag((isClosing ? "</" : "<") + this.name + wanted, isSpaced);
    this._index += this.isEmpty ? 2 : 1;
    return isClosing ? XmlToken.Close : XmlToken.Open;
  }

  _readAttribute() {
    const start = this._index;
    this._skipName();
    const key = this._part(start, this._index);
    this._skipSpace();
    if (this._at(this._index) !== 0x3D /* = */)
      return key + " has no value; write " + key + "=\"...\"";
    this._hasValue = true;
    this._index++;
    this._skipSpace();
    const quote = this._at(this._index) === 0x22 /* " */ || this._at(this._index) === 0x27 /* ' */
      ? this._at(this._index) : 0;
    this._index += quote === 0 ? 0 : 1;
    const opening = this._index;
    const letters = [];
    while (quote === 0 ? this._at(this._index) > 0x20 /*   */ && this._at(this._index) !== 0x3E /* > */
        && !this._has("/>") : this._at(this._index) !== quote) {
      const from = this._index;
      if (this._index === this._codes.length || this._codes[this._index] === 0x3C /* < */) {
        // The tag then ends at its first >, and what follows is not lost with it.
        this._index = letters.includes(0x3E /* > */) ? opening : this._index;
        return "the value of " + key + " is never closed; end it with its quote, and write < as &lt;";
      }
      const code = this._readCharacter();
      if (code < 0)
        return this._unknownReference(from);
      letters.push(code);
    }
    this._index += quote === 0 ? 0 : 1;
    if (this.attributes.length === XmlTokens.MOST_ATTRIBUTES)
      return "a tag may have 32 attributes at most";
    for (const attribute of this.attributes) {
      if (attribute.key === key)
        return key + " is given twice; remove one";
    }
    this._count(start);
    this.attributes.push(new XmlAttribute(key, support.fromCodePoints(letters), this._countedLine,
      this._countedColumn));
    return "";
  }

  /** A broken tag reaches to its `>`, if one comes before the next `<`. */
  _failTag(cause, isSpaced) {
    let end = this._index;
    while (end < this._codes.length && this._codes[end] !== 0x3C /* < */ && this._codes[end] !== 0x3E /* > */)
      end++;
    if (this._at(end) === 0x3E /* > */)
      this._index = end + 1;
    // <laughs softly> is a tag, though x<y and y>z, a <b and c > d and <me@home> are not.
    const isAside = isSpaced && this._at(end) === 0x3E /* > */ && this._codes[end - 1] > 0x20 /*   */
      && XmlTokens._isLetter(this._at(this._tokenStart + 2))
      && (this._tokenStart === 0 || !XmlTokens._isLetter(this._codes[this._tokenStart - 1]));
    this.mayBeProse = !this._hasValue && !isAside && this._at(this._tokenStart + 1) !== 0x2F /* / */;
    this.problem = cause;
    return XmlToken.Fault;
  }

  _fail(start, cause) {
    this._locate(start);
    this.problem = cause;
    return XmlToken.Fault;
  }

  _locate(place) {
    this._count(place);
    this.line = this._countedLine;
    this.column = this._countedColumn;
  }

  _count(place) {
    while (this._counted < place) {
      const code = this._codes[this._counted];
      const isBreak = code === 0xA || (code === 0xD && this._at(this._counted + 1) !== 0xA);
      this._countedLine += isBreak ? 1 : 0;
      this._countedColumn = isBreak ? 1 : this._countedColumn + 1;
      this._counted++;
    }
  }

  _skipPast(closer) {
    const wanted = support.codePoints(closer);
    while (this._index < this._codes.length && !(this._codes[this._index] === wanted[0] && this._has(closer)))
      this._index++;
    if (this._index === this._codes.length)
      return false;
    this._index += wanted.length;
    return true;
  }

  /** Past those that it holds, too. */
  _skipDeclaration() {
    let depth = 1;
    this._index++;
    while (this._index < this._codes.length && depth > 0) {
      depth += this._codes[this._index] === 0x3C /* < */ ? 1 : this._codes[this._index] === 0x3E /* > */ ? -1 : 0;
      this._index++;
    }
  }

  _skipName() {
    while (XmlTokens._isLetter(this._at(this._index)) || this._at(this._index) === 0x5F /* _ */
        || this._at(this._index) === 0x2D /* - */ || this._at(this._index) === 0x2E /* . */
        || (this._at(this._index) >= 0x30 /* 0 */ && this._at(this._index) <= 0x3A /* : */)) {
      this._index++;
    }
  }

  _skipSpace() {
    while (this._index < this._codes.length && this._codes[this._index] <= 0x20 /*   */)
      this._index++;
  }

  _has(wanted) {
    const letters = support.codePoints(wanted);
    for (let i = 0; i < letters.length; i++) {
      if (this._at(this._index + i) !== letters[i])
        return false;
    }
    return true;
  }

  _at(place) {
    return place < this._codes.length ? this._codes[place] : -1;
  }

  _part(from, to) {
    const letters = [];
    for (let i = from; i < to; i++)
      letters.push(this._codes[i]);
    return support.fromCodePoints(letters);
  }

  static _isLetter(code) {
    return (code | 32) >= 0x61 /* a */ && (code | 32) <= 0x7A /* z */;
  }
}
