// Generated from mien/bml/BmlFeedback.hx. Do not edit.
import { BmlKind } from "./BmlKind.js";
import { BmlMessage } from "./BmlMessage.js";
import { BmlNetwork } from "./BmlNetwork.js";
import { BmlNews } from "./BmlNews.js";
import { BmlWarning } from "./BmlWarning.js";
import { XmlTokens } from "../markup/XmlTokens.js";
import { NumberText } from "../script/NumberText.js";

const MOST_UNCOLLECTED = 4096;
const NAMESPACE = "http://www.bml-initiative.org/bml/bml-1.0";

/** The standard's feedback. It is all written when a block is scheduled, so that telling it allocates nothing. */
export class BmlFeedback {
  /** The time of an answer to a command, which is told before anything that waits for a tick. */
  static AT_ONCE = -1.0;

  /** The first warning about the latest request, or "". */
  problem = "";

  /** In order of time. The first `_told` have had their events. */
  _messages = [];

  /** The tickets of the warnings that have not been withdrawn. */
  _open = [];
  _told = 0;
  _tickets = 0;

  /** `id` is the block's, or a behaviour's with the block's in front. */
  warn(block, id, warning) {
    this.problem = this.problem === "" ? warning.text : this.problem;
    this._add(BmlNews.Warning, block, BmlFeedback.AT_ONCE, BmlFeedback._warningText(block, id, warning));
  }

  /** Writes a block's prediction and all its progress. */
  announce(block) {
    let predicted = "<bml" + BmlFeedback.text("id", block.id) + BmlFeedback._number("globalStart", block.start)
      + BmlFeedback._number("globalEnd", block.end) + "/>";
    for (let i = 0; i < block.behaviours.length; i++) {
      if (!block.behaviours[i].hasFailed)
        predicted += BmlFeedback._prediction(block, block.behaviours[i]);
    }
    const xml = BmlFeedback._head("predictionFeedback", block) + ">" + predicted + "</predictionFeedback>";
    this._add(BmlNews.Prediction, block, BmlFeedback.AT_ONCE, xml);
    this.progress(BmlNews.BlockStart, block, block.start, block.start);
    const first = this._messages.length;
    for (let i = 0; i < block.behaviours.length; i++) {
      if (!block.behaviours[i].hasFailed)
        this._pushSyncs(block, i);
    }
    this._sort(first, this._messages.length);
    this._merge(this._told, first, this._messages.length);
    this.progress(BmlNews.BlockEnd, block, block.end, block.end);
  }

  progress(code, block, time, due) {
    const id = block.id + (code === BmlNews.BlockStart ? ":start" : ":end");
    this._add(code, block, due, BmlFeedback._head("blockProgress", block) + BmlFeedback.text("id", id)
      + BmlFeedback._number("globalTime", time) + "/>");
  }

  /** Reports what is due before `horizon`. */
  tell(events, now, horizon) {
    while (this._told < this._messages.length && this._messages[this._told].time <= horizon) {
      if (this._stands(this._told))
        events.add(this._messages[this._told].code, now, this._messages[this._told].value);
      this._told++;
    }
  }

  /** Takes back the warning that waited for a behaviour's end. */
  withdraw(ticket) {
    const place = this._open.indexOf(ticket);
    if (place >= 0) {
      this._open[place] = this._open[this._open.length - 1];
      this._open.pop();
    }
  }

  isPending(code, block) {
    for (let i = this._told; i < this._messages.length; i++) {
      if (this._messages[i].code === code && this._messages[i].value === block.number)
        return true;
    }
    return false;
  }

  dropUntold() {
    while (this._messages.length > this._told) {
      this.withdraw(this._messages[this._messages.length - 1].ticket);
      this._messages.pop();
    }
  }

  /** Removes what has been told, and returns its texts. */
  collect() {
    const texts = [];
    for (let i = 0; i < this._told; i++) {
      if (this._stands(i))
        texts.push(this._messages[i].xml);
    }
    this._forget(this._told);
    return texts;
  }

  /** Keeps a host that never collects from filling the memory. */
  trim() {
    if (this._told > MOST_UNCOLLECTED)
      this._forget(this._told - MOST_UNCOLLECTED);
  }

