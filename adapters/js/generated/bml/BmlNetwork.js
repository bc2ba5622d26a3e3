// Generated from mien/bml/BmlNetwork.hx. Do not edit.
import { BmlRule } from "./BmlRule.js";

const UNMOVED = -1;
const OVERTAKEN = -2;

/**
 * The earliest times that meet a set of rules, each that one point comes at least so long after another.
 *
 * Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact. Taken one
 * by one, each rule may move all that comes after it; many are solved together for little more than the cost of
 * one.
 */
export class BmlNetwork {
  times = [0.0];

  /** Whether anything refers to a point. The others are spaced out between those afterwards. */
  isAnchor = [true];

  /** The point of each move since `keep`, and the time and the parent that it had. */
  moved = [];
  _movedFrom = [];
  _formerParents = [];
  _rules = [];

  /** Each point's newest rule, and each rule's next older one from the same point; or -1. */
  _newest = [-1];
  _older = [];

  /** The point that gave each its time. */
  _parents = [0];

  /** While solving, the rule that last moved each point. */
  _movers = [UNMOVED];
  _solvedRules = 0;
  _keptRules = 0;

  static milliseconds(seconds) {
    return Math.floor(seconds * 1000.0 + 0.5);
  }

  addPoint(isAnchored) {
    this.times.push(0.0);
    this.isAnchor.push(isAnchored);
    this._newest.push(-1);
    this._parents.push(0);
    this._movers.push(UNMOVED);
    return this.times.length - 1;
  }

  timeOf(moment) {
    return this.times[moment.point] + moment.offset;
  }

  /** Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false. */
  demand(from, to, gap) {
    this._suppose(new BmlRule(from, to, gap));
    return this._solve() === 0.0;
  }

  /** Puts one moment no later than another, and anchors both; or changes nothing and gives false. */
  order(earlier, later) {
    return this.orderAll([BmlNetwork.between(earlier, later)]);
  }

  static between(earlier, later) {
    return new BmlRule(earlier.point, later.point, earlier.offset - later.offset);
  }

  /** Takes every rule and anchors its points; or changes nothing and gives false. */
  orderAll(wanted) {
    if (!this.demandAll(wanted))
      return false;
    this.anchor(wanted);
    return true;
  }

  /** Takes every rule; or changes nothing and gives false. A point may be unknown. */
  demandAll(wanted) {
    for (const rule of wanted) {
      if (rule.from < 0 || rule.to < 0)
        return false;
    }
    let index = 0;
    while (index < wanted.length) {
      const rule = wanted[index];
      index++;
      this._suppose(rule);
    }
    return this._solve() === 0.0;
  }

  anchor(taken) {
    for (const rule of taken) {
      this.isAnchor[rule.from] = true;
      this.isAnchor[rule.to] = true;
    }
  }

  /** Takes the wishes from `first` up to `end` in turn, each for as much of its gap as the other rules allow. */
  prefer(wishes, first, end) {
    this.keep();
    for (let i = first; i < end; i++)
      this._suppose(wishes[i]);
    let excess = this._solve();
    if (excess > 0.0 && end - first > 1) {
      this.prefer(wishes, first, (first + end) >> 1);
      this.prefer(wishes, (first + end) >> 1, end);
      return;
    }
    let missing = 0.0;
    while (excess > 0.0) {
      missing += excess;
      this._suppose(new BmlRule(wishes[first].from, wishes[first].to, wishes[first].gap - missing));
      excess = this._solve();
    }
  }

  /** Notes the state that `undo` goes back to. */
  keep() {
    this.moved.length = 0;
    this._movedFrom.length = 0;
    this._formerParents.length = 0;
    this._keptRules = this._rules.length;
  }

  undo() {
    this._rewind(0, this._keptRules);
  }

  /** Adds a rule that `_solve` has yet to meet. One from point 0 that holds already says nothing new. */
  _suppose(rule) {
    if (rule.from === 0 && this.times[rule.to] >= rule.gap)
      return;
    this._older.push(this._newest[rule.from]);
    this._newest[rule.from] = this._rules.length;
    this._rules.push(rule);
  }

  /**
   * Meets the new rules and gives 0. If a delay comes round to where it began, or to point 0, it withdraws them and
   * gives by how much that cycle is too long. This is Bellman and Ford's method, with Tarjan's subtree disassembly.
   */
  _solve() {
    const firstMove = this.moved.length;
    const due = [];
    for (let index = this._solvedRules; index < this._rules.length; index++)
      due.push(index);
    let excess = 0.0;
    let next = 0;
    while (excess === 0.0 && next < due.length) {
      const rule = this._rules[due[next]];
      const delay = this.times[rule.from] + rule.gap - this.times[rule.to];
      if (delay > 0.0 && this._movers[rule.from] !== OVERTAKEN) {
        if (rule.to === 0 || this._isNearAncestor(rule.to, rule.from) || this._overtake(rule.to, rule.from))
          excess = delay;
        else
          this._move(due[next], delay, due);
      }
      next++;
    }
    for (let i = firstMove; i < this.moved.length; i++)
      this._movers[this.moved[i]] = UNMOVED;
    if (excess > 0.0)
      this._rewind(firstMove, this._solvedRules);
    this._solvedRules = this._rules.length;
    return excess;
  }

  _move(mover, delay, due) {
    const point = this._rules[mover].to;
    this.moved.push(point);
    this._movedFrom.push(this.times[point]);
    this._formerParents.push(this._parents[point]);
    this.times[point] += delay;
    this._parents[point] = this._rules[mover].from;
    this._movers[point] = mover;
    let index = this._newest[point];
    while (index >= 0) {
      due.push(index);
      index = this._older[index];
    }
  }

  /** Finds a cycle before a point with many rules has moved them all. It looks back one step for each of them. */
  _isNearAncestor(point, source) {
    let ancestor = source;
    let index = this._newest[point];
    while (index >= 0 && ancestor !== point && ancestor !== 0) {
      ancestor = this._parents[ancestor];
      index = this._older[index];
    }
    return ancestor === point;
  }

  /** What a point has moved will move again with it, and waits till then. True if `source` is among that. */
  _overtake(first, source) {
    const points = [first];
    let next = 0;
    while (next < points.length && points[next] !== source) {
      let index = this._newest[points[next]];
      while (index >= 0) {
        if (this._movers[this._rules[index].to] === index) {
          this._movers[this._rules[index].to] = OVERTAKEN;
          points.push(this._rules[index].to);
        }
        index = this._older[index];
      }
      next++;
    }
    return next < points.length;
  }

  _rewind(moveCount, ruleCount) {
    while (this.moved.length > moveCount) {
      this.times[this.moved[this.moved.length - 1]] = this._movedFrom[this.moved.length - 1];
      this._parents[this.moved[this.moved.length - 1]] = this._formerParents[this.moved.length - 1];
      this.moved.pop();
      this._movedFrom.pop();
      this._formerParents.pop();
    }
    while (this._rules.length > ruleCount) {
      this._newest[this._rules[this._rules.length - 1].from] = this._older[this._rules.length - 1];
      this._older.pop();
      this._rules.pop();
    }
    this._solvedRules = ruleCount;
  }
}
