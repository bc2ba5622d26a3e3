// Generated from mien/script/FlatProfile.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { FaceController } from "../face/FaceController.js";
import { Character } from "../Character.js";
import { Dispatcher } from "../Dispatcher.js";
import { Names } from "../Names.js";
import { Json } from "./Json.js";
import { Record } from "./Record.js";

const VERSION = 1.0;
const KEYS = ["version", "about", "extends", "settings", "expressions", "proportions"];

/** More values than a profile could need, so that a huge one is refused before any is tried. */
const MOST_VALUES = 2 * FaceController.MOST_INGREDIENTS;

/** A personality profile that extends no other, as the commands that it stands for. */
export class FlatProfile {
  isPresent = false;
  _values = [];

  /** Whether it has a profile's key, and is no command. */
  static isIn(json) {
    let isProfile = false;
    for (const leaf of json.leaves) {
      if (leaf.section === "do")
        return false;
      isProfile = isProfile || KEYS.includes(leaf.section);
    }
    return isProfile;
  }

  /** Returns what is wrong, or "". A new character tries each value, so that a bad one cannot leave half applied. */
  read(json) {
    this.isPresent = true;
    if (json.leaves.length > MOST_VALUES)
      return "it has too many values for a profile";
    for (const leaf of json.leaves) {
      if (leaf.section === "version" && !(leaf.isNumber && leaf.number === VERSION))
        return Json.at(leaf.line) + "this Mien reads only profiles of version 1";
    }
    const trial = new Character();
    for (const leaf of json.leaves) {
      const fault = FlatProfile._check(leaf, trial);
      if (fault !== "")
        return Json.at(leaf.line) + fault;
      if (leaf.section === "settings" || leaf.section === "expressions")
        this._values.push(leaf);
    }
    return "";
  }

  /** Only a face that has no room for more definitions can still refuse it. */
  apply(character) {
    for (const leaf of this._values) {
      const status = FlatProfile._run(leaf, character);
      if (status !== Status.Ok)
        return status;
    }
    return Status.Ok;
  }

  static _check(leaf, trial) {
    if (!KEYS.includes(leaf.section))
      return "a profile has no key " + Json.quoted(leaf.section);
    if (leaf.section === "extends")
      return "this profile extends another; flatten it with `mien profile FILE -o FLAT`";
    // Proportions belong to the mesh, which a game gets already shaped.
    if (leaf.section === "version" || leaf.section === "about" || leaf.section === "proportions")
      return "";
    const isSetting = leaf.section === "settings";
    const what = Json.quoted(leaf.depth === 1 ? leaf.section : leaf.key)
      + (isSetting || leaf.depth < 3 ? "" : ": " + Json.quoted(leaf.subkey));
    if (leaf.depth !== (isSetting ? 2 : 3) || leaf.isText || leaf.mark === 0x5B /* [ */)
      return what + " has the wrong kind of value";
    const status = FlatProfile._run(leaf, trial);
    return status === Status.Ok ? "" : what + " was refused: " + Names.STATUS[status];
  }

  static _run(leaf, character) {
    const record = new Record();
    let command = "face.define";
    if (leaf.section === "settings") {
      const codes = support.codePoints(leaf.key);
      const dot = codes.indexOf(0x2E /* . */);
      const controller = [];
      for (let i = 0; i < dot + 1; i++)
        controller.push(codes[i]);
      const setting = [];
      for (let i = dot + 1; i < codes.length; i++)
        setting.push(codes[i]);
      command = support.fromCodePoints(controller) + "set";
      record.open(support.fromCodePoints(setting));
    } else {
      record.open("name");
      record.text(leaf.key);
      record.open("channel");
      record.text(leaf.subkey);
      record.open("weight");
    }
    record.number(leaf.isNumber ? leaf.number : leaf.mark === 0x74 /* t */ ? 1.0 : 0.0);
    return Dispatcher.run(character, command, record);
  }
}
