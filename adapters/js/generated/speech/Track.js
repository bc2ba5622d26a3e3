// Generated from mien/speech/Track.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Segment } from "./Segment.js";
import { Sound } from "./Sound.js";
import { Viseme } from "./Viseme.js";

/** Rounding begins at least this long before its vowel. */
const ROUNDING_ONSET = 0.15;

/** Rounding reaches no further back than this through tongue sounds. */
const ROUNDING_REACH = 0.25;

/** How strongly each viseme holds its own against its neighbours. Tuned by eye. */
const DOMINANCE = [0.5, 0.5, 0.6, 0.9, 0.65, 0.6, 1.3, 1.1, 0.65, 0.8, 1.0, 1.0, 1.0, 1.1, 1.2];

/**
 * A line as sounds in time, and the mouth at any moment of it.
 *
 * The mouth is the mean of nearby shapes weighted by their dominance (after Cohen and Massaro 1993), on the timing
 * of JALI (Edwards et al. 2016). A mean never reaches any one shape, so what must touch is reported apart.
 */
export class Track {
  /** A shape begins this many seconds before its sound, and fades for as long. */
  static ONSET = 0.12;

  /** When the last phone ends. */
  duration = 0.0;
  _segments = [];

  /** Where the last search ended. Starting there spares a crowd a cache miss for each halving. */
  _latest = 0;

  clear() {
    this._segments.length = 0;
    this.duration = 0.0;
  }

  /** Makes room for that many sounds, so that laying them later allocates nothing. */
  reserve(count) {
    const length = this._segments.length;
    while (this._segments.length < count)
      this._segments.push(new Segment(Sound.PAUSE, 0.0, 0.0, 0.0));
    while (this._segments.length > length)
      this._segments.pop();
  }

  /**
   * Appends some cues. A phone is cut short by the next, and its first sound takes half as long again as the
   * others.
   */
  lay(cues, first, limit) {
    let at = 0.0;
    for (let i = first; i < limit; i++) {
      const cue = cues[i];
      const next = i + cue.count - cue.index;
      const end = next < limit ? Math.min(cue.end, cues[next].start) : cue.end;
      const until = next === i + 1 ? end : cue.start + (end - cue.start) * (cue.index + 1.5) / (cue.count + 0.5);
      if (cue.sound.viseme !== Viseme.Sil || cue.sound.strength > 0.0 || cue.end > cue.start)
        this._append(cue.sound, cue.index === 0 ? cue.start : at, until);
      at = until;
      this.duration = end;
    }
  }

  /** Becomes what laying all the cues would make it, given that those before `changed` were laid already. */
  relay(cues, changed) {
    // The phone before may now be cut short, and a breath before that is part of its vowel.
    let first = changed;
    let isClear = false;
    while (!isClear) {
      first = first > 0 ? first - 1 : 0;
      while (first > 0 && cues[first - 1].start === cues[first].start)
        first--;
      while (this._segments.length > 0 && this._segments[this._segments.length - 1].start >= cues[first].start)
        this._segments.pop();
      isClear = first === 0 || cues[first - 1].sound.strength > 0.0;
    }
    this.lay(cues, first, cues.length);
  }

  _append(sound, heard, end) {
    // A vowel takes in the breaths before it.
    let start = heard;
    let last = this._segments.length - 1;
    while (last >= 0 && this._segments[last].sound.strength === 0.0 && sound.isVowel()
        && start - this._segments[last].end < 0.02) {
      start = this._segments[last].start;
      this._segments.pop();
      last--;
    }
    let lipsFree = start;
    while (last >= 0 && this._segments[last].sound.leavesLipsFree() && lipsFree - this._segments[last].end < 0.02) {
      lipsFree = Math.max(this._segments[last].start, start - ROUNDING_REACH);
      last = lipsFree > start - ROUNDING_REACH && this._segments.length - last < 8 ? last - 1 : -1;
    }
    this._segments.push(new Segment(sound, start, end, lipsFree));
  }

