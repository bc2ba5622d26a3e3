// Generated from mien/markup/Ending.hx. Do not edit.
#pragma once

namespace mien {

/// What follows a word. The last three end its sentence.
enum class Ending {
    None,
    /// Also a colon, a semicolon or a dash.
    Comma,
    Stop,
    Question,
    Exclamation,
};

}  // namespace mien
