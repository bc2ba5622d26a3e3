// Generated from mien/bml/BmlTie.hx. Do not edit.
import { BmlNetwork } from "./BmlNetwork.js";
import { Problem } from "../markup/Problem.js";

/**
 * What must hold as a whole or not at all: a behaviour's sync attributes, or a `synchronize`, `_before` or
 * `_after`.
 */
export class BmlTie {
  rules = [];

  /** The attribute that each rule comes from. */
  _keys = [];
  _references = [];

  constructor(behaviour, element, isRequired) {
    /** Its behaviour's place in the block, or -1 for a constraint. */
    this.behaviour = behaviour;
    this.element = element;
    this.isRequired = isRequired;
  }

  add(key, reference, earlier, later) {
    this.rules.push(BmlNetwork.between(earlier, later));
    this._keys.push(key);
    this._references.push(reference);
  }

  /** Of one that cannot hold, says which rule is the first to fail. Those before it still anchor their points. */
  blame(network) {
    network.keep();
    let i = 0;
    while (network.orderAll([this.rules[i]]))
      i++;
    network.undo();
    const isUnknown = this.rules[i].from < 0 || this.rules[i].to < 0;
    return this._keys[i] + "=" + Problem.quote(this._references[i])
      + (isUnknown ? " is neither a time nor a known sync point"
      : " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
  }
}
