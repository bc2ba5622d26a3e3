// Generated from mien/behaviour/Tagger.hx. Do not edit.
import { WordClass } from "./WordClass.js";
import { WordLists } from "./WordLists.js";
import { Words } from "../rig/Words.js";

/** Gives English words their classes: from short lists, then from their endings, then from their neighbours. */
export class Tagger {
  classes = [];

  /** Whether each word is in none of the lists. */
  isRare = [];
  _known = [];
  _knownClasses = [];
  _verbs = Words.split(WordLists.VERBS);
  _either = Words.split(WordLists.EITHER);
  _subjects = Words.split(WordLists.SUBJECTS);
  _possessives = Words.split(WordLists.POSSESSIVES);
  _copulas = Words.split("am is are was were be been being 'm 're 's");
  _perfects = Words.split("have has had having 've");
  _adjectiveEndings = Words.split("ful ous ive able ible less ical ial ual nal ral tal ic ish iest");

  constructor() {
    this._learn(WordLists.PREPOSITIONS, WordClass.Preposition);
    this._learn(WordLists.AUXILIARIES, WordClass.Auxiliary);
    this._learn(WordLists.DETERMINERS, WordClass.Determiner);
    this._learn(WordLists.SUBJECTS + " " + WordLists.POSSESSIVES + " " + WordLists.PRONOUNS, WordClass.Pronoun);
    this._learn(WordLists.CONJUNCTIONS, WordClass.Conjunction);
    this._learn("not", WordClass.Particle);
    this._learn(WordLists.INTERJECTIONS, WordClass.Interjection);
    this._learn(WordLists.NUMERALS, WordClass.Numeral);
    this._learn(WordLists.ADVERBS, WordClass.Adverb);
    this._learn(WordLists.ADJECTIVES, WordClass.Adjective);
    this._learn(WordLists.NOUNS, WordClass.Noun);
  }

  /** Fills `classes` and `isRare`, with one entry for each token. */
  tag(tokens) {
    for (const token of tokens) {
      const isListed = this._known.includes(token.base) || Tagger._isFormOf(token, this._verbs)
        || Tagger._isFormOf(token, this._either);
      this.isRare.push(!isListed);
      this.classes.push(this._alone(token));
    }
    for (let i = 0; i < tokens.length; i++) {
      const settled = this._among(tokens, i);
      this.classes[i] = settled;
    }
  }

  /** Whether enough of the tokens that it has tagged are English. A few words that tell nothing are. */
  isEnglish(tokens) {
    const foreign = Words.split(WordLists.FOREIGN);
    let score = 0.8;
    for (let i = 0; i < tokens.length; i++) {
      if (!tokens[i].isAscii || foreign.includes(tokens[i].base))
        score -= 1.0;
      else if (!this.isRare[i] && tokens[i].length > 1)
        score += tokens[i].length > 2 ? 1.0 : 0.5;
      else if (this.classes[i] !== WordClass.Numeral)
        score -= 0.15;
    }
    return score >= 0.0;
  }

  _learn(words, wordClass) {
    for (const word of Words.split(words)) {
      this._known.push(word);
      this._knownClasses.push(wordClass);
    }
  }

  static _isFormOf(token, words) {
    return words.includes(token.base)
      || (token.isInflected && (words.includes(token.stem) || words.includes(token.stem + "e")));
  }

  /** The likeliest class of a word by itself. */
  _alone(token) {
    const index = this._known.indexOf(token.base);
    if (index >= 0)
      return this._knownClasses[index];
    if (token.isNumber)
      return WordClass.Numeral;
    if (Tagger._isFormOf(token, this._verbs))
      return WordClass.Verb;
    if (token.isName)
      return WordClass.Noun;
    if (token.endsWith("ly"))
      return WordClass.Adverb;
    if (token.endsWith("ed") || token.endsWith("ing") || token.endsWith("ize") || token.endsWith("ify"))
      return WordClass.Verb;
    for (const ending of this._adjectiveEndings) {
      if (token.endsWith(ending) && !this._either.includes(token.base))
        return WordClass.Adjective;
    }
    return WordClass.Noun;
  }

