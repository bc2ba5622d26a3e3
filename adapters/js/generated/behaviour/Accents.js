// Generated from mien/behaviour/Accents.hx. Do not edit.
import { Stress } from "./Stress.js";
import { Stresses } from "./Stresses.js";
import { Stage } from "../control/Stage.js";

/** How many seconds ahead it chooses. */
const NOTICE = 0.6;

/** After this many seconds with no accent, a lesser word will do. */
const LULL = 2.2;

/** Chooses the few stressed syllables that get an accent, early enough for a hand to get there. */
export class Accents {
  stresses = new Stresses();

  /** The latest choice. */
  chosen = new Stress(0.0, 0.0, 0.0);

  /** The character's time at which that sounds. */
  _chosenTime = Stage.LONG_AGO;

  /** The next stress to judge; or, for audio, how many seconds have been searched. */
  _next = 0;
  _searched = 0.0;

  /** Judges the line anew from where it is. */
  rewind() {
    this._next = 0;
    this._searched = 0.0;
  }

  /** Returns whether it has made a new choice, at least `gap` seconds after the last unless that is an emphasis. */
  choose(moment, act, speech, time, gap) {
    if (!this.stresses.areTimed(moment, speech))
      return this._listen(moment, speech, time, gap);
    const count = this.stresses.count(moment, act, speech);
    while (this._next < count) {
      const stress = this.stresses.at(this._next, moment, act, speech);
      const wait = stress.time - moment.position;
      if (wait > NOTICE)
        return false;
      this._next++;
      const rest = time + wait - this._chosenTime;
      const isDue = rest >= gap && stress.weight >= (Math.min(rest, stress.time) > gap + LULL ? 0.3 : 0.5);
      const isAsked = stress.weight > Stress.HEAVIEST && rest > 0.25;
      if (wait > -0.05 && (isAsked || (isDue && !this._isOutweighed(stress, gap, moment, act, speech)))) {
        this.chosen = stress;
        this._chosenTime = time + wait;
        return true;
      }
    }
    return false;
  }

  /** Whether taking this one would shut out a better one that follows. */
  _isOutweighed(stress, gap, moment, act, speech) {
    const count = this.stresses.count(moment, act, speech);
    for (let i = this._next; i < (this._next + 16 < count ? this._next + 16 : count); i++) {
      const later = this.stresses.at(i, moment, act, speech);
      if (later.time < stress.time + gap && later.weight > stress.weight + 0.1)
        return true;
    }
    return false;
  }

  /** Audio that waits to be played is searched ahead. A microphone's stresses are known only as they pass. */
  _listen(moment, speech, time, gap) {
    const horizon = Math.min(moment.position + NOTICE, speech._duration());
    this._searched = Math.max(this._searched, Math.min(moment.position, horizon) - 0.1);
    while (this._searched < horizon) {
      const from = this._searched;
      this._searched = Math.min(from + 0.02, horizon);
      const sounds = time + this._searched - moment.position;
      if (sounds - this._chosenTime >= gap && speech._feed.hearing.hasStress(from, this._searched)) {
        this.chosen = new Stress(this._searched, this._searched + 0.2, 0.85);
        this._chosenTime = sounds;
        return true;
      }
    }
    return false;
  }
}
