// Generated from mien/markup/XmlAttribute.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// An attribute of a tag, and where it starts.
struct XmlAttribute {
    /// As written, with any prefix.
    std::string key;
    std::string value;
    int line;
    int column;
};

}  // namespace mien
MIEN_EXACT_END
