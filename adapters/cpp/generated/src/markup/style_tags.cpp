// Generated from mien/markup/StyleTags.hx. Do not edit.
#include "mien/markup/style_tags.hpp"

#include "mien/markup/script_limits.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/tag.hpp"
#include "mien/math/exponential.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double StyleTags::pause(Tag& tag) {
    tag.allow("seconds time strength");
    const int strength = tag.choice("strength", "none x-weak weak medium strong x-strong", 3);
    return tag.seconds(tag.has("time") ? "time" : "seconds", ScriptLimits::kLongestPause, kBreaks[strength]);
}

double StyleTags::emphasis(Tag& tag) {
    tag.allow("level");
    if (std::fabs(Tag::number_in(tag.text("level"))) < 1000000000.0)
        return tag.number("level", 0.0, 1.0, 0.5);
    const int level = tag.choice("level", "none reduced moderate strong", 2);
    return kLevels[level];
}

void StyleTags::confidence(Tag& tag, ScriptWord& style) {
    tag.allow("level importance urgency");
    if (!tag.has("importance") && !tag.has("urgency"))
        tag.required("level");
    mind(tag, "level", style);
}

void StyleTags::prosody(Tag& tag, ScriptWord& style) {
    tag.allow("rate pitch volume contour range duration");
    const int rate = tag.match("rate", "x-slow slow medium fast x-fast default");
    style.rate = rate >= 0 ? kRates[rate] : changed(tag, "rate", style.rate, "slow, fast, 80% or 1.2");
    const int pitch = tag.match("pitch", "x-low low medium high x-high default");
    style.pitch = pitch >= 0 ? kPitches[pitch] : changed(tag, "pitch", style.pitch, "low, high, +10% or -2st");
    const int volume = tag.match("volume", "x-soft soft medium loud x-loud default silent");
    style.volume = volume >= 0 ? kVolumes[volume] : changed(tag, "volume", style.volume, "soft, loud or -6dB");
}

void StyleTags::word(Tag& tag, ScriptWord& style) {
    tag.allow("say ending emphasis pause rate pitch volume confidence importance urgency filler hesitation");
    style.emphasis = tag.number("emphasis", 0.0, kWidest, style.emphasis);
    style.rate = tag.number("rate", 1.0 / kWidest, kWidest, style.rate);
    style.pitch = tag.number("pitch", 1.0 / kWidest, kWidest, style.pitch);
    style.volume = tag.number("volume", 0.0, kWidest, style.volume);
    style.is_filler = tag.choice("filler", "false true", 0) == 1;
    style.is_hesitation = tag.choice("hesitation", "false true", 0) == 1;
    mind(tag, "confidence", style);
}

void StyleTags::limit(ScriptWord& word) {
    word.rate = rounded(Scalar::clamp(word.rate, 1.0 / kWidest, kWidest));
    word.pitch = rounded(Scalar::clamp(word.pitch, 1.0 / kWidest, kWidest));
    word.volume = rounded(Scalar::clamp(word.volume, 0.0, kWidest));
    word.pause = rounded(Scalar::clamp(word.pause, 0.0, ScriptLimits::kLongestPause));
}

double StyleTags::rounded(double value) {
    return std::floor(value * 10000.0 + 0.5) / 10000.0;
}

void StyleTags::mind(Tag& tag, std::string level, ScriptWord& style) {
    style.confidence = tag.number(level, 0.0, 1.0, style.confidence);
    style.importance = tag.number("importance", 0.0, 1.0, style.importance);
    style.urgency = tag.number("urgency", 0.0, 1.0, style.urgency);
}

double StyleTags::changed(Tag& tag, std::string key, double current, std::string examples) {
    if (!tag.has(key))
        return current;
    const int first = detail::code_points(tag.text(key) + " ")[0];
    const bool is_change = first == '+' || first == '-';
    const std::string unit = tag.unit(key, "%") ? "%" : key == "volume" && tag.unit(key, "db") ? "db" : key != "pitch"
        ? "" : tag.unit(key, "st") ? "st" : tag.unit(key, "hz") ? "hz" : "";
    const double given = tag.before(key, unit);
    if (!(std::fabs(given) <= 10000.0)) {
        tag.refuse(key, "a value such as " + examples);
        return current;
    }
    if (unit == "db" || unit == "st")
        return current * Exponential::exp(Scalar::clamp(given * (unit == "db" ? kLn10 / 20.0 : kLn2 / 12.0), -20.0,
            20.0));
    // SSML 1.0 counts volume from 0 to 100.
    const double whole = unit == "hz" ? kHertz : unit == "%" || key == "volume" ? 100.0 : 1.0;
    return is_change ? current * (1.0 + given / whole) : given / whole;
}

}  // namespace mien
MIEN_EXACT_END
