// Generated from mien/markup/LexiconFile.hx. Do not edit.
import * as support from "../support.js";
import { Lexicon } from "./Lexicon.js";
import { Problem } from "./Problem.js";
import { Pronunciation } from "./Pronunciation.js";
import { Writing } from "./Writing.js";
import { Json } from "../script/Json.js";
import { NumberText } from "../script/NumberText.js";

const LONGEST = 4000000;
const EXPECTED = "expected a text, or a list of revisions such as [[\"2010-06-30\", \"text\"]]";

/** Reads a lexicon's JSON: under "contexts", each context's words, each with a text or with rows of [day, text]. */
export class LexiconFile {
  static VERSION = 1;

  /** Why it cannot be used, or "". */
  problem = "";
  isNewer = false;
  lexicon = new Lexicon();

  constructor(contents) {
    const isTooLong = support.textLength(contents) > LONGEST;
    const fault = isTooLong ? "it has over 4,000,000 characters" : this._read(contents);
    this.problem = fault;
  }

  _read(contents) {
    const json = new Json();
    const line = json.read(contents);
    if (line > 0)
      return Json.at(line) + "this is not a JSON object";
    for (const leaf of json.leaves) {
      this.isNewer = leaf.section === "version" && leaf.isNumber && leaf.number > LexiconFile.VERSION;
      if (this.isNewer)
        return "it has version " + NumberText.format(leaf.number) + ", which is newer than this Mien; upgrade Mien";
    }
    let hasContexts = false;
    for (const hollow of json.hollows) {
      const fault = hollow.section === "contexts" && hollow.depth <= 2
        ? this._takeContext(hollow.key) : hollow.depth === 0 ? "" : LexiconFile._misplaced(hollow);
      if (fault !== "")
        return Json.at(hollow.line) + fault;
      hasContexts = hasContexts || hollow.depth > 0;
    }
    let index = 0;
    while (index < json.leaves.length) {
      const leaf = json.leaves[index];
      const isRow = leaf.mark === 0x5B /* [ */ && leaf.listDepth === 1;
      const fault = this._take(json.leaves, index, isRow);
      if (fault !== "")
        return Json.at(leaf.line) + fault;
      hasContexts = hasContexts || leaf.section === "contexts";
      index += isRow ? 3 : 1;
    }
    return hasContexts ? "" : "this is not a lexicon: it has no \"contexts\"";
  }

  _take(leaves, index, isRow) {
    const leaf = leaves[index];
    if (leaf.section === "version" && leaf.depth === 1 && leaf.isNumber && leaf.number === LexiconFile.VERSION)
      return "";
    if (leaf.section !== "contexts" || leaf.depth !== 3)
      return LexiconFile._misplaced(leaf);
    if (leaf.listDepth === 0 && (leaf.isText || leaf.mark === 0x5B /* [ */))
      return leaf.isText ? this._add(leaf, leaf.text, "") : "";
    if (!(isRow && LexiconFile._isField(leaves, index + 1) && LexiconFile._isField(leaves, index + 2))
        || (index + 3 < leaves.length && leaves[index + 3].listDepth > 1)) {
      return LexiconFile._misplaced(leaf);
    }
    return this._add(leaf, leaves[index + 2].text, leaves[index + 1].text);
  }

  static _isField(leaves, index) {
    return index < leaves.length && leaves[index].isText && leaves[index].listDepth === 2 && leaves[index].depth === 3;
  }

  static _misplaced(leaf) {
    if (leaf.section === "version")
      return "\"version\": expected a whole number from 1";
    if (leaf.section !== "contexts")
      return Problem.unknown("key", leaf.section, ["version", "contexts"]);
    if (leaf.depth >= 3)
      return Problem.quote(leaf.subkey) + ": " + EXPECTED;
    return "expected words within contexts, as in \"contexts\": {\"navy\": {\"RAN\": \"R A N\"}}";
  }

  _add(leaf, spoken, since) {
    const entry = new Pronunciation(leaf.subkey, Writing.tidy(spoken), leaf.key, Writing.day(since));
    const fault = Lexicon.judge(entry);
    if (fault !== "")
      return fault;
    if (this.lexicon.add(entry))
      return Problem.quote(entry.written) + " is given twice for one context and day";
    return this.lexicon.excess();
  }

  _takeContext(context) {
    const fault = Lexicon.judgeContext(context);
    if (fault !== "")
      return fault;
    this.lexicon.addContext(context);
    return this.lexicon.excess();
  }
}
