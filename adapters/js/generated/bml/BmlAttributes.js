// Generated from mien/bml/BmlAttributes.hx. Do not edit.
import * as support from "../support.js";
import { BmlWarning } from "./BmlWarning.js";
import { Problem } from "../markup/Problem.js";
import { Words } from "../rig/Words.js";
import { NumberText } from "../script/NumberText.js";
import { Letters } from "../speech/Letters.js";

/** Reads an element's attributes, and tells the behaviour what is wrong with them. */
export class BmlAttributes {
  /** What `parse` gives for text that is no number. */
  static NO_NUMBER = 1e300;

  static parse(text) {
    const codes = support.codePoints(Letters.folded(text, ""));
    const unsigned = [];
    for (let i = codes.length > 1 && codes[0] === 0x2B /* + */ ? 1 : 0; i < codes.length; i++)
      unsigned.push(codes[i]);
    return NumberText.parseDecimal(support.fromCodePoints(unsigned), BmlAttributes.NO_NUMBER);
  }

  /** Where a name is among others, whatever its case and its underscores; or -1. */
  static find(name, names) {
    const wanted = Letters.folded(name, "_-");
    let index = names.indexOf(name);
    for (let i = 0; i < names.length; i++) {
      if (index < 0 && Letters.folded(names[i], "_-") === wanted)
        index = i;
    }
    return index;
  }

  /** Warns of each attribute that is neither a sync point nor among `known`, which spaces part. */
  static expect(behaviour, element, known) {
    const names = Words.split("id xmlns " + known);
    for (const attribute of element.attributes) {
      const key = attribute.key;
      const isSync = element.name === behaviour.tag && behaviour.syncs.includes(key);
      if (!isSync && !names.includes(key) && !BmlAttributes._isDeclaration(key))
        behaviour.warn(BmlWarning.ATTRIBUTE, element, key + " is not supported on <" + element.name + ">");
    }
  }

  /** Whether an attribute only names a namespace or a schema. */
  static _isDeclaration(key) {
    const codes = support.codePoints(key);
    const prefix = [];
    for (let i = 0; i < codes.indexOf(0x3A /* : */); i++)
      prefix.push(codes[i]);
    return ["xmlns", "xsi"].includes(support.fromCodePoints(prefix));
  }

  static number(behaviour, element, key, fallback, low, high) {
    const text = element.value(key, "");
    const value = text === "" ? fallback : BmlAttributes.parse(text);
    if (value >= low && value <= high)
      return value;
    behaviour.fail(BmlWarning.CREATION, element,
      key + " must be a number from " + NumberText.format(low) + " to " + NumberText.format(high) + ", not "
      + Problem.quote(text));
    return fallback;
  }

  /** The place of its value among `names`. With a `fallback` of -1 it must be given, and a failure gives -1. */
  static choice(behaviour, element, key, names, fallback) {
    const text = element.value(key, "");
    const index = text === "" ? fallback : BmlAttributes.find(text, names);
    if (index >= 0)
      return index;
    behaviour.fail(BmlWarning.CREATION, element,
      text === "" ? "<" + element.name + "> needs a " + key : Problem.unknown(key, text, names));
    return fallback;
  }

  /** Warns that something inside a behaviour is left out. */
  static leaveOut(behaviour, child) {
    behaviour.warn(BmlWarning.CUSTOM_BEHAVIOUR, child,
      (child.name === "" ? "text" : "<" + child.name + ">") + " is not supported here, and is left out");
  }
}
