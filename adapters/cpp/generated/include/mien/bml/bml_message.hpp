// Generated from mien/bml/BmlMessage.hx. Do not edit.
#pragma once

#include "mien/bml/bml_news.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A piece of feedback.
struct BmlMessage {
    BmlNews code;

    /// Its block's number.
    int value;
    double time;
    std::string xml;

    /// For a warning that may yet be withdrawn, its behaviour's ticket; otherwise 0.
    int ticket;
};

}  // namespace mien
MIEN_EXACT_END
