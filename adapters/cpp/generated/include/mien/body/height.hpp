// Generated from mien/body/Height.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Heights that mean something.
class Height {
public:
    /// Where there is no ground, or none is known yet.
    static constexpr double kNowhere = -1000000000.0;

    /// The highest step that the standard body takes, up or down.
    static constexpr double kTallestStep = 0.31;
};

}  // namespace mien
MIEN_EXACT_END
