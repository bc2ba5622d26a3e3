// Generated from mien/behaviour/Parse.hx. Do not edit.
import * as support from "../support.js";
import { Tagger } from "./Tagger.js";
import { Token } from "./Token.js";
import { WordClass } from "./WordClass.js";
import { Ending } from "../markup/Ending.js";

/** The grammar of a script's words, fillers apart: their classes, and each clause's theme and rheme. */
export class Parse {
  tokens = [];

  /** Each token's index in the script's words. */
  places = [];
  isEnglish = true;
  _tagger = new Tagger();
  _rhemes = [];

  constructor(script) {
    let sentence = -1;
    for (let i = 0; i < script.words.length; i++) {
      const word = script.words[i];
      if (!word.isFiller) {
        this.tokens.push(new Token(word.written, word.sentence !== sentence, word.ending !== Ending.None));
        this.places.push(i);
        sentence = word.sentence;
      }
    }
    this._tagger.tag(this.tokens);
    this.isEnglish = this._tagger.isEnglish(this.tokens);
    let first = 0;
    for (let i = 0; i < this.tokens.length; i++) {
      if (this.tokens[i].isLast || i + 1 === this.tokens.length) {
        const start = this.isEnglish ? this._rhemeStart(first, i + 1) : first + support.toInt((i + 1 - first) / 3.0);
        for (let k = first; k < i + 1; k++)
          this._rhemes.push(k >= start);
        first = i + 1;
      }
    }
  }

  /** In any other language, long words count as nouns and short ones as particles. */
  classOf(i) {
    if (this.isEnglish)
      return this._tagger.classes[i];
    return this.tokens[i].isLong || this.tokens[i].isNumber || this.tokens[i].isLast
      ? WordClass.Noun : WordClass.Particle;
  }

  /** Whether it is in the part of its clause that says something of the topic. */
  isRheme(i) {
    return this._rhemes[i];
  }

  /** Whether it may be a term of the subject at hand: a name, or a long noun that is not an everyday one. */
  isTerm(i) {
    return this.classOf(i) === WordClass.Noun && this._tagger.isRare[i]
      && (this.tokens[i].isName || this.tokens[i].length > 6);
  }

  /** How much a word of its class can tell, from 0 to 1. */
  content(i) {
    const subject = this.classOf(i);
    switch (subject) {
      case WordClass.Verb: case WordClass.Adjective: return 0.8;
      case WordClass.Adverb: case WordClass.Interjection: return this.tokens[i].isLast ? 0.7 : 0.0;
      case WordClass.Noun: case WordClass.Numeral: return this.tokens[i].length > 0 ? 1.0 : 0.0;
      default: return 0.0;
    }
  }

  /** The theme ends with the clause's head verb (ENGAGE), unless that would leave the rheme nothing. */
  _rhemeStart(first, limit) {
    let head = first - 1;
    for (let i = first; i < limit; i++) {
      const wordClass = this._tagger.classes[i];
      const isCopula = wordClass === WordClass.Pronoun && this.tokens[i].clitic !== "";
      if (wordClass === WordClass.Verb || wordClass === WordClass.Auxiliary || isCopula)
        head = i;
      if (wordClass === WordClass.Verb || (head >= first && this.content(i) > 0.0))
        break;
    }
    for (let i = head + 1; i < limit; i++) {
      if (this.content(i) > 0.0)
        return head + 1;
    }
    return head;
  }
}