  /** Sets `mouth` to its state at `time`, at a cost that does not grow with the line. */
  sample(time, mouth) {
    mouth.clear();
    let total = 0.0;
    let covered = 0.0;
    for (let index = this._firstEndingAfter(time
        - 2.0 * 0.12 /* Track.ONSET */); index < this._segments.length; index++) {
      const segment = this._segments[index];
      if (segment.start >= time + ROUNDING_REACH + 0.12 /* Track.ONSET */)
        break;
      // Only rounding reaches further than the onset.
      const isFar = time <= segment.start - 0.12 /* Track.ONSET */ || time >= segment.end + 0.12 /* Track.ONSET */;
      if (isFar && segment.sound.viseme !== 13 /* Viseme.O */ && segment.sound.viseme !== 14 /* Viseme.U */)
        continue;
      const sound = segment.sound.strength > 0.0 ? segment.sound : Sound.NEUTRAL;
      const release = Math.max(Scalar.lerp(segment.start, segment.end, 0.75), segment.end - 0.04);
      const presence = Track._window(time, segment.start, release, 0.12 /* Track.ONSET */, 0.12 /* Track.ONSET */);
      const dominance = presence * presence * DOMINANCE[sound.viseme];
      mouth.shapes[sound.viseme] += dominance * sound.strength;
      total += dominance;
      covered += presence * presence;

      switch (sound.viseme) {
        case 1 /* Viseme.PP */: mouth.seal = Math.max(mouth.seal, sound.strength * this._contact(index, time)); break;
        case 2 /* Viseme.FF */: mouth.tuck = Math.max(mouth.tuck, sound.strength * this._contact(index, time)); break;
        case 6 /* Viseme.CH */: case 7 /* Viseme.SS */:
          mouth.clench = Math.max(mouth.clench, sound.strength * this._contact(index, time));
          break;
        case 13 /* Viseme.O */: case 14 /* Viseme.U */: {
          const full = Math.min(segment.lipsFree + 0.03, segment.start);
          const lead = Math.max(0.1, ROUNDING_ONSET - (segment.start - full));
          const rounding = sound.strength * Track._window(time, full, release, lead, 0.12 /* Track.ONSET */);
          mouth.rounding = Math.max(mouth.rounding, sound.viseme === 14 /* Viseme.U */ ? rounding : 0.6 * rounding);
          break;
        }
        default: break;
      }
    }

    // Whatever no sound covers is rest.
    const scale = 1.0 / (total + Math.max(0.0, 1.0 - covered));
    for (let viseme = 0; viseme < 15 /* Mouth.VISEME_COUNT */; viseme++)
      mouth.shapes[viseme] *= scale;
  }

  /** 1 through the whole of a sound, and for the shortest hold at least. It leaves each neighbour half its time. */
  _contact(index, time) {
    const segment = this._segments[index];
    const spare = 0.5 * Math.max(0.0, 0.044 /* Stage.SHORTEST_HOLD */ - (segment.end - segment.start));
    const before = index > 0 ? segment.start - this._segments[index - 1].start : 1.0;
    const after = index < this._segments.length - 1 ? this._segments[index + 1].end - segment.end : 1.0;
    const end = Math.max(segment.end + spare, 0.012 /* Mouth.SEAL_ATTACK */ + 0.044 /* Stage.SHORTEST_HOLD */);
    return Track._window(time, segment.start - spare, end, Scalar.clamp(0.5 * before, 0.01, 0.07),
      Scalar.clamp(0.5 * after, 0.01, 0.06));
  }

  static _window(time, start, end, rise, fall) {
    return time < start ? Scalar.smoothstep(time, start - rise, start) : 1.0 - Scalar.smoothstep(time, end, end + fall);
  }

  _firstEndingAfter(time) {
    const end = this._latest + 2;
    for (let index = this._latest; index < end; index++) {
      const isFirst = index < this._segments.length && (index === 0 || this._segments[index - 1].end <= time);
      if (isFirst && this._segments[index].end > time) {
        this._latest = index;
        return index;
      }
    }
    let low = 0;
    let high = this._segments.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this._segments[middle].end > time)
        high = middle;
      else
        low = middle + 1;
    }
    this._latest = low;
    return low;
  }
}
