// Generated from mien/bml/BmlMoment.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A time that a constraint speaks of: a point of the network, and milliseconds after it.
struct BmlMoment {
    static const BmlMoment kUnknown;

    int point;
    double offset;
};

inline constexpr BmlMoment BmlMoment::kUnknown{-1, 0.0};

}  // namespace mien
MIEN_EXACT_END
