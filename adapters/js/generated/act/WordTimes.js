// Generated from mien/act/WordTimes.hx. Do not edit.
import * as parts from "../parts.js";
import { Ending } from "../markup/Ending.js";
import { Writing } from "../markup/Writing.js";
import { Alphabet } from "../speech/Alphabet.js";
import { Utterance } from "../speech/Utterance.js";

/** The seconds of a letter at an ordinary pace, and of what a word takes besides. */
const LETTER = 0.055;
const WORD = 0.07;

/** With no vowels to go by, the stress falls this far through a word, and no later than the second figure. */
const STRESS_SHARE = 0.4;
const LATEST_STRESS = 0.2;

/** Gives a Script's words their times where no one has measured them, and their stresses. */
export class WordTimes {
  /** Each word's seconds, from its spelling. A digit or an ideograph counts as four letters. */
  static guess(script, first, end) {
    const lengths = [];
    for (let i = first; i < end; i++) {
      let seconds = WORD;
      for (const code of Writing.letters(script.words[i].spoken))
        seconds += code <= 0x39 /* 9 */ || code >= 0x2E80 ? 4.0 * LETTER : LETTER;
      lengths.push(seconds);
    }
    return lengths;
  }

  /** The seconds from the start of the first word to the end of the last, at their own pace. */
  static _naturalSeconds(script, first, lengths) {
    let seconds = 0.0;
    for (let i = 0; i < lengths.length; i++)
      seconds += lengths[i] / script.words[first + i].rate + (i === 0 ? 0.0 : WordTimes._gapBefore(script, first + i));
    return seconds;
  }

  /** Lays words of those lengths, from `first` on, between two times. */
  static spread(script, first, lengths, from, to) {
    let pauses = 0.0;
    for (let i = 1; i < lengths.length; i++)
      pauses += script.words[first + i].pause;
    // A pause that was asked for keeps its length, unless the words would have almost no time.
    const natural = Math.max(WordTimes._naturalSeconds(script, first, lengths), 0.001);
    const isTight = to - from < pauses + 0.3 * (natural - pauses) || natural - pauses < 0.001;
    const pace = isTight ? (to - from) / natural : (to - from - pauses) / (natural - pauses);
    let at = from;
    for (let i = 0; i < lengths.length; i++) {
      const kept = isTight ? 0.0 : script.words[first + i].pause;
      at += i === 0 ? 0.0 : kept + pace * (WordTimes._gapBefore(script, first + i) - kept);
      script.words[first + i].start = Math.min(at, to);
      at += pace * lengths[i] / script.words[first + i].rate;
      script.words[first + i].end = Math.min(at, to);
    }
  }

  /** Lays the words over the sounds of the line that was given last; at a natural pace, if more may come. */
  static estimate(script, speech) {
    const lengths = WordTimes.guess(script, 0, script.words.length);
    const isPlaying = speech._current() === speech._lines;
    const start = speech._outline.start;
    let end = speech._outline.end === 0.0 && isPlaying ? speech._duration() : speech._outline.end;
    if (end === 0.0 || (isPlaying && speech._feed.isOpen))
      end = Math.max(end, start + WordTimes._naturalSeconds(script, 0, lengths));
    WordTimes.spread(script, 0, lengths, start, end);
  }

  /** Times the words by the spelling rules, over `seconds` or at a natural pace, and gives them as a line. */
  static mouth(script, seconds, language) {
    const reading = new parts.loaded.Reading();
    const said = [];
    for (const word of script.words)
      said.push(word.spoken);
    const lengths = reading.measure(said, language);
    const before = said.length > 0 ? script.words[0].pause : 0.0;
    const whole = seconds > 0.0 ? seconds : before + WordTimes._naturalSeconds(script, 0, lengths) + script.pause;
    const kept = seconds > 0.0 && before + script.pause > 0.0
      ? Math.min(1.0, 0.8 * whole / (before + script.pause)) : 1.0;
    WordTimes.spread(script, 0, lengths, kept * before, Math.max(kept * before, whole - kept * script.pause));

    const utterance = new Utterance();
    utterance.alphabet = Alphabet.Words;
    utterance.language = reading.utterance.language;
    utterance.audioSeconds = whole;
    for (const word of script.words)
      utterance.add(word.spoken, word.start, word.end);
    return utterance;
  }

  /** The stress is the vowel that is marked so, or else the longest and fullest. */
  static findStresses(script, outline) {
    let next = 0;
    for (const word of script.words) {
      word.stress = WordTimes._byRule(word);
      let best = 0.0;
      while (next < outline.vowels.length && outline.vowels[next].time < word.end) {
        const vowel = outline.vowels[next];
        // A last vowel is long without being stressed, so a later one must clearly outweigh an earlier.
        if (vowel.time >= word.start && vowel.weight > 1.3 * best) {
          best = vowel.weight;
          word.stress = vowel.time;
        }
        next++;
      }
    }
  }

  static _byRule(word) {
    return word.start + Math.min(STRESS_SHARE * (word.end - word.start), LATEST_STRESS);
  }

  /** A pause that is asked for takes the place of the punctuation's. */
  static _gapBefore(script, index) {
    const ending = script.words[index - 1].ending;
    if (script.words[index].pause > 0.0)
      return script.words[index].pause;
    return ending === Ending.None ? 0.0 : ending === Ending.Comma ? 0.18 : 0.35;
  }
}
