// Generated from mien/speech/Piece.hx. Do not edit.
import * as parts from "../parts.js";
import { Status } from "../control/Status.js";
import { Alphabet } from "./Alphabet.js";
import { Cue } from "./Cue.js";
import { PhoneMap } from "./PhoneMap.js";
import { Sound } from "./Sound.js";
import { SpeechSource } from "./SpeechSource.js";
import { Track } from "./Track.js";
import { Vowel } from "./Vowel.js";

/** Timings may outlast their sound by this many seconds and still be right. */
const ROUNDING = 0.05;

/** A line, or a part of one, turned from whatever it was given as into sounds. */
export class Piece {
  cues = [];

  /** The symbols that the map lacks, each once. */
  unknown = [];
  alphabet = Alphabet.Ipa;
  source = SpeechSource.Phones;

  /** Whether its phones went on after its sound. */
  isOverrun = false;
  wasUnordered = false;
  vowels = [];

  read(utterance, map) {
    this.wasUnordered = utterance.validate() === Status.OutOfOrder;
    if (this.wasUnordered)
      return this._readInOrder(utterance._sorted(), map);
    return this._readInOrder(utterance, map);
  }

  _readInOrder(utterance, map) {
    const valid = utterance.validate();
    if (valid !== Status.Ok)
      return valid;
    const status = this._interpret(utterance, map);
    if (utterance.audioSeconds > 0.0)
      this._fit(utterance.audioSeconds);
    return status;
  }

  _interpret(utterance, map) {
    if (utterance.alphabet !== Alphabet.Words && utterance.alphabet !== Alphabet.Characters) {
      const isVisemes = utterance.alphabet >= Alphabet.Oculus;
      this.source = isVisemes ? SpeechSource.Visemes : SpeechSource.Phones;
      return this._take(utterance, map);
    }
    const reading = new parts.loaded.Reading();
    const understood = reading.readTimed(utterance);
    return understood === Status.Ok ? this._takeReading(reading, utterance.alphabet, map) : understood;
  }

  readText(text, seconds, language, map) {
    const reading = new parts.loaded.Reading();
    const understood = reading.readText(text, seconds, language);
    return understood === Status.Ok ? this._takeReading(reading, Alphabet.Words, map) : understood;
  }

  /** Makes it end with its sound, on a mark that shows nothing. */
  _fit(seconds) {
    this.isOverrun = this.cues.length > 0 && this.cues[this.cues.length - 1].end > seconds + ROUNDING;
    const limit = this.isOverrun ? Math.max(0.0, seconds - Track.ONSET) : seconds;
    while (this.cues.length > 0 && this.cues[this.cues.length - 1].start >= limit)
      this.cues.pop();
    const end = this.cues.length;
    for (let i = 0; i < end; i++) {
      const cue = this.cues[i];
      this.cues[i] = new Cue(cue.sound, cue.start, Math.min(cue.end, limit), cue.index, cue.count);
    }
    this.cues.push(new Cue(Sound.NOTHING, seconds, seconds, 0, 1));
  }

  _takeReading(reading, given, map) {
    const status = this._take(reading.utterance, map);
    this.source = reading.isGuess ? SpeechSource.Guess : SpeechSource.Spelling;
    this.alphabet = given;
    return status;
  }

  _take(utterance, map) {
    const symbols = PhoneMap.symbolsOf(utterance);
    if (symbols.length > PhoneMap.MOST_SYMBOLS)
      return Status.WrongLength;
    this.alphabet = utterance.alphabet === Alphabet.Auto ? map.detect(symbols, utterance.language) : utterance.alphabet;
    const looks = [];
    const areStressed = [];
    const vowelWeights = [];
    for (const symbol of symbols) {
      const sounds = map.sounds(symbol, this.alphabet, utterance.language);
      if (sounds.length === 0) {
        this.unknown.push(symbol);
        sounds.push(Sound.NEUTRAL);
      }
      areStressed.push(Vowel.isMarked(symbol, this.alphabet));
      vowelWeights.push(Vowel.weightOf(symbol, sounds[0], this.alphabet));
      looks.push(sounds);
    }
    let isStressed = false;
    for (const phone of utterance.phones) {
      const kind = symbols.indexOf(phone.symbol);
      // A stress mark may stand on a consonant before its vowel.
      isStressed = isStressed || areStressed[kind];
      if (vowelWeights[kind] > 0.0) {
        const weight = isStressed ? Vowel.MARKED : vowelWeights[kind] * (phone.end - phone.start);
        this.vowels.push(new Vowel(0.5 * (phone.start + phone.end), weight));
        isStressed = false;
      }
      const sounds = looks[kind];
      for (let index = 0; index < sounds.length; index++)
        this.cues.push(new Cue(sounds[index], phone.start, phone.end, index, sounds.length));
    }
    return Status.Ok;
  }
}
