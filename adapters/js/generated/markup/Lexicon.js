// Generated from mien/markup/Lexicon.hx. Do not edit.
import * as support from "../support.js";
import { Problem } from "./Problem.js";
import { Writing } from "./Writing.js";
import { Words } from "../rig/Words.js";

const MOST_ENTRIES = 20000;
const MOST_CONTEXTS = 1000;

/** Pronunciations by context and by day. A context is a path such as "gov.military", under the root "". */
export class Lexicon {
  /** Later than any day. */
  static LATEST = 100000000;
  static _LONGEST_TEXT = 200;
  static _BUCKETS = 1024;

  /** Every one that has been named, with its ancestors, but not the root. */
  contexts = [];
  entries = [];

  /** A hash table: each bucket's latest entry, and for each entry the one before it, or -1. */
  _heads = [];
  _links = [];

  /** Why an entry cannot be added, or "". */
  static judge(entry) {
    const codes = support.codePoints(entry.written);
    if (codes.length > Lexicon._LONGEST_TEXT || support.textLength(entry.spoken) > Lexicon._LONGEST_TEXT)
      return "a word and its pronunciation may each have 200 characters at most";
    if (codes.length === 0 || !Writing.isLetter(codes[0]) || Writing.tidy(entry.written) !== entry.written
        || codes.includes(0x20 /*   */)) {
      return Problem.quote(entry.written) + " must be one word, and begin with a letter or a digit";
    }
    return entry.since < 0 ? "a revision's date must be a day such as 2010-06-30" : Lexicon.judgeContext(entry.context);
  }

  static judgeContext(context) {
    const steps = Words.split(context, 0x2E /* . */);
    const isPath = steps.length <= 16 && !steps.includes("") && Writing.tidy(context) === context;
    if (context === "" || (isPath && support.textLength(context) <= Lexicon._LONGEST_TEXT))
      return "";
    return Problem.quote(context) + " is no context; write up to 16 names with dots between, as in gov.military";
  }

  clear() {
    this.contexts.length = 0;
    this.entries.length = 0;
    this._heads.length = 0;
    this._links.length = 0;
  }

  /** Why it is too large, or would be with another's entries; or "". */
  excess(moreEntries = 0, moreContexts = 0) {
    if (this.entries.length + moreEntries <= MOST_ENTRIES && this.contexts.length + moreContexts <= MOST_CONTEXTS)
      return "";
    return "a lexicon may have 20,000 pronunciations and 1,000 contexts at most";
  }

  /** Takes in all of another, or else nothing; and returns why not, or "". */
  merge(other) {
    let newEntries = 0;
    let newContexts = 0;
    for (const entry of other.entries)
      newEntries += this._indexOf(entry) < 0 ? 1 : 0;
    for (const context of other.contexts)
      newContexts += this.hasContext(context) ? 0 : 1;
    if (this.excess(newEntries, newContexts) !== "")
      return this.excess(newEntries, newContexts);
    const items = other.contexts;
    let index = 0;
    while (index < items.length) {
      const context = items[index];
      index++;
      this.addContext(context);
    }
    const items2 = other.entries;
    let index2 = 0;
    while (index2 < items2.length) {
      const entry = items2[index2];
      index2++;
      this.add(entry);
    }
    return "";
  }

  hasContext(context) {
    return context === "" || this.contexts.includes(context);
  }

  addContext(context) {
    if (!this.hasContext(context)) {
      this.contexts.push(context);
      this.addContext(Lexicon._parentOf(context));
    }
  }

  /** It takes the place of one with the same word, context and day, and returns whether there was one. */
  add(entry) {
    this.addContext(entry.context);
    while (this._heads.length < Lexicon._BUCKETS)
      this._heads.push(-1);
    const same = this._indexOf(entry);
    if (same >= 0) {
      this.entries[same] = entry;
      return true;
    }
    const bucket = Lexicon._bucketOf(entry.written, entry.context);
    this._links.push(this._heads[bucket]);
    this._heads[bucket] = this.entries.length;
    this.entries.push(entry);
    return false;
  }

  /** What the nearest context said of a word on that day, or "". An entry in small letters fits capitals too. */
  lookUp(written, context, day) {
    let index = this._find(written, context, day);
    if (index < 0)
      index = this._find(Writing.small(written), context, day);
    if (index >= 0 && this.entries[index].spoken !== "")
      return this.entries[index].spoken;
    return context === "" ? "" : this.lookUp(written, Lexicon._parentOf(context), day);
  }

  _indexOf(entry) {
    const index = this._find(entry.written, entry.context, entry.since);
    return index >= 0 && this.entries[index].since === entry.since ? index : -1;
  }

  /** The latest revision in that very context that is no later than the day, or -1. */
  _find(written, context, day) {
    let found = -1;
    let index = this._heads.length === 0 ? -1 : this._heads[Lexicon._bucketOf(written, context)];
    while (index >= 0) {
      const entry = this.entries[index];
      if (entry.since <= day && entry.written === written && entry.context === context
          && (found < 0 || entry.since > this.entries[found].since)) {
        found = index;
      }
      index = this._links[index];
    }
    return found;
  }

  static _parentOf(context) {
    const codes = support.codePoints(context);
    let end = codes.length - 1;
    while (end > 0 && codes[end] !== 0x2E /* . */)
      end--;
    return Writing.part(codes, 0, end);
  }

  static _bucketOf(written, context) {
    let hash = 0;
    for (const code of support.codePoints(written + context))
      hash = support.wrappingAdd(Math.imul(hash, 31), code);
    return hash & (Lexicon._BUCKETS - 1);
  }
}
