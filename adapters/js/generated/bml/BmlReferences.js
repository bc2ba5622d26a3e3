// Generated from mien/bml/BmlReferences.hx. Do not edit.
import * as support from "../support.js";
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlMoment } from "./BmlMoment.js";
import { BmlNetwork } from "./BmlNetwork.js";
import { BmlSpan } from "./BmlSpan.js";
import { Writing } from "../markup/Writing.js";
import { Noise } from "../math/Noise.js";

const BUCKETS = 1024;

/** The sync points that a block may refer to. */
export class BmlReferences {
  moments = [];

  /** Each as block:behaviour:sync. */
  _names = [];

  /** A hash table: each bucket's latest name, and for each name the one before it, or -1. */
  _heads = [];
  _links = [];

  add(block, behaviour, sync, moment) {
    this._names.push(block + ":" + behaviour + ":" + sync);
    this.moments.push(moment);
  }

  /** Reads `seconds`, or `[block:]behaviour:sync` with any offset after it. */
  resolve(ownBlock, reference) {
    const seconds = BmlAttributes.parse(reference);
    if (Math.abs(seconds) <= BmlSpan.LONGEST)
      return new BmlMoment(0, BmlNetwork.milliseconds(seconds));

    // Ids may hold a minus, so the longest name that is known wins.
    const letters = support.codePoints(reference);
    let cut = letters.length;
    while (cut > 0) {
      if (cut === letters.length || letters[cut] === 0x2B /* + */ || letters[cut] === 0x2D /* - */) {
        const head = [];
        for (let i = 0; i < cut; i++)
          head.push(letters[i]);
        const tail = [];
        for (let i = cut; i < letters.length; i++)
          tail.push(letters[i]);
        const offset = tail.length === 0 ? 0.0 : BmlAttributes.parse(support.fromCodePoints(tail));
        const name = Writing.tidy(support.fromCodePoints(head));
        const index = Math.abs(offset) <= BmlSpan.LONGEST ? this._latest(name, ownBlock + ":" + name) : -1;
        if (index >= 0)
          return new BmlMoment(this.moments[index].point, this.moments[index].offset + BmlNetwork.milliseconds(offset));
      }
      cut--;
    }
    return BmlMoment.UNKNOWN;
  }

  /** The last of either name, since a planner may use a block's id again; or -1. */
  _latest(name, ownName) {
    // Hashed only now, since many blocks refer to nothing.
    while (this._heads.length < BUCKETS)
      this._heads.push(-1);
    for (let i = this._links.length; i < this._names.length; i++) {
      const bucket = BmlReferences._bucketOf(this._names[i]);
      this._links.push(this._heads[bucket]);
      this._heads[bucket] = i;
    }
    const index = this._find(name);
    const ownIndex = this._find(ownName);
    return index > ownIndex ? index : ownIndex;
  }

  _find(name) {
    let index = this._heads[BmlReferences._bucketOf(name)];
    while (index >= 0 && this._names[index] !== name)
      index = this._links[index];
    return index;
  }

  static _bucketOf(name) {
    return Noise.hashText(0, name) & (BUCKETS - 1);
  }
}
