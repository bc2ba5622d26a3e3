// Generated from mien/behaviour/Moment.hx. Do not edit.
import { Ending } from "../markup/Ending.js";
import { Viseme } from "../speech/Viseme.js";

const UNKNOWN = 1000000000.0;

/** A silence must be this long to be a pause, and not the closure of a consonant. */
const SHORTEST_PAUSE = 0.15;

/** Where the character is in its line on this tick, whether that line is a script, timed phones or audio. */
export class Moment {
  isSpeaking = false;
  isScripted = false;

  /** Whether the line has just begun, resumed or jumped. */
  isFresh = false;

  /** Whether it is in a pause that speech will follow. */
  isPausing = false;

  /** The line's number, as speech counts them. */
  line = 0;

  /** The script's word that is sounding or comes next; or else its last. */
  word = 0;

  /** Seconds into the line; and where the pause starts and ends. */
  position = 0.0;
  pauseStart = 0.0;
  pauseEnd = 0.0;

  update(act, speech, time) {
    if (!speech.isSpeaking || speech.isPaused) {
      this.isSpeaking = false;
      this.isScripted = false;
      this.isPausing = false;
      return;
    }
    const hasScript = act.isPerforming && act._script.words.length > 0;
    const at = hasScript ? act.position : speech._heardAt(time);
    this.isFresh = !this.isSpeaking || hasScript !== this.isScripted || this.line !== speech._current()
      || Math.abs(at - this.position) > 0.25;
    this.isSpeaking = true;
    this.isScripted = hasScript;
    this.line = speech._current();
    this.position = at;
    if (this.isScripted)
      this._findWord(act);
    else if (speech._feed.isAudio)
      this._findSilence(speech);
    else
      this._findSound(speech);
  }

  /** Seconds until it stops speaking, which is far off while more may come. */
  remaining(speech) {
    return speech._feed.isOpen || speech._waiting.length > 0 ? UNKNOWN : speech._duration() - this.position;
  }

  /** Whether a filler sounds, or is about to. */
  isFilling(act) {
    return this.isScripted && act._script.words[this.word].isFiller
      && act._script.words[this.word].start < this.position + 0.2;
  }

  /** Whether it is in a silence that confidence put there. */
  isHesitating(act) {
    return this.isScripted && this.isPausing && act._script.words[this.word].isHesitation;
  }

  /** Whether it is in a long pause within a sentence, other than one that ends a filler. */
  isInterrupted(act) {
    if (!this.isPausing || this.pauseStart < 0.05 || this.pauseEnd - this.pauseStart < 0.3)
      return false;
    if (!this.isScripted)
      return true;
    return !act._script.words[this.word - 1].isFiller
      && act._script.words[this.word - 1].sentence === act._script.words[this.word].sentence;
  }

  /** The word that ends a question or an exclamation, if it sounds now or within `lead` seconds; or -1. */
  climax(act, lead) {
    let i = this.word;
    while (this.isScripted && i < act._script.words.length && i < this.word + 8
        && act._script.words[i].start < this.position + lead) {
      const ending = act._script.words[i].ending;
      if ((ending === Ending.Question || ending === Ending.Exclamation) && this.position < act._script.words[i].end)
        return i;
      i++;
    }
    return -1;
  }

  _findWord(act) {
    const last = act._script.words.length - 1;
    if (this.isFresh || this.word > last)
      this.word = 0;
    while (this.word < last && act._script.words[this.word].end <= this.position)
      this.word++;
    this._setPause(this.word > 0 ? act._script.words[this.word - 1].end : 0.0, act._script.words[this.word].start);
  }

  _findSound(speech) {
    let next = speech._track._firstEndingAfter(this.position);
    let before = next - 1;
    const count = speech._track._segments.length;
    while (next < count && speech._track._segments[next].sound.viseme === Viseme.Sil)
      next++;
    while (before >= 0 && speech._track._segments[before].sound.viseme === Viseme.Sil)
      before--;
    const start = before >= 0 ? speech._track._segments[before].end : 0.0;
    this._setPause(start, next < count ? speech._track._segments[next].start : start);
  }

  /** Live audio does not say when a pause will end, so each is taken to last a little longer. */
  _findSilence(speech) {
    if (this.isFresh || speech.isVoiced)
      this.pauseStart = this.position;
    this.pauseEnd = this.position + 0.4;
    this.isPausing = !speech.isVoiced && this.position < this.pauseStart + 1.0;
  }

  _setPause(start, end) {
    this.pauseStart = start;
    this.pauseEnd = end;
    this.isPausing = this.position < end && end - start >= SHORTEST_PAUSE;
  }
}
