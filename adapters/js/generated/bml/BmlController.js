// Generated from mien/bml/BmlController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlDocument } from "./BmlDocument.js";
import { BmlFeedback } from "./BmlFeedback.js";
import { BmlKind } from "./BmlKind.js";
import { BmlOutline } from "./BmlOutline.js";
import { BmlPlan } from "./BmlPlan.js";
import { BmlPlayer } from "./BmlPlayer.js";
import { BmlReader } from "./BmlReader.js";
import { BmlSpeech } from "./BmlSpeech.js";
import { BmlVoice } from "./BmlVoice.js";
import { BmlWalks } from "./BmlWalks.js";
import { BmlWarning } from "./BmlWarning.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Scalar } from "../math/Scalar.js";
import { Alphabet } from "../speech/Alphabet.js";
import { Phone } from "../speech/Phone.js";

const MOST_VOICES = 1024;

/**
 * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
 * feedback.
 *
 * Bad BML is not refused, but answered with a warning, as planners expect. An event's value counts the blocks from
 * 1, and `collect` gives the XML of each. Switched off, it keeps time and begins nothing.
 */
export class BmlController extends Controller {
  /** The text of each speech in the BML last given to `read`. */
  speeches = [];

  /** The messages that `collect` took, each as the standard's XML. */
  feedback = [];
  _plan = new BmlPlan();
  _player = new BmlPlayer();
  _voices = [];
  _voiceCount = 0;

  /** Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
  _realize(stage, act, manners, speech, face, gaze, gesture, point, walk, clips, text) {
    const document = new BmlDocument();
    document.read(text);
    this._plan.feedback.problem = "";
    this._player.postures.open();
    if (document.problem !== "") {
      const unread = this._plan.open("", "");
      this._plan.feedback.warn(unread, "", new BmlWarning(BmlWarning.PARSING, document.problem));
    }
    const spoken = BmlSpeech.all(document);
    for (const index of document.blocks) {
      const outline = new BmlOutline();
      outline.read(document, index);
      const element = document.elements[index];
      const block = this._plan.open(element.value("id", "bml"), element.value("characterId", ""));
      if (!this._plan.admit(block, outline, this._time))
        continue;
      if (outline.replaces)
        this._player.interrupt(this._plan, this._time, speech, gaze, gesture, point, walk, clips);
      block.start = outline.appends ? Math.max(this._plan.end, stage.tickEnd) : stage.tickEnd;
      for (let i = 0; i < outline.behaviours.length; i++) {
        const behaviour = new BmlBehaviour();
        behaviour.id = outline.ids[i];
        behaviour.element = outline.behaviours[i];
        behaviour.isRequired = outline.required.includes(behaviour.element);
        BmlReader.classify(behaviour, document, stage, act, manners);
        if (behaviour.kind === BmlKind.Locomotion)
          this._plan.placeWalk(behaviour, block, stage);
        if (behaviour.kind === BmlKind.Speech)
          this._readSpeech(behaviour, document, spoken.indexOf(behaviour.element), speech);
        else
          BmlReader.read(behaviour, document, stage, face, gesture, point, walk, clips);
        block.behaviours.push(behaviour);
      }
      if (!this._plan.schedule(block, document, outline))
        continue;
      for (const behaviour of block.behaviours) {
        if (behaviour.kind === BmlKind.Locomotion && !behaviour.hasFailed)
          BmlWalks.fitPace(behaviour, stage, walk);
      }
      this._plan.add(block);
    }
    this._voices.length = 0;
    this._plan.feedback.tell(this._events, this._time, BmlFeedback.AT_ONCE);
    return Status.Ok;
  }

  /** Leaves the text of each speech in `speeches`, for a voice to speak; or else says why not, in `problem`. */
  read(text) {
    checks.requireOk(this.tryRead(checks.string(text)), "bml.read");
  }

  tryRead(text) {
    if (this._isTaped)
      return parts.loaded.Recorder.bmlRead(this, text);
    const document = new BmlDocument();
    document.read(text);
    this._plan.feedback.problem = document.problem;
    const items = [];
    for (const index of BmlSpeech.all(document))
      items.push(BmlSpeech.textAt(document, index));
    this.speeches = items;
    return Status.Ok;
  }

  /**
   * Gives the next `_realize` a timed line for the speech at `index` of `speeches`: its phones, its words, or both,
   * as rows of a symbol, a start and an end. `seconds` is the length of its sound, if that is known.
   */
  voice(index, phones, words, alphabet = Alphabet.Auto, language = "", seconds = 0.0) {
    checks.requireOk(this.tryVoice(checks.integer(index),
      Array.from(phones, (item) => checks.value(item, Phone, "symbol", "start", "end")),
      Array.from(words, (item) => checks.value(item, Phone, "symbol", "start", "end")),
      checks.member(alphabet, Alphabet), checks.string(language), checks.number(seconds)), "bml.voice");
  }

  tryVoice(index, phones, words, alphabet = Alphabet.Auto, language = "", seconds = 0.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.bmlVoice(this, index, phones, words, alphabet, language, seconds);
    if (!(index >= 0 && index <= 100000))
      return Status.OutOfRange;
    if (alphabet < 0 || alphabet >= 14)
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 14400.0))
      return Status.OutOfRange;
    const given = new BmlVoice();
    const status = given.take(phones, words, alphabet, language, seconds);
    if (status !== Status.Ok)
      return status;
    if (this._voices.length === MOST_VOICES)
      return Status.WrongLength;
    this._voiceCount++;
    given.index = index;
    given.number = this._voiceCount;
    this._voices.push(given);
    return Status.Ok;
  }

  /** Moves the feedback that has come since the last call to `feedback`. It keeps the latest 4,096 or more. */
  collect() {
    checks.requireOk(this.tryCollect(), "bml.collect");
  }

  tryCollect() {
    if (this._isTaped)
      return parts.loaded.Recorder.bmlCollect(this);
    this.feedback = this._plan.feedback.collect();
    return Status.Ok;
  }

  _makeRoom() {
    this._events.open();
  }

  /** Whether a block is playing or waiting. */
  get isRealizing() {
    return this._time < this._plan.end;
  }

  /** The first warning about the latest BML that it was given, with its line and column; or "". */
  get problem() {
    return this._plan.feedback.problem;
  }

  _readSpeech(behaviour, document, index, speech) {
    let latest = this._voices.length - 1;
    while (latest >= 0 && this._voices[latest].index !== index)
      latest--;
    if (latest >= 0)
      BmlSpeech.read(behaviour, document, this._voices[latest], speech);
    else
      BmlSpeech.read(behaviour, document, new BmlVoice(), speech);
  }

  _direct(stage, act, manners, speech, gaze, gesture, point, walk, clips) {
    if (this._player.isHeadTurned)
      this._player.restoreHead(stage);
    if (this._time <= this._plan.gone + Stage.TICK)
      this._player.play(this._plan, this._enabled, this._events, stage, act, manners, speech, gaze, gesture, point,
        walk, clips);
  }

  _tick(stage) {
    if (this._time <= this._plan.gone)
      this._player.turnHead(this._plan, stage, this._weight * this._faded);
  }

  _apply(stage, mixer) {
    if (this._time <= this._plan.gone)
      BmlPlayer.show(this._plan, this._time, mixer);
  }

  /** A copy of Controller's, for speed. */
  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  /** A copy of Controller's, for speed. */
  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }

  /** A copy of Controller's, for speed. */
  _visibility(stage) {
    return this._presence(stage);
  }

  /** A copy of Controller's, for speed. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
