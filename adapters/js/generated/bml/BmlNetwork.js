// Generated from mien/bml/BmlNetwork.hx. Do not edit.

/**
 * The earliest times that meet a set of rules, each that one point comes at least so long after another.
 *
 * Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact.
 */
export class BmlNetwork {
  times = [0.0];

  /** Each point's newest rule, and each rule's next older one from the same point; or -1. */
  _newest = [-1];
  _older = [];
  _earlier = [];
  _later = [];
  _gaps = [];
  _keptTimes = [];
  _keptRules = 0;

  static milliseconds(seconds) {
    return Math.floor(seconds * 1000.0 + 0.5);
  }

  addPoint() {
    this.times.push(0.0);
    this._newest.push(-1);
    this.demand(0, this.times.length - 1, 0.0);
    return this.times.length - 1;
  }

  /** Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false. */
  demand(from, to, gap) {
    return this._shortfall(from, to, gap) === 0.0;
  }

  /** As `demand`, for as much of the gap as the other rules allow. */
  prefer(from, to, gap) {
    const missing = this._shortfall(from, to, gap);
    if (missing > 0.0)
      this.demand(from, to, gap - missing);
  }

  /** Notes the state that `undo` goes back to. */
  keep() {
    this._keptTimes = this.times.slice();
    this._keptRules = this._gaps.length;
  }

  undo() {
    this.times = this._keptTimes.slice();
    while (this._gaps.length > this._keptRules) {
      this._newest[this._earlier[this._gaps.length - 1]] = this._older[this._gaps.length - 1];
      this._older.pop();
      this._earlier.pop();
      this._later.pop();
      this._gaps.pop();
    }
  }

  /** Delaying `to` delays what follows it. If that comes round to `from`, the gap is too long by that much. */
  _shortfall(from, to, gap) {
    if (this.times[to] < this.times[from] + gap) {
      const before = this.times.slice();
      this._delay(to, this.times[from] + gap);
      const missing = this.times[from] - before[from];
      if (missing > 0.0) {
        this.times = before.slice();
        return missing;
      }
    }
    this._older.push(this._newest[from]);
    this._newest[from] = this._gaps.length;
    this._earlier.push(from);
    this._later.push(to);
    this._gaps.push(gap);
    return 0.0;
  }

  _delay(first, until) {
    this.times[first] = until;
    const moved = [first];
    let next = 0;
    while (next < moved.length) {
      const point = moved[next];
      next++;
      let rule = this._newest[point];
      while (rule >= 0) {
        if (this.times[this._later[rule]] < this.times[point] + this._gaps[rule]) {
          this.times[this._later[rule]] = this.times[point] + this._gaps[rule];
          moved.push(this._later[rule]);
        }
        rule = this._older[rule];
      }
    }
  }
}
