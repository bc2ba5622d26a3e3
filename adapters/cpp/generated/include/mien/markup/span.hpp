// Generated from mien/markup/Span.hx. Do not edit.
#pragma once

#include "mien/markup/script_word.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A tag that is open.
class Span {
public:
    std::string name;
    int line = 0;
    int column = 0;

    /// The index of its Mark, or -1.
    int mark = -1;

    /// The style outside it.
    ScriptWord outer;
};

}  // namespace mien
MIEN_EXACT_END
