// Generated from mien/markup/XmlToken.hx. Do not edit.
#pragma once

namespace mien {

/// What XmlTokens has just read.
enum class XmlToken {
    Text,
    /// An opening tag, or an empty one.
    Open,
    Close,
    /// Something that is not XML. Reading may go on after it.
    Fault,
    End,
};

}  // namespace mien
