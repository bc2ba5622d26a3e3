// Generated from mien/script/Json.hx. Do not edit.
import * as support from "../support.js";
import { JsonLeaf } from "./JsonLeaf.js";
import { NumberText } from "./NumberText.js";

const DEEPEST = 32;
const END = -1;
const NO_NUMBER = 1e300;

/** Reads JSON as a flat list of leaves. A null is left out. */
export class Json {
  leaves = [];

  /** The objects that have no members, and so no leaves. */
  hollows = [];
  _codes = [];
  _path = [];
  _next = 0;
  _line = 1;
  _listDepth = 0;

  /** Returns 0 if the text is one JSON object, and otherwise the line on which it stops being so. */
  read(text) {
    this._codes = support.codePoints(text);
    this._next = this._codes.length > 0 && this._codes[0] === 0xFEFF ? 1 : 0;
    if (this._peek() === 0x7B /* { */ && this._value() && this._peek() === END)
      return 0;
    return this._line;
  }

  /** How a message about a line begins. */
  static at(line) {
    return "line " + NumberText.format(line + 0.0) + ": ";
  }

  /** Text as a JSON string. */
  static quoted(text) {
    const result = [0x22 /* " */];
    for (const code of support.codePoints(text)) {
      if (code < 0x20 /*   */ || code === 0x7F) {
        for (const part of support.codePoints("\\u00"))
          result.push(part);
        result.push(NumberText.codeOf(code >> 4));
        result.push(NumberText.codeOf(code & 15));
        continue;
      }
      if (code === 0x22 /* " */ || code === 0x5C /* \ */)
        result.push(0x5C /* \ */);
      result.push(code);
    }
    return support.fromCodePoints(result) + "\"";
  }

  _current() {
    return this._next < this._codes.length ? this._codes[this._next] : END;
  }

  /** The next character that is not a space. */
  _peek() {
    while (this._current() !== END && this._current() <= 0x20 /*   */) {
      this._line += this._current() === 0xA ? 1 : 0;
      this._next++;
    }
    return this._current();
  }

  _accept(code) {
    if (this._peek() !== code)
      return false;
    this._next++;
    return true;
  }

  _value() {
    if (this._path.length + this._listDepth > DEEPEST)
      return false;
    if (this._accept(0x7B /* { */)) {
      if (!this._accept(0x7D /* } */))
        return this._members();
      this._add(0x7B /* { */, "", 0.0);
      this.hollows.push(this.leaves.pop());
      return true;
    }
    if (this._accept(0x5B /* [ */)) {
      this._add(0x5B /* [ */, "", 0.0);
      return this._accept(0x5D /* ] */) || this._items();
    }
    if (!this._accept(0x22 /* " */))
      return this._word();
    const text = this._rest();
    this._add(0x22 /* " */, text, 0.0);
    return this._accept(0x22 /* " */);
  }

  _members() {
    while (this._accept(0x22 /* " */)) {
      const key = this._rest();
      this._path.push(key);
      if (!(this._accept(0x22 /* " */) && this._accept(0x3A /* : */) && this._value()))
        return false;
      this._path.pop();
      if (!this._accept(0x2C /* , */))
        return this._accept(0x7D /* } */);
    }
    return false;
  }

  _items() {
    this._listDepth++;
    while (this._value()) {
      if (!this._accept(0x2C /* , */)) {
        this._listDepth--;
        return this._accept(0x5D /* ] */);
      }
    }
    return false;
  }

  /** The inside of a string, up to its closing quote. */
  _rest() {
    const text = [];
    while (this._current() >= 0x20 /*   */ && this._current() !== 0x22 /* " */) {
      let code = this._current();
      this._next++;
      if (code === 0x5C /* \ */)
        code = this._escaped();
      const isLow = code >= 0xDC00 && code <= 0xDFFF && text.length > 0;
      if (isLow && text[text.length - 1] >= 0xD800 && text[text.length - 1] < 0xDC00)
        code += 0x10000 + ((text.pop() - 0xD800) << 10) - 0xDC00;
      text.push(code);
    }
    if (this._current() !== 0x22 /* " */ && this._current() !== END) {
      // A line break must not pass for space before the quote.
      this._codes[this._next] = 0x3F /* ? */;
    }
    return support.fromCodePoints(text);
  }

  _escaped() {
    const letter = this._current();
    this._next++;
    if (letter !== 0x75 /* u */) {
      const index = support.codePoints("btn?fr").indexOf(letter);
      return index < 0 ? letter : 8 + index;
    }
    let code = 0;
    for (let item = 0; item < 4; item++) {
      code = (code << 4) + NumberText.digitOf(this._current() >= 0x41 /* A */ ? this._current() | 32 : this._current());
      this._next++;
    }
    return code;
  }

  _word() {
    const letters = [];
    while (this._current() > 0x20 /*   */ && this._current() !== 0x2C /* , */ && this._current() !== 0x7D /* } */
        && this._current() !== 0x5D /* ] */) {
      letters.push(this._current());
      this._next++;
    }
    const text = support.fromCodePoints(letters);
    const isFlag = text === "true" || text === "false";
    const amount = NumberText.parseDecimal(text, NO_NUMBER);
    if (isFlag || amount !== NO_NUMBER)
      this._add(isFlag ? letters[0] : 0x30 /* 0 */, "", isFlag ? 0.0 : amount);
    return isFlag || amount !== NO_NUMBER || text === "null";
  }

  _add(mark, text, amount) {
    this.leaves.push(new JsonLeaf(this._keyAt(0), this._keyAt(1), this._keyAt(2), this._path.length,
      mark === 0x22 /* " */, text, mark === 0x30 /* 0 */, amount, mark, this._listDepth, this._line));
  }

  _keyAt(depth) {
    return depth < this._path.length ? this._path[depth] : "";
  }
}