  _stands(index) {
    return this._messages[index].ticket === 0 || this._open.includes(this._messages[index].ticket);
  }

  _forget(count) {
    for (let i = 0; i < count; i++)
      this.withdraw(this._messages[i].ticket);
    const end = this._messages.length;
    for (let i = count; i < end; i++)
      this._messages[i - count] = this._messages[i];
    for (let item = 0; item < count; item++)
      this._messages.pop();
    this._told -= count;
  }

  _pushSyncs(block, index) {
    const behaviour = block.behaviours[index];
    const id = block.id + ":" + behaviour.id;
    if (behaviour.kind === BmlKind.Speech || behaviour.kind === BmlKind.Locomotion) {
      this._tickets++;
      behaviour.ticket = this._tickets;
      this._open.push(this._tickets);
      const late = new BmlWarning(BmlWarning.SCHEDULE, "it was interrupted or held up, and is not complete");
      const xml = BmlFeedback._warningText(block, id, late);
      this._messages.push(new BmlMessage(BmlNews.Warning, block.number, behaviour.end(), xml, this._tickets));
    }
    for (let i = 0; i < behaviour.syncs.length; i++) {
      const time = behaviour.times[i];
      const xml = BmlFeedback._head("syncPointProgress", block) + BmlFeedback.text("id", id + ":" + behaviour.syncs[i])
        + BmlFeedback._number("time", time - block.start) + BmlFeedback._number("globalTime", time) + "/>";
      this._messages.push(new BmlMessage(BmlNews.SyncPoint, block.number, time, xml, 0));
    }
  }

  _add(code, block, time, xml) {
    this._messages.push(new BmlMessage(code, block.number, time, xml, 0));
    this._merge(this._told, this._messages.length - 1, this._messages.length);
  }

  _sort(first, end) {
    const middle = (first + end) >> 1;
    if (middle > first) {
      this._sort(first, middle);
      this._sort(middle, end);
      this._merge(first, middle, end);
    }
  }

  /** Joins two runs of messages that are each in order. Those of the same time keep their order. */
  _merge(first, middle, end) {
    const late = [];
    for (let i = middle; i < end; i++)
      late.push(this._messages[i]);
    let early = middle;
    while (late.length > 0) {
      const place = early + late.length - 1;
      if (early > first && this._messages[early - 1].time > late[late.length - 1].time) {
        early--;
        this._messages[place] = this._messages[early];
      } else {
        this._messages[place] = late[late.length - 1];
        late.pop();
      }
    }
  }

  static _prediction(block, behaviour) {
    let xml = "<" + behaviour.tag + BmlFeedback.text("id", block.id + ":" + behaviour.id) + behaviour.echo;
    let spoken = "";
    for (let i = 0; i < behaviour.syncs.length; i++) {
      const time = behaviour.times[i] - block.start;
      if (i > 0 && i < behaviour.runs.length)
        spoken += "<sync" + BmlFeedback.text("id", behaviour.syncs[i]) + BmlFeedback._number("time", time) + "/>";
      else
        xml += BmlFeedback._number(behaviour.syncs[i], time);
      spoken += i < behaviour.runs.length ? XmlTokens.escape(behaviour.runs[i]) : "";
    }
    return xml + (behaviour.kind === BmlKind.Speech ? "><text>" + spoken + "</text></speech>" : "/>");
  }

  static _warningText(block, id, warning) {
    return BmlFeedback._head("warningFeedback", block) + BmlFeedback.text("id", id)
      + BmlFeedback.text("type", warning.type) + ">" + XmlTokens.escape(warning.text) + "</warningFeedback>";
  }

  static _head(name, block) {
    const character = block.characterId === "" ? "" : BmlFeedback.text("characterId", block.characterId);
    return "<" + name + BmlFeedback.text("xmlns", NAMESPACE) + character;
  }

  static text(key, value) {
    return " " + key + "=\"" + XmlTokens.escape(value) + "\"";
  }

  static _number(key, seconds) {
    return BmlFeedback.text(key, NumberText.format(BmlNetwork.milliseconds(seconds) / 1000.0));
  }
}
