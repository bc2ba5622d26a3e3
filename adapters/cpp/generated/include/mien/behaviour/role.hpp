// Generated from mien/behaviour/Role.hx. Do not edit.
#pragma once

namespace mien {

/// A character's part in a conversation.
enum class Role {
    Idle,
    Listening,
    Thinking,
    Speaking,
};

}  // namespace mien
