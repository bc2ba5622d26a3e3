// Generated from mien/speech/UtteranceFile.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Names } from "../Names.js";
import { Json } from "../script/Json.js";
import { NumberText } from "../script/NumberText.js";
import { Alphabet } from "./Alphabet.js";
import { Phone } from "./Phone.js";
import { Utterance } from "./Utterance.js";

const LISTS = ["phones", "words", "spoken"];

/** Reads a line that a game is given as text: a baked `.utterance`, or MaryTTS's REALISED_DURATIONS. */
export class UtteranceFile {
  /** Version 2 added `markup` and `spoken`. A file without them is still written as version 1. */
  static VERSION = 2;

  /** The most characters that it reads. */
  static LONGEST = 16000000;

  /** Why it cannot be spoken, or "". */
  problem = "";

  /** Empty if there is a problem. */
  utterance = new Utterance();

  /** What it says, if the file tells. */
  text = "";

  /** Each word as it is written, with its start and end, if the file tells. */
  words = [];

  /** The line's script and its words' times, for the character's `perform`; or "" and none. */
  markup = "";
  spoken = [];

  constructor(contents) {
    const fault = support.textLength(contents) > UtteranceFile.LONGEST
      ? "it has over 16,000,000 characters" : this._read(contents);
    this.problem = fault;
    if (this.problem !== "") {
      this.utterance.phones.length = 0;
      this.words.length = 0;
      this.spoken.length = 0;
      this.markup = "";
    }
  }

  _read(contents) {
    const codes = support.codePoints(contents);
    let first = 0;
    while (first < codes.length && (codes[first] <= 0x20 /*   */ || codes[first] === 0xFEFF))
      first++;
    return first < codes.length && codes[first] === 0x7B /* { */
      ? this._readBaked(contents) : this._readDurations(codes, first);
  }

  _readBaked(contents) {
    const json = new Json();
    const line = json.read(contents);
    if (line > 0)
      return Json.at(line) + "this is not a JSON object";
    let hasPhones = false;
    for (const leaf of json.leaves) {
      if (leaf.section === "version" && leaf.isNumber && leaf.number > UtteranceFile.VERSION)
        return "it has version " + NumberText.format(leaf.number) + ", which is newer than this Mien; upgrade Mien";
      hasPhones = hasPhones || leaf.section === "phones";
    }
    if (!hasPhones)
      return "this is not an utterance: it has no \"phones\"";
    let index = 0;
    while (index < json.leaves.length) {
      const leaf = json.leaves[index];
      const isRow = leaf.listDepth > 0 && LISTS.includes(leaf.section);
      const fault = isRow ? this._takeRow(json.leaves, index) : this._take(leaf);
      if (fault !== "")
        return Json.at(leaf.line) + Json.quoted(leaf.section) + ": " + fault;
      index += isRow ? 4 : 1;
    }
    return "";
  }

  _take(leaf) {
    const isText = leaf.depth === 1 && leaf.isText;
    switch (leaf.section) {
      case "alphabet":
        if (!(isText && Names.ALPHABET.includes(leaf.text)))
          return "expected the name of an alphabet, such as \"ipa\"";
        this.utterance.alphabet = Names.ALPHABET.indexOf(leaf.text);
        break;
      case "language": this.utterance.language = leaf.text; break;
      case "markup": this.markup = leaf.text; break;
      case "text": this.text = leaf.text; break;
      case "version": {
        const isKnown = leaf.number === 1.0 || leaf.number === UtteranceFile.VERSION;
        return leaf.depth === 1 && isKnown ? "" : "expected a whole number from 1";
      }
      case "phones": case "spoken": case "words":
        return leaf.depth === 1 && leaf.mark === 0x5B /* [ */ ? "" : "expected a list";
      default:
        return "unknown key; an utterance has version, alphabet, language, text, phones, words, " + "markup and spoken";
    }
    return isText ? "" : "expected text";
  }

  /** The leaf at `index` opens a row. */
  _takeRow(leaves, index) {
    let length = 0;
    while (index + length + 1 < leaves.length && leaves[index + length + 1].listDepth > 1)
      length++;
    if (length !== 3 || leaves[index].mark !== 0x5B /* [ */ || leaves[index + 1].depth !== 1
        || !(leaves[index + 1].isText && leaves[index + 2].isNumber && leaves[index + 3].isNumber)) {
      return "expected [text, start, end]";
    }
    const row = new Phone(leaves[index + 1].text, leaves[index + 2].number, leaves[index + 3].number);
    if (leaves[index].section === "spoken")
      return UtteranceFile._append(this.spoken, row);
    return leaves[index].section === "words"
      ? UtteranceFile._append(this.words, row) : UtteranceFile._append(this.utterance.phones, row);
  }

  /** Each row after a `#` is an end time, a colour and a phone. */
  _readDurations(codes, first) {
    if (first === codes.length || codes[first] !== 0x23 /* # */)
      return "this is neither a baked utterance nor MaryTTS's durations";
    this.utterance.alphabet = Alphabet.Sampa;
    const field = [];
    const fields = [];
    let line = 1;
    let start = 0.0;
    for (let index = 0; index < codes.length + 1; index++) {
      const code = index < codes.length ? codes[index] : 0xA;
      if (code > 0x20 /*   */ && index > first) {
        field.push(code);
      } else if (field.length > 0) {
        fields.push(support.fromCodePoints(field));
        field.length = 0;
      }
      if ((code === 0xA || code === 0xD) && fields.length > 0) {
        const end = NumberText.parseDecimal(fields[0], -1.0);
        const fault = fields.length !== 3 || end < 0.0
          ? "expected an end time, a number and a phone"
          : UtteranceFile._append(this.utterance.phones, new Phone(fields[2], start, end));
        if (fault !== "")
          return Json.at(line) + fault;
        start = end;
        fields.length = 0;
      }
      line += code === 0xA ? 1 : 0;
    }
    return "";
  }

  static _append(rows, row) {
    if (rows.length === Utterance.MOST_PHONES)
      return "there are over 200,000";
    const status = Utterance._judge(row, rows.length > 0 ? rows[rows.length - 1].start : 0.0);
    if (status !== Status.Ok)
      return Json.quoted(row.symbol)
        + (status === Status.OutOfOrder ? " is out of order" : " is not within 0 to 14400 s");
    rows.push(row);
    return "";
  }
}
