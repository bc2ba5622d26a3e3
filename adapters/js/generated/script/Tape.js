// Generated from mien/script/Tape.hx. Do not edit.
import * as support from "../support.js";
import { Decimal } from "./Decimal.js";
import { Json } from "./Json.js";

/** Under what `mien run` reads, with room for letters of several bytes. */
const MOST_CHARACTERS = 30000000;
const LONGEST_SECONDS = 14400.0;

/**
 * Commands as the text of a scenario. While a character records, each controller has a tape, as it cannot reach the
 * character's. Commands to different controllers touch different state, so their order within a moment is free.
 */
export class Tape {
  _codes = [];

  /** The controller's settings when they were last looked at. */
  _settings = [];
  _start = 0.0;
  _end = 0.0;
  _kept = 0;
  _firstCommand = 0;

  /** Opens a scenario that starts from a snapshot, which needs the clips. */
  begin(time, snapshot, clips) {
    const hashes = [""];
    this._write("{\"version\": 2,\n\"clips\": [");
    for (const clip of clips) {
      if (clip.problem === "" && !hashes.includes(clip.hash)) {
        this._write((hashes.length > 1 ? ",\n" : "") + Json.quoted(clip.write()));
        hashes.push(clip.hash);
      }
    }
    this._write("],\n\"snapshot\": " + Json.quoted(snapshot) + ",\n\"commands\": [");
    this._firstCommand = this._codes.length;
    this._kept = this._codes.length;
    this._start = time;
    this._end = time;
  }

  /** Moves a controller's commands here. */
  take(other) {
    for (const code of other._codes.slice())
      this._codes.push(code);
    other._codes.length = 0;
  }

  /** Keeps all so far, as the whole of what happened through `time`. False if that would pass a limit. */
  keep(time) {
    if (this._codes.length > MOST_CHARACTERS || time - this._start > LONGEST_SECONDS)
      return false;
    this._kept = this._codes.length;
    this._end = time;
    return true;
  }

  /** The scenario, as far as it was kept. */
  finish() {
    const text = [];
    for (let i = 0; i < this._kept; i++) {
      // Each command starts with a comma.
      if (i !== this._firstCommand)
        text.push(this._codes[i]);
    }
    return support.fromCodePoints(text) + "\n],\n\"duration\": " + Decimal.of(this._end - this._start) + "}\n";
  }

  /** Looks at the controller's `index`th setting, and says whether it has changed since the last look. */
  isNew(index, value) {
    if (index === this._settings.length)
      this._settings.push(value);
    const before = this._settings[index];
    this._settings[index] = value;
    return before !== value;
  }

  setFloat(time, command, key, value) {
    this.open(time, command);
    this.addFloat(key, value);
    this.close();
  }

  setInt(time, command, key, value) {
    this.setFloat(time, command, key, value + 0.0);
  }

  setBool(time, command, key, value) {
    this.open(time, command);
    this.addBool(key, value);
    this.close();
  }

  open(time, command) {
    this._write(",\n{\"at\": " + Decimal.of(time) + ", \"do\": \"" + command + "\"");
  }

  close() {
    this._write("}");
  }

  addFloat(key, value) {
    this._add(key, Decimal.of(value));
  }

  addInt(key, value) {
    this.addFloat(key, value + 0.0);
  }

  addBool(key, value) {
    this._add(key, value ? "true" : "false");
  }

  addText(key, value) {
    this._add(key, Json.quoted(value));
  }

  addClip(key, value) {
    this.addText(key, value.write());
  }

  addPoint(key, value) {
    this._add(key, "[" + Tape._coordinates(value.x, value.y, value.z) + "]");
  }

  addRotation(key, value) {
    this._add(key, "[" + Tape._coordinates(value.x, value.y, value.z) + ", " + Decimal.of(value.w) + "]");
  }

  addPoints(key, values) {
    this._add(key, "[");
    for (let i = 0; i < values.length; i++)
      this._write((i > 0 ? ", [" : "[") + Tape._coordinates(values[i].x, values[i].y, values[i].z) + "]");
    this._write("]");
  }

  addPhones(key, values) {
    this._add(key, "[");
    for (let i = 0; i < values.length; i++) {
      const span = Decimal.of(values[i].start) + ", " + Decimal.of(values[i].end);
      this._write((i > 0 ? ", [" : "[") + Json.quoted(values[i].symbol) + ", " + span + "]");
    }
    this._write("]");
  }

  addSamples(key, values) {
    this._add(key, "[");
    for (let i = 0; i < values.length; i++)
      this._write((i > 0 ? ", " : "") + Decimal.of(values[i]));
    this._write("]");
  }

  static _coordinates(x, y, z) {
    return Decimal.of(x) + ", " + Decimal.of(y) + ", " + Decimal.of(z);
  }

  _add(key, json) {
    this._write(", \"" + key + "\": " + json);
  }

  _write(text) {
    for (const code of support.codePoints(text))
      this._codes.push(code);
  }
}
