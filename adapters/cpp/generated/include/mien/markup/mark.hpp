// Generated from mien/markup/Mark.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A tag of a Script that makes something happen at a word.
class Mark {
public:
    std::string name;

    /// How many written words come before it. Fillers are not counted, so inserting them moves no mark.
    int word = 0;
};

}  // namespace mien
MIEN_EXACT_END
