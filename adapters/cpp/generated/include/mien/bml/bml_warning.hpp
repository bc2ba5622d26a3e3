// Generated from mien/bml/BmlWarning.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Something in a request that cannot be done as asked, under one of the standard's types.
struct BmlWarning {
    static constexpr const char* kParsing = "PARSING_FAILURE";
    static constexpr const char* kTarget = "NO_SUCH_TARGET";
    static constexpr const char* kSchedule = "IMPOSSIBLE_TO_SCHEDULE";
    static constexpr const char* kBehaviour = "BEHAVIOR_TYPE_NOT_SUPPORTED";
    static constexpr const char* kCustomBehaviour = "CUSTOM_BEHAVIOUR_NOT_SUPPORTED";
    static constexpr const char* kAttribute = "CUSTOM_ATTRIBUTE_NOT_SUPPORTED";
    static constexpr const char* kCreation = "CANNOT_CREATE_BEHAVIOR";

    std::string type;
    std::string text;
};

}  // namespace mien
MIEN_EXACT_END
