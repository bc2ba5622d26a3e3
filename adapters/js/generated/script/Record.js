// Generated from mien/script/Record.hx. Do not edit.
import * as parts from "../parts.js";
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Entry } from "./Entry.js";

/**
 * Lists of numbers and texts under keys: a command's arguments, or a snapshot.
 *
 * One walk over some data serves both ways. While the record is being written, `number` and its kin store what they
 * are given and return it. After `beginReading` they return what was stored, and `finish` reports any mismatch.
 */
export class Record {
  keys = [];
  entries = [];
  isReading = false;

  /** Why a clip given as text could not be read, or "". */
  problem = "";

  /** The clips that its hashes stand for. */
  _clips = [];
  _current = -1;
  _expected = 0;
  _nextNumber = 0;
  _nextText = 0;
  _opened = 0;
  _counted = 0;
  _fault = Status.Ok;

  beginReading() {
    this.isReading = true;
    this._current = -1;
    this._expected = 0;
    this._opened = 0;
    this._counted = 0;
    this._fault = Status.Ok;
  }

  /** Starts a key's values. When reading, it is false if there is no such key. */
  open(key) {
    if (this.isReading) {
      this._close();
      // A snapshot is read in the order in which it was written, and searching a long one would take its square.
      this._current = this._expected < this.keys.length && this.keys[this._expected] === key
        ? this._expected : this.keys.indexOf(key);
      this._expected = this._current < 0 ? this._expected : this._current + 1;
      this._opened += this._current < 0 ? 0 : 1;
    } else {
      this._current = this.keys.length;
      this.keys.push(key);
      this.entries.push(new Entry());
    }
    this._nextNumber = 0;
    this._nextText = 0;
    return this._current >= 0;
  }

  /** As `open`, but a missing key is a fault. */
  require(key) {
    if (!this.open(key))
      this._fail(Status.MissingArgument);
  }

  /** Whether the open key has values not yet read. */
  hasMore() {
    if (this._current < 0 || this._fault !== Status.Ok)
      return false;
    return this._nextNumber < this.entries[this._current].numbers.length
      || this._nextText < this.entries[this._current].texts.length;
  }

  number(value) {
    if (this._current >= 0 && !this.isReading) {
      this.entries[this._current].numbers.push(value);
    } else if (this._current >= 0 && this._nextNumber < this.entries[this._current].numbers.length) {
      this._nextNumber++;
      return this.entries[this._current].numbers[this._nextNumber - 1];
    } else {
      this._fail(Status.Malformed);
    }
    return value;
  }

  text(value) {
    if (this._current >= 0 && !this.isReading) {
      this.entries[this._current].texts.push(value);
    } else if (this._current >= 0 && this._nextText < this.entries[this._current].texts.length) {
      this._nextText++;
      return this.entries[this._current].texts[this._nextText - 1];
    } else {
      this._fail(Status.Malformed);
    }
    return value;
  }

  integer(value) {
    const stored = this.number(value);
    if (Math.abs(stored) <= 2147483648.0 && support.toInt(stored) === stored)
      return support.toInt(stored);
    this._fail(Status.OutOfRange);
    return value;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  choice(value, count) {
    const stored = this.integer(value);
    if (stored >= 0 && stored < count)
      return stored;
    this._fail(Status.OutOfRange);
    return 0;
  }

  /** The length of a list of objects. Each has keys of its own, so all lists together hold no more than there are. */
  _count(value) {
    const stored = this.isReading ? this.choice(value, this.keys.length - this._counted + 1) : this.integer(value);
    this._counted += stored;
    return stored;
  }

  flag(value) {
    return this.choice(value ? 1 : 0, 2) === 1;
  }

  /** A clip by its hash. One that is read must be among `_clips`, or be a pose that is built in. */
  _clip(value) {
    const hash = this.text(value.problem === "" ? value.hash : "");
    if (!this.isReading) {
      this._clips.push(value);
      return value;
    }
    for (const known of this._clips) {
      if (known.hash === hash)
        return known;
    }
    for (let index = 0; index < (hash === "" ? 0 : parts.loaded.Poses.NAMES.length); index++) {
      const pose = parts.loaded.Poses.make(index);
      if (pose.hash === hash)
        return pose;
    }
    if (hash !== "")
      this._fail(Status.MissingClip);
    return parts.loaded.Clip.read("");
  }

  /** Reads a clip from the text of its file. */
  _clipText() {
    const read = parts.loaded.Clip.read(this.text(""));
    this.problem = read.problem;
    return read;
  }

  /** Passes on the index at which a name was found. If it was not, that is a fault. */
  known(index) {
    if (index < 0)
      this._fail(Status.UnknownName);
    return index < 0 ? 0 : index;
  }

  /** The first fault in reading. A key that nothing asked for is one too. */
  finish() {
    this._close();
    if (this._opened < this.keys.length)
      this._fail(Status.UnknownName);
    return this._fault;
  }

  _close() {
    if (this.hasMore())
      this._fail(Status.Malformed);
    this._current = -1;
  }

  _fail(status) {
    if (this._fault === Status.Ok)
      this._fault = status;
  }
}
