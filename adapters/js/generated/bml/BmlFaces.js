// Generated from mien/bml/BmlFaces.hx. Do not edit.
import * as support from "../support.js";
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlWarning } from "./BmlWarning.js";
import { Look } from "../face/Look.js";
import { Problem } from "../markup/Problem.js";
import { Channel } from "../pose/Channel.js";
import { Words } from "../rig/Words.js";

const MOST_LOOKS = 32;

/** The standard's lexemes; then for each its action unit, and its place in SIDES. */
const LEXEMES = "OBLIQUE_BROWS RAISE_BROWS RAISE_LEFT_BROW RAISE_RIGHT_BROW LOWER_BROWS LOWER_LEFT_BROW "
  + "LOWER_RIGHT_BROW LOWER_MOUTH_CORNERS LOWER_LEFT_MOUTH_CORNER LOWER_RIGHT_MOUTH_CORNER RAISE_MOUTH_CORNERS "
  + "RAISE_LEFT_MOUTH_CORNER RAISE_RIGHT_MOUTH_CORNER OPEN_MOUTH OPEN_LIPS WIDEN_EYES CLOSE_EYES";
const LEXEME_UNITS = [1, 2, 2, 2, 4, 4, 4, 15, 15, 15, 12, 12, 12, 27, 25, 5, 43];
const LEXEME_SIDES = [0, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 0, 0, 0];
const SIDES = "BOTH LEFT RIGHT";

/** Rows of an action unit, and the channel nearest to it on the left. */
const UNITS = [1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 16, 17, 18, 19, 20, 22, 24, 25, 25, 26, 27, 28, 28, 29, 34, 43, 45];
const LEFT = [Channel.BrowInnerUp, Channel.BrowOuterUpLeft, Channel.BrowDownLeft, Channel.EyeWideLeft,
  Channel.CheekSquintLeft, Channel.EyeSquintLeft, Channel.NoseSneerLeft, Channel.MouthUpperUpLeft,
  Channel.MouthSmileLeft, Channel.MouthDimpleLeft, Channel.MouthFrownLeft, Channel.MouthLowerDownLeft,
  Channel.MouthShrugLower, Channel.MouthPucker, Channel.TongueOut, Channel.MouthStretchLeft, Channel.MouthFunnel,
  Channel.MouthPressLeft, Channel.MouthUpperUpLeft, Channel.MouthLowerDownLeft, Channel.JawOpen, Channel.JawOpen,
  Channel.MouthRollUpper, Channel.MouthRollLower, Channel.JawForward, Channel.CheekPuff, Channel.EyeBlinkLeft,
  Channel.EyeBlinkLeft];

/** The action units whose channel has no left and right. */
const CENTRAL = [1, 17, 18, 19, 22, 26, 27, 28, 29, 34];

/** Reads `face`, `faceLexeme`, `faceFacs` and `faceShift`. */
export class BmlFaces {
  static read(behaviour, document, face) {
    const element = document.elements[behaviour.element];
    const isGroup = element.name === "face" || element.name === "faceShift";
    behaviour.addEnvelope("attackPeak", 0.3, 1.2, 0.5, 0.0);
    if (isGroup) {
      behaviour.amount = BmlAttributes.number(behaviour, element, "amount", 1.0, 0.0, 1.0);
      BmlAttributes.expect(behaviour, element, "amount");
    } else {
      BmlFaces._addPart(behaviour, element, face);
    }
    for (const index of document.children(behaviour.element)) {
      const child = document.elements[index];
      const isPart = ["lexeme", "faceLexeme", "facs", "faceFacs"].includes(child.name);
      if (isGroup && isPart && behaviour.looks.length < MOST_LOOKS)
        BmlFaces._addPart(behaviour, child, face);
      else
        BmlAttributes.leaveOut(behaviour, child);
    }
  }

  static _addPart(behaviour, element, face) {
    const look = new Look();
    if (element.name === "facs" || element.name === "faceFacs") {
      BmlAttributes.expect(behaviour, element, "au side amount");
      const unit = BmlAttributes.parse(element.value("au", ""));
      const side = BmlAttributes.choice(behaviour, element, "side", Words.split(SIDES), 0);
      if (UNITS.includes(support.toInt(unit)) && Math.floor(unit) === unit)
        BmlFaces._setUnit(look, support.toInt(unit), side);
      else
        behaviour.fail(BmlWarning.CREATION, element, "au=" + Problem.quote(element.value("au", "")) + " has no shape");
    } else {
      BmlAttributes.expect(behaviour, element, "lexeme amount");
      const names = Words.split(LEXEMES);
      for (const name of face.expressions())
        names.push(name);
      const index = BmlAttributes.choice(behaviour, element, "lexeme", names, -1);
      if (index >= LEXEME_UNITS.length)
        face._describe(names[index], look);
      else if (index >= 0)
        BmlFaces._setUnit(look, LEXEME_UNITS[index], LEXEME_SIDES[index]);
      if (index >= 0 && names[index] === "RAISE_BROWS")
        BmlFaces._setUnit(look, 1, 0);
    }
    const strength = BmlAttributes.number(behaviour, element, "amount", 0.5, 0.0, 1.0);
    behaviour.strengths.push(strength);
    behaviour.looks.push(look);
  }

  static _setUnit(look, unit, side) {
    // Parted lips and a dropped jaw are slight beside a sneer and a stretched mouth, which have the same channels.
    const weight = unit === 25 || unit === 26 ? 0.5 : 1.0;
    for (let i = 0; i < UNITS.length; i++) {
      if (UNITS[i] === unit && side !== 2)
        look.set(LEFT[i], weight);
      if (UNITS[i] === unit && side !== 1)
        look.set(CENTRAL.includes(unit) ? LEFT[i] : BmlFaces._rightOf(LEFT[i]), weight);
    }
  }

  /** The eyes' channels come in two runs, and the other pairs side by side. */
  static _rightOf(left) {
    return left + (left < Channel.EyeBlinkRight ? Channel.EyeBlinkRight - Channel.EyeBlinkLeft : 1);
  }
}
