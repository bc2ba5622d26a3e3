// Generated from mien/bml/BmlClaim.hx. Do not edit.
#pragma once

#include "mien/bml/bml_moment.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A behaviour's use of parts of the body.
struct BmlClaim {
    std::string id;

    /// Its place in the block being scheduled, or -1 if it is in an earlier one.
    int index;
    int parts;
    BmlMoment start;

    /// When another may take the parts over, and when it lets go of them.
    BmlMoment yields;
    BmlMoment release;
};

}  // namespace mien
MIEN_EXACT_END
