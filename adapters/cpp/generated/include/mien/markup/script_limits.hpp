// Generated from mien/markup/ScriptLimits.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How large a Script may be.
class ScriptLimits {
public:
    /// In characters. A prepared word may take 200.
    static constexpr int kLongest = 2000000;

    /// The most words, and the most marks.
    static constexpr int kMostWords = 10000;
    static constexpr double kLongestPause = 600.0;
};

}  // namespace mien
MIEN_EXACT_END
