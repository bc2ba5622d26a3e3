// Generated from mien/markup/SayAs.hx. Do not edit.
import * as support from "../support.js";
import { Writing } from "./Writing.js";
import { Words } from "../rig/Words.js";
import { NumberText } from "../script/NumberText.js";

const BY_LETTER = "characters spellout verbatim letters digits numberdigit telephone";
const MONTHS = "January February March April May June July August September October November December";

/** Rewrites the text of SSML's say-as so that any voice reads it as asked. */
export class SayAs {
  /** "" if the voice must be left to it. Ordinals, cardinals and dates are known in English only. */
  static spoken(text, interpretation, format, isEnglish) {
    const kind = Writing.folded(interpretation);
    if (Words.split(BY_LETTER).includes(kind))
      return SayAs._spelt(text, kind === "telephone");
    if (!isEnglish)
      return "";
    const numbers = SayAs._numbersIn(text);
    if (kind === "date")
      return SayAs._date(numbers, format === "" && numbers.length === 3 && numbers[0] > 31 ? "ymd" : format);
    if (numbers.length !== 1 || NumberText.format(numbers[0]) !== text)
      return "";
    return kind === "ordinal" ? SayAs._ordinal(numbers[0]) : kind === "cardinal" || kind === "number"
      ? SayAs._grouped(text) : "";
  }

  /** A telephone number rests between its groups. */
  static _spelt(text, hasGroups) {
    const said = [];
    let isParted = false;
    for (const code of support.codePoints(text)) {
      if (Writing.isLetter(code)) {
        if (said.length > 0)
          Writing.append(said, isParted && hasGroups ? ", " : " ");
        said.push(code >= 0x61 /* a */ && code <= 0x7A /* z */ ? code - 32 : code);
      }
      isParted = !Writing.isLetter(code);
    }
    return support.fromCodePoints(said);
  }

  /** None, if it has letters or a number of over nine digits. */
  static _numbersIn(text) {
    const numbers = [];
    const digits = [];
    for (const code of support.codePoints(text + " ")) {
      if (NumberText.digitOf(code) < 10 && digits.length < 9) {
        digits.push(code);
      } else if (Writing.isLetter(code)) {
        return [];
      } else if (digits.length > 0) {
        numbers.push(support.toInt(NumberText.parse(support.fromCodePoints(digits), 0.0)));
        digits.length = 0;
      }
    }
    return numbers;
  }

  static _ordinal(value) {
    const last = ((support.toInt(value / 10.0) % 10) | 0) === 1 ? 0 : (value % 10) | 0;
    return NumberText.format(value) + (last === 1 ? "st" : last === 2 ? "nd" : last === 3 ? "rd" : "th");
  }

  /** With a comma, 1,984 is no year. */
  static _grouped(text) {
    const digits = support.codePoints(text);
    let said = "";
    for (let i = 0; i < digits.length; i++)
      said += (i > 0 && (((digits.length - i) % 3) | 0) === 0 ? "," : "") + Writing.part(digits, i, i + 1);
    return said;
  }

  static _date(numbers, format) {
    const order = Writing.letters(format);
    const monthAt = order.indexOf(0x6D /* m */);
    const dayAt = order.indexOf(0x64 /* d */);
    const yearAt = order.indexOf(0x79 /* y */);
    if (order.length !== numbers.length || monthAt < 0 || numbers[monthAt] < 1 || numbers[monthAt] > 12)
      return "";
    return Words.split(MONTHS)[numbers[monthAt] - 1] + (dayAt < 0 ? "" : " " + SayAs._ordinal(numbers[dayAt]))
      + (yearAt < 0 ? "" : " " + NumberText.format(numbers[yearAt]));
  }
}
