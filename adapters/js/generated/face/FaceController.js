// Generated from mien/face/FaceController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Emotions } from "./Emotions.js";
import { Feelings } from "./Feelings.js";
import { Ingredient } from "./Ingredient.js";
import { Look } from "./Look.js";
import { MoodFace } from "./MoodFace.js";
import { Scalar } from "../math/Scalar.js";
import { Channel } from "../pose/Channel.js";
import { Pose } from "../pose/Pose.js";

/**
 * Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it.
 *
 * Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion controller's
 * twelve. A fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions, and `define`
 * adds more. Either takes the place of one of the twelve that has its name.
 */
export class FaceController extends Controller {
  static MOST_INGREDIENTS = 4096;

  _looks = [];
  _ingredients = [];
  _avatarsOwn = [];
  _mood = new MoodFace();

  /** After this time, no look is one of the twelve, which turn the head. */
  _feelingsEnd = Stage.LONG_AGO;

  /** Rises to a strength, holds it, and decays. Given again, it goes on from where it is. */
  express(name, strength = 1.0, rise = 0.3, sustain = 2.0, decay = 0.6) {
    checks.requireOk(this.tryExpress(checks.string(name), checks.number(strength), checks.number(rise),
      checks.number(sustain), checks.number(decay)), "face.express");
  }

  tryExpress(name, strength = 1.0, rise = 0.3, sustain = 2.0, decay = 0.6) {
    if (this._isTaped)
      return parts.loaded.Recorder.faceExpress(this, name, strength, rise, sustain, decay);
    if (!(strength >= 0.0 && strength <= 1.0))
      return Status.OutOfRange;
    if (!(rise >= 0.0 && rise <= 60.0))
      return Status.OutOfRange;
    if (!(sustain >= 0.0 && sustain <= 86400.0))
      return Status.OutOfRange;
    if (!(decay >= 0.0 && decay <= 60.0))
      return Status.OutOfRange;
    const handle = this._prepare(name);
    if (handle < 0)
      return Status.UnknownName;
    this._show(handle, strength, rise, sustain, decay);
    return Status.Ok;
  }

  /** Lets every expression decay now. */
  relax(seconds = 0.5) {
    checks.requireOk(this.tryRelax(checks.number(seconds)), "face.relax");
  }

  tryRelax(seconds = 0.5) {
    if (this._isTaped)
      return parts.loaded.Recorder.faceRelax(this, seconds);
    if (!(seconds >= 0.0 && seconds <= 60.0))
      return Status.OutOfRange;
    for (const look of this._looks)
      look.fade(this._time, seconds);
    return Status.Ok;
  }

  /** Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096. */
  define(name, channel, weight) {
    checks.requireOk(this.tryDefine(checks.string(name), checks.member(channel, Channel), checks.number(weight)),
      "face.define");
  }

  tryDefine(name, channel, weight) {
    if (this._isTaped)
      return parts.loaded.Recorder.faceDefine(this, name, channel, weight);
    if (channel < 0 || channel >= 67)
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    let place = 0;
    while (place < this._ingredients.length
        && (this._ingredients[place].expression !== name || this._ingredients[place].channel !== channel)) {
      place++;
    }
    if (place >= FaceController.MOST_INGREDIENTS)
      return Status.WrongLength;
    if (place < this._ingredients.length)
      this._ingredients[place] = new Ingredient(name, channel, weight);
    else
      this._ingredients.push(new Ingredient(name, channel, weight));
    if (Feelings.NAMES.includes(name))
      this._replaceFeelings();
    return Status.Ok;
  }

  /** Every name that `express` takes. */
  expressions() {
    const names = [];
    for (const name of Emotions.NAMES)
      names.push(name);
    for (const name of Feelings.NAMES)
      names.push(name);
    for (const name of this._avatarsOwn) {
      if (!names.includes(name))
        names.push(name);
    }
    for (const ingredient of this._ingredients) {
      if (!names.includes(ingredient.expression))
        names.push(ingredient.expression);
    }
    return names;
  }

  /** A handle for `_show`, which stays good, to the expression as it is now defined; or -1 if there is none. */
  _prepare(name) {
    if (!this.expressions().includes(name))
      return -1;
    let handle = 0;
    while (handle < this._looks.length && this._looks[handle].name !== name)
      handle++;
    if (handle === this._looks.length)
      this._looks.push(new Look());
    this._describe(name, this._looks[handle]);
    return handle;
  }

  _describe(name, look) {
    look.clear(name, this._isOwn(name) ? -1 : Feelings.NAMES.indexOf(name));
    if (Emotions.NAMES.includes(name))
      Emotions.describe(Emotions.NAMES.indexOf(name), look);
    look.take(this._ingredients);
  }

  /** As `express`, without allocating. One more than the face can show takes over from the one that ends first. */
  _show(handle, strength, rise, sustain, decay) {
    let others = 0;
    let soonest = 0;
    for (let i = 0; i < this._looks.length; i++) {
      if (i !== handle && this._time < this._looks[i].end) {
        if (others === 0 || this._looks[i].end < this._looks[soonest].end)
          soonest = i;
        others++;
      }
    }
    if (others >= Pose.MOST_EXPRESSIONS)
      this._looks[soonest].fade(this._time, 0.0);
    this._looks[handle].begin(this._time, strength, rise, sustain, decay);
    if (this._looks[handle].feeling >= 0)
      this._feelingsEnd = Math.max(this._feelingsEnd, this._looks[handle].end);
  }

  /** Whether the user or the avatar has given this name a face. */
  _isOwn(name) {
    for (const ingredient of this._ingredients) {
      if (ingredient.expression === name)
        return true;
    }
    return this._avatarsOwn.includes(name);
  }

  _replaceFeelings() {
    this._mood.forgetReplacements();
    for (const name of Feelings.NAMES) {
      if (this._isOwn(name))
        this._mood.replace(name, this._ingredients);
    }
  }

  _refit(stage) {
    this._avatarsOwn.length = 0;
    for (const name of stage.figure.expressions)
      this._avatarsOwn.push(name);
    this._replaceFeelings();
  }

  _tick(stage) {}

  _apply(stage, mixer) {
    for (const look of this._looks) {
      if (this._time < look.end)
        look.write(look.levelAt(this._time), mixer);
    }
    if (this._mood.isShowing) {
      mixer.beginLayer(this._weight * this._visibility(stage), this._mask & this._mood.mask);
      this._mood.write(stage.blend, mixer);
    }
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
