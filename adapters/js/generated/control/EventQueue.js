// Generated from mien/control/EventQueue.hx. Do not edit.
import { Signal } from "./Signal.js";

/** Events that wait for the host. It never grows: when it is full, the oldest is lost. */
export class EventQueue {
  static CAPACITY = 32;

  /** The `nextTime` of an empty queue. */
  static NEVER = 1e300;

  _ring = [];
  _first = 0;
  _count = 0;

  /** Makes room, once, for a controller that has events. */
  open() {
    while (this._ring.length < EventQueue.CAPACITY)
      this._ring.push(new Signal(0, 0.0, 0));
  }

  add(code, time, value) {
    this.open();
    this._ring[((this._first + this._count) % EventQueue.CAPACITY) | 0] = new Signal(code, time, value);
    if (this._count < EventQueue.CAPACITY)
      this._count++;
    else
      this._first = ((this._first + 1) % EventQueue.CAPACITY) | 0;
  }

  /** Removes the oldest event, of which there must be one. */
  take() {
    const oldest = this._ring[this._first];
    this._first = ((this._first + 1) % EventQueue.CAPACITY) | 0;
    this._count--;
    return oldest;
  }

  /** When the oldest waiting event happened. */
  get nextTime() {
    return this._count > 0 ? this._ring[this._first].time : EventQueue.NEVER;
  }
}
