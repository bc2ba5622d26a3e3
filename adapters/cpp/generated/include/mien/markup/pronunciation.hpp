// Generated from mien/markup/Pronunciation.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How a word is said in one context, from one day on.
struct Pronunciation {
    std::string written;

    /// "" withdraws what the context had, so that its parent's holds.
    std::string spoken;
    std::string context;

    /// As `Writing.day` gives it.
    int since;
};

}  // namespace mien
MIEN_EXACT_END
