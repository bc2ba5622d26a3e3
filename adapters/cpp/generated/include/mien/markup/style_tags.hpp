// Generated from mien/markup/StyleTags.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ScriptWord;
class Tag;

/// Reads the tags that say how words sound. The factors for SSML's labels are ours: it gives none.
class MIEN_CLASS_API StyleTags {
public:
    static constexpr const char* kEndings = "none comma stop question exclamation";

    static double pause(Tag& tag);
    static double emphasis(Tag& tag);
    static void confidence(Tag& tag, ScriptWord& style);
    static void prosody(Tag& tag, ScriptWord& style);

    /// `<word>` sets every field outright, as `Script.write` needs.
    static void word(Tag& tag, ScriptWord& style);

    /// Brings the voice's factors within their limits, to four places so that they are short to write.
    static void limit(ScriptWord& word);

private:
    /// The most that a rate, a pitch or a volume may be multiplied by, or that the first two may be divided by.
    static constexpr double kWidest = 10.0;
    static constexpr Table<double, 4> kLevels{{0.0, 0.0, 0.5, 1.0}};
    static constexpr Table<double, 6> kBreaks{{0.0, 0.1, 0.2, 0.4, 0.7, 1.2}};
    static constexpr Table<double, 6> kRates{{0.5, 0.75, 1.0, 1.25, 1.6, 1.0}};
    static constexpr Table<double, 6> kPitches{{0.7, 0.85, 1.0, 1.15, 1.3, 1.0}};
    static constexpr Table<double, 7> kVolumes{{0.25, 0.5, 1.0, 1.4, 2.0, 1.0, 0.0}};

    /// The pitch of a voice, for a change that is given in hertz.
    static constexpr double kHertz = 150.0;
    static constexpr double kLn2 = 0.6931471805599453;
    static constexpr double kLn10 = 2.302585092994046;

    static double rounded(double value);
    static void mind(Tag& tag, std::string level, ScriptWord& style);

    /// A value with a sign changes the one that holds; any other stands by itself.
    static double changed(Tag& tag, std::string key, double current, std::string examples);
};

}  // namespace mien
MIEN_EXACT_END
