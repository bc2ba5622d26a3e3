// Generated from mien/bml/BmlScheduler.hx. Do not edit.
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlClaim } from "./BmlClaim.js";
import { BmlMoment } from "./BmlMoment.js";
import { BmlNetwork } from "./BmlNetwork.js";
import { BmlReferences } from "./BmlReferences.js";
import { BmlSpan } from "./BmlSpan.js";
import { BmlWarning } from "./BmlWarning.js";
import { Problem } from "../markup/Problem.js";

/**
 * Times one block's behaviours. It takes the constraints in turn, the required ones first; then keeps behaviours
 * off each other's parts; then gives each as natural a length as is left. Everything comes as early as it can.
 *
 * Earlier blocks never move.
 */
export class BmlScheduler {
  /** What is wrong with the block's `constraint` elements. */
  warnings = [];

  /** Why a required constraint could not be met, or "". */
  failure = "";
  _network = new BmlNetwork();

  /** Whether anything refers to a point. The others are spaced out between those afterwards. */
  _isAnchor = [true];

  /** The parts that behaviours have been given so far, in this block and in earlier ones. */
  _claims = [];
  _references = new BmlReferences();

  constructor(blockId, start) {
    this._blockId = blockId;
    this._start = start;
  }

  /** Takes note of a block that is playing or waiting. */
  respect(block) {
    for (const behaviour of block.behaviours) {
      const first = this._references.moments.length;
      for (let sync = 0; sync < behaviour.syncs.length; sync++) {
        const moment = new BmlMoment(0, BmlNetwork.milliseconds(behaviour.times[sync] - this._start));
        this._references.add(block.id, behaviour.id, behaviour.syncs[sync], moment);
      }
      if (behaviour.parts !== 0 && !behaviour.hasFailed && behaviour.end() > this._start)
        this._claims.push(this._claimOf(behaviour, -1, first));
    }
  }

  schedule(all, document, outline) {
    const firsts = [];
    for (const behaviour of all) {
      firsts.push(this._references.moments.length);
      this._lay(behaviour);
    }
    for (let pass = 0; pass < 2; pass++) {
      const isRequired = pass === 0;
      for (const behaviour of all) {
        if (behaviour.isRequired === isRequired)
          this._bind(behaviour, document.elements[behaviour.element]);
      }
      for (const constraint of outline.constraints) {
        if (outline.required.includes(constraint) === isRequired)
          this._constrain(document, constraint, isRequired);
      }
    }

    // Gestures hang on speech, so speech is put in order first.
    for (let pass = 0; pass < 2; pass++) {
      for (let i = 0; i < all.length; i++) {
        if (all[i].parts !== 0 && !all[i].hasFailed && (all[i].parts <= BmlBehaviour.LEGS) === (pass === 0))
          this._makeRoom(all, this._claimOf(all[i], i, firsts[i]), document);
      }
    }
    for (let pass = 0; pass < 2; pass++) {
      for (const behaviour of all)
        this._relax(behaviour, document.elements[behaviour.element], pass === 0);
    }
    for (const behaviour of all)
      this._settle(behaviour);
  }

  _lay(behaviour) {
    behaviour.point = this._network.addPoint();
    this._isAnchor.push(true);
    for (const span of behaviour.spans) {
      const point = this._network.addPoint();
      this._isAnchor.push(false);
      this._network.demand(point - 1, point, BmlNetwork.milliseconds(span.least));
      this._network.demand(point, point - 1, -BmlNetwork.milliseconds(span.most));
    }
    for (let sync = 0; sync < behaviour.syncs.length; sync++)
      this._references.add(this._blockId, behaviour.id, behaviour.syncs[sync],
        new BmlMoment(behaviour.point + sync, 0.0));
    this._isAnchor[this._isAnchor.length - 1] = true;
    this._network.demand(this._isAnchor.length - 1, 0, -BmlNetwork.milliseconds(BmlSpan.LONGEST));
  }

  /** Takes a behaviour's own sync attributes: all of them, or none. */
  _bind(behaviour, element) {
    this._network.keep();
    for (const attribute of element.attributes) {
      const sync = behaviour.syncs.indexOf(attribute.key);
      if (sync < 0)
        continue;
      const moment = this._references.resolve(this._blockId, attribute.value);
      if (!this._equate(new BmlMoment(behaviour.point + sync, 0.0), moment)) {
        this._network.undo();
        behaviour.fail(BmlWarning.SCHEDULE, element, BmlScheduler._why(attribute.key, attribute.value, moment));
        return;
      }
    }
  }

  /** Takes one `synchronize`, `_before` or `_after`. */
  _constrain(document, index, isRequired) {
    const element = document.elements[index];
    const refs = [];
    if (element.name !== "synchronize" || element.value("ref", "") !== "")
      refs.push(element.value("ref", ""));
    for (const child of document.children(index))
      refs.push(document.elements[child].name === "sync" ? document.elements[child].value("ref", "") : "");
    this._network.keep();
    let pivot = BmlMoment.UNKNOWN;
    for (let i = 0; i < refs.length; i++) {
      const moment = this._references.resolve(this._blockId, refs[i]);
      pivot = i === 0 ? moment : pivot;
      const holds = element.name === "before" ? this._order(moment, pivot) : element.name === "after"
        ? this._order(pivot, moment) : this._equate(pivot, moment);
      if (!holds) {
        this._network.undo();
        this.warnings.push(new BmlWarning(BmlWarning.SCHEDULE,
          element.located(BmlScheduler._why("ref", refs[i], moment))));
        this.failure = isRequired ? this.warnings[this.warnings.length - 1].text : this.failure;
        return;
      }
    }
  }

