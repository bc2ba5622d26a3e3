// Generated from mien/bml/BmlSpan.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The seconds from one of a behaviour's sync points to its next.
struct BmlSpan {
    /// No block lasts longer.
    static constexpr double kLongest = 14400.0;

    double least;
    double natural;
    double most;
};

}  // namespace mien
MIEN_EXACT_END
