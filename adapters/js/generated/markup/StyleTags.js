// Generated from mien/markup/StyleTags.hx. Do not edit.
import * as support from "../support.js";
import { ScriptLimits } from "./ScriptLimits.js";
import { Tag } from "./Tag.js";
import { Exponential } from "../math/Exponential.js";
import { Scalar } from "../math/Scalar.js";

/** The most that a rate, a pitch or a volume may be multiplied by, or that the first two may be divided by. */
const WIDEST = 10.0;
const LEVELS = [0.0, 0.0, 0.5, 1.0];
const BREAKS = [0.0, 0.1, 0.2, 0.4, 0.7, 1.2];
const RATES = [0.5, 0.75, 1.0, 1.25, 1.6, 1.0];
const PITCHES = [0.7, 0.85, 1.0, 1.15, 1.3, 1.0];
const VOLUMES = [0.25, 0.5, 1.0, 1.4, 2.0, 1.0, 0.0];

/** The pitch of a voice, for a change that is given in hertz. */
const HERTZ = 150.0;
const LN_2 = 0.6931471805599453;
const LN_10 = 2.302585092994046;

/** Reads the tags that say how words sound. The factors for SSML's labels are ours: it gives none. */
export class StyleTags {
  static ENDINGS = "none comma stop question exclamation";

  static pause(tag) {
    tag.allow("seconds time strength");
    const strength = tag.choice("strength", "none x-weak weak medium strong x-strong", 3);
    return tag.seconds(tag.has("time") ? "time" : "seconds", ScriptLimits.LONGEST_PAUSE, BREAKS[strength]);
  }

  static emphasis(tag) {
    tag.allow("level");
    if (Math.abs(Tag.numberIn(tag.text("level"))) < 1000000000.0)
      return tag.number("level", 0.0, 1.0, 0.5);
    const level = tag.choice("level", "none reduced moderate strong", 2);
    return LEVELS[level];
  }

  static confidence(tag, style) {
    tag.allow("level importance urgency");
    if (!tag.has("importance") && !tag.has("urgency"))
      tag.required("level");
    StyleTags._mind(tag, "level", style);
  }

  static prosody(tag, style) {
    tag.allow("rate pitch volume contour range duration");
    const rate = tag.match("rate", "x-slow slow medium fast x-fast default");
    style.rate = rate >= 0 ? RATES[rate] : StyleTags._changed(tag, "rate", style.rate, "slow, fast, 80% or 1.2");
    const pitch = tag.match("pitch", "x-low low medium high x-high default");
    style.pitch = pitch >= 0 ? PITCHES[pitch]
      : StyleTags._changed(tag, "pitch", style.pitch, "low, high, +10% or -2st");
    const volume = tag.match("volume", "x-soft soft medium loud x-loud default silent");
    style.volume = volume >= 0 ? VOLUMES[volume]
      : StyleTags._changed(tag, "volume", style.volume, "soft, loud or -6dB");
  }

  /** `<word>` sets every field outright, as `Script.write` needs. */
  static word(tag, style) {
    tag.allow("say ending emphasis pause rate pitch volume confidence importance urgency filler hesitation");
    style.emphasis = tag.number("emphasis", 0.0, WIDEST, style.emphasis);
    style.rate = tag.number("rate", 1.0 / WIDEST, WIDEST, style.rate);
    style.pitch = tag.number("pitch", 1.0 / WIDEST, WIDEST, style.pitch);
    style.volume = tag.number("volume", 0.0, WIDEST, style.volume);
    style.isFiller = tag.choice("filler", "false true", 0) === 1;
    style.isHesitation = tag.choice("hesitation", "false true", 0) === 1;
    StyleTags._mind(tag, "confidence", style);
  }

  /** Brings the voice's factors within their limits, to four places so that they are short to write. */
  static limit(word) {
    word.rate = StyleTags._rounded(Scalar.clamp(word.rate, 1.0 / WIDEST, WIDEST));
    word.pitch = StyleTags._rounded(Scalar.clamp(word.pitch, 1.0 / WIDEST, WIDEST));
    word.volume = StyleTags._rounded(Scalar.clamp(word.volume, 0.0, WIDEST));
    word.pause = StyleTags._rounded(Scalar.clamp(word.pause, 0.0, ScriptLimits.LONGEST_PAUSE));
  }

  static _rounded(value) {
    return Math.floor(value * 10000.0 + 0.5) / 10000.0;
  }

  static _mind(tag, level, style) {
    style.confidence = tag.number(level, 0.0, 1.0, style.confidence);
    style.importance = tag.number("importance", 0.0, 1.0, style.importance);
    style.urgency = tag.number("urgency", 0.0, 1.0, style.urgency);
  }

  /** A value with a sign changes the one that holds; any other stands by itself. */
  static _changed(tag, key, current, examples) {
    if (!tag.has(key))
      return current;
    const first = support.codePoints(tag.text(key) + " ")[0];
    const isChange = first === 0x2B /* + */ || first === 0x2D /* - */;
    const unit = tag.unit(key, "%") ? "%" : key === "volume" && tag.unit(key, "db") ? "db" : key !== "pitch"
      ? "" : tag.unit(key, "st") ? "st" : tag.unit(key, "hz") ? "hz" : "";
    const given = tag.before(key, unit);
    if (!(Math.abs(given) <= 10000.0)) {
      tag.refuse(key, "a value such as " + examples);
      return current;
    }
    if (unit === "db" || unit === "st")
      return current * Exponential.exp(Scalar.clamp(given * (unit === "db" ? LN_10 / 20.0 : LN_2 / 12.0), -20.0, 20.0));
    // SSML 1.0 counts volume from 0 to 100.
    const whole = unit === "hz" ? HERTZ : unit === "%" || key === "volume" ? 100.0 : 1.0;
    return isChange ? current * (1.0 + given / whole) : given / whole;
  }
}
