// Generated from mien/behaviour/ConfidenceController.hx. Do not edit.
import * as checks from "../checks.js";
import * as support from "../support.js";
import { Cues } from "./Cues.js";
import { Moment } from "./Moment.js";
import { Rewriter } from "./Rewriter.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Scalar } from "../math/Scalar.js";

/** Seconds for every cue to fade, after which it costs nothing. */
const SETTLING = 8.0;

/**
 * Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
 *
 * Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned by
 * eye.
 */
export class ConfidenceController extends Controller {
  /** How sure it is, where no tag says. At 1 nothing shows. */
  get level() { return this._level; }
  set level(value) { this._level = checks.within(checks.number(value), 0, 1, "level"); }
  _level = 1.0;

  /** How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact. */
  get importance() { return this._importance; }
  set importance(value) { this._importance = checks.within(checks.number(value), 0, 1, "importance"); }
  _importance = 0.0;

  /** How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures. */
  get urgency() { return this._urgency; }
  set urgency(value) { this._urgency = checks.within(checks.number(value), 0, 1, "urgency"); }
  _urgency = 0.0;

  /** The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence. */
  get atStart() { return this._atStart; }
  set atStart(value) { this._atStart = checks.within(checks.number(value), 0, 1, "atStart"); }
  _atStart = 0.9;

  /** The chance of a stumble before a preposition. */
  get beforePrepositions() { return this._beforePrepositions; }
  set beforePrepositions(value) { this._beforePrepositions = checks.within(checks.number(value), 0, 1,
    "beforePrepositions"); }
  _beforePrepositions = 0.3;

  /** The chance of a stumble before a verb. */
  get beforeVerbs() { return this._beforeVerbs; }
  set beforeVerbs(value) { this._beforeVerbs = checks.within(checks.number(value), 0, 1, "beforeVerbs"); }
  _beforeVerbs = 0.25;

  /** The chance of a stumble before a noun. */
  get beforeNouns() { return this._beforeNouns; }
  set beforeNouns(value) { this._beforeNouns = checks.within(checks.number(value), 0, 1, "beforeNouns"); }
  _beforeNouns = 0.2;

  /** The chance of a stumble before a name or a long noun, the first time that a text has it. */
  get beforeNewWords() { return this._beforeNewWords; }
  set beforeNewWords(value) { this._beforeNewWords = checks.within(checks.number(value), 0, 1, "beforeNewWords"); }
  _beforeNewWords = 0.6;

  /** The share of stumbles that are fillers, such as "um". The rest are silent. */
  get fillerShare() { return this._fillerShare; }
  set fillerShare(value) { this._fillerShare = checks.within(checks.number(value), 0, 1, "fillerShare"); }
  _fillerShare = 0.55;

  /** The mean length of a silent hesitation. */
  get hesitation() { return this._hesitation; }
  set hesitation(value) { this._hesitation = checks.within(checks.number(value), 0, 3, "hesitation"); }
  _hesitation = 0.8;

  /** The share of its speed that all speech loses. */
  get slowing() { return this._slowing; }
  set slowing(value) { this._slowing = checks.within(checks.number(value), 0, 0.5, "slowing"); }
  _slowing = 0.15;

  /** The share that the words on either side of a stumble lose as well. */
  get stumbleSlowing() { return this._stumbleSlowing; }
  set stumbleSlowing(value) { this._stumbleSlowing = checks.within(checks.number(value), 0, 0.5, "stumbleSlowing"); }
  _stumbleSlowing = 0.15;

  /** How far the head drops. */
  get headDrop() { return this._headDrop; }
  set headDrop(value) { this._headDrop = checks.within(checks.number(value), 0, 25, "headDrop"); }
  _headDrop = 10.0;

  /** How far the head tilts in a silent hesitation. */
  get headTilt() { return this._headTilt; }
  set headTilt(value) { this._headTilt = checks.within(checks.number(value), 0, 20, "headTilt"); }
  _headTilt = 9.0;

  /** The share of their size that automatic nods and beats lose. */
  get nodShrink() { return this._nodShrink; }
  set nodShrink(value) { this._nodShrink = checks.within(checks.number(value), 0, 1, "nodShrink"); }
  _nodShrink = 0.6;

  /** How many times as often it blinks in a silent hesitation. At other times the change is half as great. */
  get blinkRate() { return this._blinkRate; }
  set blinkRate(value) { this._blinkRate = checks.within(checks.number(value), 0.25, 5, "blinkRate"); }
  _blinkRate = 2.6;

  /** How many times as long those blinks last. */
  get blinkLength() { return this._blinkLength; }
  set blinkLength(value) { this._blinkLength = checks.within(checks.number(value), 0.5, 3, "blinkLength"); }
  _blinkLength = 1.8;

