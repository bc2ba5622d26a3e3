// Generated from mien/control/Signal.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

#pragma pack(push, 4)
/// An event as its controller knows it, by that controller's own code.
struct Signal {
    int code;
    double time;
    int value;
};
#pragma pack(pop)

}  // namespace mien
MIEN_EXACT_END
