// Generated from mien/bml/BmlPlan.hx. Do not edit.
import { BmlBlock } from "./BmlBlock.js";
import { BmlFeedback } from "./BmlFeedback.js";
import { BmlKind } from "./BmlKind.js";
import { BmlNews } from "./BmlNews.js";
import { BmlScheduler } from "./BmlScheduler.js";
import { BmlWarning } from "./BmlWarning.js";
import { Stage } from "../control/Stage.js";

const MOST_BLOCKS = 256;
const MOST_BEHAVIOURS = 2048;

/** The blocks that are playing or waiting, and their feedback. */
export class BmlPlan {
  /** In no order: one that is over gives its place to a new one. */
  blocks = [];
  feedback = new BmlFeedback();

  /** When the last block ends, and when nothing of any block shows. */
  end = Stage.LONG_AGO;
  gone = Stage.LONG_AGO;
  _count = 0;

  /** Numbers a new block, which may be one that cannot be read. */
  open(id, characterId) {
    this._count++;
    this.feedback.trim();
    const block = new BmlBlock();
    block.id = id;
    block.characterId = characterId;
    block.number = this._count;
    return block;
  }

  /** Forgets what is over, gives the outline's warnings, and says whether the block may go on. */
  admit(block, outline, now) {
    let live = 0;
    let total = outline.behaviours.length;
    const end = this.blocks.length;
    for (let i = 0; i < end; i++) {
      if (this.blocks[i].number !== 0 && this.blocks[i].isOver(now))
        this.blocks[i] = new BmlBlock();
      live += this.blocks[i].number === 0 ? 0 : 1;
      total += this.blocks[i].behaviours.length;
    }
    for (const warning of outline.warnings)
      this.feedback.warn(block, block.id, warning);
    const fits = outline.replaces || (live < MOST_BLOCKS && total <= MOST_BEHAVIOURS);
    if (!fits)
      this._drop(block, "256 blocks or 2048 behaviours may wait at most");
    return fits && !outline.hasFailed;
  }

  /** Times a block, and gives its warnings. False if something that it requires has failed. */
  schedule(block, document, outline) {
    const scheduler = new BmlScheduler(block.id, block.start);
    for (const earlier of this.blocks) {
      if (!earlier.isReplaced)
        scheduler.respect(earlier);
    }
    scheduler.schedule(block.behaviours, document, outline);
    for (const warning of scheduler.warnings)
      this.feedback.warn(block, block.id, warning);
    let missing = scheduler.failure;
    block.end = block.start;
    for (const behaviour of block.behaviours) {
      for (const warning of behaviour.warnings)
        this.feedback.warn(block, block.id + ":" + behaviour.id, warning);
      if (!behaviour.hasFailed)
        block.end = Math.max(block.end, behaviour.end());
      else if (behaviour.isRequired && missing === "")
        missing = behaviour.failure;
    }
    if (missing !== "")
      this._drop(block, "it requires what fails at " + missing);
    return missing === "";
  }

  add(block) {
    this.feedback.announce(block);
    this.end = Math.max(this.end, block.end);
    this.gone = Math.max(this.gone, block.goneAt());
    let place = 0;
    while (place < this.blocks.length && this.blocks[place].number !== 0)
      place++;
    if (place === this.blocks.length)
      this.blocks.push(new BmlBlock());
    this.blocks[place] = block;
  }

  /** Ends every block now. What has begun fades out by `until`, and the rest never begins. */
  replace(now, until) {
    const isUnbegun = [];
    for (const block of this.blocks)
      isUnbegun.push(this.feedback.isPending(BmlNews.BlockStart, block));
    const isUnended = [];
    for (const block of this.blocks)
      isUnended.push(this.feedback.isPending(BmlNews.BlockEnd, block));
    this.feedback.dropUntold();
    for (let i = 0; i < this.blocks.length; i++) {
      if (isUnbegun[i])
        this.feedback.progress(BmlNews.BlockStart, this.blocks[i], now, BmlFeedback.AT_ONCE);
      if (isUnended[i])
        this.feedback.progress(BmlNews.BlockEnd, this.blocks[i], now, BmlFeedback.AT_ONCE);
      this.blocks[i].isReplaced = true;
      this.blocks[i].end = Math.min(this.blocks[i].end, now);
      for (const behaviour of this.blocks[i].behaviours) {
        behaviour.cut(now, until);
        behaviour.hasFailed = behaviour.hasFailed || behaviour.reached === 0;
      }
    }
    this.end = Math.min(this.end, now);
    this._findGone();
  }

  /** Fades the shifts of a kind out, as a new one comes in. */
  cutShifts(kind, from, until) {
    for (const block of this.blocks) {
      for (const behaviour of block.behaviours) {
        if (behaviour.isShift && behaviour.kind === kind && behaviour.reached > 0)
          behaviour.cut(from, until);
      }
    }
    this._findGone();
  }

  /** Starts a walk from where the last one planned will end, facing the way that one went; or else from here. */
  placeWalk(walk, block, stage) {
    walk.origin = stage.root.position;
    walk.yaw = stage.root.rotation.forward().yaw();
    let latest = stage.now;
    for (const earlier of this.blocks) {
      for (const other of earlier.behaviours) {
        if (!earlier.isReplaced && other.end() > latest && BmlPlan._continueWalk(walk, other))
          latest = other.end();
      }
    }
    for (const other of block.behaviours)
      BmlPlan._continueWalk(walk, other);
  }

  static _continueWalk(walk, other) {
    if (other.kind !== BmlKind.Locomotion || other.hasFailed)
      return false;
    walk.origin = other.target.withY(walk.origin.y);
    walk.yaw = other.target.minus(other.origin).yaw();
    return true;
  }

  _drop(block, cause) {
    this.feedback.warn(block, block.id, new BmlWarning(BmlWarning.SCHEDULE, "the block is dropped: " + cause));
  }

  _findGone() {
    this.gone = Stage.LONG_AGO;
    for (const block of this.blocks)
      this.gone = Math.max(this.gone, block.goneAt());
  }
}
