package mien.markup;

import mien.math.Native;
import mien.rig.Words;
import mien.script.NumberText;

/** Rewrites the text of SSML's say-as so that any voice reads it as asked. */
@:internal
class SayAs {
	static final BY_LETTER = "characters spellout verbatim letters digits numberdigit telephone";
	static final MONTHS = "January February March April May June July August September October November December";

	/** "" if the voice must be left to it. Ordinals, cardinals and dates are known in English only. */
	public static function spoken(text:String, interpretation:String, format:String, isEnglish:Bool):String {
		final kind = Writing.folded(interpretation);
		if (Words.split(BY_LETTER).contains(kind))
			return spelt(text, kind == "telephone");
		if (!isEnglish)
			return "";
		final numbers = numbersIn(text);
		if (kind == "date")
			return date(numbers, format == "" && numbers.length == 3 && numbers[0] > 31 ? "ymd" : format);
		if (numbers.length != 1 || NumberText.format(numbers[0]) != text)
			return "";
		return kind == "ordinal" ? ordinal(numbers[0]) : kind == "cardinal" || kind == "number" ? grouped(text) : "";
	}

	/** A telephone number rests between its groups. */
	static function spelt(text:String, hasGroups:Bool):String {
		final said:Array<Int> = [];
		var isParted = false;
		for (code in Native.codePoints(text)) {
			if (Writing.isLetter(code)) {
				if (said.length > 0)
					Writing.append(said, isParted && hasGroups ? ", " : " ");
				said.push(code >= "a".code && code <= "z".code ? code - 32 : code);
			}
			isParted = !Writing.isLetter(code);
		}
		return Native.fromCodePoints(said);
	}

	/** None, if it has letters or a number of over nine digits. */
	static function numbersIn(text:String):Array<Int> {
		final numbers:Array<Int> = [];
		final digits:Array<Int> = [];
		for (code in Native.codePoints(text + " ")) {
			if (NumberText.digitOf(code) < 10 && digits.length < 9) {
				digits.push(code);
			} else if (Writing.isLetter(code)) {
				return [];
			} else if (digits.length > 0) {
				numbers.push(Std.int(NumberText.parse(Native.fromCodePoints(digits), 0.0)));
				digits.resize(0);
			}
		}
		return numbers;
	}

	static function ordinal(value:Int):String {
		final last = Std.int(value / 10) % 10 == 1 ? 0 : value % 10;
		return NumberText.format(value) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
	}

	/** With a comma, 1,984 is no year. */
	static function grouped(text:String):String {
		final digits = Native.codePoints(text);
		var said = "";
		for (i in 0...digits.length)
			said += (i > 0 && (digits.length - i) % 3 == 0 ? "," : "") + Writing.part(digits, i, i + 1);
		return said;
	}

	static function date(numbers:Array<Int>, format:String):String {
		final order = Writing.letters(format);
		final monthAt = order.indexOf("m".code);
		final dayAt = order.indexOf("d".code);
		final yearAt = order.indexOf("y".code);
		if (order.length != numbers.length || monthAt < 0 || numbers[monthAt] < 1 || numbers[monthAt] > 12)
			return "";
		return Words.split(MONTHS)[numbers[monthAt] - 1] + (dayAt < 0 ? "" : " " + ordinal(numbers[dayAt]))
			+ (yearAt < 0 ? "" : " " + NumberText.format(numbers[yearAt]));
	}
}