  /** The class of a word, given those settled before it and the likeliest of those after. */
  _among(tokens, i) {
    const token = tokens[i];
    const own = this.classes[i];
    const next = token.isLast || i + 1 === tokens.length ? WordClass.Conjunction : this.classes[i + 1];
    const isBeforeNominal = next === WordClass.Noun || next === WordClass.Adjective || next === WordClass.Numeral;
    const isBeforeSubject = next === WordClass.Pronoun && this._subjects.includes(tokens[i + 1].base);
    const isBeforeObject = next === WordClass.Determiner || next === WordClass.Pronoun;

    // Adverbs and "not" are looked past: "will not really matter".
    let at = i - 1;
    while (at >= 0 && i - at < 4 && !tokens[at].isLast
        && (this.classes[at] === WordClass.Adverb || tokens[at].base === "not")) {
      at--;
    }
    const isFirst = at < 0 || tokens[at].isLast;
    const before = isFirst ? WordClass.Conjunction : this.classes[at];
    const previous = isFirst ? "" : tokens[at].clitic === "" ? tokens[at].base : tokens[at].clitic;
    const isInPhrase = at === i - 1
      && (before === WordClass.Determiner || before === WordClass.Adjective || this._possessives.includes(previous)
      || (before === WordClass.Noun && previous === "'s"));
    const isModal = before === WordClass.Auxiliary && !this._copulas.includes(previous)
      && !this._perfects.includes(previous);
    const wantsVerb = isModal || before === WordClass.Particle || previous === "'ll" || previous === "'d"
      || previous === "please" || (this._subjects.includes(previous) && !this._isObject(tokens, at));

    if (token.base === "to")
      return this._opensInfinitive(tokens, i, next) ? WordClass.Particle : own;
    switch (own) {
      case WordClass.Noun: {
        if (isInPhrase || token.isName || before === WordClass.Preposition || this._known.includes(token.base))
          return own;
        const isEither = !this.isRare[i];
        const mayOpen = before === WordClass.Conjunction || before === WordClass.Noun || before === WordClass.Pronoun;
        const takesObject = isBeforeObject && !isBeforeSubject && (isEither || before !== WordClass.Noun);
        const isLikely = isEither && (before === WordClass.Pronoun || (isFirst && !token.isLast));
        return wantsVerb || isLikely || (mayOpen && takesObject) ? WordClass.Verb : own;
      }
      case WordClass.Verb:
        if (!isInPhrase || (!this.isRare[i] && !token.isInflected && Tagger._isFormOf(token, this._verbs))
            || previous === "that") {
          return own;
        }
        return token.endsWith("ed") ? (next === WordClass.Noun ? WordClass.Adjective : own) : WordClass.Noun;
      case WordClass.Adjective: return wantsVerb && isBeforeObject ? WordClass.Verb : own;
      case WordClass.Preposition: {
        if (token.base === "like" && wantsVerb)
          return WordClass.Verb;
        const isClause = isBeforeSubject && tokens[i + 1].base !== "you" && tokens[i + 1].base !== "it";
        return isClause ? WordClass.Conjunction : own;
      }
      case WordClass.Auxiliary: {
        if (this._perfects.includes(token.base))
          return next === WordClass.Verb || next === WordClass.Auxiliary || next === WordClass.Adverb
            || next === WordClass.Particle || isBeforeSubject || token.clitic !== "" ? own : WordClass.Verb;
        const isDo = token.base === "do" || token.base === "does" || token.base === "did";
        const helps = token.clitic !== "" || next === WordClass.Particle || isBeforeSubject;
        return isDo && !helps ? WordClass.Verb : own;
      }
      case WordClass.Determiner: {
        if (token.base === "that" && (isBeforeObject || (before === WordClass.Verb && isBeforeNominal)))
          return WordClass.Conjunction;
        const canStandAlone = token.base === "that" || token.base === "this" || token.base === "these"
          || token.base === "those";
        return canStandAlone && (!isBeforeNominal || token.clitic !== "") ? WordClass.Pronoun : own;
      }
      default: return own;
    }
  }

  /** Whether the "you" or "it" there follows a verb or a preposition. */
  _isObject(tokens, i) {
    return i > 0 && !tokens[i - 1].isLast && (tokens[i].base === "you" || tokens[i].base === "it")
      && (this.classes[i - 1] === WordClass.Verb || this.classes[i - 1] === WordClass.Preposition);
  }

  /** Whether the "to" there belongs to a verb. */
  _opensInfinitive(tokens, i, next) {
    if (next !== WordClass.Noun)
      return next === WordClass.Auxiliary || next === WordClass.Adverb
        || (next === WordClass.Verb && !tokens[i + 1].endsWith("ing"));
    return !tokens[i + 1].isName && !tokens[i + 1].isInflected && !this._known.includes(tokens[i + 1].base);
  }
}
