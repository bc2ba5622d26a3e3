// Generated from mien/script/JsonCommand.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Dispatcher } from "../Dispatcher.js";
import { Names } from "../Names.js";
import { FlatProfile } from "./FlatProfile.js";
import { Json } from "./Json.js";
import { Record } from "./Record.js";

/** In characters. It has room for the longest clip. */
const LONGEST = 40000000;

/**
 * One command as a scenario writes it, such as {"do": "gaze.look_at", "point": [0, 1.6, 2]}, for pages and
 * consoles. It also takes a flat personality profile, as `mien profile` writes one.
 */
export class JsonCommand {
  /** Why it could not be read or was refused, or "". */
  problem = "";

  /** Such as "gaze.look_at", or "profile". */
  name = "";

  /** Its arguments. The numbers of a list, at any depth, lie in a row. */
  record = new Record();
  _isRead = false;
  _profile = new FlatProfile();

  constructor(text) {
    const fault = this._read(text);
    this.problem = fault;
    this._isRead = fault === "";
  }

  run(character) {
    if (!this._isRead)
      return Status.Malformed;
    const status = this._profile.isPresent
      ? this._profile.apply(character) : Dispatcher.run(character, this.name, this.record);
    this.problem = status === Status.Ok ? "" : Json.quoted(this.name) + " was refused: " + Names.STATUS[status];
    if (status === Status.Malformed && this.record.problem !== "")
      this.problem += ": " + this.record.problem;
    return status;
  }

  _read(text) {
    if (support.textLength(text) > LONGEST)
      return "it has over 40,000,000 characters";
    const json = new Json();
    const line = json.read(text);
    if (line > 0)
      return Json.at(line) + "this is not a JSON object";
    if (FlatProfile.isIn(json)) {
      this.name = "profile";
      return this._profile.read(json);
    }
    for (const leaf of json.leaves) {
      const place = Json.at(leaf.line) + Json.quoted(leaf.section);
      if (leaf.depth > 1 || (leaf.section === "do" && !leaf.isText))
        return place + (leaf.depth > 1 ? " cannot hold an object" : " must be text");
      if (leaf.listDepth === 0 && (this.record.keys.includes(leaf.section)
          || (leaf.section === "do" && this.name !== ""))) {
        return place + " is given twice";
      }
      if (leaf.section === "do")
        this.name = leaf.text;
      else
        this._store(leaf);
      if (this.record.keys.length > 100)
        return "it has over 100 keys";
    }
    return this.name === "" ? "the key \"do\" is missing" : "";
  }

  _store(leaf) {
    if (leaf.listDepth === 0)
      this.record.open(leaf.section);
    if (leaf.isText)
      this.record.text(leaf.text);
    else if (leaf.isNumber)
      this.record.number(leaf.number);
    else if (leaf.mark !== 0x5B /* [ */)
      this.record.flag(leaf.mark === 0x74 /* t */);
  }
}
