// Generated from mien/markup/ScriptText.hx. Do not edit.
import * as support from "../support.js";
import { MarkTags } from "./MarkTags.js";
import { StyleTags } from "./StyleTags.js";
import { Writing } from "./Writing.js";
import { XmlTokens } from "./XmlTokens.js";
import { Words } from "../rig/Words.js";

/** Writes a Script as markup. Every mark is an empty tag, and a word that is not plain has a tag of its own. */
export class ScriptText {
  static write(script) {
    const text = [];
    let count = 0;
    let next = 0;
    for (const word of script.words) {
      Writing.append(text, text.length > 0 ? " " : "");
      while (word.written !== "" && next < script.marks.length && script.marks[next].word <= count) {
        Writing.append(text, MarkTags.write(script.marks[next], word.pause));
        next++;
      }
      Writing.append(text, ScriptText._wordText(word));
      count += word.written === "" ? 0 : 1;
    }
    for (let i = next; i < script.marks.length; i++)
      Writing.append(text, MarkTags.write(script.marks[i], script.pause));
    if (script.pause > 0.0)
      Writing.append(text, "<pause" + MarkTags.number("seconds", script.pause, 0.0) + "/>");
    const whole = support.fromCodePoints(text);
    return script.isPrepared ? "<speak prepared=\"true\">" + whole + "</speak>" : whole;
  }

  static _wordText(word) {
    const ending = word.ending;
    const attributes = MarkTags.attribute("say", word.spoken, word.written)
      + (word.ending === Writing.ending(word.spoken)
      ? "" : MarkTags.attribute("ending", Words.split(StyleTags.ENDINGS)[ending], ""))
      + MarkTags.number("emphasis", word.emphasis, 0.0) + MarkTags.number("pause", word.pause, 0.0)
      + MarkTags.number("rate", word.rate, 1.0) + MarkTags.number("pitch", word.pitch, 1.0)
      + MarkTags.number("volume", word.volume, 1.0) + MarkTags.number("confidence", word.confidence, -1.0)
      + MarkTags.number("importance", word.importance, -1.0) + MarkTags.number("urgency", word.urgency, -1.0)
      + (word.isFiller ? " filler=\"true\"" : "") + (word.isHesitation ? " hesitation=\"true\"" : "");
    const text = XmlTokens.escape(word.written);
    return attributes === "" && ScriptText._isOneWord(word.written)
      ? text : "<word" + attributes + ">" + text + "</word>";
  }

  static _isOneWord(text) {
    let hasLetters = false;
    for (const code of support.codePoints(text)) {
      if (Writing.isSpace(code) || Writing.splitsAfter(code))
        return false;
      hasLetters = hasLetters || Writing.isLetter(code);
    }
    return hasLetters;
  }
}
