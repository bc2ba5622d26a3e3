// Generated from mien/behaviour/Rewriter.hx. Do not edit.
import * as support from "../support.js";
import { History } from "./History.js";
import { Parse } from "./Parse.js";
import { WordClass } from "./WordClass.js";
import { Ending } from "../markup/Ending.js";
import { RandomStream } from "../math/RandomStream.js";

const NEVER = 1000000000.0;
const FILLERS = ["um,", "uh,", "um,", "er,"];

/**
 * What confidence, importance and urgency do to a script before a voice speaks it.
 *
 * Each word has a level of doubt at which it stumbles, drawn from the text and the seed alone. So less confidence
 * only ever adds stumbles to those that more would have.
 */
export class Rewriter {
  _draws = new RandomStream();
  _thresholds = [];

  rewrite(script, settings, seed) {
    const parse = new Parse(script);
    this._draws.restart(seed, "");
    for (const token2 of parse.tokens)
      this._draws.restart(support.toInt(this._draws.uniform() * 2000000000.0), token2.base);
    const said = new History();
    for (let i = 0; i < parse.tokens.length; i++) {
      const sentence = script.words[parse.places[i]].sentence;
      const opens = i === 0 || sentence !== script.words[parse.places[i - 1]].sentence;
      const isNewTerm = parse.isTerm(i) && said.add(parse.tokens[i].stem);
      const chance = opens ? settings._atStart : isNewTerm
        ? settings._beforeNewWords : Rewriter._chanceOf(parse, i, settings);
      const draw = this._draws.uniform();
      this._thresholds.push(chance > 0.0 ? draw / chance : NEVER);
    }

    const given = [];
    for (const word of script.words)
      given.push(word.copy());
    script.words.length = 0;
    let token = 0;
    for (const word of given) {
      Rewriter._colour(word, settings);
      if (!word.isFiller) {
        this._stumble(script, word, token, parse.isEnglish, settings);
        token++;
      }
      script.words.push(word.copy());
    }
  }

  static _chanceOf(parse, i, settings) {
    const subject = parse.classOf(i);
    switch (subject) {
      case WordClass.Noun: return settings._beforeNouns;
      case WordClass.Verb: return settings._beforeVerbs;
      case WordClass.Preposition: return settings._beforePrepositions;
      default: return 0.0;
    }
  }

  static _colour(word, settings) {
    const gravity = settings._importanceOf(word);
    const haste = settings._urgencyOf(word);
    word.rate *= (1.0 - settings._slowing * settings._doubtOf(word)) * (1.0 - 0.12 * gravity) * (1.0 + 0.25 * haste);
    word.pitch *= 1.0 - 0.04 * gravity + 0.08 * haste;
    word.volume *= 1.0 + 0.15 * Math.max(gravity, haste);
  }

  /** Puts a filler or a silence before `word`, which comes next in the script, if its doubt is great enough. */
  _stumble(script, word, token, mayFill, settings) {
    const kind = this._draws.uniform();
    const size = this._draws.between(0.75, 1.25);
    const doubt = settings._doubtOf(word);
    const patience = 1.0 - 0.5 * settings._urgencyOf(word);
    const count = script.words.length;
    const hasStumbled = word.isHesitation || (count > 0 && script.words[count - 1].isFiller);
    if (hasStumbled || this._thresholds[token] >= doubt * patience || !this._isFirstOfNeighbours(token))
      return;

    const slower = 1.0 - settings._stumbleSlowing * doubt;
    word.rate *= slower;
    if (count > 0 && script.words[count - 1].sentence === word.sentence)
      script.words[count - 1].rate *= slower;
    if (!mayFill || kind >= settings._fillerShare) {
      word.isHesitation = true;
      word.pause = Math.max(word.pause, settings._hesitation * size * patience * (0.6 + 0.4 * doubt));
      return;
    }
    script.words.push(Rewriter._fillerFor(word, FILLERS[support.toInt(3.999 * kind / settings._fillerShare)]));
    word.pause = 0.0;
  }

  /** Of two words in a row, only the one that needs less doubt may stumble. */
  _isFirstOfNeighbours(token) {
    return (token === 0 || this._thresholds[token] < this._thresholds[token - 1])
      && (token + 1 === this._thresholds.length || this._thresholds[token] <= this._thresholds[token + 1]);
  }

  /** It takes over the word's pause, and its way of speaking. */
  static _fillerFor(word, sound) {
    const filler = word.copy();
    filler.written = "";
    filler.spoken = sound;
    filler.ending = Ending.Comma;
    filler.emphasis = 0.0;
    filler.isFiller = true;
    return filler;
  }
}
