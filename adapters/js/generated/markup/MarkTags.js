// Generated from mien/markup/MarkTags.hx. Do not edit.
import * as support from "../support.js";
import { Mark } from "./Mark.js";
import { MarkKind } from "./MarkKind.js";
import { ScriptLimits } from "./ScriptLimits.js";
import { Writing } from "./Writing.js";
import { XmlTokens } from "./XmlTokens.js";
import { Words } from "../rig/Words.js";
import { NumberText } from "../script/NumberText.js";

/** For each tag, the attributes that give its name, its amount, its part, its seconds and its date. */
const KEYS = ["name - - - -", "name strength - seconds -", "name strength - - -", "at - - seconds -",
  "name amount hand seconds -", "at - hand seconds -", "at - hand seconds -", "shape - side seconds -",
  "name speed track seconds -", "- amount - seconds -", "to - - - -", "to - - - -", "name - - - date"];
const LONGEST_SECONDS = 3600.0;

/** Reads and writes the tags that become Marks. */
export class MarkTags {
  /** In the order of MarkKind. */
  static NAMES = ["mark", "expression", "emotion", "gaze", "gesture", "point", "reach", "hand", "clip", "brows", "walk",
    "turn", "context"];

  /** In the order of Move. Each is a tag too. */
  static MOVES = "wave shrug beat nod shake tilt";

  /** In the order of Hand. */
  static HANDS = "auto left right both";

  static has(name) {
    return MarkTags.NAMES.includes(name) || Words.split(MarkTags.MOVES).includes(name);
  }

  static read(tag) {
    const mark = new Mark();
    const isMove = !MarkTags.NAMES.includes(tag.name);
    mark.kind = isMove ? MarkKind.Gesture : MarkTags.NAMES.indexOf(tag.name);
    const keys = Words.split(KEYS[mark.kind]);
    let allowed = "";
    for (let i = isMove ? 1 : 0; i < keys.length; i++)
      allowed += keys[i] === "-" ? "" : keys[i] + " ";
    tag.allow(allowed + "words early");

    const isOptional = keys[0] === "-" || mark.kind === MarkKind.Context;
    mark.name = isMove ? tag.name : isOptional ? tag.text(keys[0]) : tag.required(keys[0]);
    mark.line = tag.place(keys[0]).line;
    mark.column = tag.place(keys[0]).column;
    const isClip = mark.kind === MarkKind.Clip;
    const lowest = mark.kind === MarkKind.Brows ? -1.0 : isClip ? 0.1 : 0.0;
    mark.amount = tag.number(keys[1], lowest, mark.kind === MarkKind.Gesture ? 2.0 : isClip ? 10.0 : 1.0, 1.0);
    if (!isClip)
      tag.choice(keys[2], MarkTags.HANDS, 0);
    mark.part = tag.text(keys[2]);
    mark.seconds = tag.seconds(keys[3], LONGEST_SECONDS, 0.0);
    mark.date = tag.text(keys[4]);
    if (Writing.day(mark.date) < 0)
      tag.refuse(keys[4], "a day such as 2010-06-30");
    mark.words = support.toInt(tag.number("words", 0.0, ScriptLimits.MOST_WORDS, 0.0));
    mark.early = tag.seconds("early", ScriptLimits.LONGEST_PAUSE, -1.0);
    return mark;
  }

  /** As an empty tag. `pause` is the silence that will be written after it. */
  static write(mark, pause) {
    const keys = Words.split(KEYS[mark.kind]);
    return "<" + MarkTags.NAMES[mark.kind] + MarkTags.attribute(keys[0], mark.name, "")
      + MarkTags.number(keys[1], mark.amount, 1.0) + MarkTags.attribute(keys[2], mark.part, "")
      + MarkTags.number(keys[3], mark.seconds, 0.0) + MarkTags.attribute(keys[4], mark.date, "")
      + MarkTags.number("words", mark.words, 0.0) + MarkTags.number("early", mark.early, pause) + "/>";
  }

  /** Nothing, if the value is the usual one. */
  static attribute(key, value, usual) {
    return value === usual || key === "-" ? "" : " " + key + "=\"" + XmlTokens.escape(value) + "\"";
  }

  static number(key, value, usual) {
    return value === usual ? "" : MarkTags.attribute(key, NumberText.format(value), "");
  }
}
