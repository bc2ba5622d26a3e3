// Generated from mien/behaviour/Rewriter.hx. Do not edit.
#pragma once

#include "mien/math/random_stream.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ConfidenceController;
class Parse;
class Script;
class ScriptWord;

/// What confidence, importance and urgency do to a script before a voice speaks it.
///
/// Each word has a level of doubt at which it stumbles, drawn from the text and the seed alone. So less confidence only
/// ever adds stumbles to those that more would have.
class MIEN_CLASS_API Rewriter {
public:
    void rewrite(Script& script, const ConfidenceController& settings, int seed);

private:
    static constexpr double kNever = 1000000000.0;
    static constexpr Table<const char*, 4> kFillers{{"um,", "uh,", "um,", "er,"}};

    RandomStream draws_;
    Array<double> thresholds_;

    static double chance_of(const Parse& parse, int i, const ConfidenceController& settings);
    static void colour(ScriptWord& word, const ConfidenceController& settings);

    /// Puts a filler or a silence before `word`, which comes next in the script, if its doubt is great enough.
    void stumble(Script& script, ScriptWord& word, int token, bool may_fill, const ConfidenceController& settings);

    /// Of two words in a row, only the one that needs less doubt may stumble.
    bool is_first_of_neighbours(int token) const;

    /// It takes over the word's pause, and its way of speaking.
    static ScriptWord filler_for(const ScriptWord& word, const std::string& sound);
};

}  // namespace mien
MIEN_EXACT_END
