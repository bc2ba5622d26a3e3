// Generated from mien/gesture/Hand.hx. Do not edit.
#pragma once

namespace mien {

/// Which of the character's own hands to use.
enum class Hand {
    /// Whichever suits: the nearer one, or one that is free.
    Auto,
    Left,
    Right,
    Both,
};

}  // namespace mien
