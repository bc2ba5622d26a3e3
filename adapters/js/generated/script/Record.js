// Generated from mien/script/Record.hx. Do not edit.
import * as parts from "../parts.js";
import * as support from "../support.js";
import { EventQueue } from "../control/EventQueue.js";
import { Status } from "../control/Status.js";
import { Noise } from "../math/Noise.js";
import { Entry } from "./Entry.js";

/** No number of a snapshot is larger unless its range says so. Products of many such numbers are still finite. */
const LARGEST = 1000000000000000.0;
const MANY_KEYS = 2000;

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

  /** Whether it is reading a snapshot, and has found no fault so far. */
  _isJudging = false;

  /** The key of a snapshot's first fault, or "". */
  _culprit = "";

  /** The range of the numbers being read from a snapshot. */
  _low = 0.0;
  _high = 0.0;

  /** A snapshot's keys, with "" for each that has been opened. */
  _unread = [];

  /** A hash table of places in `keys`, which is made if one of many must be searched for. */
  _places = [];
  _current = -1;
  _expected = 0;
  _nextNumber = 0;
  _nextText = 0;
  _opened = 0;
  _counted = 0;
  _fault = Status.Ok;

  beginReading() {
    this.isReading = true;
    this._places.length = 0;
    this._current = -1;
    this._expected = 0;
    this._opened = 0;
    this._counted = 0;
    this._fault = Status.Ok;
  }

  /** As `beginReading`, and each number must be within its range. */
  _beginJudging() {
    this.beginReading();
    this._isJudging = true;
    this._culprit = "";
    this._unread = this.keys.slice();
  }

  /** Starts a key's values. When reading, it is false if there is no such key. */
  open(key) {
    if (this.isReading) {
      this._close();
      // A snapshot is read in the order in which it was written, and searching a long one would take its square.
      this._current = this._expected < this.keys.length && this.keys[this._expected] === key
        ? this._expected : this._find(key);
      this._expected = this._current < 0 ? this._expected : this._current + 1;
      this._opened += this._current < 0 ? 0 : 1;
      if (this._isJudging && this._current >= 0)
        this._unread[this._current] = "";
      this._limit();
    } else {
      this._current = this.keys.length;
      this.keys.push(key);
      this.entries.push(new Entry());
    }
    this._nextNumber = 0;
    this._nextText = 0;
    return this._current >= 0;
  }

  /** As `open`, for numbers that have a range. */
  _within(key, least, most) {
    const isThere = this.open(key);
    this._limit(least, most);
    return isThere;
  }

  /**
   * Sets the range of the next numbers. If it ends at `EventQueue.NEVER`, a number beyond LARGEST must be that, or
   * what its field starts with.
   */
  _limit(least = -1000000000000000.0, most = 1000000000000000.0) {
    this._low = least;
    this._high = most;
  }

  /** Takes what the invariants of the object at `key` returned: the rest of the key at fault, or "". */
  _blame(key, field) {
    if (field !== "") {
      this._close();
      this._failAt(key + "." + field, Status.Damaged);
    }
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
      const stored = this.entries[this._current].numbers[this._nextNumber - 1];
      if (!this._isJudging || this._isInRange(stored, value))
        return stored;
      this._fail(Status.OutOfRange);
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
    for (let i = 0; i < this._unread.length; i++) {
      if (this._unread[i] !== "")
        this._failAt(this.keys[i], Status.UnknownName);
    }
    if (this._opened < this.keys.length)
      this._fail(Status.UnknownName);
    return this._fault;
  }

  _close() {
    if (this.hasMore())
      this._fail(Status.Malformed);
    this._current = -1;
  }

  /** The first such key's place, or -1. A long snapshot that lacks many keys would otherwise take its square. */
  _find(key) {
    if (this.keys.length < MANY_KEYS)
      return this.keys.indexOf(key);
    if (this._places.length === 0) {
      const items = [];
      for (let item = 0; item < 2 * this.keys.length; item++)
        items.push(-1);
      this._places = items;
      for (let i = 0; i < this.keys.length; i++) {
        const slot = this._slotOf(this.keys[i]);
        this._places[slot] = this._places[slot] < 0 ? i : this._places[slot];
      }
    }
    return this._places[this._slotOf(key)];
  }

  _slotOf(key) {
    let slot = ((Noise.hashText(0, key) >>> 1) % this._places.length) | 0;
    while (this._places[slot] >= 0 && this.keys[this._places[slot]] !== key)
      slot = ((slot + 1) % this._places.length) | 0;
    return slot;
  }

  _isInRange(value, starting) {
    const isUsual = Math.abs(value) <= LARGEST || Math.abs(value) === this._high || value === starting;
    return value >= this._low && value <= this._high && (isUsual || this._high !== EventQueue.NEVER);
  }

  _fail(status) {
    this._failAt(this._current < 0 ? "" : this.keys[this._current], status);
  }

  _failAt(key, status) {
    if (this._isJudging)
      this._culprit = key;
    this._isJudging = false;
    if (this._fault === Status.Ok)
      this._fault = status;
  }
}
