// Generated from mien/behaviour/Stress.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A stressed syllable that might be accented, timed in seconds into its line.
struct Stress {
    /// A weight over this is an emphasis that was asked for.
    static constexpr double kHeaviest = 1.2;

    double time;

    /// When its word or its vowel ends.
    double end;

    /// How much it deserves an accent: 0.5 is enough.
    double weight;
};

}  // namespace mien
MIEN_EXACT_END
