// Generated from the Haxe source. Do not edit.
// The few operations that JavaScript would otherwise do differently from the other languages.

/** @param {number} code */
const valid = (code) => (code >= 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? code : 0xfffd);

/** @type {(a: number, b: number) => number} */
export const wrappingAdd = (a, b) => (a + b) | 0;

/**
 * Rounds toward zero, and stops at the ends of the range. NaN gives 0.
 * @param {number} value
 */
export const toInt = (value) => Math.min(Math.max(value, -0x80000000), 0x7fffffff) | 0;

/**
 * Half a surrogate pair becomes U+FFFD.
 * @param {string} text
 */
export const codePoints = (text) => Array.from(text, (character) => valid(character.codePointAt(0) ?? -1));

/** @param {string} text */
export function textLength(text) {
  let count = 0;
  for (let i = 0; i < text.length; i += (text.codePointAt(i) ?? 0) > 0xffff ? 2 : 1) count++;
  return count;
}

/** @param {number[]} codes */
export const fromCodePoints = (codes) => codes.map((code) => String.fromCodePoint(valid(code))).join("");