  static _why(key, reference, moment) {
    return key + "=" + Problem.quote(reference)
      + (moment.point < 0 ? " is neither a time nor a known sync point"
      : " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
  }

  _order(earlier, later) {
    if (earlier.point < 0 || later.point < 0
        || !this._network.demand(earlier.point, later.point, earlier.offset - later.offset)) {
      return false;
    }
    this._isAnchor[earlier.point] = true;
    this._isAnchor[later.point] = true;
    return true;
  }

  _equate(one, other) {
    if (!this._order(one, other))
      return false;
    return this._order(other, one);
  }

  /** `first` is the place of its start among the references. */
  _claimOf(behaviour, index, first) {
    // Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a walk.
    const last = behaviour.syncs.length - 1;
    const yields = behaviour.parts <= BmlBehaviour.LEGS ? last : last >> 1;
    const moments = this._references.moments;
    return new BmlClaim(behaviour.id, index, behaviour.parts, moments[first], moments[first + yields],
      moments[first + behaviour.releasePoint()]);
  }

  /** Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails. */
  _makeRoom(all, claim, document) {
    for (let i = 0; i < this._claims.length; i++) {
      const other = this._claims[i];
      if ((claim.parts & other.parts) === 0 || (other.index >= 0 && all[other.index].hasFailed))
        continue;
      const isAhead = this._timeOf(claim.yields) < this._timeOf(other.start);
      if (this._follow(isAhead ? claim : other, isAhead ? other : claim))
        continue;
      if (this._follow(isAhead ? other : claim, isAhead ? claim : other))
        continue;
      const wins = other.index >= 0 && all[claim.index].isRequired && !all[other.index].isRequired;
      const loser = wins ? other.index : claim.index;
      const winner = Problem.quote(wins ? claim.id : other.id);
      all[loser].fail(BmlWarning.SCHEDULE, document.elements[all[loser].element],
        "it needs the same part of the body as " + winner + ", at the same time");
      if (!wins)
        return;
    }
    this._claims.push(claim);
  }

  /** Starts one behaviour once another has let go; or failing that, once it may be taken over from. */
  _follow(leader, follower) {
    if (this._order(leader.release, follower.start))
      return true;
    return this._order(leader.yields, follower.start);
  }

  _timeOf(moment) {
    return this._network.times[moment.point] + moment.offset;
  }

  /** Brings each stretch between anchors toward its natural length, from below or from above. */
  _relax(behaviour, element, isGrowing) {
    // A smile that is told to end with a short line must not delay the line, to be held for longer.
    let isHoldGiven = false;
    for (const attribute of element.attributes)
      isHoldGiven = isHoldGiven || behaviour.syncs.indexOf(attribute.key) > behaviour.hold;
    let from = behaviour.point;
    let natural = 0.0;
    for (let i = 0; i < behaviour.spans.length; i++) {
      const to = behaviour.point + i + 1;
      if (!(isGrowing && isHoldGiven && i === behaviour.hold))
        natural += BmlNetwork.milliseconds(behaviour.spans[i].natural);
      if (this._isAnchor[to]) {
        this._network.prefer(isGrowing ? from : to, isGrowing ? to : from, isGrowing ? natural : -natural);
        from = to;
        natural = 0.0;
      }
    }
  }

  _settle(behaviour) {
    let from = 0;
    behaviour.times.push(this._start + this._network.times[behaviour.point] / 1000.0);
    for (let to = 1; to < behaviour.syncs.length; to++) {
      if (this._isAnchor[behaviour.point + to]) {
        BmlScheduler._spread(behaviour, from, to, this._start + this._network.times[behaviour.point + to] / 1000.0);
        from = to;
      }
    }
  }

  /** Times the sync points up to an anchor. The hold gives or takes the difference, unless little would be left. */
  static _spread(behaviour, from, to, until) {
    let spare = until - behaviour.times[from];
    for (let i = from; i < to; i++)
      spare -= behaviour.spans[i].natural;
    const isHolding = behaviour.hold >= from && behaviour.hold < to;
    const isHoldEnough = isHolding && spare > -0.7 * behaviour.spans[behaviour.hold].natural;
    const shares = [];
    let total = 0.0;
    for (let i = from; i < to; i++) {
      const span = behaviour.spans[i];
      const growth = !isHolding ? span.natural : i === behaviour.hold ? 1.0 : 0.0;
      shares.push(spare < 0.0 && !isHoldEnough ? span.natural - span.least : growth);
      total += shares[i - from];
    }
    for (let i = from; i < to - 1; i++) {
      const length = behaviour.spans[i].natural + (total > 0.0 ? spare * shares[i - from] / total : 0.0);
      behaviour.times.push(Math.min(behaviour.times[i] + Math.max(length, 0.0), until));
    }
    behaviour.times.push(until);
  }
}
