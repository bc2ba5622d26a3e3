// Generated from mien/bml/BmlScheduler.hx. Do not edit.
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlClaim } from "./BmlClaim.js";
import { BmlMoment } from "./BmlMoment.js";
import { BmlNetwork } from "./BmlNetwork.js";
import { BmlReferences } from "./BmlReferences.js";
import { BmlRule } from "./BmlRule.js";
import { BmlSpan } from "./BmlSpan.js";
import { BmlTie } from "./BmlTie.js";
import { BmlTurns } from "./BmlTurns.js";
import { BmlWarning } from "./BmlWarning.js";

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
  _turns = new BmlTurns();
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
        this._turns.respect(this._claimOf(behaviour, -1, first));
    }
  }

  schedule(all, document, outline) {
    const firsts = [];
    for (const behaviour of all) {
      firsts.push(this._references.moments.length);
      this._lay(behaviour);
    }
    const ties = [];
    for (let pass = 0; pass < 2; pass++) {
      const isRequired = pass === 0;
      for (let i = 0; i < all.length; i++) {
        if (all[i].isRequired === isRequired)
          ties.push(this._attributesOf(all[i], i, document));
      }
      for (const constraint of outline.constraints) {
        if (outline.required.includes(constraint) === isRequired)
          ties.push(this._constraintAt(document, constraint, isRequired));
      }
    }
    this._take(ties, 0, ties.length, all, document);

    // Gestures hang on speech, so speech is put in order first.
    for (let pass = 0; pass < 2; pass++) {
      for (let i = 0; i < all.length; i++) {
        if (all[i].parts !== 0 && !all[i].hasFailed && (all[i].parts <= BmlBehaviour.LEGS) === (pass === 0))
          this._turns.makeRoom(this._claimOf(all[i], i, firsts[i]), all, document, this._network);
      }
    }
    for (let pass = 0; pass < 2; pass++) {
      const wishes = [];
      for (const behaviour of all)
        this._relax(behaviour, document.elements[behaviour.element], pass === 0, wishes);
      this._network.prefer(wishes, 0, wishes.length);
    }
    for (const behaviour of all)
      this._settle(behaviour);
  }

  _lay(behaviour) {
    behaviour.point = this._network.addPoint(true);
    for (let i = 0; i < behaviour.spans.length; i++) {
      const span = behaviour.spans[i];
      const point = this._network.addPoint(i === behaviour.spans.length - 1);
      this._network.demand(point - 1, point, BmlNetwork.milliseconds(span.least));
      this._network.demand(point, point - 1, -BmlNetwork.milliseconds(span.most));
    }
    for (let sync = 0; sync < behaviour.syncs.length; sync++)
      this._references.add(this._blockId, behaviour.id, behaviour.syncs[sync],
        new BmlMoment(behaviour.point + sync, 0.0));
    this._network.demand(behaviour.point + behaviour.spans.length, 0, -BmlNetwork.milliseconds(BmlSpan.LONGEST));
  }

  _attributesOf(behaviour, index, document) {
    const tie = new BmlTie(index, behaviour.element, behaviour.isRequired);
    for (const attribute of document.elements[behaviour.element].attributes) {
      const sync = behaviour.syncs.indexOf(attribute.key);
      if (sync < 0)
        continue;
      const own = new BmlMoment(behaviour.point + sync, 0.0);
      const moment = this._references.resolve(this._blockId, attribute.value);
      tie.add(attribute.key, attribute.value, own, moment);
      tie.add(attribute.key, attribute.value, moment, own);
    }
    return tie;
  }

  _constraintAt(document, index, isRequired) {
    const element = document.elements[index];
    const refs = [];
    if (element.name !== "synchronize" || element.value("ref", "") !== "")
      refs.push(element.value("ref", ""));
    for (const child of document.children(index))
      refs.push(document.elements[child].name === "sync" ? document.elements[child].value("ref", "") : "");
    const tie = new BmlTie(-1, index, isRequired);
    let pivot = BmlMoment.UNKNOWN;
    for (let i = 0; i < refs.length; i++) {
      const moment = this._references.resolve(this._blockId, refs[i]);
      pivot = i === 0 ? moment : pivot;
      if (element.name !== "before")
        tie.add("ref", refs[i], pivot, moment);
      if (element.name !== "after")
        tie.add("ref", refs[i], moment, pivot);
    }
    return tie;
  }

  /** Takes the ties from `first` up to `end` in turn; or all at once, if none of them fails. */
  _take(ties, first, end, all, document) {
    const rules = [];
    for (let i = first; i < end; i++) {
      for (const rule of ties[i].rules)
        rules.push(rule);
    }
    if (this._network.orderAll(rules))
      return;
    if (end - first > 1) {
      this._take(ties, first, (first + end) >> 1, all, document);
      this._take(ties, (first + end) >> 1, end, all, document);
      return;
    }
    const tie = ties[first];
    const cause = tie.blame(this._network);
    if (tie.behaviour >= 0) {
      all[tie.behaviour].fail(BmlWarning.SCHEDULE, document.elements[tie.element], cause);
    } else {
      this.warnings.push(new BmlWarning(BmlWarning.SCHEDULE, document.elements[tie.element].located(cause)));
      this.failure = tie.isRequired ? this.warnings[this.warnings.length - 1].text : this.failure;
    }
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

  /** Wishes each stretch between anchors toward its natural length, from below or from above. */
  _relax(behaviour, element, isGrowing, wishes) {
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
      if (this._network.isAnchor[to]) {
        wishes.push(isGrowing ? new BmlRule(from, to, natural) : new BmlRule(to, from, -natural));
        from = to;
        natural = 0.0;
      }
    }
  }

  _settle(behaviour) {
    let from = 0;
    behaviour.times.push(this._start + this._network.times[behaviour.point] / 1000.0);
    for (let to = 1; to < behaviour.syncs.length; to++) {
      if (this._network.isAnchor[behaviour.point + to]) {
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
