// Generated from mien/speech/Vowel.hx. Do not edit.
import { Alphabet } from "./Alphabet.js";
import { Letters } from "./Letters.js";

/** The middle of a syllable, and how likely it is to be the stressed one of its word. */
export class Vowel {
  /** The weight of one that is marked as stressed, which no length reaches. */
  static MARKED = 100000.0;

  constructor(time, weight) {
    this.time = time;
    this.weight = weight;
  }

  /** Whether a phone carries its alphabet's mark of primary stress. */
  static isMarked(symbol, alphabet) {
    if (alphabet === Alphabet.Arpabet)
      return Letters.has(symbol, 0x31 /* 1 */);
    return Letters.has(symbol, 0x2C8) || Letters.has(symbol, alphabet === Alphabet.Sampa ? 0x22 /* " */ : 0x27 /* ' */);
  }

  /** What each second of a phone counts for: less if it is a weak vowel, and nothing if it is none. */
  static weightOf(symbol, first, alphabet) {
    const name = Letters.folded(symbol, "012ˈˌː'\"");
    if (name === "w" || name === "j" || (name === "y" && alphabet === Alphabet.Arpabet))
      return 0.0;
    return first.isVowel() ? first.strength : name === "er" || name === "ɝ" ? 0.65 : name === "ɚ" ? 0.45 : 0.0;
  }
}
