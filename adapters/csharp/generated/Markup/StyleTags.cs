// Generated from mien/markup/StyleTags.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Reads the tags that say how words sound. The factors for SSML's labels are ours: it gives none.
    /// </summary>
    internal static class StyleTags
    {
        public const string Endings = "none comma stop question exclamation";

        /// <summary>
        /// The most that a rate, a pitch or a volume may be multiplied by, or that the first two may be divided by.
        /// </summary>
        private const double Widest = 10.0;
        private static readonly double[] Levels = { 0.0, 0.0, 0.5, 1.0 };
        private static readonly double[] Breaks = { 0.0, 0.1, 0.2, 0.4, 0.7, 1.2 };
        private static readonly double[] Rates = { 0.5, 0.75, 1.0, 1.25, 1.6, 1.0 };
        private static readonly double[] Pitches = { 0.7, 0.85, 1.0, 1.15, 1.3, 1.0 };
        private static readonly double[] Volumes = { 0.25, 0.5, 1.0, 1.4, 2.0, 1.0, 0.0 };

        /// <summary>The pitch of a voice, for a change that is given in hertz.</summary>
        private const double Hertz = 150.0;
        private const double Ln2 = 0.6931471805599453;
        private const double Ln10 = 2.302585092994046;

        public static double Pause(Tag tag)
        {
            tag.Allow("seconds time strength");
            int strength = tag.Choice("strength", "none x-weak weak medium strong x-strong", 3);
            return tag.Seconds(tag.Has("time") ? "time" : "seconds", ScriptLimits.LongestPause, Breaks[strength]);
        }

        public static double Emphasis(Tag tag)
        {
            tag.Allow("level");
            if (Math.Abs(Tag.NumberIn(tag.Text("level"))) < 1000000000.0)
                return tag.Number("level", 0.0, 1.0, 0.5);
            int level = tag.Choice("level", "none reduced moderate strong", 2);
            return Levels[level];
        }

        public static void Confidence(Tag tag, ScriptWord style)
        {
            tag.Allow("level importance urgency");
            if (!tag.Has("importance") && !tag.Has("urgency"))
                tag.Required("level");
            Mind(tag, "level", style);
        }

        public static void Prosody(Tag tag, ScriptWord style)
        {
            tag.Allow("rate pitch volume contour range duration");
            int rate = tag.Match("rate", "x-slow slow medium fast x-fast default");
            style.Rate = rate >= 0 ? Rates[rate] : Changed(tag, "rate", style.Rate, "slow, fast, 80% or 1.2");
            int pitch = tag.Match("pitch", "x-low low medium high x-high default");
            style.Pitch = pitch >= 0 ? Pitches[pitch] : Changed(tag, "pitch", style.Pitch, "low, high, +10% or -2st");
            int volume = tag.Match("volume", "x-soft soft medium loud x-loud default silent");
            style.Volume = volume >= 0 ? Volumes[volume] : Changed(tag, "volume", style.Volume, "soft, loud or -6dB");
        }

        /// <summary><c>&lt;word&gt;</c> sets every field outright, as <c>Script.Write</c> needs.</summary>
        public static void Word(Tag tag, ScriptWord style)
        {
            tag.Allow("say ending emphasis pause rate pitch volume confidence importance urgency filler hesitation");
            style.Emphasis = tag.Number("emphasis", 0.0, Widest, style.Emphasis);
            style.Rate = tag.Number("rate", 1.0 / Widest, Widest, style.Rate);
            style.Pitch = tag.Number("pitch", 1.0 / Widest, Widest, style.Pitch);
            style.Volume = tag.Number("volume", 0.0, Widest, style.Volume);
            style.IsFiller = tag.Choice("filler", "false true", 0) == 1;
            style.IsHesitation = tag.Choice("hesitation", "false true", 0) == 1;
            Mind(tag, "confidence", style);
        }

        /// <summary>
        /// Brings the voice's factors within their limits, to four places so that they are short to write.
        /// </summary>
        public static void Limit(ScriptWord word)
        {
            word.Rate = Rounded(Scalar.Clamp(word.Rate, 1.0 / Widest, Widest));
            word.Pitch = Rounded(Scalar.Clamp(word.Pitch, 1.0 / Widest, Widest));
            word.Volume = Rounded(Scalar.Clamp(word.Volume, 0.0, Widest));
            word.Pause = Rounded(Scalar.Clamp(word.Pause, 0.0, ScriptLimits.LongestPause));
        }

        private static double Rounded(double value) => Math.Floor(value * 10000.0 + 0.5) / 10000.0;

        private static void Mind(Tag tag, string level, ScriptWord style)
        {
            style.Confidence = tag.Number(level, 0.0, 1.0, style.Confidence);
            style.Importance = tag.Number("importance", 0.0, 1.0, style.Importance);
            style.Urgency = tag.Number("urgency", 0.0, 1.0, style.Urgency);
        }

        /// <summary>A value with a sign changes the one that holds; any other stands by itself.</summary>
        private static double Changed(Tag tag, string key, double current, string examples)
        {
            if (!tag.Has(key))
                return current;
            int first = Support.CodePoints(tag.Text(key) + " ")[0];
            bool isChange = first == '+' || first == '-';
            string unit = tag.Unit(key, "%") ? "%" : key == "volume" && tag.Unit(key, "db") ? "db" : key != "pitch"
                ? "" : tag.Unit(key, "st") ? "st" : tag.Unit(key, "hz") ? "hz" : "";
            double given = tag.Before(key, unit);
            if (!(Math.Abs(given) <= 10000.0))
            {
                tag.Refuse(key, "a value such as " + examples);
                return current;
            }
            if (unit == "db" || unit == "st")
                return current * Exponential.Exp(Scalar.Clamp(given * (unit == "db" ? Ln10 / 20.0 : Ln2 / 12.0), -20.0,
                    20.0));
            // SSML 1.0 counts volume from 0 to 100.
            double whole = unit == "hz" ? Hertz : unit == "%" || key == "volume" ? 100.0 : 1.0;
            return isChange ? current * (1.0 + given / whole) : given / whole;
        }
    }
}
