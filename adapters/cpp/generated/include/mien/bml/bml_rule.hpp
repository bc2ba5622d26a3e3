// Generated from mien/bml/BmlRule.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// That one point of a BmlNetwork comes at least so many milliseconds after another.
struct BmlRule {
    int from;
    int to;
    double gap;
};

}  // namespace mien
MIEN_EXACT_END
