// Generated from mien/bml/BmlNews.hx. Do not edit.
#pragma once

namespace mien {

/// The kinds of feedback, numbered as BmlController's events.
enum class BmlNews {
    Prediction,
    BlockStart,
    SyncPoint,
    BlockEnd,
    Warning,
    /// It has an event, and no XML.
    Speech,
};

}  // namespace mien
