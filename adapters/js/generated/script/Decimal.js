// Generated from mien/script/Decimal.hx. Do not edit.
import * as support from "../support.js";
import { Exponential } from "../math/Exponential.js";
import { NumberText } from "./NumberText.js";

/** Seventeen would need rounding. With one more, the rest can be cut off. */
const DIGITS = 18;
const LIMB = 1000000.0;

/** Finite numbers as JSON has them, with digits enough for a reader that rounds correctly to get the same bits. */
export class Decimal {
  static of(value) {
    if (value < 0.0)
      return "-" + Decimal.of(0.0 - value);
    const short = NumberText.format(value);
    if (!support.codePoints(short).includes(0x78 /* x */))
      return short;

    // The value is a whole number times 2^power, and 2^-n is 5^n / 10^n: so its digits are those of a product.
    const power = Exponential.exponentOf(value) - 52;
    const limbs = [];
    Decimal._spill(limbs, Exponential.doubled(value, -power | 0));
    let left = power < 0 ? -power | 0 : power;
    while (left > 0) {
      let factor = 1.0;
      while (left > 0 && factor < 100000000.0) {
        factor *= power < 0 ? 5.0 : 2.0;
        left--;
      }
      Decimal._multiply(limbs, factor);
    }
    const digits = Decimal._digitsOf(limbs);
    return Decimal._spelt(digits, digits.length + (power < 0 ? power : 0));
  }

  static _multiply(limbs, factor) {
    let carry = 0.0;
    const end = limbs.length;
    for (let i = 0; i < end; i++) {
      const product = limbs[i] * factor + carry;
      carry = Math.floor(product / LIMB);
      limbs[i] = product - carry * LIMB;
    }
    Decimal._spill(limbs, carry);
  }

  static _spill(limbs, whole) {
    let rest = whole;
    while (rest > 0.0) {
      const above = Math.floor(rest / LIMB);
      limbs.push(rest - above * LIMB);
      rest = above;
    }
  }

  /** The least first. */
  static _digitsOf(limbs) {
    const digits = [];
    for (const limb of limbs) {
      let rest = support.toInt(limb);
      for (let item = 0; item < 6; item++) {
        digits.push((rest % 10) | 0);
        rest = support.toInt(rest / 10.0);
      }
    }
    while (digits[digits.length - 1] === 0)
      digits.pop();
    return digits;
  }

  /** `point` is how many of the digits stand before the decimal point. */
  static _spelt(digits, point) {
    const isPlain = point > -4 && point < 16;
    const before = isPlain ? point : 1;
    const codes = [];
    for (let place = before > 0 ? 0 : before - 1; place < DIGITS; place++) {
      if (place === before)
        codes.push(0x2E /* . */);
      codes.push(0x30 /* 0 */ + (place >= 0 && place < digits.length ? digits[digits.length - 1 - place] : 0));
    }
    return support.fromCodePoints(codes) + (isPlain ? "" : "e" + NumberText.format(point - 1.0));
  }
}
