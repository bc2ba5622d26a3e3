package mien.script;

import mien.math.Exponential;
import mien.math.Native;

/** Finite numbers as JSON has them, with digits enough for a reader that rounds correctly to get the same bits. */
@:internal
@:part("recorder")
class Decimal {
	/** Seventeen would need rounding. With one more, the rest can be cut off. */
	static final DIGITS = 18;

	static final LIMB = 1000000.0;

	public static function of(value:Float):String {
		if (value < 0.0)
			return "-" + of(0.0 - value);
		final short = NumberText.format(value);
		if (!Native.codePoints(short).contains("x".code))
			return short;

		// The value is a whole number times 2^power, and 2^-n is 5^n / 10^n: so its digits are those of a product.
		final power = Exponential.exponentOf(value) - 52;
		final limbs:Array<Float> = [];
		spill(limbs, Exponential.doubled(value, -power));
		var left = power < 0 ? -power : power;
		while (left > 0) {
			var factor = 1.0;
			while (left > 0 && factor < 1e8) {
				factor *= power < 0 ? 5.0 : 2.0;
				left--;
			}
			multiply(limbs, factor);
		}
		final digits = digitsOf(limbs);
		return spelt(digits, digits.length + (power < 0 ? power : 0));
	}

	static function multiply(limbs:Array<Float>, factor:Float):Void {
		var carry = 0.0;
		for (i in 0...limbs.length) {
			final product = limbs[i] * factor + carry;
			carry = Math.ffloor(product / LIMB);
			limbs[i] = product - carry * LIMB;
		}
		spill(limbs, carry);
	}

	static function spill(limbs:Array<Float>, whole:Float):Void {
		var rest = whole;
		while (rest > 0.0) {
			final above = Math.ffloor(rest / LIMB);
			limbs.push(rest - above * LIMB);
			rest = above;
		}
	}

	/** The least first. */
	static function digitsOf(limbs:Array<Float>):Array<Int> {
		final digits:Array<Int> = [];
		for (limb in limbs) {
			var rest = Std.int(limb);
			for (_ in 0...6) {
				digits.push(rest % 10);
				rest = Std.int(rest / 10);
			}
		}
		while (digits[digits.length - 1] == 0)
			digits.pop();
		return digits;
	}

	/** `point` is how many of the digits stand before the decimal point. */
	static function spelt(digits:Array<Int>, point:Int):String {
		final isPlain = point > -4 && point < 16;
		final before = isPlain ? point : 1;
		final codes:Array<Int> = [];
		for (place in (before > 0 ? 0 : before - 1)...DIGITS) {
			if (place == before)
				codes.push(".".code);
			codes.push("0".code + (place >= 0 && place < digits.length ? digits[digits.length - 1 - place] : 0));
		}
		return Native.fromCodePoints(codes) + (isPlain ? "" : "e" + NumberText.format(point - 1.0));
	}
}
