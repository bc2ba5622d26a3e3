// Generated from mien/act/ActController.hx. Do not edit.
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Script } from "../markup/Script.js";

/** A word has begun. The value is its index in the script's words. */
const WORD = 0;

/** A tag has been reached. The value is its index in the script's marks. */
const MARK = 1;

/** Performs a line's script: it follows the speech, and fires each tag at its word. */
export class ActController extends Controller {
  /** True while a line that has a script plays. */
  isPerforming = false;

  /** Seconds into that line. */
  position = 0.0;

  /** The markup that `_prepare` left. */
  prepared = "";

  /** Counts the scripts that have begun to play. */
  _serial = 0;
  _scripts = [];
  _speechLine = 0;
  _nextWord = 0;

  /** Makes markup ready for a voice, and leaves it in `prepared`. */
  _prepare(text) {
    const given = new Script();
    const status = given.read(text);
    if (status === Status.Ok)
      this.prepared = given.write();
    return status;
  }

  /** Gives the line just given to `speech` its script. `words` are their times; with none, they are estimated. */
  _perform(speech, text, words) {
    const given = new Script();
    const status = given.read(text);
    if (status !== Status.Ok || !speech.isSpeaking)
      return status;
    const count = given.words.length;
    for (let i = 0; i < count; i++) {
      given.words[i].start = words.length === count ? words[i].start : speech._duration() * i / count;
      given.words[i].end = words.length === count ? words[i].end : speech._duration() * (i + 1) / count;
      given.words[i].stress = 0.7 * given.words[i].start + 0.3 * given.words[i].end;
    }
    this._scripts.length = 0;
    this._scripts.push(given);
    this._speechLine = speech._lines;
    this._nextWord = 0;
    this.isPerforming = false;
    this._serial++;
    return Status.Ok;
  }

  /** Speaks and performs markup with no voice, over `seconds`, or at a natural pace if that is 0. */
  _say(speech, text, seconds = 0.0, language = "") {
    if (!(seconds >= 0.0 && seconds <= 14400.0))
      return Status.OutOfRange;
    const status = speech.trySayText(text, seconds, language);
    return status === Status.Ok ? this._perform(speech, text, []) : status;
  }

  /** The playing line's script. Read it only while `isPerforming`. */
  get _script() {
    return this._scripts[0];
  }

  _direct(speech) {
    this.isPerforming = this._enabled && speech.isSpeaking && speech._current() === this._speechLine;
    if (!this.isPerforming)
      return;
    this.position = speech.position;
    while (this._nextWord < this._script.words.length
        && this._script.words[this._nextWord].start < this.position + Stage.TICK) {
      this._events.add(WORD, this._time, this._nextWord);
      this._nextWord++;
    }
  }

  _tick(stage) {}

  _apply(stage, mixer) {}
}
