// Generated from mien/bml/BmlTurns.hx. Do not edit.
import { BmlNetwork } from "./BmlNetwork.js";
import { BmlWarning } from "./BmlWarning.js";
import { Problem } from "../markup/Problem.js";

/** Makes behaviours that need the same part of the body take turns. */
export class BmlTurns {
  /** The parts that behaviours have been given so far, in earlier blocks and then in this one. */
  _claims = [];

  /** For each claim, how many of the first are kept wholly apart from it by the rules, if they share a part. */
  _apart = [];

  /** Whether each point of the network is the start of a claim. */
  _isStart = [];

  /** Takes note of a claim of an earlier block, which never moves. */
  respect(claim) {
    this._claims.push(claim);
    this._apart.push(0);
  }

  /** Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails. */
  makeRoom(claim, all, document, network) {
    while (this._isStart.length < network.times.length)
      this._isStart.push(false);
    this._apart.push(this._claims.length);
    this._place(claim, 0, this._claims.length, all, document, network);
    if (all[claim.index].hasFailed) {
      this._apart.pop();
    } else {
      this._claims.push(claim);
      this._isStart[claim.start.point] = true;
    }
  }

  /** Settles with the claims from `first` up to `end` in turn; or all at once, where that comes to the same. */
  _place(claim, first, end, all, document, network) {
    if (all[claim.index].hasFailed || this._slotIn(claim, first, end, all, network))
      return;
    if (end - first === 1) {
      this._contest(claim, first, all, document, network);
    } else {
      this._place(claim, first, (first + end) >> 1, all, document, network);
      this._place(claim, (first + end) >> 1, end, all, document, network);
    }
  }

  /** Foresees each `_contest`, supposing that no rival moves or is overlapped. If not so, it changes nothing. */
  _slotIn(claim, first, end, all, network) {
    const leaders = [];
    const followers = [];
    let yields = network.timeOf(claim.yields);
    for (let i = first; i < end; i++) {
      const other = this._claims[i];
      if ((claim.parts & other.parts) === 0 || (other.index >= 0 && all[other.index].hasFailed))
        continue;
      if (yields < network.timeOf(other.start)) {
        followers.push(i);
      } else {
        leaders.push(i);
        yields = Math.max(yields, network.timeOf(other.release));
      }
    }
    const wanted = [];
    for (const i of this._nearest(leaders, true, network))
      wanted.push(BmlNetwork.between(this._claims[i].release, claim.start));
    const next = this._nearest(followers, false, network);
    for (const i of next)
      wanted.push(BmlNetwork.between(claim.release, this._claims[i].start));
    network.keep();
    let holds = network.demandAll(wanted);
    for (const point of network.moved)
      holds = holds && !this._isStart[point];
    for (const i of next)
      holds = holds && network.timeOf(claim.yields) < network.timeOf(this._claims[i].start);
    if (holds)
      network.anchor(wanted);
    else
      network.undo();
    return holds;
  }

  /** Leaves out claims that the rules keep before a later one, or else after an earlier one: they need no more. */
  _nearest(rivals, isLatest, network) {
    const found = [];
    for (const i of rivals) {
      const claim = this._claims[i];
      let isNeeded = true;
      while (isNeeded && found.length > 0 && found[found.length - 1] < this._apart[i]) {
        const other = this._claims[found[found.length - 1]];
        const lead = network.timeOf(claim.start) - network.timeOf(other.start);
        if ((claim.parts & other.parts) === 0 || lead === 0.0)
          break;
        isNeeded = (lead > 0.0) === isLatest;
        if (isNeeded)
          found.pop();
      }
      if (isNeeded)
        found.push(i);
    }
    return found;
  }

  _contest(claim, rival, all, document, network) {
    const other = this._claims[rival];
    const isAhead = network.timeOf(claim.yields) < network.timeOf(other.start);
    if (this._follow(isAhead ? claim : other, isAhead ? other : claim, rival, network))
      return;
    if (this._follow(isAhead ? other : claim, isAhead ? claim : other, rival, network))
      return;
    const wins = other.index >= 0 && all[claim.index].isRequired && !all[other.index].isRequired;
    const loser = wins ? other.index : claim.index;
    const winner = Problem.quote(wins ? claim.id : other.id);
    all[loser].fail(BmlWarning.SCHEDULE, document.elements[all[loser].element],
      "it needs the same part of the body as " + winner + ", at the same time");
  }

  /** Starts one behaviour once another has let go; or failing that, once it may be taken over from. */
  _follow(leader, follower, rival, network) {
    if (network.order(leader.release, follower.start))
      return true;
    if (!network.order(leader.yields, follower.start))
      return false;
    if (rival < this._apart[this._claims.length])
      this._apart[this._claims.length] = rival;
    return true;
  }
}
