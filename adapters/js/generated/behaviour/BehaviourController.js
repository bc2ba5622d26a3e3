// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
import * as checks from "../checks.js";
import { History } from "./History.js";
import { Parse } from "./Parse.js";
import { Controller } from "../control/Controller.js";
import { Status } from "../control/Status.js";
import { Vec3 } from "../math/Vec3.js";

/**
 * Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
 *
 * It does nothing until a line has a script, or it is given someone or something to attend to. Commands to `gaze`
 * and `gesture` win over it.
 */
export class BehaviourController extends Controller {
  /** Scales all of it. At 0 it only looks at its partner. */
  get amount() { return this._amount; }
  set amount(value) { this._amount = checks.within(checks.number(value), 0, 2, "amount"); }
  _amount = 1.0;

  /** The size of its nods on new information, and of the head's shifts between phrases. */
  get nods() { return this._nods; }
  set nods(value) { this._nods = checks.within(checks.number(value), 0, 2, "nods"); }
  _nods = 1.0;

  /** How far the brows rise on new information, questions and exclamations. */
  get brows() { return this._brows; }
  set brows(value) { this._brows = checks.within(checks.number(value), 0, 2, "brows"); }
  _brows = 1.0;

  /** How large the beats of its hands are; under 1, they are rarer too. */
  get beats() { return this._beats; }
  set beats(value) { this._beats = checks.within(checks.number(value), 0, 2, "beats"); }
  _beats = 1.0;

  /** How deeply it breathes in at pauses. */
  get breaths() { return this._breaths; }
  set breaths(value) { this._breaths = checks.within(checks.number(value), 0, 2, "breaths"); }
  _breaths = 1.0;

  /** Scales the share of time that it looks away from its partner. */
  get lookingAway() { return this._lookingAway; }
  set lookingAway(value) { this._lookingAway = checks.within(checks.number(value), 0, 2, "lookingAway"); }
  _lookingAway = 1.0;

  /** The size of its nods while it listens. */
  get listenerNods() { return this._listenerNods; }
  set listenerNods(value) { this._listenerNods = checks.within(checks.number(value), 0, 2, "listenerNods"); }
  _listenerNods = 1.0;

  /** How often it glances at points of interest while idle. */
  get glances() { return this._glances; }
  set glances(value) { this._glances = checks.within(checks.number(value), 0, 2, "glances"); }
  _glances = 1.0;

  /** The least time between two accents, which are the words that get a nod, the brows or a beat. */
  get accentGap() { return this._accentGap; }
  set accentGap(value) { this._accentGap = checks.within(checks.number(value), 0.4, 10, "accentGap"); }
  _accentGap = 0.9;

  /** The share of a long turn that it looks at its partner: 41% in people (Argyle). Presenters look more. */
  get speakingGaze() { return this._speakingGaze; }
  set speakingGaze(value) { this._speakingGaze = checks.within(checks.number(value), 0, 1, "speakingGaze"); }
  _speakingGaze = 0.41;

  /** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
  get listeningGaze() { return this._listeningGaze; }
  set listeningGaze(value) { this._listeningGaze = checks.within(checks.number(value), 0, 1, "listeningGaze"); }
  _listeningGaze = 0.75;

  /** The share of time that it looks at its partner while thinking. Tuned by eye. */
  get thinkingGaze() { return this._thinkingGaze; }
  set thinkingGaze(value) { this._thinkingGaze = checks.within(checks.number(value), 0, 1, "thinkingGaze"); }
  _thinkingGaze = 0.15;

  /** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
  get followSound() { return this._followSound; }
  set followSound(value) { this._followSound = checks.boolean(value); }
  _followSound = false;
  _history = new History();

  /** Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. */
  address(point) {
    checks.requireOk(this.tryAddress(checks.value(point, Vec3, "x", "y", "z")), "behaviour.address");
  }

  tryAddress(point) {
    if (!point.isPlace())
      return Status.OutOfRange;
    return Status.Ok;
  }

  /** Sets each word's novelty, and remembers the words as said. */
  _study(script) {
    const parse = new Parse(script);
    for (let i = 0; i < parse.tokens.length; i++) {
      const content = parse.content(i);
      const isNew = content > 0.0 && this._history.add(parse.tokens[i].stem);
      script.words[parse.places[i]].novelty = content * (parse.isRheme(i) ? 1.0 : 0.45) * (isNew ? 1.0 : 0.25);
    }
  }

  _tick(stage) {}

  _apply(stage, mixer) {}
}
