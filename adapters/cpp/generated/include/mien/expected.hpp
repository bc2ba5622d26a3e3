// Generated from mien/generated/Expected.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// What the self-test gave in Python when this code was generated.
class Expected {
public:
    static constexpr const char* kHash = "c6d3ef15";
};

}  // namespace mien
MIEN_EXACT_END
