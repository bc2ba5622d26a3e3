// Generated from mien/act/WordMatch.hx. Do not edit.
import { WordTimes } from "./WordTimes.js";
import { Writing } from "../markup/Writing.js";
import { Scalar } from "../math/Scalar.js";
import { Words } from "../rig/Words.js";

/** How far it looks to get back in step, which keeps the work linear. */
const MOST_WORDS_SKIPPED = 8;
const MOST_PIECES_SKIPPED = 24;

/** A word this short is found by chance too easily, so the next must follow it. */
const SHORT = 3;

/**
 * Times a Script's words by a voice's or an aligner's rows, which may split, join, respell, add or drop words.
 *
 * It compares letters alone. Words that it finds take their letters' times, and the rest share the time between.
 */
export class WordMatch {
  /** The rows' letters, with their times, and whether each begins a piece: a row, or a word within one. */
  _letters = [];
  _starts = [];
  _ends = [];
  _begins = [];

  /** Each word's letters, as spoken and then as written. */
  _spellings = [];

  /** The first word that has no time yet, and the first letter that no word has. */
  _waiting = 0;
  _unclaimed = 0;

  /** `rows` are not empty, and their times are finite. */
  time(script, rows) {
    if (WordMatch._isOneEach(script, rows))
      return;
    for (const word2 of script.words) {
      this._spellings.push(Writing.letters(word2.spoken));
      this._spellings.push(Writing.letters(word2.written));
    }
    for (const row of rows)
      this._addRow(row);
    if (this._letters.length === 0) {
      const end = Math.max(rows[0].start, rows[rows.length - 1].end);
      WordTimes.spread(script, 0, WordTimes.guess(script, 0, script.words.length), rows[0].start, end);
      return;
    }
    let word = 0;
    let letter = 0;
    while (word < script.words.length && letter < this._letters.length) {
      const isFound = this._claimNear(script, word, letter);
      word = isFound ? this._waiting : word + 1;
      letter = isFound ? this._unclaimed : this._nextPiece(letter);
    }
    this._share(script, script.words.length, this._letters.length);
  }

  /** Takes the rows outright if each is its word's, or has no text. */
  static _isOneEach(script, rows) {
    if (rows.length !== script.words.length)
      return false;
    let reached = 0.0;
    for (let i = 0; i < rows.length; i++) {
      const text = rows[i].symbol;
      if (text !== "" && text !== script.words[i].spoken && text !== script.words[i].written)
        return false;
      reached = Math.max(reached, rows[i].start);
      script.words[i].start = reached;
      script.words[i].end = Math.max(reached, rows[i].end);
    }
    return true;
  }

  _addRow(row) {
    const first = this._letters.length;
    for (const piece of Words.split(row.symbol)) {
      const opening = this._letters.length;
      for (const letter of Writing.letters(piece)) {
        this._begins.push(this._letters.length === opening || letter >= 0x2E80);
        this._letters.push(letter);
      }
    }
    const count = this._letters.length - first;
    const start = first === 0 ? row.start : Math.max(row.start, this._starts[first - 1]);
    for (let i = 0; i < count; i++) {
      this._starts.push(Scalar.lerp(start, Math.max(start, row.end), i / count));
      this._ends.push(Scalar.lerp(start, Math.max(start, row.end), (i + 1) / count));
    }
  }

  /** Claims the match that skips the fewest words and pieces, if there is one. */
  _claimNear(script, word, letter) {
    const places = [letter];
    for (let distance = 0; distance < MOST_WORDS_SKIPPED + MOST_PIECES_SKIPPED; distance++) {
      for (let skipped = 0; skipped < MOST_WORDS_SKIPPED + 1; skipped++) {
        if (skipped > distance || distance - skipped >= places.length || word + skipped >= script.words.length)
          continue;
        const from = places[distance - skipped];
        const to = this._matchEnd(word + skipped, from);
        const isInStep = word + skipped === this._waiting && from === this._unclaimed;
        if (to > from && (isInStep || to - from > SHORT || this._isFollowed(word + skipped, to))) {
          this._share(script, word + skipped, from);
          script.words[this._waiting].start = this._starts[from];
          script.words[this._waiting].end = this._ends[to - 1];
          this._waiting++;
          this._unclaimed = to;
          return true;
        }
      }
      if (places.length <= MOST_PIECES_SKIPPED)
        places.push(this._nextPiece(places[places.length - 1]));
    }
    return false;
  }

  _isFollowed(word, letter) {
    return 2 * word + 2 === this._spellings.length
      ? letter === this._letters.length : this._matchEnd(word + 1, letter) > letter;
  }

  /** Where a word ends if it stands at `from`, in either spelling; or else `from`. */
  _matchEnd(word, from) {
    for (let form = 2 * word; form < 2 * word + 2; form++) {
      const spelling = this._spellings[form];
      let to = from;
      while (to - from < spelling.length && to < this._letters.length && this._letters[to] === spelling[to - from])
        to++;
      if (to > from && to - from === spelling.length && (to === this._letters.length || this._begins[to]))
        return to;
    }
    return from;
  }

  _nextPiece(letter) {
    let next = letter < this._letters.length ? letter + 1 : letter;
    while (next < this._letters.length && !this._begins[next])
      next++;
    return next;
  }

  /** The words before `word` get the pieces before `letter`: one each if they are as many, or else a share. */
  _share(script, word, letter) {
    let pieces = 0;
    for (let i = this._unclaimed; i < letter; i++)
      pieces += this._begins[i] ? 1 : 0;
    if (pieces === word - this._waiting) {
      for (let i = this._waiting; i < word; i++) {
        script.words[i].start = this._starts[this._unclaimed];
        this._unclaimed = this._nextPiece(this._unclaimed);
        script.words[i].end = this._ends[this._unclaimed - 1];
      }
    } else if (word > this._waiting) {
      const after = pieces > 0 ? this._ends[letter - 1] : letter < this._letters.length
        ? this._starts[letter] : this._ends[letter - 1];
      const before = pieces > 0 ? this._starts[this._unclaimed] : letter > 0
        ? Math.min(this._ends[letter - 1], after) : after;
      WordTimes.spread(script, this._waiting, WordTimes.guess(script, this._waiting, word), before,
        Math.max(before, after));
    }
    this._waiting = word;
  }
}