  /** How deeply it frowns during a filler. */
  get frown() { return this._frown; }
  set frown(value) { this._frown = checks.within(checks.number(value), 0, 1, "frown"); }
  _frown = 0.7;

  /** How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s. */
  get cheekPuff() { return this._cheekPuff; }
  set cheekPuff(value) { this._cheekPuff = checks.within(checks.number(value), 0, 1, "cheekPuff"); }
  _cheekPuff = 0.7;

  /** The strength of its anxious look, a blend of fear and anger. */
  get anxiety() { return this._anxiety; }
  set anxiety(value) { this._anxiety = checks.within(checks.number(value), 0, 1, "anxiety"); }
  _anxiety = 0.6;

  /** How much of its time in eye contact it loses, as a share. */
  get gazeAvoidance() { return this._gazeAvoidance; }
  set gazeAvoidance(value) { this._gazeAvoidance = checks.within(checks.number(value), 0, 1, "gazeAvoidance"); }
  _gazeAvoidance = 0.4;

  /** One less the confidence; the importance; and the urgency: those of the word that it is at, or the settings'. */
  _doubt = 0.0;
  _gravity = 0.0;
  _haste = 0.0;
  _moment = new Moment();
  _cues = new Cues();

  /** When it last had anything to show. */
  _busy = Stage.LONG_AGO;

  /** Gives a script its stumbles and its ways of speaking: the same for the same text, seed and settings. */
  _rewrite(script) {
    let isColoured = false;
    for (const word of script.words)
      isColoured = isColoured || this._doubtOf(word) + this._importanceOf(word) + this._urgencyOf(word) > 0.0;
    if (isColoured) {
      // Wandering draws nothing, so it tells the seed and leaves the stream as it is.
      const rewriter = new Rewriter();
      rewriter.rewrite(script, this, support.toInt(1000000000.0 * this._random.wander(0, 0.0)));
    }
  }

  _doubtOf(word) {
    return !this._enabled ? 0.0 : 1.0 - (word.confidence < 0.0 ? this._level : word.confidence);
  }

  _importanceOf(word) {
    return !this._enabled ? 0.0 : word.importance < 0.0 ? this._importance : word.importance;
  }

  _urgencyOf(word) {
    return !this._enabled ? 0.0 : word.urgency < 0.0 ? this._urgency : word.urgency;
  }

  _direct(stage, act, speech) {
    if (this._level === 1.0 && this._importance + this._urgency === 0.0 && !act.isPerforming
        && this._time > this._busy + SETTLING) {
      return;
    }
    this._moment.update(act, speech, this._time);
    if (this._moment.isScripted) {
      this._doubt = this._doubtOf(act._script.words[this._moment.word]);
      this._gravity = this._importanceOf(act._script.words[this._moment.word]);
      this._haste = this._urgencyOf(act._script.words[this._moment.word]);
    } else {
      this._doubt = this._enabled ? 1.0 - this._level : 0.0;
      this._gravity = this._enabled ? this._importance : 0.0;
      this._haste = this._enabled ? this._urgency : 0.0;
    }
    if (this._doubt + this._gravity + this._haste > 0.0)
      this._busy = this._time;
    if (this._time > this._busy + SETTLING)
      return;

    // A recording cannot be given stumbles, so the pauses within it stand for both kinds.
    const isOwnPause = this._moment.isInterrupted(act);
    const isPlanned = this._moment.isHesitating(act);
    const isSilent = isPlanned || isOwnPause;
    const knit = this._moment.isFilling(act) ? 1.0 : isOwnPause && !isPlanned ? 0.6 : 0.0;
    this._cues.hold(this._doubt, this._gravity, this._haste);
    this._cues.stumble(knit * this._frown * this._doubt, isSilent ? this._headTilt * this._doubt : 0.0, this._random);
    this._cues.puff(isSilent ? this._moment.pauseEnd - this._moment.position : 0.0, this._cheekPuff * this._doubt,
      this._time);

    const unease = this._weight * this._doubt * (isSilent ? 1.0 : 0.5);
    stage.manner.blinkRate *= Scalar.lerp(1.0, this._blinkRate, unease) * (1.0 - 0.3 * this._weight * this._gravity);
    stage.manner.blinkLength *= Scalar.lerp(1.0, this._blinkLength, unease);
    stage.manner.breathRate *= 1.0 + 0.5 * this._weight * this._haste;
    stage.manner.energy *= 1.0 + 0.3 * this._weight * this._cues.haste.value;
  }

  _tick(stage) {}

  _apply(stage, mixer) {
    if (stage.tickStart <= this._busy + SETTLING)
      this._cues.apply(mixer, stage.blend, this._headDrop, this._anxiety);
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
