package mien.markup;

import mien.math.Exponential;
import mien.math.Native;
import mien.math.Scalar;

/** Reads the tags that say how words sound. The factors for SSML's labels are ours: it gives none. */
@:internal
class StyleTags {
	public static final ENDINGS = "none comma stop question exclamation";

	/** The most that a rate, a pitch or a volume may be multiplied by, or that the first two may be divided by. */
	static final WIDEST = 10.0;

	static final LEVELS = [0.0, 0.0, 0.5, 1.0];
	static final BREAKS = [0.0, 0.1, 0.2, 0.4, 0.7, 1.2];
	static final RATES = [0.5, 0.75, 1.0, 1.25, 1.6, 1.0];
	static final PITCHES = [0.7, 0.85, 1.0, 1.15, 1.3, 1.0];
	static final VOLUMES = [0.25, 0.5, 1.0, 1.4, 2.0, 1.0, 0.0];

	/** The pitch of a voice, for a change that is given in hertz. */
	static final HERTZ = 150.0;

	static final LN_2 = 0.6931471805599453;
	static final LN_10 = 2.302585092994046;

	public static function pause(tag:Tag):Float {
		tag.allow("seconds time strength");
		final strength = tag.choice("strength", "none x-weak weak medium strong x-strong", 3);
		return tag.seconds(tag.has("time") ? "time" : "seconds", ScriptLimits.LONGEST_PAUSE, BREAKS[strength]);
	}

	public static function emphasis(tag:Tag):Float {
		tag.allow("level");
		if (Math.abs(Tag.numberIn(tag.text("level"))) < 1e9)
			return tag.number("level", 0.0, 1.0, 0.5);
		final level = tag.choice("level", "none reduced moderate strong", 2);
		return LEVELS[level];
	}

	public static function confidence(tag:Tag, style:ScriptWord):Void {
		tag.allow("level importance urgency");
		if (!tag.has("importance") && !tag.has("urgency"))
			tag.required("level");
		mind(tag, "level", style);
	}

	public static function prosody(tag:Tag, style:ScriptWord):Void {
		tag.allow("rate pitch volume contour range duration");
		final rate = tag.match("rate", "x-slow slow medium fast x-fast default");
		style.rate = rate >= 0 ? RATES[rate] : changed(tag, "rate", style.rate, "slow, fast, 80% or 1.2");
		final pitch = tag.match("pitch", "x-low low medium high x-high default");
		style.pitch = pitch >= 0 ? PITCHES[pitch] : changed(tag, "pitch", style.pitch, "low, high, +10% or -2st");
		final volume = tag.match("volume", "x-soft soft medium loud x-loud default silent");
		style.volume = volume >= 0 ? VOLUMES[volume] : changed(tag, "volume", style.volume, "soft, loud or -6dB");
	}

	/** `<word>` sets every field outright, as `Script.write` needs. */
	public static function word(tag:Tag, style:ScriptWord):Void {
		tag.allow("say ending emphasis pause rate pitch volume confidence importance urgency filler hesitation");
		style.emphasis = tag.number("emphasis", 0.0, WIDEST, style.emphasis);
		style.rate = tag.number("rate", 1.0 / WIDEST, WIDEST, style.rate);
		style.pitch = tag.number("pitch", 1.0 / WIDEST, WIDEST, style.pitch);
		style.volume = tag.number("volume", 0.0, WIDEST, style.volume);
		style.isFiller = tag.choice("filler", "false true", 0) == 1;
		style.isHesitation = tag.choice("hesitation", "false true", 0) == 1;
		mind(tag, "confidence", style);
	}

	/** Brings the voice's factors within their limits, to four places so that they are short to write. */
	public static function limit(word:ScriptWord):Void {
		word.rate = rounded(Scalar.clamp(word.rate, 1.0 / WIDEST, WIDEST));
		word.pitch = rounded(Scalar.clamp(word.pitch, 1.0 / WIDEST, WIDEST));
		word.volume = rounded(Scalar.clamp(word.volume, 0.0, WIDEST));
		word.pause = rounded(Scalar.clamp(word.pause, 0.0, ScriptLimits.LONGEST_PAUSE));
	}

	static function rounded(value:Float):Float {
		return Math.ffloor(value * 10000.0 + 0.5) / 10000.0;
	}

	static function mind(tag:Tag, level:String, style:ScriptWord):Void {
		style.confidence = tag.number(level, 0.0, 1.0, style.confidence);
		style.importance = tag.number("importance", 0.0, 1.0, style.importance);
		style.urgency = tag.number("urgency", 0.0, 1.0, style.urgency);
	}

	/** A value with a sign changes the one that holds; any other stands by itself. */
	static function changed(tag:Tag, key:String, current:Float, examples:String):Float {
		if (!tag.has(key))
			return current;
		final first = Native.codePoints(tag.text(key) + " ")[0];
		final isChange = first == "+".code || first == "-".code;
		final unit = tag.unit(key, "%") ? "%" : key == "volume" && tag.unit(key, "db") ? "db"
			: key != "pitch" ? "" : tag.unit(key, "st") ? "st" : tag.unit(key, "hz") ? "hz" : "";
		final given = tag.before(key, unit);
		if (!(Math.abs(given) <= 10000.0)) {
			tag.refuse(key, "a value such as " + examples);
			return current;
		}
		if (unit == "db" || unit == "st")
			return current * Exponential.exp(Scalar.clamp(given * (unit == "db" ? LN_10 / 20 : LN_2 / 12), -20, 20));
		// SSML 1.0 counts volume from 0 to 100.
		final whole = unit == "hz" ? HERTZ : unit == "%" || key == "volume" ? 100.0 : 1.0;
		return isChange ? current * (1.0 + given / whole) : given / whole;
	}
}
